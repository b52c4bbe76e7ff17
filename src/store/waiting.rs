//! Writes that the database has not taken, and the file in which a process keeps them meanwhile.
//!
//! Any process takes in any such file as soon as it can. A file never changes: its process writes
//! the next under a higher number, and then removes it. So no process removes what it has not read.

use std::cell::Cell;
use std::fs;

use serde::{Deserialize, Serialize};

use super::database::Sql;
use super::folder::Draft;
use super::saves::WindowId;
use super::{Database, Snapshot, Store, StoreError, Write};
use crate::sort::SortOn;

/// It has the format version, so that no release takes in a later one's files.
const PREFIX: &str = "waiting-4-";
const SUFFIX: &str = ".jsonl";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub window: WindowId,
    /// It is higher than that of every write that the window has made, or has seen waiting. So a game
    /// that goes from one window to another has its writes made in their order.
    pub number: u64,
    pub write: Write,
}

struct WaitingFile {
    name: String,
    writes: Vec<Waiting>,
    /// Whether it has a line that cannot be read.
    is_damaged: bool,
}

pub(super) struct Commit {
    /// The writes that failed, in their order.
    pub left: Vec<Waiting>,
    /// The first failure.
    pub outcome: Result<(), StoreError>,
    /// The database's `change` before and after, if all went in together.
    pub changes: Option<(i64, i64)>,
}

pub(super) fn is_file_name(name: &str) -> bool {
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}

impl Store {
    /// Makes a command's write. If the database does not take it, it goes to a waiting file.
    pub fn write_or_keep(&self, write: Write, random: u64) -> Result<(), StoreError> {
        let window = WindowId(random.cast_signed());
        let waiting = [Waiting {
            window,
            number: 0,
            write,
        }];
        let commit = self.with_short_timeout().commit(&waiting, false);
        commit.outcome.or_else(|error| {
            self.keep_waiting(&commit.left, 0)
                .map(drop)
                .map_err(|_| error)
        })
    }

    /// Makes the writes in one transaction, or else each in its own, so that one that fails holds
    /// up no other. Writes that `are_in_a_file` may be made by another process too.
    pub(super) fn commit(&self, writes: &[Waiting], are_in_a_file: bool) -> Commit {
        let changes = Cell::new(None);
        let transaction = |writes: &[Waiting]| {
            self.write_unmarked(|database| {
                let before = database.last_change()?;
                writes
                    .iter()
                    .try_for_each(|it| it.apply(database, are_in_a_file))?;
                database.mark_change()?;
                changes.set(Some((before, database.last_change()?)));
                Ok(())
            })
        };
        let (mut left, mut outcome) = (Vec::new(), transaction(writes));
        let changes = changes.get().filter(|_| outcome.is_ok());
        match &outcome {
            Ok(()) => {}
            Err(error) if error.is_lock() || writes.len() == 1 => left = writes.to_vec(),
            Err(_) => {
                outcome = Ok(());
                for waiting in writes {
                    let alone = transaction(std::slice::from_ref(waiting));
                    left.extend(alone.is_err().then(|| waiting.clone()));
                    outcome = outcome.and(alone);
                }
            }
        }
        Commit {
            left,
            outcome,
            changes,
        }
    }

    /// Writes a window's file number `serial`, and returns its name.
    pub(super) fn keep_waiting(
        &self,
        writes: &[Waiting],
        serial: u64,
    ) -> Result<String, StoreError> {
        let window = writes.first().map_or(0, |first| first.window.0);
        let name = format!("{PREFIX}{window:016x}-{serial:06}{SUFFIX}");
        let (path, model) = (self.data.create()?.join(&name), self.database_path()?);
        let write = || {
            let lines: serde_json::Result<String> = writes
                .iter()
                .map(|it| Ok(serde_json::to_string(it)? + "\n"))
                .collect();
            Draft::for_file(&path, &model)?.write(lines?.as_bytes())
        };
        write().map_err(|error| StoreError::Write(path.clone(), error))?;
        Ok(name)
    }

    /// If the removal fails, the file's writes are known to have arrived when it is read again.
    pub(super) fn remove_waiting_file(&self, name: &str) {
        let _ = self.data.path(name).map(fs::remove_file);
    }

    /// Returns the writes that are still left.
    pub(super) fn take_in_waiting_files(&self) -> (Vec<Waiting>, Result<(), StoreError>) {
        let files = self.waiting_files();
        if files.is_empty() {
            return (Vec::new(), Ok(()));
        }
        let Commit {
            left, mut outcome, ..
        } = self.commit(&in_order(&files), true);
        let is_left = |write: &Waiting| left.iter().any(|it| it.id() == write.id());
        for file in files.iter().filter(|it| !it.writes.iter().any(is_left)) {
            if file.is_damaged {
                let lock = self.data.lock(self.lock_timeout);
                let aside = lock.and_then(|lock| lock.set_aside(&file.name));
                outcome = outcome.and(aside.map(|aside| self.notify_of_damage(&file.name, &aside)));
            } else {
                self.remove_waiting_file(&file.name);
            }
        }
        (left, outcome)
    }

    pub(super) fn with_waiting_writes(&self, mut snapshot: Snapshot) -> Snapshot {
        for waiting in in_order(&self.waiting_files()) {
            snapshot.preview(&waiting.write, waiting.window);
        }
        snapshot
    }

    fn waiting_files(&self) -> Vec<WaitingFile> {
        let read = |name: String| {
            let bytes = self.data.read(&name).ok()??;
            let lines = bytes
                .split(|&byte| byte == b'\n')
                .filter(|line| !line.trim_ascii().is_empty());
            let writes = Vec::from_iter(lines.map(|line| serde_json::from_slice(line).ok()));
            Some(WaitingFile {
                name,
                is_damaged: writes.iter().any(Option::is_none),
                writes: writes.into_iter().flatten().collect(),
            })
        };
        let names = self.data.names().into_iter();
        names
            .filter(|name| is_file_name(name))
            .filter_map(read)
            .collect()
    }
}

fn in_order(files: &[WaitingFile]) -> Vec<Waiting> {
    let mut writes = Vec::from_iter(files.iter().flat_map(|file| &file.writes).cloned());
    writes.sort_on(|it| it.number);
    writes
}

impl Waiting {
    pub(super) fn id(&self) -> (WindowId, u64) {
        (self.window, self.number)
    }

    fn apply(&self, database: &Database, is_in_a_file: bool) -> Sql<()> {
        let sql = "INSERT OR IGNORE INTO arrived (id) VALUES (?1)";
        let id = format!("{} {}", self.window.0, self.number);
        match !is_in_a_file || database.changes(sql, [id])? {
            true => self.write.apply(database, self.window),
            false => Ok(()),
        }
    }
}
