//! `games.backup.sqlite`, a second database that gets each game once.
//!
//! A renewal copies the games in `backup_queue` and all that is no game, and only rows that can be
//! read. So it is quick however many games there are, and later damage to a game never reaches it.

use std::collections::HashSet;
use std::fs;
use std::sync::atomic::Ordering;

use rusqlite::types::Value;
use rusqlite::{ToSql, TransactionBehavior};
use rustc_hash::FxHashSet;

use super::database::{Sql, id};
use super::migrations::VERSION;
use super::sql_tables::{self, SqlTable};
use super::{Database, LastChoice, Store, StoreError, Table, database_file};
use crate::round::GameId;

pub(super) const FILE: &str = "games.backup.sqlite";
/// One renewal takes no more games than this, the latest first, so that nothing waits long for it.
const MOST_GAMES: usize = 500;

/// Rows that are to take the place of those that the backup has under the same condition.
struct Rows {
    table: SqlTable,
    condition: &'static str,
    parameter: Option<String>,
    rows: Vec<Vec<Value>>,
}

struct Renewal {
    /// The numbers in `backup_queue` that it covers, the highest first.
    queued: Vec<i64>,
    parts: Vec<Rows>,
    last_choice: Option<LastChoice>,
}

impl Store {
    pub(super) fn is_backup_due(&self) -> bool {
        self.shared.is_backup_due.load(Ordering::Relaxed)
    }

    /// The backup stays due if this fails, or if there were more games than one renewal takes.
    pub(super) fn renew_backup(&self) -> Result<(), StoreError> {
        // A damaged database must get its games back before the backup is touched.
        self.read(Database::last_change)?;
        match self.try_to_renew() {
            Err(StoreError::Backup(error)) if error.could_be_damage() => {
                let locked = self.data.lock(self.lock_timeout)?;
                self.notify_of_damage(FILE, &locked.set_aside(FILE)?);
                locked.replace(FILE, b"")?;
                drop(locked);
                self.try_to_renew()
            }
            outcome => outcome,
        }
    }

    fn try_to_renew(&self) -> Result<(), StoreError> {
        let backup = self.open_backup().map_err(StoreError::in_backup)?;
        // Its lock comes first, so that the last window to write it has read the latest rows.
        let transaction =
            rusqlite::Transaction::new_unchecked(&backup.0, TransactionBehavior::Immediate);
        let transaction = transaction.map_err(StoreError::in_backup)?;
        if !self.shared.is_backup_compared.load(Ordering::Relaxed) {
            let held = backup.game_ids().map_err(StoreError::in_backup)?;
            self.write_unmarked(|database| database.queue_games_not_in(&held))?;
            self.shared
                .is_backup_compared
                .store(true, Ordering::Relaxed);
        }
        let renewal = self.read(Renewal::read)?;
        (renewal.write(&backup).and_then(|()| transaction.commit()))
            .map_err(StoreError::in_backup)?;
        if let (Some(highest), Some(lowest)) = (renewal.queued.first(), renewal.queued.last()) {
            let sql = "DELETE FROM backup_queue WHERE number BETWEEN ?1 AND ?2";
            self.write_unmarked(|database| database.run(sql, (lowest, highest)))?;
        }
        let is_cut_short = renewal.queued.len() == MOST_GAMES;
        self.shared
            .is_backup_due
            .store(is_cut_short, Ordering::Relaxed);
        Ok(())
    }

    fn open_backup(&self) -> Result<Database, StoreError> {
        let backup = self.connect(FILE)?;
        if !self.shared.is_backup_compared.load(Ordering::Relaxed)
            && !backup.passes_quick_check()?
        {
            return Err(StoreError::Damaged);
        }
        if backup.version()? < VERSION {
            backup.transaction(TransactionBehavior::Immediate, || {
                Ok::<_, StoreError>(backup.migrate(backup.version()?, VERSION)?)
            })?;
            self.shared
                .is_backup_compared
                .store(false, Ordering::Relaxed);
            // It is as private as the database. Not every file system has permissions to set.
            if let Ok(model) = self.data.path(database_file::FILE)?.metadata() {
                let _ = fs::set_permissions(self.data.path(FILE)?, model.permissions());
            }
        }
        Ok(backup)
    }
}

impl Database {
    /// The ids, with commas between them. That is several times as quick as a row for each.
    fn game_ids(&self) -> Sql<String> {
        let sql = "SELECT coalesce(group_concat(id), '') FROM games";
        self.one(sql, (), |row| row.get(0))
    }

    fn queue_games_not_in(&self, held: &str) -> Sql<()> {
        let (ids, held) = (self.game_ids()?, FxHashSet::from_iter(held.split(',')));
        let lacking = ids.split_terminator(',').filter(|id| !held.contains(id));
        let queued: HashSet<String> =
            self.all("SELECT id FROM backup_queue", (), |row| row.get(0))?;
        lacking
            .filter(|&id| !queued.contains(id))
            .try_for_each(|id| self.run("INSERT INTO backup_queue (id) VALUES (?1)", [id]))
    }
}

impl Renewal {
    fn read(database: &Database) -> Sql<Self> {
        let mut parts = Vec::new();
        let mut add = |table: SqlTable, condition, parameter: Option<String>| {
            let rows = table.read(database, condition, &params(&parameter))?;
            parts.push(Rows {
                table,
                condition,
                parameter,
                rows,
            });
            Sql::Ok(())
        };
        let sql = "SELECT number, id FROM backup_queue ORDER BY number DESC LIMIT ?1";
        let queue: Vec<(i64, GameId)> =
            database.all(sql, [MOST_GAMES], |row| Ok((row.get("number")?, id(row)?)))?;
        for id in HashSet::<GameId>::from_iter(queue.iter().map(|&(_, id)| id)) {
            for table in sql_tables::OF_A_GAME {
                add(table, "WHERE id = ?1", Some(id.to_string()))?;
            }
        }
        for table in Table::OF_SIDE_GAMES.into_iter().chain([Table::Rush]) {
            add(
                sql_tables::SCORES,
                "WHERE score_table = ?1",
                Some(table.to_string()),
            )?;
        }
        let small = sql_tables::OF_A_SAVE
            .into_iter()
            .chain(sql_tables::OF_PROGRESS);
        for table in small.chain(sql_tables::OF_THE_FOLDER) {
            add(table, "", None)?;
        }
        add(
            sql_tables::RIVALS,
            "WHERE id IN (SELECT id FROM saves)",
            None,
        )?;
        Ok(Self {
            queued: queue.into_iter().map(|(number, _)| number).collect(),
            parts,
            last_choice: database.last_choice()?,
        })
    }

    fn write(&self, backup: &Database) -> Sql<()> {
        for part in &self.parts {
            part.table
                .delete(backup, part.condition, &params(&part.parameter))?;
            part.rows
                .iter()
                .try_for_each(|row| part.table.insert(backup, row))?;
        }
        backup.set_last_choice(self.last_choice)?;
        backup.run("DELETE FROM backup_queue", ())
    }
}

fn params(parameter: &Option<String>) -> Vec<&dyn ToSql> {
    parameter.iter().map(|it| it as &dyn ToSql).collect()
}
