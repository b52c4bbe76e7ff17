//! Games of 2048 that were left unfinished.

use serde::{Deserialize, Serialize};

use super::pending::Write;
use super::version::{Format, UnknownKeys};
use super::{Save, SaveChange};
use crate::round::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved2048 {
    pub id: GameId,
    /// Row by row; 0 is an empty place.
    pub tiles: Vec<u64>,
    pub points: u64,
    pub timed: bool,
    pub ms: u64,
    #[serde(flatten)]
    pub unknown: UnknownKeys,
}

impl Saved2048 {
    /// Every move adds a tile and takes no value away.
    fn tile_sum(&self) -> u128 {
        self.tiles.iter().map(|&tile| u128::from(tile)).sum()
    }
}

impl Save for Saved2048 {
    const FORMAT: Format = Format {
        file: "2048.json",
        migrations: &[],
    };

    fn id(&self) -> GameId {
        self.id
    }

    fn merged(self, stored: Self) -> Self {
        if (stored.tile_sum(), stored.ms) > (self.tile_sum(), self.ms) {
            return stored;
        }
        Self {
            unknown: stored.unknown,
            ..self
        }
    }

    fn write(change: SaveChange<Self>) -> Write {
        Write::Game2048(change)
    }

    fn change_in(write: &Write) -> Option<&SaveChange<Self>> {
        match write {
            Write::Game2048(change) => Some(change),
            _ => None,
        }
    }
}
