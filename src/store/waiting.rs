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

/// It has the format version, so that no release takes in a later one's files.
const PREFIX: &str = "waiting-4-";
const SUFFIX: &str = ".jsonl";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub window: WindowId,
    /// It counts the window's writes.
    pub number: u64,
    pub write: Write,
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

fn prefix_of(window: WindowId) -> String {
    format!("{PREFIX}{:016x}-", window.0)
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
        let prefix = writes.first().map(|first| prefix_of(first.window));
        let name = format!("{}{serial:06}{SUFFIX}", prefix.unwrap_or_default());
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

    /// Takes in the files of every window but `own`, and returns the writes that are still left.
    pub(super) fn take_in_waiting_files(
        &self,
        own: Option<WindowId>,
    ) -> (Vec<Waiting>, Result<(), StoreError>) {
        let (mut left, mut outcome) = (Vec::new(), Ok(()));
        for (name, writes, is_damaged) in self.waiting_files(own) {
            if outcome.as_ref().is_err_and(StoreError::is_lock) {
                left.extend(writes);
                continue;
            }
            let commit = self.commit(&writes, true);
            let set_aside = || {
                let aside = self.data.lock(self.lock_timeout)?.set_aside(&name)?;
                self.notify_of_damage(&name, &aside);
                Ok(())
            };
            let taken_in = commit
                .outcome
                .and_then(|()| if is_damaged { set_aside() } else { Ok(()) });
            if taken_in.is_ok() {
                self.remove_waiting_file(&name);
            }
            left.extend(commit.left);
            outcome = outcome.and(taken_in);
        }
        (left, outcome)
    }

    pub(super) fn with_waiting_writes(&self, mut snapshot: Snapshot) -> Snapshot {
        for waiting in self.waiting_files(None).flat_map(|(_, writes, _)| writes) {
            snapshot.preview(&waiting.write, waiting.window);
        }
        snapshot
    }

    /// Each file's name, its writes, and whether it has a line that cannot be read.
    fn waiting_files(
        &self,
        own: Option<WindowId>,
    ) -> impl Iterator<Item = (String, Vec<Waiting>, bool)> {
        let is_wanted = move |name: &String| {
            is_file_name(name) && own.is_none_or(|own| !name.starts_with(&prefix_of(own)))
        };
        self.data
            .names()
            .into_iter()
            .filter(is_wanted)
            .filter_map(|name| {
                let bytes = self.data.read(&name).ok()??;
                let lines = bytes
                    .split(|&byte| byte == b'\n')
                    .filter(|line| !line.trim_ascii().is_empty());
                let read = Vec::from_iter(lines.map(|line| serde_json::from_slice(line).ok()));
                let is_damaged = read.iter().any(Option::is_none);
                Some((name, read.into_iter().flatten().collect(), is_damaged))
            })
    }
}

impl Waiting {
    fn apply(&self, database: &Database, is_in_a_file: bool) -> Sql<()> {
        let (sql, id) = (
            "INSERT OR IGNORE INTO arrived (id) VALUES (?1)",
            format!("{} {}", self.window.0, self.number),
        );
        match !is_in_a_file || database.changes(sql, [id])? {
            true => self.write.apply(database, self.window),
            false => Ok(()),
        }
    }
}
