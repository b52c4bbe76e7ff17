//! The high-score store: `scores.json`, with the best ten of each table.
//!
//! A score goes into the database first, along with its game, and from there into the file. So
//! each of the two gets back from the other what it has lost.

use std::collections::BTreeMap;

use jiff::civil::Date;
use rusqlite::{Row, named_params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::database::{Json, Sql, id, integer, word};
use super::{Database, Store, StoreError, Table, sql_tables};
use crate::formats::{Name, text};
use crate::round::GameId;
use crate::sort::SortOn;

pub(super) const FILE: &str = "scores.json";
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
    /// The key is the table's own.
    tables: BTreeMap<String, Vec<Score>>,
    /// The key of the table that was last entered.
    latest: Option<String>,
}

impl Scores {
    /// The table's scores, the best first.
    pub fn table(&self, table: Table) -> &[Score] {
        self.tables
            .get(&table.to_string())
            .map_or(&[], Vec::as_slice)
    }

    pub fn best_ms(&self, table: Table) -> Option<u64> {
        match self.table(table).first()?.value {
            ScoreValue::Ms(ms) => Some(ms),
            ScoreValue::Points(_) => None,
        }
    }

    pub fn latest(&self) -> Option<Table> {
        Table::with_key(self.latest.as_ref()?)
    }

    /// A game's rank, from 1, if it is in the table.
    pub fn rank(&self, table: Table, id: GameId) -> Option<usize> {
        let index = self.table(table).iter().position(|score| score.id == id)?;
        Some(index + 1)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (Table, &Score)> {
        Table::with_scores()
            .flat_map(|table| self.table(table).iter().map(move |score| (table, score)))
    }

    pub(super) fn change_all(&mut self, change: impl Fn(&mut Vec<Score>)) {
        self.tables.values_mut().for_each(change);
    }

    /// A game has one entry, its best. Of equal scores the earlier stays ahead.
    pub(super) fn enter(&mut self, table: Table, score: &Score) {
        let scores = self.tables.entry(table.to_string()).or_default();
        let ahead =
            scores.partition_point(|other| other.value.sort_key() <= score.value.sort_key());
        if ahead < TABLE_LENGTH && scores[..ahead].iter().all(|other| other.id != score.id) {
            scores.retain(|other| other.id != score.id);
            scores.insert(ahead, score.clone());
            scores.truncate(TABLE_LENGTH);
            self.latest = Some(table.to_string());
        }
    }
}

impl Store {
    /// Brings the file and the database into line, and returns the best of both in any case.
    pub(super) fn sync_scores(&self) -> (Scores, Result<(), StoreError>) {
        let filed = self.read_scores();
        let mut scores = filed.as_ref().ok().cloned().flatten().unwrap_or_default();
        let mut sync = || {
            let lacking = self.read(|database| database.scores_lacking(&scores))?;
            let taken_in = match lacking.is_empty() {
                true => Ok(()),
                false => self.write(|database| database.add_scores(&scores)),
            };
            scores = self.read(Database::best_scores)?;
            lacking
                .iter()
                .for_each(|(table, score)| scores.enter(*table, score));
            taken_in
        };
        let outcome = sync().and(filed).and_then(|filed| match filed {
            Some(filed) if filed.all().eq(scores.all()) => Ok(()),
            _ => self.write_scores(),
        });
        (scores, outcome)
    }

    /// Both are read again under the lock, so that the last window to write has the latest scores.
    fn write_scores(&self) -> Result<(), StoreError> {
        let locked = self.data.lock(self.lock_timeout)?;
        if self.read_scores()?.is_none() {
            self.notify_of_damage(FILE, &locked.set_aside(FILE)?);
        }
        let scores = Scores {
            version: VERSION,
            ..self.read(Database::best_scores)?
        };
        let text = serde_json::to_string(&scores)
            .map_err(|error| StoreError::Write(FILE.into(), error.into()))?;
        locked.replace(FILE, (text + "\n").as_bytes())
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

pub(super) fn score(row: &Row<'_>) -> Sql<Score> {
    Ok(Score {
        id: id(row)?,
        name: word(row, "name")?,
        date: word(row, "date")?,
        value: match row.get("ms")? {
            Some(ms) => ScoreValue::Ms(ms),
            None => ScoreValue::Points(row.get("points")?),
        },
    })
}

impl Database {
    pub(super) fn best_scores(&self) -> Sql<Scores> {
        let sql = "SELECT number, id, name, date, ms, points FROM scores WHERE score_table = ?1
                   ORDER BY ms, points DESC, date, turn, id LIMIT ?2";
        let (mut scores, mut latest) = (Scores::default(), None);
        for table in Table::with_scores() {
            self.each(sql, (Json(table), TABLE_LENGTH), &mut |row| {
                scores.enter(table, &score(row)?);
                latest = latest.max(Some((row.get::<_, i64>("number")?, table)));
                Ok(())
            })?;
        }
        scores.latest = latest.map(|(_, table)| table.to_string());
        Ok(scores)
    }

    /// The entries of `scores` that the database does not know.
    fn scores_lacking(&self, scores: &Scores) -> Sql<Vec<(Table, Score)>> {
        let sql = "SELECT 1 FROM scores WHERE id = ?1 UNION ALL SELECT 1 FROM games WHERE id = ?1
            UNION ALL SELECT 1 FROM deleted WHERE id = ?1 UNION ALL SELECT 1 FROM removed WHERE what = 'score' AND id = ?1";
        let mut lacking = Vec::new();
        for (table, score) in scores.all() {
            if !self.exists(sql, [score.id])? {
                lacking.push((table, score.clone()));
            }
        }
        Ok(lacking)
    }

    /// The table that was entered last comes last, and so stays the latest.
    pub(super) fn add_scores(&self, scores: &Scores) -> Sql<()> {
        let mut lacking = self.scores_lacking(scores)?;
        lacking.sort_on(|(table, _)| scores.latest() == Some(*table));
        lacking
            .iter()
            .try_for_each(|(table, score)| self.add_score(*table, score))
    }

    pub(super) fn add_score(&self, table: Table, score: &Score) -> Sql<()> {
        let (ms, points) = match score.value {
            ScoreValue::Ms(ms) => (Some(integer(ms)), None),
            ScoreValue::Points(points) => (None, Some(integer(points))),
        };
        let sql = "SELECT coalesce(max(number), 0) + 1 FROM scores";
        let columns = named_params! {
            ":id": score.id,
            ":score_table": Json(table),
            ":name": score.name.as_str(),
            ":date": Json(score.date),
            ":ms": ms,
            ":points": points,
            ":turn": self.one(sql, (), |row| row.get::<_, i64>(0))?,
        };
        self.run(&sql_tables::SCORES.insert_sql(), columns)
    }

    /// `scores.json` may have it too, and must not bring it back.
    pub(super) fn remove_score(&self, id: GameId) -> Sql<()> {
        let sql =
            "INSERT OR IGNORE INTO removed (what, id) SELECT 'score', id FROM scores WHERE id = ?1";
        self.run(sql, [id])?;
        self.run("DELETE FROM scores WHERE id = ?1", [id])
    }
}
