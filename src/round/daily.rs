//! Which attempt at a daily board counts.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameId;

/// The first attempt at a daily board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyAttempt {
    pub id: GameId,
    /// `None` while it is under way, or if it was given up.
    pub result: Option<DailyResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub won: bool,
    pub ms: u64,
    /// Whether undo or the coach was used.
    pub helped: bool,
    /// Whether the player had played or watched the board before.
    #[serde(default)]
    pub seen: bool,
}

/// Whether game `id` is the attempt that counts at the board of `date`, given the `first` attempt
/// on record. A board that was opened on its day counts even if midnight passes before it is begun.
/// A resumed game has no `opened_on`, and counts only if it is the attempt on record.
pub fn daily_counts(
    id: GameId,
    date: Date,
    opened_on: Option<Date>,
    first: Option<DailyAttempt>,
) -> bool {
    match first {
        Some(first) => first.id == id && first.result.is_none(),
        None => opened_on == Some(date),
    }
}
