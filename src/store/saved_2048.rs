//! Games of 2048 that were left unfinished.

use serde::{Deserialize, Serialize};

use super::{GameId, Save};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved2048 {
    pub id: GameId,
    /// Row by row; 0 is an empty place.
    pub tiles: Vec<u64>,
    pub points: u64,
    pub timed: bool,
    pub ms: u64,
}

impl Save for Saved2048 {
    const FILE: &'static str = "2048.json";

    fn id(&self) -> GameId {
        self.id
    }
}
