//! Games that were left unfinished. Each keeps its own place, so leaving one never costs another.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{GameId, Store, StoreError};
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

#[derive(Default, Serialize, Deserialize)]
struct SavedGames {
    /// The last one left comes first.
    games: Vec<SavedGame>,
}

impl Document for SavedGames {
    const FILE: &'static str = "saved.json";

    fn is_spent(&self) -> bool {
        self.games.is_empty()
    }
}

impl SavedGames {
    fn remove(&mut self, id: GameId) {
        self.games.retain(|game| game.tag.id != id);
    }
}

impl Store {
    /// The last one left comes first.
    pub fn saved_games(&mut self) -> Result<Vec<SavedGame>, StoreError> {
        self.load().map(|saved: SavedGames| saved.games)
    }

    pub fn save_game(&mut self, game: SavedGame) -> Result<(), StoreError> {
        self.update(|saved: &mut SavedGames| {
            saved.remove(game.tag.id);
            saved.games.insert(0, game);
        })
    }

    pub fn remove_saved_game(&mut self, id: GameId) -> Result<(), StoreError> {
        self.update(|saved: &mut SavedGames| saved.remove(id))
    }
}
