//! The high-score store: `scores.json`, with the best ten of each table.
//!
//! A score goes into the database first, along with its game, and from there into the file. So the
//! file gets it whatever happens in between, and gets it back if it is lost.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::database::{Json, Sql, integer, word};
use super::{Database, Store, StoreError, Table};
use crate::formats::{Name, text};
use crate::round::GameId;

const FILE: &str = "scores.json";
/// Version 1 had fewer tables, and reads as it is.
const VERSION: u64 = 2;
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
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    version: u64,
    /// By the table's key.
    tables: BTreeMap<String, Vec<Score>>,
    /// The key of the table that was last entered.
    latest: Option<String>,
}

/// What the database has to say to the tables.
#[derive(Default)]
pub(super) struct Entries {
    /// The best of each table, in the order in which they were made.
    pub best: Vec<(Table, Score)>,
    pub deleted: Vec<GameId>,
}

impl Scores {
    /// Best first.
    pub fn table(&self, table: Table) -> &[Score] {
        self.tables.get(&table.key()).map_or(&[], Vec::as_slice)
    }

    pub fn latest(&self) -> Option<Table> {
        Table::with_key(self.latest.as_ref()?)
    }

    /// A game's rank, from 1, if it is in the table.
    pub fn rank(&self, table: Table, id: GameId) -> Option<usize> {
        let index = self.table(table).iter().position(|score| score.id == id)?;
        Some(index + 1)
    }

    /// A game has one entry, its best. Of equal scores the earlier stays ahead.
    pub(super) fn with(mut self, entries: &Entries) -> Self {
        for scores in self.tables.values_mut() {
            scores.retain(|score| !entries.deleted.contains(&score.id));
        }
        for (table, score) in &entries.best {
            let scores = self.tables.entry(table.key()).or_default();
            // A first score is signed after it is entered.
            for unsigned in scores
                .iter_mut()
                .filter(|it| it.id == score.id && it.name == Name::default())
            {
                unsigned.name.clone_from(&score.name);
            }
            let ahead =
                scores.partition_point(|other| other.value.sort_key() <= score.value.sort_key());
            if ahead < TABLE_LENGTH && scores[..ahead].iter().all(|other| other.id != score.id) {
                scores.retain(|other| other.id != score.id);
                scores.insert(ahead, score.clone());
                scores.truncate(TABLE_LENGTH);
                self.latest = Some(table.key());
            }
        }
        self
    }
}

impl Store {
    /// The tables, whether or not the database can be read and the file written.
    pub fn scores(&mut self) -> Result<Scores, StoreError> {
        let best = self.read(Database::best_scores).unwrap_or_else(|error| {
            self.notices.push(format!("Games not loaded: {error}."));
            Entries::default()
        });
        self.enter_scores(&best).or_else(|error| {
            let stored = self.read_scores()?.unwrap_or_default();
            self.notices.push(format!("Scores not saved: {error}."));
            Ok(stored.with(&best))
        })
    }

    /// Writes the file only if it lacks any of `best`, and returns what it then holds.
    pub(super) fn enter_scores(&mut self, best: &Entries) -> Result<Scores, StoreError> {
        if let Some(stored) = self.read_scores()?
            && stored.clone().with(best) == stored
        {
            return Ok(stored);
        }
        // It is read again under the lock, so that what other windows wrote is kept.
        let locked = self.data.lock(self.patience)?;
        let stored = self.read_scores()?;
        if stored.is_none() {
            let aside = locked.set_aside(FILE)?;
            self.notices
                .push(format!("{FILE} was damaged, and is set aside as {aside}."));
        }
        let mut scores = stored.unwrap_or_default().with(best);
        scores.version = VERSION;
        let text = serde_json::to_string(&scores)
            .map_err(|error| StoreError::Write(FILE.into(), error.into()))?;
        locked.replace(FILE, (text + "\n").as_bytes())?;
        Ok(scores)
    }

    /// `None` if the file is damaged.
    pub(super) fn read_scores(&self) -> Result<Option<Scores>, StoreError> {
        let Some(bytes) = self.data.read(FILE)? else {
            return Ok(Some(Scores::default()));
        };
        let value: Value = serde_json::from_str(&text::decode(&bytes)).unwrap_or_default();
        if value["version"].as_u64() > Some(VERSION) {
            return Err(StoreError::Newer(FILE));
        }
        Ok(serde_json::from_value(value).ok())
    }
}

/// The end of a query for the best scores of the table `?1`.
pub(super) fn best_of_table() -> String {
    format!("WHERE score_table = ?1 ORDER BY ms, points DESC, number LIMIT {TABLE_LENGTH}")
}

impl Database {
    pub(super) fn best_scores(&self) -> Sql<Entries> {
        let mut select = self
            .0
            .prepare(&format!("SELECT * FROM scores {}", best_of_table()))?;
        let mut best = BTreeMap::<i64, _>::new();
        for table in Table::all() {
            let mut rows = select.query([table.key()])?;
            while let Some(row) = rows.next()? {
                let score = Score {
                    id: row.get(1)?,
                    name: word(row, 3)?,
                    date: word(row, 4)?,
                    value: match row.get(5)? {
                        Some(ms) => ScoreValue::Ms(ms),
                        None => ScoreValue::Points(row.get(6)?),
                    },
                };
                best.insert(row.get(0)?, (table, score));
            }
        }
        Ok(Entries {
            best: best.into_values().collect(),
            deleted: self.deleted()?,
        })
    }

    /// Unless its game has as good a one.
    pub(super) fn add_score(&self, table: Table, score: &Score) -> Sql<()> {
        let (ms, points) = match score.value {
            ScoreValue::Ms(ms) => (Some(integer(ms)), None),
            ScoreValue::Points(points) => (None, Some(integer(points))),
        };
        self.run(
            "REPLACE INTO scores SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6 WHERE NOT EXISTS
             (SELECT 1 FROM scores WHERE id = ?1 AND score_table = ?2 AND (ms <= ?5 OR points >= ?6))",
            (score.id, table.key(), score.name.as_str(), Json(score.date), ms, points),
        )
    }

    pub(super) fn sign(&self, id: GameId, name: &Name) -> Sql<()> {
        self.run(
            "UPDATE scores SET name = ?2 WHERE id = ?1",
            (id, Json(name)),
        )?;
        self.run(
            "UPDATE games SET player = ?2 WHERE id = ?1",
            (id, Json(name)),
        )
    }

    /// Another window may have put it into `scores.json` already.
    pub(super) fn remove_score(&self, id: GameId) -> Sql<()> {
        self.run("INSERT OR IGNORE INTO deleted VALUES (?1)", [id])?;
        self.run("DELETE FROM scores WHERE id = ?1", [id])
    }
}
