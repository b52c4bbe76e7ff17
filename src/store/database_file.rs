//! `games.sqlite`: opening it, and its transactions.
//!
//! It is opened afresh for each transaction, so a window holds no lock in between and follows the
//! file if it is replaced. It has a rollback journal, since WAL does not work on a network drive.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use rusqlite::TransactionBehavior;

use super::database::Sql;
use super::folder::{Draft, is_same_file};
use super::migrations::VERSION;
use super::{Database, Store, StoreError, backup, lock, old_files};

pub(super) const FILE: &str = "games.sqlite";

#[derive(Default)]
pub(super) struct FileState {
    /// Whether this process has looked for damage and for old files.
    is_checked: bool,
    /// What the file would hold, while it is not there or cannot be upgraded.
    stand_in: Option<Database>,
}

impl Store {
    pub fn database_path(&self) -> Result<PathBuf, StoreError> {
        self.data.path(FILE)
    }

    /// Whether `path` is the data folder, the database or its backup, under any name. Nothing but
    /// SQLite may open those files, since closing a file drops the process's locks on it.
    pub fn owns(&self, path: &Path) -> bool {
        let is_at = |name| {
            self.data
                .path(name)
                .is_ok_and(|own| is_same_file(&own, path))
        };
        ["", FILE, backup::FILE].into_iter().any(is_at)
    }

    /// Reading makes no file for a player who has stored nothing, and works in a read-only folder.
    pub fn read<T>(&self, query: impl Fn(&Database) -> Sql<T>) -> Result<T, StoreError> {
        let state = &mut *lock(&self.shared.file);
        if !self.data.is_blank(FILE)
            || !self.data.is_blank(backup::FILE)
            || old_files::exist(&self.data)
        {
            match self.transact(state, TransactionBehavior::Deferred, &query) {
                Err(_) if self.needs_upgrade() => {}
                answer => return answer,
            }
        }
        Ok(query(self.stand_in(state)?)?)
    }

    /// Makes `change` in one transaction, which other windows then notice.
    pub fn write<T>(&self, change: impl Fn(&Database) -> Sql<T>) -> Result<T, StoreError> {
        self.write_unmarked(|database| database.mark_change().and_then(|()| change(database)))
    }

    pub(super) fn write_unmarked<T>(
        &self,
        change: impl Fn(&Database) -> Sql<T>,
    ) -> Result<T, StoreError> {
        let state = &mut *lock(&self.shared.file);
        let answer = self.transact(state, TransactionBehavior::Immediate, &change)?;
        self.shared.is_backup_due.store(true, Ordering::Relaxed);
        Ok(answer)
    }

    /// Writes a copy of the database, whole or not at all.
    pub fn copy_to(&self, path: &Path) -> Result<(), StoreError> {
        let failed = |error| StoreError::Write(path.into(), error);
        let draft = Draft::for_file(path, path).map_err(failed)?;
        self.read(|database| {
            let mut copy = Database::at(draft.file.path(), self.lock_timeout)?;
            Ok(rusqlite::backup::Backup::new(&database.0, &mut copy.0)
                .and_then(|pages| pages.step(-1)))
        })?
        .map_err(|error| failed(std::io::Error::other(error)))?;
        draft.put_in_place().map_err(failed)
    }

    fn transact<T>(
        &self,
        state: &mut FileState,
        kind: TransactionBehavior,
        work: &dyn Fn(&Database) -> Sql<T>,
    ) -> Result<T, StoreError> {
        let mut attempt = || -> Result<T, StoreError> {
            let database = self.open(state)?;
            Ok(database.transaction(kind, || work(&database))?)
        };
        match attempt() {
            Err(error) if error.could_be_damage() => {
                self.recover_if_damaged().and_then(|()| attempt())
            }
            answer => answer,
        }
    }

    fn open(&self, state: &mut FileState) -> Result<Database, StoreError> {
        self.data.create()?;
        let database = self.connect(FILE)?;
        let version = database.version()?;
        let is_emptied = version == 0 && !self.data.is_blank(backup::FILE);
        if is_emptied || (!state.is_checked && !database.passes_quick_check()?) {
            return Err(StoreError::Damaged);
        }
        if version < VERSION {
            self.upgrade(&database)?;
        } else if !state.is_checked
            && old_files::are_new(&self.data, &database)?
            && let Err(error) = self.upgrade(&database)
        {
            self.notify(format!("Older files not read yet: {error}."));
        }
        (state.is_checked, state.stand_in) = (true, None);
        Ok(database)
    }

    pub(super) fn connect(&self, name: &str) -> Result<Database, StoreError> {
        Ok(Database::at(&self.data.path(name)?, self.lock_timeout)?)
    }

    /// Migrates the database and brings in the old files, all in one transaction.
    fn upgrade(&self, database: &Database) -> Result<(), StoreError> {
        let notices = database.transaction(TransactionBehavior::Immediate, || {
            // Another window may have had the lock first.
            database.migrate(database.version()?, VERSION)?;
            database.mark_change()?;
            Ok::<_, StoreError>(self.bring_in_old_files(database)?)
        })?;
        notices.into_iter().for_each(|text| self.notify(text));
        self.shared.is_backup_due.store(true, Ordering::Relaxed);
        Ok(())
    }

    fn needs_upgrade(&self) -> bool {
        let version = || self.with_short_timeout().connect(FILE)?.version();
        self.data.is_blank(FILE) || version().is_ok_and(|version| version < VERSION)
    }

    fn stand_in<'a>(&self, state: &'a mut FileState) -> Result<&'a Database, StoreError> {
        let stand_in = match state.stand_in.take() {
            Some(stand_in) => stand_in,
            None => {
                let stand_in = Database::temporary()?;
                self.rebuild(&stand_in)?;
                let notices = self.bring_in_old_files(&stand_in)?;
                notices.into_iter().for_each(|text| self.notify(text));
                stand_in
            }
        };
        Ok(state.stand_in.insert(stand_in))
    }
}
