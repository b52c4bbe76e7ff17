//! The game of 2048 that was last left unfinished.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{GameId, Store, StoreError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved2048 {
    pub id: GameId,
    /// Row by row; 0 is an empty place.
    pub tiles: Vec<u64>,
    pub points: u64,
    pub timed: bool,
    pub ms: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct Slot {
    game: Option<Saved2048>,
}

impl Document for Slot {
    const FILE: &'static str = "2048.json";

    fn is_spent(&self) -> bool {
        self.game.is_none()
    }
}

impl Store {
    pub fn saved_2048(&mut self) -> Result<Option<Saved2048>, StoreError> {
        self.load().map(|slot: Slot| slot.game)
    }

    pub fn save_2048(&mut self, game: Saved2048) -> Result<(), StoreError> {
        self.update(|slot: &mut Slot| slot.game = Some(game))
    }

    /// Another game's save stays.
    pub fn remove_saved_2048(&mut self, id: GameId) -> Result<(), StoreError> {
        if self.saved_2048()?.is_none() {
            return Ok(());
        }
        self.update(|slot: &mut Slot| drop(slot.game.take_if(|game| game.id == id)))
    }
}
