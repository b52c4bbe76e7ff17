//! All that screens need of the store without waiting. However many games there are, it is small
//! and is found by index.

use std::collections::HashMap;
use std::sync::Arc;

use super::database::Sql;
use super::games::score_of;
use super::path_progress::PathProgress;
use super::saves::{Owner, WindowId, owner};
use super::{
    Database, Finished, LastChoice, Ownership, Progress, Save, Saved2048, SavedGame, Scores, Table,
    Training, Write,
};
use crate::board::Record;
use crate::formats::Replay;
use crate::round::{GameId, Playback, Rival};

#[derive(Clone, Default)]
pub struct Snapshot {
    /// The one that was left last comes first.
    pub saves: Vec<Save>,
    /// The rivals of the saved races.
    pub rivals: HashMap<GameId, Arc<Rival>>,
    owners: HashMap<GameId, Owner>,
    /// The replays of the games that are not in the database yet.
    pub(super) unwritten: HashMap<GameId, Arc<Replay>>,
    pub scores: Scores,
    /// The games of those scores, where they are kept.
    pub best_games: HashMap<GameId, Finished>,
    pub records: HashMap<Table, Records>,
    pub progress: Progress,
    pub training: Training,
    pub path: PathProgress,
    pub last_choice: LastChoice,
    /// How many games there are, counted no further than a hundred.
    pub game_count: usize,
    /// It differs whenever a game has been added, changed or removed.
    pub games_version: i64,
}

/// What the player has reached at one preset.
#[derive(Clone, Default)]
pub struct Records {
    pub has_streak: bool,
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
    /// The time of the fastest imported win with no help.
    pub imported_ms: Option<u64>,
    /// The fastest win, own or imported, to pace against. `None` if only its time is kept.
    pub fastest: Option<Playback>,
}

impl Snapshot {
    pub(super) fn read(database: &Database) -> Sql<Self> {
        // A window looks only for the game that it has open.
        let owners = "SELECT id, owner, is_behind FROM owners ORDER BY number DESC LIMIT 1000";
        let count = "SELECT count(*) FROM (SELECT 1 FROM games LIMIT 100)";
        let version = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence";
        let mut snapshot = Self {
            saves: database.saves()?,
            owners: database.all(owners, (), owner)?,
            scores: database.best_scores()?,
            progress: database.progress()?,
            training: database.training()?,
            path: database.path_progress()?,
            last_choice: database.last_choice()?.unwrap_or_default(),
            game_count: database.one(count, (), |row| row.get(0))?,
            games_version: database.one(version, (), |row| row.get(0))?,
            ..Self::default()
        };
        for id in snapshot.saves.iter().map(Save::id) {
            snapshot
                .rivals
                .extend(database.rival(id)?.map(|rival| (id, Arc::new(rival))));
        }
        for (_, score) in snapshot.scores.all() {
            snapshot
                .best_games
                .extend(database.game(score.id)?.map(|game| (game.id, game)));
        }
        for table in Table::of_presets() {
            let best = snapshot
                .scores
                .table(table)
                .first()
                .and_then(|best| snapshot.best_games.get(&best.id));
            let records = Records::read(database, table, best)?;
            snapshot.records.insert(table, records);
        }
        Ok(snapshot)
    }

    /// The saved games of Minesweeper, the latest first.
    pub fn saved_games(&self) -> impl Iterator<Item = (&SavedGame, &Arc<Record>)> {
        self.saves.iter().filter_map(|save| match save {
            Save::Minesweeper(game, record) => Some((game, record)),
            Save::Twenty48(_) => None,
        })
    }

    pub fn saved_2048(&self) -> impl Iterator<Item = &Saved2048> {
        self.saves.iter().filter_map(|save| match save {
            Save::Minesweeper(..) => None,
            Save::Twenty48(game) => Some(game),
        })
    }

    pub fn save(&self, id: GameId) -> Option<&Save> {
        self.saves.iter().find(|save| save.id() == id)
    }

    /// The best time at `table`, whether it was played here or imported.
    pub fn best_ms(&self, table: Table) -> Option<u64> {
        let imported = self
            .records
            .get(&table)
            .and_then(|records| records.imported_ms);
        imported.into_iter().chain(self.scores.best_ms(table)).min()
    }

    pub fn has_streak(&self, table: Table) -> bool {
        self.records
            .get(&table)
            .is_some_and(|records| records.has_streak)
    }

    pub(super) fn ownership(&self, id: GameId, window: WindowId) -> Ownership {
        Ownership::of(window, self.owners.get(&id).copied())
    }

    /// Shows a write that is not in the database yet, as far as the rules of play depend on it. A
    /// game that has ended must not be resumed, nor a daily board begun twice, however long the
    /// database is locked. Everything else shows once it is written.
    pub(super) fn preview(&mut self, write: &Write, window: WindowId) {
        if write
            .game()
            .is_some_and(|id| self.ownership(id, window) != Ownership::Owned)
        {
            return;
        }
        if let Some((date, attempt, _)) = write.daily_attempt() {
            let first = self.progress.daily.entry(date).or_insert(attempt);
            first.result = first
                .result
                .or(attempt.result.filter(|_| first.id == attempt.id));
        }
        match write {
            Write::Save(save, _) => {
                self.saves.retain(|other| other.id() != save.id());
                self.saves.insert(0, save.clone());
            }
            Write::RemoveSave(id) | Write::RemoveBarelyBegun(id) => {
                self.saves.retain(|save| save.id() != *id)
            }
            Write::End(game, replay, _) => {
                self.game_count += 1;
                self.unwritten.insert(game.id, replay.clone());
                self.saves.retain(|save| save.id() != game.id);
                score_of(game).inspect(|score| self.scores.enter(game.table, score));
                let records = self.records.entry(game.table).or_default();
                records.has_streak = game
                    .streak(records.has_streak.into(), game.flags.is_ranked())
                    .1
                    > 0;
            }
            Write::TakeOver(id, _) => drop(self.owners.insert(
                *id,
                Owner {
                    window,
                    is_behind: false,
                },
            )),
            Write::Rival(id, rival) => drop(self.rivals.insert(*id, rival.clone())),
            Write::Score(table, score) => self.scores.enter(*table, score),
            Write::DeleteGame(id) => self
                .scores
                .change_all(|scores| scores.retain(|score| score.id != *id)),
            Write::Step(key, state) => self
                .path
                .steps
                .entry(key.clone())
                .or_default()
                .update(state),
            Write::PuzzleTry(_, tried) => self.path.tries.push(tried.clone()),
            Write::Practised(date, day) => drop(self.progress.practice_days.insert(*date, *day)),
            Write::LastChoice(choice) => self.last_choice = *choice,
            _ => {}
        }
    }
}

impl Records {
    fn read(database: &Database, table: Table, fastest: Option<&Finished>) -> Sql<Self> {
        let best_by = |figure: &str| {
            let order = format!("AND ranked AND result = 'won' ORDER BY {figure} DESC");
            database.first_game_at(table, &order, |_| true)
        };
        let streak_after = |game: &Finished, before| game.streak(before, game.flags.is_ranked()).1;
        // The latest game that starts or ends a streak, whatever came before it.
        let decides = |game: &Finished| streak_after(game, 0) > 0 || streak_after(game, 1) == 0;
        let last = database.first_game_at(table, "ORDER BY number DESC", decides)?;
        let imported = database.fastest_import(table)?;
        let fastest = fastest
            .into_iter()
            .chain(&imported)
            .min_by_key(|game| game.ms);
        let replay = fastest.map(|game| database.replay_of(game)).transpose()?;
        Ok(Self {
            imported_ms: imported.map(|game| game.ms),
            has_streak: last.is_some_and(|game| streak_after(&game, 0) > 0),
            speed: best_by("1.0 * bbbv / ms")?.and_then(|game| game.speed()),
            efficiency: best_by("1.0 * bbbv / clicks")?.and_then(|game| game.efficiency()),
            fastest: replay.flatten().map(|it| Playback::of(&it.record, it.ms)),
        })
    }
}
