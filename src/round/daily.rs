//! What is kept of the first attempt at a daily board.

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
