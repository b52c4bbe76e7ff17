//! Does a window's work on the disk, so that no key waits for a write or a lock.
//!
//! Each flush writes the queue, to the database or else to a waiting file. If the database has
//! changed, it then publishes a fresh snapshot.

use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Duration;

use super::saves::WindowId;
use super::waiting::{Commit, Waiting};
use super::{Settings, Snapshot, Store, StoreError, Write, lock};
use crate::sort::SortOn;

pub(super) type SettingsChange = Arc<dyn Fn(&mut Settings) + Send + Sync>;

pub(super) struct Writer {
    pub window: WindowId,
    pub store: Store,
    /// It is never locked while the disk is waited for.
    pub mailbox: Mutex<Mailbox>,
    /// It is locked for a whole flush.
    state: Mutex<FlushState>,
    waker: Waker,
}

/// What the screens and the writer hand each other.
#[derive(Default)]
pub(super) struct Mailbox {
    /// The writes that are not in the database, oldest first.
    pub queue: Vec<Waiting>,
    pub settings_changes: Vec<SettingsChange>,
    /// A snapshot that the screens have not taken yet.
    pub fresh: Option<Snapshot>,
    /// Whether the last flush could not even write the waiting file.
    pub is_queue_unsaved: bool,
    /// The highest of any write that this window has made or seen waiting.
    last_number: u64,
}

/// What one flush leaves for the next.
#[derive(Default)]
struct FlushState {
    snapshot: Snapshot,
    /// The `change` of the database that the snapshot stands for. `None` until one has been read.
    change: Option<i64>,
    are_scores_synced: bool,
    /// Whether more than an autosave has changed the database since the backup was renewed.
    wants_backup: bool,
    /// The name of the window's waiting file, and the numbers of the writes in it.
    waiting_file: Option<(String, Vec<u64>)>,
    waiting_files_so_far: u64,
    /// The writes that were left in the waiting files of other windows.
    others_waiting: Vec<(WindowId, u64)>,
    /// The player hears of each failure once, and not at every try.
    failures: Vec<String>,
}

impl Writer {
    pub fn new(store: Store, window: WindowId, waker: Waker) -> Self {
        Self {
            window,
            store,
            mailbox: Mutex::default(),
            state: Mutex::default(),
            waker,
        }
    }

    pub fn enqueue(&self, write: Write) {
        let mailbox = &mut *lock(&self.mailbox);
        if let Some(fresh) = &mut mailbox.fresh {
            fresh.preview(&write, self.window);
        }
        mailbox
            .queue
            .pop_if(|earlier| write.replaces(&earlier.write));
        mailbox.last_number = mailbox.last_number.saturating_add(1);
        let (window, number) = (self.window, mailbox.last_number);
        mailbox.queue.push(Waiting {
            window,
            number,
            write,
        });
    }

    /// No thread of this window touches the files, or holds a lock on them, until `wait` returns.
    pub fn keep_off_disk(&self, wait: impl FnOnce()) {
        let _locks = (lock(&self.state), lock(&self.store.shared.file));
        wait();
    }

    /// Says whether everything worked. The last flush tells again of all that fails, and brings the
    /// backup up to date even if only a save has changed.
    pub fn flush(&self, is_last: bool) -> bool {
        let (state, store) = (&mut *lock(&self.state), self.store.with_short_timeout());
        let (mut others, mut taken_in) = store.take_in_waiting_files();
        others.retain(|it| it.window != self.window);
        let locked = taken_in.as_ref().err().filter(|error| error.is_lock());
        let written = self.write_queue(state, &store, locked);
        // A failure of the window's own file is told of once.
        if written.is_err() && others.is_empty() {
            taken_in = Ok(());
        }
        // If the database is locked, one wait for it is enough.
        let lock_timeout = if written.is_ok() {
            store.lock_timeout
        } else {
            Duration::ZERO
        };
        let store = Store {
            lock_timeout,
            ..store
        };
        let (is_reloaded, loaded) = state.reload(&store);
        let (are_scores_new, synced) = state.sync_scores(&store);
        let others_waiting = Vec::from_iter(others.iter().map(Waiting::id));
        if is_reloaded || are_scores_new || others_waiting != state.others_waiting {
            state.others_waiting = others_waiting;
            self.publish(state.snapshot.clone(), &others);
        }
        state.wants_backup |= is_reloaded;
        let backed_up =
            match (state.wants_backup || is_last) && written.is_ok() && store.is_backup_due() {
                true => store
                    .renew_backup()
                    .or_else(|error| if error.is_lock() { Ok(()) } else { Err(error) }),
                false => Ok(()),
            };
        state.wants_backup &= store.is_backup_due();
        let failure = |loss: &str, outcome: Result<(), StoreError>| {
            Some(format!("{loss}: {}.", outcome.err()?))
        };
        let failures = [
            written.err(),
            failure("Some games are still in a waiting file", taken_in),
            failure("Games not loaded", loaded),
            failure("Scores not saved", synced),
            failure("Backup not renewed", backed_up),
            failure("Changed for this run only", self.write_settings(&store)),
        ];
        let told = std::mem::replace(
            &mut state.failures,
            failures.into_iter().flatten().collect(),
        );
        for text in state
            .failures
            .iter()
            .filter(|text| is_last || !told.contains(text))
        {
            store.notify(text.clone());
        }
        if !lock(&store.shared.notices).is_empty() {
            self.waker.wake_by_ref();
        }
        state.failures.is_empty()
    }

    /// If the waiting files have found the database `locked`, the queue must not overtake them.
    /// The error is a notice for the player.
    fn write_queue(
        &self,
        state: &mut FlushState,
        store: &Store,
        locked: Option<&StoreError>,
    ) -> Result<(), String> {
        let queue = lock(&self.mailbox).queue.clone();
        if queue.is_empty() {
            return Ok(());
        }
        let commit = match locked {
            Some(_) => Commit {
                left: queue.clone(),
                outcome: Ok(()),
                changes: None,
            },
            None => store.commit(&queue, state.waiting_file.is_some()),
        };
        let left = Vec::from_iter(commit.left.iter().map(|it| it.number));
        for written in queue.iter().filter(|it| !left.contains(&it.number)) {
            state.snapshot.preview(&written.write, self.window);
        }
        // The preview of an autosave is all that it changes, so the snapshot need not be read again.
        if let Some((before, after)) = commit.changes
            && state.change == Some(before)
            && queue.iter().all(|it| it.write.is_autosave())
        {
            state.change = Some(after);
        }
        let kept = state.keep_waiting(store, &commit.left);
        let (mailbox, newest) = (&mut *lock(&self.mailbox), queue.last().map(|it| it.number));
        mailbox
            .queue
            .retain(|it| left.contains(&it.number) || Some(it.number) > newest);
        mailbox.is_queue_unsaved = kept.is_err();
        match (locked.or(commit.outcome.as_ref().err()), kept) {
            (None, _) => Ok(()),
            (Some(error), Ok(())) => Err(format!(
                "Your game is safe in a waiting file for now: {error}."
            )),
            (Some(error), Err(_)) => Err(format!("Game not saved: {error}.")),
        }
    }

    fn publish(&self, mut snapshot: Snapshot, others: &[Waiting]) {
        let mailbox = &mut *lock(&self.mailbox);
        let numbers = others.iter().map(|it| it.number);
        mailbox.last_number = numbers.fold(mailbox.last_number, u64::max);
        let mut waiting = Vec::from_iter(others.iter().chain(&mailbox.queue));
        waiting.sort_on(|it| it.number);
        for waiting in waiting {
            snapshot.preview(&waiting.write, waiting.window);
        }
        mailbox.fresh = Some(snapshot);
        self.waker.wake_by_ref();
    }

    fn write_settings(&self, store: &Store) -> Result<(), StoreError> {
        let changes = lock(&self.mailbox).settings_changes.clone();
        if !changes.is_empty() {
            store.change_settings(|settings| changes.iter().for_each(|change| change(settings)))?;
            lock(&self.mailbox).settings_changes.drain(..changes.len());
        }
        Ok(())
    }
}

impl FlushState {
    /// Makes the window's waiting file hold just these writes.
    fn keep_waiting(&mut self, store: &Store, writes: &[Waiting]) -> Result<(), StoreError> {
        let numbers = Vec::from_iter(writes.iter().map(|it| it.number));
        if self
            .waiting_file
            .as_ref()
            .is_some_and(|(_, held)| *held == numbers)
        {
            return Ok(());
        }
        self.waiting_files_so_far += 1;
        let name =
            (!writes.is_empty()).then(|| store.keep_waiting(writes, self.waiting_files_so_far));
        let new = name.transpose()?.map(|name| (name, numbers));
        if let Some((old, _)) = std::mem::replace(&mut self.waiting_file, new) {
            store.remove_waiting_file(&old);
        }
        Ok(())
    }

    /// Says whether the snapshot is a new one.
    fn reload(&mut self, store: &Store) -> (bool, Result<(), StoreError>) {
        let known = self.change;
        let read = store.read(|database| {
            let change = database.last_change()?;
            (known != Some(change))
                .then(|| Ok((change, Snapshot::read(database)?)))
                .transpose()
        });
        match read {
            Ok(Some((change, snapshot))) => {
                (self.change, self.snapshot, self.are_scores_synced) =
                    (Some(change), snapshot, false);
                (true, Ok(()))
            }
            // The player loses nothing while the snapshot is merely not the latest.
            Err(error) if known.is_none() => (false, Err(error)),
            Ok(None) | Err(_) => (false, Ok(())),
        }
    }

    /// Says whether that has changed the snapshot's scores.
    fn sync_scores(&mut self, store: &Store) -> (bool, Result<(), StoreError>) {
        if self.are_scores_synced {
            return (false, Ok(()));
        }
        let (scores, outcome) = store.sync_scores();
        self.are_scores_synced = outcome.is_ok();
        let before = self.snapshot.scores.clone();
        // It may lack what the snapshot has, if the database could not be read again.
        scores
            .all()
            .for_each(|(table, score)| self.snapshot.scores.enter(table, score));
        // A failure of the database is told of already.
        (
            before != self.snapshot.scores,
            outcome.or_else(|error| {
                if error.is_of_the_database() {
                    Ok(())
                } else {
                    Err(error)
                }
            }),
        )
    }
}
