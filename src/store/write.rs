//! Every change that a screen makes to the database. Each is whole or not there.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql};
use super::saves::{SaveStage, WindowId};
use super::{
    BoardHash, Database, Finished, LastChoice, Mistake, Ownership, PracticeDay, PuzzleTry, Save,
    Score, StepState, Table,
};
use crate::formats::{Name, Replay};
use crate::round::{DailyAttempt, GameId, Rival};

/// A position of a drill that took longer was left for a break, and is not timed.
const LONGEST_THOUGHT_MS: u64 = 60_000;

/// A waiting file holds these as JSON, so their names and fields are a stored format.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Write {
    /// If the game is the attempt at a daily board, that attempt is used up from now on.
    Save(Save, Option<(Date, Timestamp)>),
    RemoveSave(GameId),
    /// Removes a save that still has only its first dig, whichever window it belongs to.
    RemoveBarelyBegun(GameId),
    Rival(GameId, Arc<Rival>),
    /// The player has seen this board's mines.
    Seen(BoardHash),
    EndStreak(Table),
    /// This window resumes a game from a save at this stage.
    TakeOver(GameId, SaveStage),
    /// Adds the game with its moves and its score, and removes its save. The date is that of the
    /// daily board, if the game is the attempt at one.
    End(Finished, Arc<Replay>, Option<Date>),
    Score(Table, Score),
    /// The score of a side game that is still going on, so that a kill does not lose it. The game's
    /// end replaces or removes it.
    ScoreSoFar(Table, Score),
    RemoveScore(GameId),
    /// The player has given a name, for this game if there is one.
    Name(Option<GameId>, Name),
    DeleteGame(GameId),
    /// A try at the step of the path that has this key.
    Step(String, StepState),
    PuzzleTry(Timestamp, PuzzleTry),
    Drilled {
        topic: String,
        streak: u32,
        ms: u64,
    },
    Practised(Date, PracticeDay),
    Puzzle(Mistake),
    LastChoice(LastChoice),
}

impl Write {
    /// A write to a game that `window` does not own does nothing.
    pub(super) fn apply(&self, database: &Database, window: WindowId) -> Sql<()> {
        if let Some(id) = self.game()
            && database.ownership(id, window)? != Ownership::Owned
        {
            return Ok(());
        }
        // What the player has worked on here is no longer an import's to take out.
        for (table, key) in self.rows() {
            database.run(
                "DELETE FROM merged WHERE table_name = ?1 AND key = ?2",
                (table, Json(key)),
            )?;
        }
        if let Some((date, attempt, began)) = self.daily_attempt() {
            database.add_daily(date, attempt, began)?;
        }
        match self {
            Self::Save(save, _) => database.put_save(save),
            Self::RemoveSave(id) => database.discard_save(*id),
            Self::RemoveBarelyBegun(id) => match database.save(*id)? {
                Some(Save::Minesweeper(game, _)) if game.only_first_dig => {
                    database.discard_save(*id)
                }
                _ => Ok(()),
            },
            Self::Rival(id, rival) => database.put_rival(*id, rival),
            Self::Seen(board) => database.see(*board, None),
            Self::EndStreak(table) => database.end_streak(*table),
            Self::TakeOver(id, stage) => database.take_over(*id, window, *stage),
            Self::End(game, replay, _) => {
                // A name may also have been typed into the settings file.
                database.name_earlier_games(&replay.player)?;
                database.add_game(game, replay)?;
                database.remove_save(game.id)
            }
            Self::Score(table, score) | Self::ScoreSoFar(table, score) => {
                database.add_score(*table, score)
            }
            Self::RemoveScore(id) => database.remove_score(*id),
            Self::Name(id, name) => {
                database.name_earlier_games(name)?;
                id.map_or(Ok(()), |id| database.set_name(id, name))
            }
            Self::DeleteGame(id) => database.delete_game(*id),
            Self::Step(key, state) => database.update_step(key, state),
            Self::PuzzleTry(time, tried) => database.add_puzzle_try(time.as_millisecond(), tried),
            Self::Drilled { topic, streak, ms } => {
                database.reach_streak(topic, *streak)?;
                match *ms < LONGEST_THOUGHT_MS {
                    true => database.add_drill_time(topic, *ms),
                    false => Ok(()),
                }
            }
            Self::Practised(date, day) => database.put_practice_day(*date, *day),
            Self::Puzzle(puzzle) => database.put_puzzle(puzzle),
            Self::LastChoice(choice) => database.set_last_choice(Some(*choice)),
        }
    }

    /// The game that a window must own to make this write.
    pub(super) fn game(&self) -> Option<GameId> {
        match self {
            Self::Save(save, _) => Some(save.id()),
            Self::RemoveSave(id)
            | Self::End(Finished { id, .. }, ..)
            | Self::Score(_, Score { id, .. }) => Some(*id),
            _ => None,
        }
    }

    /// The attempt that it begins or ends, with its date and the time.
    pub(super) fn daily_attempt(&self) -> Option<(Date, DailyAttempt, Option<Timestamp>)> {
        let (date, result, time) = match self {
            Self::Save(_, Some((date, time))) => (*date, None, Some(*time)),
            Self::End(game, replay, Some(date)) => (*date, game.daily_result(), replay.ended),
            _ => return None,
        };
        let id = self.game()?;
        Some((date, DailyAttempt { id, result }, time))
    }

    /// The SQL table and the key of each row that it changes, and that a merge could have added.
    fn rows(&self) -> Vec<(&'static str, serde_json::Value)> {
        use serde_json::json;
        let row = match self {
            Self::Save(save, _) => Some(("saves", json!(save.id()))),
            Self::Score(_, score) => Some(("scores", json!(score.id))),
            Self::Step(key, _) => Some(("path_steps", json!(key))),
            Self::Drilled { topic, .. } => Some(("drill_streaks", json!(topic))),
            Self::Practised(date, _) => Some(("practice_days", json!(date))),
            Self::Puzzle(puzzle) => Some(("puzzles", json!(puzzle.rows))),
            _ => None,
        };
        let attempt = self
            .daily_attempt()
            .map(|(date, ..)| ("daily_attempts", json!(date)));
        row.into_iter().chain(attempt).collect()
    }

    /// What the player would lose with these writes. `None` if that is nothing that they have earned.
    pub(super) fn describe(writes: &[&Self]) -> Option<String> {
        let ended = writes
            .iter()
            .filter(|it| matches!(it, Self::End(..)))
            .count();
        let is_going_on = |id| {
            !writes.iter().any(|it| {
                matches!(it, Self::End(..) | Self::RemoveSave(_)) && it.game() == Some(id)
            })
        };
        let mut losses = Vec::from_iter(match ended {
            0 => None,
            1 => Some("1 finished game".to_owned()),
            _ => Some(format!("{ended} finished games")),
        });
        for write in writes {
            let loss = match write {
                Self::Save(save, _) if is_going_on(save.id()) => {
                    "the latest moves of an unfinished game"
                }
                Self::Score(..) | Self::ScoreSoFar(..) => "a score",
                Self::Step(..)
                | Self::PuzzleTry(..)
                | Self::Drilled { .. }
                | Self::Practised(..)
                | Self::Puzzle(_) => "your latest training",
                _ => continue,
            };
            if losses.iter().all(|other| other != loss) {
                losses.push(loss.to_owned());
            }
        }
        (!losses.is_empty()).then(|| losses.join(" and "))
    }

    /// Whether it comes many times a game. After such a write, nothing is read again or backed up.
    pub(super) fn is_autosave(&self) -> bool {
        matches!(
            self,
            Self::Save(..) | Self::ScoreSoFar(..) | Self::Step(_, StepState { misses: None, .. })
        )
    }

    /// Whether nothing is lost if `earlier`, which came just before it, is never written.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(new, _), Self::Save(old, _)) => new.id() == old.id(),
            (Self::ScoreSoFar(_, new), Self::ScoreSoFar(_, old)) => new.id == old.id,
            _ => false,
        }
    }
}
