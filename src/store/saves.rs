//! Games that were left unfinished. Each keeps its own place, so leaving one never costs another.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::pending::Write;
use super::version::{Format, UnknownKeys};
use super::{Store, StoreError};
use crate::round::GameId;

/// A kind of game that can be saved.
pub trait Save: Clone + Serialize + DeserializeOwned {
    const FORMAT: Format;

    fn id(&self) -> GameId;

    /// What is kept when two windows have saved the same game: the one that has played further,
    /// along with whatever must not be forgotten from the other.
    fn merged(self, stored: Self) -> Self;

    fn write(change: SaveChange<Self>) -> Write;

    fn change_in(write: &Write) -> Option<&SaveChange<Self>>;
}

#[derive(Clone, Debug)]
pub enum SaveChange<S> {
    Put(S),
    Remove(GameId),
}

impl<S: Save> SaveChange<S> {
    pub fn id(&self) -> GameId {
        match self {
            Self::Put(game) => game.id(),
            Self::Remove(id) => *id,
        }
    }

    /// In `games`, the last one left comes first.
    pub fn apply(&self, games: &mut Vec<S>) {
        let index = games.iter().position(|game| game.id() == self.id());
        match (self, index.map(|index| games.remove(index))) {
            (Self::Put(game), Some(stored)) => games.insert(0, game.clone().merged(stored)),
            (Self::Put(game), None) => games.insert(0, game.clone()),
            (Self::Remove(_), _) => {}
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Saves<S> {
    games: Vec<S>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl<S> Default for Saves<S> {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            unknown: UnknownKeys::default(),
        }
    }
}

impl<S: Save> Document for Saves<S> {
    const FORMAT: Format = S::FORMAT;

    fn is_spent(&self) -> bool {
        self.games.is_empty() && self.unknown.is_empty()
    }
}

impl Store {
    /// The last one left comes first.
    pub fn saved_games<S: Save>(&mut self) -> Result<Vec<S>, StoreError> {
        self.load().map(|saves: Saves<S>| saves.games)
    }

    pub fn change_saves<S: Save>(&mut self, change: &SaveChange<S>) -> Result<(), StoreError> {
        if let SaveChange::Remove(id) = *change
            && self.saved_games::<S>()?.iter().all(|game| game.id() != id)
        {
            return Ok(());
        }
        self.update(|saves: &mut Saves<S>| change.apply(&mut saves.games))
    }
}
