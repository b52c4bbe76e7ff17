//! Every finished game, a line each.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::{VERSION, to_json};
use super::{GameId, Store, StoreError};
use crate::board::{Mode, Preset};
use crate::formats::text;

const FILE: &str = "history.jsonl";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub version: ThisVersion,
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

/// Reads only as this version. It is a field of the line itself, since a wrapper around the
/// line takes three times as long to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct ThisVersion;

impl TryFrom<u64> for ThisVersion {
    type Error = &'static str;

    fn try_from(version: u64) -> Result<Self, Self::Error> {
        if version == VERSION {
            Ok(Self)
        } else {
            Err("another version")
        }
    }
}

impl From<ThisVersion> for u64 {
    fn from(_: ThisVersion) -> Self {
        VERSION
    }
}

impl Store {
    /// Oldest first. A line that cannot be read stays in the file and costs that game alone.
    pub fn history(&self) -> Result<Vec<Finished>, StoreError> {
        let bytes = self.data.read(FILE)?.unwrap_or_default();
        let text = text::decode(&bytes);
        Ok(text
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect())
    }

    pub fn add_to_history(&mut self, game: &Finished) -> Result<(), StoreError> {
        self.data.lock()?.append_line(FILE, &to_json(FILE, game)?)
    }
}
