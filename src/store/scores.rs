//! The high-score store: the best ten of each table.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{GameId, Store, StoreError};
use crate::board::{Mode, Preset};
use crate::formats::Name;

const TABLE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Table {
    Mines(Mode, Preset),
    Standard2048,
    Timed2048,
    Breakout,
}

impl Table {
    pub fn of_minesweeper() -> impl Iterator<Item = Self> {
        [Mode::NoGuess, Mode::Classic]
            .into_iter()
            .flat_map(|mode| Preset::ALL.map(|preset| Self::Mines(mode, preset)))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::of_minesweeper().chain([Self::Standard2048, Self::Timed2048, Self::Breakout])
    }

    pub fn title(self) -> String {
        match self {
            Self::Mines(Mode::NoGuess, preset) => preset.title().to_owned(),
            Self::Mines(mode, preset) => format!("{} {}", preset.title(), mode.name()),
            Self::Standard2048 => "2048".to_owned(),
            Self::Timed2048 => "2048 timed".to_owned(),
            Self::Breakout => "Breakout".to_owned(),
        }
    }
}

/// Its name in files and in JSON output.
impl From<Table> for String {
    fn from(table: Table) -> Self {
        table.title().to_lowercase().replace(' ', "-")
    }
}

impl TryFrom<String> for Table {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::all()
            .find(|&table| String::from(table) == name)
            .ok_or_else(|| format!("there is no table {name:?}"))
    }
}

/// What a score is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Feat {
    Ms(u64),
    Points(u64),
}

impl Feat {
    /// Lower is better.
    fn standing(self) -> i128 {
        match self {
            Self::Ms(ms) => ms.into(),
            Self::Points(points) => -i128::from(points),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub name: Name,
    #[serde(flatten)]
    pub feat: Feat,
    pub date: Date,
    pub id: GameId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    tables: BTreeMap<Table, Vec<Score>>,
    /// The table that was last entered.
    #[serde(default)]
    latest: Option<Table>,
}

impl Document for Scores {
    const FILE: &'static str = "scores.json";
}

impl Scores {
    /// Best first.
    pub fn table(&self, table: Table) -> &[Score] {
        self.tables.get(&table).map_or(&[], Vec::as_slice)
    }

    pub fn latest(&self) -> Option<Table> {
        self.latest
    }

    /// A game's rank, from 1, if it is in the table.
    pub fn rank(&self, table: Table, id: GameId) -> Option<usize> {
        self.table(table)
            .iter()
            .position(|score| score.id == id)
            .map(|index| index + 1)
    }

    /// A game has one entry, its best. Of equal scores the earlier stays ahead.
    pub fn enter(&mut self, table: Table, score: Score) {
        let id = score.id;
        let scores = self.tables.entry(table).or_default();
        scores.push(score);
        scores.sort_by_key(|score| score.feat.standing());
        let mut entries = 0;
        scores.retain(|score| {
            entries += usize::from(score.id == id);
            score.id != id || entries == 1
        });
        scores.truncate(TABLE_LENGTH);
        if self.rank(table, id).is_some() {
            self.latest = Some(table);
        }
    }
}

impl Store {
    pub fn scores(&mut self) -> Result<Scores, StoreError> {
        self.load()
    }

    /// Enters scores, and returns the tables as they then stand.
    pub fn add_scores(&mut self, new: &[(Table, Score)]) -> Result<Scores, StoreError> {
        self.update(|scores: &mut Scores| {
            new.iter()
                .for_each(|(table, score)| scores.enter(*table, score.clone()));
            scores.clone()
        })
    }
}
