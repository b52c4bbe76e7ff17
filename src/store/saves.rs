//! Games that were left unfinished. Each keeps its own place, so leaving one never costs another.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{GameId, Store, StoreError};

/// A kind of game that can be saved.
pub trait Save: Clone + Serialize + DeserializeOwned {
    const FILE: &'static str;

    fn id(&self) -> GameId;

    /// Takes over what must not be forgotten from the save that this one replaces.
    fn replacing(&mut self, _earlier: &Self) {}
}

#[derive(Serialize, Deserialize)]
struct Saves<S> {
    /// The last one left comes first.
    games: Vec<S>,
}

impl<S> Default for Saves<S> {
    fn default() -> Self {
        Self { games: Vec::new() }
    }
}

impl<S: Save> Document for Saves<S> {
    const FILE: &'static str = S::FILE;

    fn is_spent(&self) -> bool {
        self.games.is_empty()
    }
}

impl Store {
    /// The last one left comes first.
    pub fn saved_games<S: Save>(&mut self) -> Result<Vec<S>, StoreError> {
        self.load().map(|saves: Saves<S>| saves.games)
    }

    pub fn save_game<S: Save>(&mut self, mut game: S) -> Result<(), StoreError> {
        self.update(|saves: &mut Saves<S>| {
            let id = game.id();
            saves
                .games
                .extract_if(.., |earlier| earlier.id() == id)
                .for_each(|earlier| game.replacing(&earlier));
            saves.games.insert(0, game);
        })
    }

    pub fn remove_saved_game<S: Save>(&mut self, id: GameId) -> Result<(), StoreError> {
        if self.saved_games::<S>()?.iter().all(|game| game.id() != id) {
            return Ok(());
        }
        self.update(|saves: &mut Saves<S>| saves.games.retain(|game| game.id() != id))
    }
}
