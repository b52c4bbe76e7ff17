//! Games that were left unfinished. Each keeps its own place, so leaving one never costs another.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::pending::Write;
use super::version::{Format, UnknownKeys};
use super::{Store, StoreError};
use crate::round::GameId;

/// A kind of game that can be saved.
pub trait Save: Clone + Serialize + DeserializeOwned + Send + 'static {
    const FORMAT: Format;

    /// The earliest version that can hold it.
    fn version(&self) -> u64 {
        Self::FORMAT.version()
    }

    fn id(&self) -> GameId;

    /// What is kept when two windows have saved the same game: the one that has played further,
    /// along with whatever must not be forgotten from the other.
    fn merged(self, stored: Self) -> Self;

    /// Whether there is so little to it that starting another game does away with it.
    fn is_barely_begun(&self) -> bool {
        false
    }

    fn write(change: SaveChange<Self>) -> Write;

    fn change_in(write: &Write) -> Option<&SaveChange<Self>>;
}

#[derive(Clone, Debug)]
pub enum SaveChange<S> {
    Put(S),
    Remove(GameId),
    RemoveBarelyBegun,
}

impl<S: Save> SaveChange<S> {
    pub fn id(&self) -> Option<GameId> {
        match self {
            Self::Put(game) => Some(game.id()),
            Self::Remove(id) => Some(*id),
            Self::RemoveBarelyBegun => None,
        }
    }

    /// In `games`, the last one left comes first.
    pub fn apply(&self, games: &mut Vec<S>) {
        let displaced: Vec<S> = games.extract_if(.., |game| self.displaces(game)).collect();
        if let Self::Put(game) = self {
            games.insert(0, displaced.into_iter().fold(game.clone(), S::merged));
        }
    }

    fn displaces(&self, game: &S) -> bool {
        self.id()
            .map_or_else(|| game.is_barely_begun(), |id| id == game.id())
    }
}

#[derive(Clone, Serialize, Deserialize)]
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

    fn version(&self) -> u64 {
        self.games.iter().map(S::version).max().unwrap_or(1)
    }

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
        if !matches!(change, SaveChange::Put(_))
            && !self
                .saved_games()?
                .iter()
                .any(|game| change.displaces(game))
        {
            return Ok(());
        }
        self.update(|saves: &mut Saves<S>| change.apply(&mut saves.games))
    }
}
