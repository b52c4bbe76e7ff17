//! A copy of the database, which takes the place of one that is damaged or gone.

use std::fs::Metadata;
use std::io;
use std::path::Path;
use std::thread::{self, JoinHandle};

use jiff::Zoned;
use jiff::civil::Date;
use rusqlite::backup::{Backup, StepResult};

use super::database::Sql;
use super::database_file::is_damaged;
use super::folder::Draft;
use super::{Database, Store, StoreError};

pub(super) const FILE: &str = "games.backup.sqlite";

/// The thread that checks a copy and puts it in place, which needs no lock.
pub(super) type Renewal = JoinHandle<Result<(), StoreError>>;

impl Store {
    /// Starts a new backup if the last is not from today, or the database has since grown by a tenth.
    pub(super) fn renew_backup(&mut self) -> Result<Option<Renewal>, StoreError> {
        let (source, path) = (self.database_path()?, self.data.path(FILE)?);
        if let (Ok(source), Ok(backup)) = (source.metadata(), path.metadata())
            && written_on(&backup) == Some(Zoned::now().date())
            && source.len() < backup.len() + backup.len() / 10
        {
            return Ok(None);
        }
        let failed = |path: &Path, error: io::Error| StoreError::Write(path.into(), error);
        let draft = Draft::for_file(&path, &source).map_err(|error| failed(&path, error))?;
        let mut copy = Database::at(draft.file.path())?;
        copy.0
            .execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        copy.fill_from(&self.open()?)?;
        drop(copy);
        let check_and_keep = move || {
            // A sound backup must never give way to the copy of a damaged file.
            if is_damaged(draft.file.path())? {
                return Err(StoreError::Damaged);
            }
            draft.put_in_place().map_err(|error| failed(&path, error))
        };
        let renewal = thread::Builder::new().spawn(check_and_keep);
        renewal.map(Some).map_err(|error| failed(&source, error))
    }

    /// Fills an `empty` database from the backup, if there is one.
    pub(super) fn restore_backup(&mut self, empty: &mut Database) -> Result<(), StoreError> {
        let path = self.data.path(FILE)?;
        let Ok(backup) = path.metadata() else {
            return Ok(());
        };
        let locked = self.data.lock(self.patience)?;
        // Another window may have had the lock first.
        if empty.last_change().is_ok() {
            return Ok(());
        }
        let notice = if is_damaged(&path)? {
            format!(
                "{FILE} was damaged, and is set aside as {}.",
                locked.set_aside(FILE)?
            )
        } else {
            empty.fill_from(&Database::at(&path)?)?;
            let date = written_on(&backup).map(|date| format!(" of {date}"));
            format!(
                "Your games are back from the backup{}.",
                date.unwrap_or_default()
            )
        };
        self.notices.push(notice);
        Ok(())
    }
}

fn written_on(file: &Metadata) -> Option<Date> {
    Some(Zoned::try_from(file.modified().ok()?).ok()?.date())
}

impl Database {
    fn fill_from(&mut self, source: &Self) -> Sql<()> {
        const ALL_PAGES: i32 = -1;
        match Backup::new(&source.0, &mut self.0)?.step(ALL_PAGES)? {
            StepResult::Done => Ok(()),
            _ => {
                let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
                Err(rusqlite::Error::SqliteFailure(busy, None))
            }
        }
    }
}
