//! The rows that screens need at once, copied into memory. However many games there are, these
//! are few and are found by index.

use rusqlite::types::Value;
use rusqlite::{Params, params_from_iter};

use super::database::{Json, Sql};
use super::fairness::LAST_OF_STREAK;
use super::training::{STUDIED_GAMES, TIMED_POSITIONS};
use super::{Database, Table, scores};
use crate::coach::Topic;

const WHOLE_TABLES: [&str; 9] = [
    "profile",
    "deleted",
    "saves",
    "saved_records",
    "daily_attempts",
    "lessons",
    "practice_days",
    "drill_streaks",
    "puzzles",
];

impl Database {
    pub(super) fn excerpt(&self) -> Sql<Self> {
        let excerpt = Self::in_memory()?;
        excerpt.run("DELETE FROM profile", ())?;
        let copy = |table: &str, rows: &str| self.copy_to(&excerpt, table, rows, ());
        for table in WHOLE_TABLES {
            copy(table, "")?;
        }
        copy("rivals", "WHERE id IN (SELECT id FROM saves)")?;
        // A window looks only for the game that it has open.
        copy("owners", "ORDER BY number DESC LIMIT 1000")?;
        let latest = format!(
            "WHERE id IN (SELECT id FROM games ORDER BY date DESC, number DESC LIMIT {STUDIED_GAMES})"
        );
        copy("games", &latest)?;
        copy("analyses", &latest)?;
        for topic in Topic::all() {
            let latest = format!("WHERE topic = ?1 ORDER BY number DESC LIMIT {TIMED_POSITIONS}");
            self.copy_to(&excerpt, "drill_times", &latest, [topic.key()])?;
        }
        for table in Table::all() {
            let has_scores = self.first(
                "SELECT 1 FROM scores WHERE score_table = ?1",
                [table.key()],
                |_| Ok(()),
            )?;
            if has_scores.is_some() {
                self.copy_best(&excerpt, table)?;
            }
        }
        Ok(excerpt)
    }

    /// A table's scores with their games, the moves of its leader to pace against, and the games that hold its streak and its other records.
    fn copy_best(&self, excerpt: &Self, table: Table) -> Sql<()> {
        let best = scores::best_of_table();
        self.copy_to(excerpt, "scores", &best, [table.key()])?;
        let Table::Mines(mode, preset) = table else {
            return Ok(());
        };
        for (name, which) in [("games", "IN"), ("replays", "=")] {
            let rows = format!("WHERE id {which} (SELECT id FROM scores {best})");
            self.copy_to(excerpt, name, &rows, [table.key()])?;
        }
        self.copy_to(excerpt, "games", LAST_OF_STREAK, (Json(preset), Json(mode)))?;
        for figure in ["1.0 * bbbv / ms", "1.0 * bbbv / clicks"] {
            let holder = format!(
                "WHERE ranked AND result = 'won' AND preset = ?1 AND mode = ?2 ORDER BY {figure} DESC LIMIT 1"
            );
            self.copy_to(excerpt, "games", &holder, (Json(preset), Json(mode)))?;
        }
        Ok(())
    }

    fn copy_to(&self, excerpt: &Self, table: &str, rows: &str, params: impl Params) -> Sql<()> {
        let mut select = self.0.prepare(&format!("SELECT * FROM {table} {rows}"))?;
        let columns = select.column_count();
        let places = vec!["?"; columns].join(",");
        let mut insert = excerpt
            .0
            .prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({places})"))?;
        let mut rows = select.query(params)?;
        while let Some(row) = rows.next()? {
            let values: Sql<Vec<Value>> = (0..columns).map(|column| row.get(column)).collect();
            insert.execute(params_from_iter(values?))?;
        }
        Ok(())
    }
}
