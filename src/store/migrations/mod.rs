//! The database's tables, as the steps that made them. A step that was released never changes.

use rusqlite::Row;

use super::database::{Sql, id};
use super::{Database, StoreError, games};
use crate::round::GameId;

/// Each format version, a table that is new in it, and the step that leads to it. Versions 1 and 2
/// were the files that `old_files` reads.
const MIGRATIONS: [(u32, &str, &str); 2] = [
    (3, "profile", include_str!("3.sql")),
    (4, "backup_queue", include_str!("4.sql")),
];
pub const VERSION: u32 = MIGRATIONS[MIGRATIONS.len() - 1].0;

impl Database {
    /// It is 0 for a database with no tables. One that was rebuilt from an SQL dump has lost its
    /// `user_version`, and is known by its tables.
    pub(super) fn version(&self) -> Result<u32, StoreError> {
        let stated: i64 = self.one("PRAGMA user_version", (), |row| row.get(0))?;
        let mut found = 0;
        for (version, table, _) in MIGRATIONS {
            if i64::from(version) == stated {
                return Ok(version);
            }
            if self.0.table_exists(None::<&str>, table)? {
                found = version;
            }
        }
        match stated > VERSION.into() {
            true => Err(StoreError::Newer("games.sqlite")),
            false => Ok(found),
        }
    }

    pub(super) fn migrate(&self, from: u32, to: u32) -> Sql<()> {
        for (version, _, step) in MIGRATIONS {
            if from < version && version <= to {
                self.0.execute_batch(step)?;
            }
        }
        if from == 3 && to > 3 {
            self.fill_in_given_bbbv()?;
        }
        self.0.pragma_update(None, "user_version", to)
    }

    /// A ranked game has no start cells. A replay that cannot be read is left for recovery to find.
    fn fill_in_given_bbbv(&self) -> Sql<()> {
        let sql =
            "SELECT id, record FROM replays WHERE id IN (SELECT id FROM games WHERE NOT ranked)";
        let given = |row: &Row<'_>| {
            Ok(id(row)
                .ok()
                .zip(games::record(row).ok().map(|it| it.given_bbbv())))
        };
        let all: Vec<Option<(GameId, u32)>> = self.all(sql, (), given)?;
        let mut with_starts = all.into_iter().flatten().filter(|&(_, given)| given > 0);
        with_starts
            .try_for_each(|game| self.run("UPDATE games SET given_bbbv = ?2 WHERE id = ?1", game))
    }
}
