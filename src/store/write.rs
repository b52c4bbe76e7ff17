//! Every change that the game makes to the database. Each is whole or not there.

use std::sync::Arc;

use jiff::civil::Date;

use super::database::Sql;
use super::saves::Window;
use super::{
    Analysis, BoardHash, Database, Finished, Hold, LastChoice, Mistake, PracticeDay, Saved2048,
    SavedGame, Score, Table,
};
use crate::board::Record;
use crate::coach::Topic;
use crate::formats::{Name, Replay};
use crate::round::{DailyAttempt, GameId, Rival};

/// A position of a drill that took longer was left for a break, and is not timed.
const LONGEST_THOUGHT_MS: u64 = 60_000;

pub enum Write {
    /// With its date, if it is the attempt at a daily board, which is used up from then on.
    Save(SavedGame, Record, Option<Date>),
    Save2048(Saved2048),
    RemoveSave(GameId),
    RemoveSavesBarelyBegun,
    Rival(GameId, Arc<Rival>),
    Watched(BoardHash),
    EndStreak(Table),
    /// With the text of the save that is resumed.
    TakeOver(GameId, String),
    /// The game, its moves, its score and its daily result come, and its save goes.
    End(Finished, Arc<Replay>, Option<(Date, DailyAttempt)>),
    Score(Table, Score),
    /// One that may yet be removed. It stays out of `scores.json`, unless the game is killed.
    ScoreSoFar(Table, Score),
    RemoveScore(GameId),
    /// Puts a name on a game and its score.
    Sign(GameId, Name),
    /// With its score.
    DeleteGame(GameId),
    Lesson(&'static str),
    Drilled {
        topic: Topic,
        streak: u32,
        ms: u64,
    },
    Practised(Date, PracticeDay),
    Puzzle(Mistake),
    Analysis {
        id: GameId,
        version: u32,
        analysis: Analysis,
    },
    LastChoice(LastChoice),
}

impl Write {
    /// A write to a game that `window` does not own does nothing.
    pub(super) fn apply(&self, database: &Database, window: Window) -> Sql<()> {
        if let Some(id) = self.game()
            && database.hold(id, window)? != Hold::Owned
        {
            return Ok(());
        }
        match self {
            Self::Save(game, record, daily) => {
                let attempt = DailyAttempt {
                    id: game.id,
                    result: None,
                };
                database.put_saved_game(game, record)?;
                daily.map_or(Ok(()), |date| database.add_daily(date, attempt))
            }
            Self::Save2048(game) => database.put_save(game.id, game),
            Self::RemoveSave(id) => database.remove_save(*id),
            Self::RemoveSavesBarelyBegun => database.remove_saves_barely_begun(),
            Self::Rival(id, rival) => database.put_rival(*id, rival),
            Self::Watched(board) => database.see(*board, None),
            Self::EndStreak(table) => database.end_streak(*table),
            Self::TakeOver(id, seen) => database.take_over(*id, window, seen),
            Self::End(game, replay, daily) => {
                database.add_game(game, replay)?;
                database.remove_save(game.id)?;
                daily.map_or(Ok(()), |(date, attempt)| database.add_daily(date, attempt))
            }
            Self::Score(table, score) | Self::ScoreSoFar(table, score) => {
                database.add_score(*table, score)
            }
            Self::RemoveScore(id) => database.remove_score(*id),
            Self::Sign(id, name) => database.sign(*id, name),
            Self::DeleteGame(id) => database.delete_game(*id),
            Self::Lesson(lesson) => database.add_lesson(lesson),
            Self::Drilled { topic, streak, ms } => {
                database.reach_streak(&topic.key(), *streak)?;
                match *ms < LONGEST_THOUGHT_MS {
                    true => database.add_drill_time(&topic.key(), *ms),
                    false => Ok(()),
                }
            }
            Self::Practised(date, day) => database.put_practice_day(*date, *day),
            Self::Puzzle(puzzle) => database.put_puzzle(puzzle),
            Self::Analysis {
                id,
                version,
                analysis,
            } => database.put_analysis(*id, *version, analysis),
            Self::LastChoice(choice) => database.remember(*choice),
        }
    }

    /// The game that a window must own to make this write.
    fn game(&self) -> Option<GameId> {
        match self {
            Self::Save(SavedGame { id, .. }, ..)
            | Self::Save2048(Saved2048 { id, .. })
            | Self::RemoveSave(id)
            | Self::End(Finished { id, .. }, ..)
            | Self::Score(_, Score { id, .. }) => Some(*id),
            _ => None,
        }
    }

    /// Whether nothing is lost if `earlier`, which came just before it, is never written.
    pub(super) fn outdates(&self, earlier: &Self) -> bool {
        let is_save = |write: &Self| matches!(write, Self::Save(..) | Self::Save2048(_));
        is_save(self) && is_save(earlier) && self.game() == earlier.game()
    }

    /// Whether it changes what the player has earned.
    pub(super) fn is_result(&self) -> bool {
        matches!(
            self,
            Self::End(..)
                | Self::DeleteGame(_)
                | Self::Score(..)
                | Self::RemoveScore(_)
                | Self::Sign(..)
                | Self::Lesson(_)
                | Self::Drilled { .. }
                | Self::Practised(..)
                | Self::Puzzle(_)
        )
    }
}
