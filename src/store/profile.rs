//! All that the player has, as the game sees it: the files, with the pending writes laid over them.
//!
//! A failure becomes a notice, and play goes on.

use jiff::civil::Date;

use super::history::History;
use super::last_choice::Menus;
use super::pending::{Pending, Write};
use super::replays::LATEST;
use super::study::Study;
use super::{
    Finished, LastChoice, Progress, Save, SaveChange, SavedGame, Score, ScoreValue, Scores,
    Settings, Store, StoreError, Table, Training, TrainingChange,
};
use crate::formats::Replay;
use crate::round::{DailyAttempt, GameId, Origin};

pub struct Profile {
    store: Store,
    pending: Pending,
    settings: Settings,
    notices: Vec<String>,
    /// The score that was last entered in this run.
    newest_score: Option<GameId>,
}

impl Profile {
    pub fn open(store: Store) -> Self {
        let mut profile = Self {
            store,
            pending: Pending::default(),
            settings: Settings::default(),
            notices: Vec::new(),
            newest_score: None,
        };
        profile.settings = profile.read("Settings not loaded", Store::settings);
        // Trouble with the scores is better heard of before a game than after it.
        profile.scores();
        profile
    }

    /// Starts to write what is pending, without waiting for it.
    pub fn flush(&mut self) {
        self.pending.flush(&self.store, &mut self.notices);
    }

    pub fn is_writing(&self) -> bool {
        self.pending.is_writing()
    }

    /// Tries all that is pending, and waits for it.
    pub fn write_now(&mut self) {
        self.pending.finish(&self.store, &mut self.notices);
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings in force, and those in the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        change(&mut self.settings);
        self.pending.push(Write::Settings(Box::new(change)));
    }

    /// The tables as they stand now, with what other windows have entered.
    pub fn scores(&mut self) -> Scores {
        let mut scores = self.read("Scores not loaded", Store::scores);
        for write in self.pending.writes() {
            if let Write::Score(table, score) = write {
                scores.enter(*table, score.clone());
            }
        }
        scores
    }

    /// Enters a score and returns its rank, if it is among the best.
    pub fn enter_score(
        &mut self,
        table: Table,
        value: ScoreValue,
        id: GameId,
        date: Date,
    ) -> Option<usize> {
        let score = Score::new(self.settings.name.clone(), value, date, id);
        self.pending.push(Write::Score(table, score));
        self.newest_score = Some(id);
        self.scores().rank(table, id)
    }

    pub fn newest_score(&self) -> Option<GameId> {
        self.newest_score
    }

    /// It may be long, so it is for another thread to read.
    pub fn history(&self) -> History {
        self.store.history_with(self.pending_history().collect())
    }

    /// Whether a game has ended lately, in this window or another.
    pub fn has_ended(&self, id: GameId) -> bool {
        self.pending_history().any(|game| game.id == id) || self.store.has_ended(id)
    }

    pub fn add_finished(&mut self, game: Finished, origin: Origin, replay: Replay) {
        let unchecked = (origin == Origin::Given).then(|| replay.record.layout.clone());
        self.pending.push(Write::Replay(game.id, replay));
        self.pending.push(Write::History(game, unchecked));
    }

    /// Oldest first.
    pub fn replay_ids(&self) -> Vec<GameId> {
        let mut ids = self.store.replay_ids();
        for (id, _) in self.pending_replays() {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }

    /// `None` if that game's replay is no longer kept.
    pub fn replay(&self, id: GameId) -> Result<Option<Replay>, StoreError> {
        match self.pending_replay(id) {
            Some(replay) => Ok(Some(replay)),
            None => self.store.replay(id),
        }
    }

    /// The last one left comes first.
    pub fn saved_games<S: Save>(&mut self) -> Vec<S> {
        let mut games = self.read("Saved game not loaded", Store::saved_games);
        for change in self.pending.writes().filter_map(S::change_in) {
            change.apply(&mut games);
        }
        games
    }

    pub fn save_game<S: Save>(&mut self, game: S) {
        self.pending.push(S::write(SaveChange::Put(game)));
    }

    pub fn remove_saved_game<S: Save>(&mut self, id: GameId) {
        self.pending.push(S::write(SaveChange::Remove(id)));
    }

    pub fn remove_games_barely_begun(&mut self) {
        self.pending
            .push(SavedGame::write(SaveChange::RemoveBarelyBegun));
    }

    pub fn progress(&mut self) -> Progress {
        let mut progress: Progress = self.read("Progress not loaded", Store::load);
        for write in self.pending.writes() {
            match write {
                Write::Progress(new) => progress.add(new),
                Write::Daily(date, attempt) => progress.add_daily(*date, *attempt),
                _ => {}
            }
        }
        progress
    }

    /// `change` fills an empty `Progress`, which is then merged into the stored one.
    pub fn make_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let mut new = Progress::default();
        change(&mut new);
        self.pending.push(Write::Progress(new));
    }

    pub fn add_daily(&mut self, date: Date, attempt: DailyAttempt) {
        self.pending.push(Write::Daily(date, attempt));
    }

    pub fn training(&mut self) -> Training {
        let mut training: Training = self.read("Training not loaded", Store::load);
        for write in self.pending.writes() {
            if let Write::Training(change) = write {
                training.apply(change);
            }
        }
        training
    }

    pub fn change_training(&mut self, change: TrainingChange) {
        self.pending.push(Write::Training(change));
    }

    /// The latest games that the coach has not reviewed, oldest first. That takes a while, so they
    /// are for another thread to run.
    pub fn studies(&mut self) -> Vec<Study> {
        let (training, mut latest) = (self.training(), self.replay_ids());
        latest.drain(..latest.len().saturating_sub(LATEST));
        let unstudied = latest.iter().filter(|&&id| !training.has_studied(id));
        let new: Vec<_> = unstudied.map(|&id| (id, self.pending_replay(id))).collect();
        let study = |games: &[_]| Study {
            store: self.store.clone(),
            latest: latest.clone(),
            new: games.to_vec(),
        };
        new.chunks(Study::GAMES).map(study).collect()
    }

    pub fn last_choice(&mut self) -> LastChoice {
        let mut last = self
            .read::<Menus>("Last choice not loaded", Store::load)
            .last;
        for write in self.pending.writes() {
            if let Write::LastChoice(choice) = write {
                last = *choice;
            }
        }
        last
    }

    pub fn remember(&mut self, choice: LastChoice) {
        if choice != self.last_choice() {
            self.pending.push(Write::LastChoice(choice));
        }
    }

    fn pending_history(&self) -> impl Iterator<Item = Finished> {
        self.pending.writes().filter_map(|write| match write {
            Write::History(game, _) => Some(*game),
            _ => None,
        })
    }

    fn pending_replay(&self, id: GameId) -> Option<Replay> {
        let (_, replay) = self.pending_replays().find(|&(other, _)| other == id)?;
        Some(replay.clone())
    }

    fn pending_replays(&self) -> impl Iterator<Item = (GameId, &Replay)> {
        self.pending.writes().filter_map(|write| match write {
            Write::Replay(id, replay) => Some((*id, replay)),
            _ => None,
        })
    }

    /// If `read` fails, there is nothing, and a notice that starts with `loss`.
    fn read<T: Default>(&mut self, loss: &str, read: fn(&mut Store) -> Result<T, StoreError>) -> T {
        let result = read(&mut self.store);
        self.notices.extend(self.store.take_notices());
        result.unwrap_or_else(|error| {
            self.notices.push(format!("{loss}: {error}."));
            T::default()
        })
    }
}
