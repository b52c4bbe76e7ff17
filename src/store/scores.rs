//! The high-score store: the best ten of each table.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use super::document::Document;
use super::version::{Format, READ_AS_IT_IS, UnknownKeys};
use super::{Store, StoreError, Table};
use crate::formats::Name;
use crate::round::GameId;

const TABLE_LENGTH: usize = 10;

/// What a score is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreValue {
    Ms(u64),
    Points(u64),
}

impl ScoreValue {
    /// Lower is better.
    fn sort_key(self) -> i128 {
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
    pub value: ScoreValue,
    pub date: Date,
    pub id: GameId,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Score {
    pub fn new(name: Name, value: ScoreValue, date: Date, id: GameId) -> Self {
        Self {
            name,
            value,
            date,
            id,
            unknown: UnknownKeys::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
struct Tables {
    known: BTreeMap<Table, Vec<Score>>,
    /// Those of a later version, whatever they hold.
    unknown: Map<String, Value>,
}

impl TryFrom<Map<String, Value>> for Tables {
    type Error = serde_json::Error;

    fn try_from(mut unknown: Map<String, Value>) -> Result<Self, Self::Error> {
        let mut known = BTreeMap::new();
        for table in Table::all() {
            if let Some(scores) = unknown.remove(&table.key()) {
                known.insert(table, serde_json::from_value(scores)?);
            }
        }
        Ok(Self { known, unknown })
    }
}

impl Serialize for Tables {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (table, scores) in &self.known {
            map.serialize_entry(&table.key(), scores)?;
        }
        for (key, scores) in &self.unknown {
            map.serialize_entry(key, scores)?;
        }
        map.end()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    tables: Tables,
    /// The key of the table that was last entered.
    #[serde(default)]
    latest: Option<String>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Document for Scores {
    const FORMAT: Format = Format {
        file: "scores.json",
        // 2 adds the tables of the logic levels and of Rush.
        migrations: &[READ_AS_IT_IS],
    };

    /// Version 1 has a fixed set of tables.
    fn version(&self) -> u64 {
        let is_later = |table: &Table| match table {
            Table::Mines(mode, _) => mode.is_level(),
            Table::Rush => true,
            Table::Standard2048 | Table::Timed2048 | Table::Breakout => false,
        };
        let has_others = self.tables.known.keys().any(is_later) || !self.tables.unknown.is_empty();
        if has_others { 2 } else { 1 }
    }
}

impl Scores {
    /// Best first.
    pub fn table(&self, table: Table) -> &[Score] {
        self.tables.known.get(&table).map_or(&[], Vec::as_slice)
    }

    pub fn latest(&self) -> Option<Table> {
        Table::with_key(self.latest.as_ref()?)
    }

    /// A game's rank, from 1, if it is in the table.
    pub fn rank(&self, table: Table, id: GameId) -> Option<usize> {
        self.table(table)
            .iter()
            .position(|score| score.id == id)
            .map(|index| index + 1)
    }

    /// Whether a game is in any table, known or not.
    pub(super) fn holds(&self, id: GameId) -> bool {
        Table::all().any(|table| self.rank(table, id).is_some())
            || self
                .tables
                .unknown
                .values()
                .any(|scores| scores.to_string().contains(&id.to_string()))
    }

    /// A game has one entry, its best. Of equal scores the earlier stays ahead.
    pub(super) fn enter(&mut self, table: Table, score: Score) {
        let id = score.id;
        let scores = self.tables.known.entry(table).or_default();
        let is_no_worse = |other: &Score| other.value.sort_key() <= score.value.sort_key();
        if !scores
            .iter()
            .any(|other| other.id == id && is_no_worse(other))
        {
            scores.retain(|other| other.id != id);
            scores.push(score);
            scores.sort_by_key(|score| score.value.sort_key());
            scores.truncate(TABLE_LENGTH);
        }
        if self.rank(table, id).is_some() {
            self.latest = Some(table.key());
        }
    }
}

impl Store {
    pub fn scores(&mut self) -> Result<Scores, StoreError> {
        self.load()
    }

    pub(super) fn add_score(&mut self, table: Table, score: Score) -> Result<(), StoreError> {
        self.update(|scores: &mut Scores| scores.enter(table, score))
    }
}
