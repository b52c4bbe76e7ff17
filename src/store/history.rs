//! Every finished game, a line each.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::{VERSION, to_json};
use super::{GameId, Store, StoreError};
use crate::board::{Mode, Preset};

const FILE: &str = "history.jsonl";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub id: GameId,
    pub date: Date,
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    /// `None` for a custom size, or a board that was not dealt here.
    pub preset: Option<Preset>,
    pub mode: Mode,
    pub won: bool,
    pub ranked: bool,
    pub ms: u64,
    pub bbbv: u32,
    pub clicks: u32,
}

impl Finished {
    /// 3BV per second of a win that took any time.
    pub fn speed(&self) -> Option<f64> {
        (self.won && self.ms > 0).then(|| f64::from(self.bbbv) * 1000.0 / self.ms as f64)
    }

    /// 3BV per click of a win, as a percentage.
    pub fn efficiency(&self) -> Option<f64> {
        (self.won && self.clicks > 0).then(|| f64::from(self.bbbv) * 100.0 / f64::from(self.clicks))
    }
}

#[derive(Deserialize)]
struct Line {
    version: u64,
    #[serde(flatten)]
    game: Finished,
}

impl Store {
    /// Oldest first. A line that cannot be read stays in the file and costs that game alone.
    pub fn history(&self) -> Result<Vec<Finished>, StoreError> {
        let bytes = self.data.read(FILE)?.unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .filter_map(|line| serde_json::from_str::<Line>(line).ok());
        Ok(lines
            .filter(|line| line.version == VERSION)
            .map(|line| line.game)
            .collect())
    }

    pub fn add_to_history(&mut self, game: &Finished) -> Result<(), StoreError> {
        self.data.lock()?.append_line(FILE, &to_json(FILE, game)?)
    }
}
