//! A game of Minesweeper as it is saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, Save};
use crate::board::{Mode, Pos, Record, Size};

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Dealt {
        size: Size,
        mode: Mode,
        seed: Option<u64>,
    },
    /// A file, a code or a replay.
    Given,
    Daily(Date),
}

/// Why a game cannot enter a score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    Custom,
    Seed,
    Given,
    Daily,
    Retry,
    Undo,
    /// A hint or the odds map.
    Help,
    /// Another process had resumed the same save, and finished it.
    EndedElsewhere,
}

/// What is known about a game besides its board and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    pub id: GameId,
    pub origin: Origin,
    pub unranked: Option<Unranked>,
    /// Whether it has ended once, and goes on after an undo. Its first ending is the one kept.
    pub recorded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub tag: Tag,
    pub ms: u64,
    pub cursor: Pos,
    pub record: Record,
}

impl Save for SavedGame {
    const FILE: &'static str = "saved.json";

    fn id(&self) -> GameId {
        self.tag.id
    }

    /// Another process may have resumed the game, and asked for help.
    fn replacing(&mut self, earlier: &Self) {
        self.tag.unranked = self.tag.unranked.or(earlier.tag.unranked);
    }
}
