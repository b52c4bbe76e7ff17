//! `games.sqlite`: making it, its transactions, and what becomes of a damaged one.
//!
//! It is opened afresh for each transaction, so a window holds no lock in between and follows the
//! file if it is replaced. It has a rollback journal, since WAL does not work on a network drive.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::database::Sql;
use super::folder::is_absence;
use super::{Database, Store, StoreError, backup, old_files};

const FILE: &str = "games.sqlite";
/// Versions 1 and 2 were the files that `old_files` reads.
const VERSION: i64 = 3;
/// With the usual 4,096, a game of over half that would take a whole page.
const PAGE_BYTES: u32 = 1024;

impl Store {
    pub fn database_path(&self) -> Result<PathBuf, StoreError> {
        self.data.path(FILE)
    }

    /// Reading makes no file unless there are old ones to bring in, and shows their content even
    /// where it cannot make one.
    pub fn read<T>(&mut self, query: impl Fn(&Database) -> Sql<T>) -> Result<T, StoreError> {
        if self.stand_in.is_none()
            && self.has_no_database()
            && (!old_files::exist(&self.data) || self.open().is_err())
        {
            let stand_in = Database::in_memory()?;
            let notices = self.bring_in_old_files(&stand_in)?;
            self.notices.extend(notices);
            self.stand_in = Some(stand_in);
        }
        match &self.stand_in {
            Some(stand_in) if self.has_no_database() => Ok(query(stand_in)?),
            _ => self.transact(TransactionBehavior::Deferred, query),
        }
    }

    pub(super) fn write<T>(
        &mut self,
        change: impl Fn(&Database) -> Sql<T>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, change)
    }

    fn transact<T>(
        &mut self,
        kind: TransactionBehavior,
        work: impl Fn(&Database) -> Sql<T>,
    ) -> Result<T, StoreError> {
        let attempt = |store: &mut Self| Ok(store.open()?.transaction(kind, &work)?);
        attempt(self).or_else(|error: StoreError| {
            if !error.is_damage() {
                return Err(error);
            }
            self.set_aside_if_damaged()?;
            attempt(self)
        })
    }

    fn has_no_database(&self) -> bool {
        let is_blank = |name| match self.data.path(name).map(|path| path.symlink_metadata()) {
            Ok(Ok(file)) => file.len() == 0,
            Ok(Err(error)) => is_absence(&error),
            Err(_) => true,
        };
        is_blank(FILE) && is_blank(backup::FILE)
    }

    pub(super) fn open(&mut self) -> Result<Database, StoreError> {
        self.data.create()?;
        let mut database = Database::at(&self.database_path()?)?;
        database.0.busy_timeout(self.patience)?;
        if database.version()? == 0 {
            database.0.pragma_update(None, "page_size", PAGE_BYTES)?;
            self.restore_backup(&mut database)?;
        }
        match database.version()? {
            0 => self.fill(&database)?,
            VERSION if self.has_looked_for_old_files => {}
            VERSION => {
                if old_files::are_new(&self.data, &database)?
                    && let Err(error) = self.fill(&database)
                {
                    self.notices
                        .push(format!("Older files not read yet: {error}."));
                }
            }
            ..VERSION => return Err(StoreError::Damaged),
            _ => return Err(StoreError::Newer(FILE)),
        }
        self.has_looked_for_old_files = true;
        Ok(database)
    }

    /// Makes the tables if there are none, and brings in the old files, all in one transaction.
    fn fill(&mut self, database: &Database) -> Result<(), StoreError> {
        let notices = database.transaction(TransactionBehavior::Immediate, |database| {
            // Another window may have had the lock first.
            if database.version()? == 0 {
                database.create_tables()?;
                database.0.pragma_update(None, "user_version", VERSION)?;
            }
            database.mark_change()?;
            self.bring_in_old_files(database)
        })?;
        self.notices.extend(notices);
        Ok(())
    }

    /// The next [`Self::open`] then puts the backup in its place.
    pub(super) fn set_aside_if_damaged(&mut self) -> Result<(), StoreError> {
        let locked = self.data.lock(self.patience)?;
        // Another window may have replaced it by the time this one has the lock.
        if is_damaged(&self.database_path()?)? {
            let aside = locked.set_aside(FILE)?;
            self.notices
                .push(format!("{FILE} was damaged, and is set aside as {aside}."));
        }
        Ok(())
    }
}

/// Reads the whole file.
pub(super) fn is_damaged(path: &Path) -> Result<bool, StoreError> {
    let check = || -> Result<bool, StoreError> {
        let database = Database::at(path)?;
        let verdict = database.first("PRAGMA integrity_check(1)", (), |row| row.get(0))?;
        let version = database.version()?;
        Ok(verdict != Some("ok".to_owned()) || (version != 0 && version < VERSION))
    };
    check().or_else(|error| {
        if error.is_damage() {
            Ok(true)
        } else {
            Err(error)
        }
    })
}

impl Database {
    pub(super) fn at(path: &Path) -> Sql<Self> {
        // SQLite would take a relative path that starts with `file:` for a URI.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
            | OpenFlags::SQLITE_OPEN_CREATE
            | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        Connection::open_with_flags(Path::new(".").join(path), flags).map(Self)
    }

    /// A file that was rebuilt from an SQL dump has its tables, and has lost its version.
    fn version(&self) -> Sql<i64> {
        match self
            .0
            .pragma_query_value(None, "user_version", |row| row.get(0))?
        {
            0 if self.0.table_exists(None::<&str>, "profile")? => Ok(VERSION),
            version => Ok(version),
        }
    }

    fn transaction<T>(
        &self,
        kind: TransactionBehavior,
        work: impl FnOnce(&Self) -> Sql<T>,
    ) -> Sql<T> {
        let transaction = Transaction::new_unchecked(&self.0, kind)?;
        let answer = work(self)?;
        transaction.commit()?;
        Ok(answer)
    }

    /// A number that tells one state of the database from another.
    pub(super) fn last_change(&self) -> Sql<i64> {
        self.0
            .query_one("SELECT change FROM profile", (), |row| row.get(0))
    }

    pub(super) fn mark_change(&self) -> Sql<i64> {
        self.run("UPDATE profile SET change = random()", ())?;
        self.last_change()
    }
}
