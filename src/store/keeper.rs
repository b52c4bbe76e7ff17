//! Stands between the game and the disk, so that no key waits for either a write or a lock.
//!
//! The game reads an excerpt of the database, in memory. A write is applied to that at once, and
//! to the file in the next pass, or in a later one if that fails. When another window has changed
//! the file, a pass takes a fresh excerpt, and applies what is still unwritten to it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;
use std::time::Duration;

use super::backup::Renewal;
use super::database::Sql;
use super::saves::Window;
use super::{Database, Finished, KeptGame, Scores, Settings, Store, StoreError, Write};
use crate::formats::Replay;

/// How long a job waits for another program's lock.
const JOB_PATIENCE: Duration = Duration::from_secs(5);

pub(super) type SettingsChange = Arc<dyn Fn(&mut Settings) + Send + Sync>;

pub struct Keeper {
    pub(super) window: Window,
    /// Never locked while the disk is waited for.
    memory: Mutex<Memory>,
    disk: Mutex<Disk>,
    waker: Waker,
}

#[derive(Default)]
pub(super) struct Memory {
    /// `None` only if there was no memory for it.
    pub excerpt: Option<Database>,
    /// As `scores.json` last held them.
    pub scores: Scores,
    /// Oldest first.
    unwritten: Vec<Arc<Write>>,
    pub unwritten_settings: Vec<SettingsChange>,
    pub notices: Vec<String>,
    /// Whether the excerpt has been replaced since the game last asked.
    pub has_news: bool,
}

struct Disk {
    store: Store,
    /// The state of the file that the excerpt stands for. `None` until one has been taken.
    seen: Option<i64>,
    are_scores_due: bool,
    is_backup_due: bool,
    renewal: Option<Renewal>,
    /// What failed in the last pass. The player hears of each once, not at every try.
    troubles: Vec<String>,
}

impl Keeper {
    pub(super) fn new(store: Store, window: Window, waker: Waker) -> Self {
        let memory = Memory {
            excerpt: Database::in_memory().ok(),
            ..Memory::default()
        };
        let disk = Disk {
            store,
            seen: None,
            are_scores_due: true,
            is_backup_due: false,
            renewal: None,
            troubles: Vec::new(),
        };
        Self {
            window,
            memory: memory.into(),
            disk: disk.into(),
            waker,
        }
    }

    /// It counts at once, and is on its way to the disk.
    pub fn write(&self, write: Write) {
        let mut memory = self.memory();
        if let Some(Err(error)) = memory
            .excerpt
            .as_ref()
            .map(|it| write.apply(it, self.window))
        {
            memory.notices.push(format!("Not shown yet: {error}."));
        }
        memory.unwritten.pop_if(|earlier| write.outdates(earlier));
        memory.unwritten.push(Arc::new(write));
    }

    /// Runs a command's `work` with no thread to write for it, and returns the notices too.
    pub fn for_command<T>(store: Store, work: impl FnOnce(&Self) -> T) -> (T, Vec<String>) {
        let keeper = Self::new(store, Window(0), Waker::noop().clone());
        let answer = work(&keeper);
        keeper.finish(JOB_PATIENCE);
        (answer, std::mem::take(&mut keeper.memory().notices))
    }

    /// Asks the file itself, so it is for a job.
    pub fn read<T>(&self, query: impl Fn(&Database) -> Sql<T>) -> Result<T, StoreError> {
        let store = &mut self.disk().store;
        store.patience = JOB_PATIENCE;
        store.read(query)
    }

    /// A job's own transaction, for what is too large to keep and try again.
    pub fn change<T>(&self, change: impl Fn(&Database) -> Sql<T>) -> Result<T, StoreError> {
        let disk = &mut *self.disk();
        (disk.store.patience, disk.is_backup_due) = (JOB_PATIENCE, true);
        disk.store
            .write(|database| database.mark_change().and_then(|_| change(database)))
    }

    /// Asks the excerpt, and the file if that has no answer. So it is for a job.
    pub fn find<T>(
        &self,
        query: impl Fn(&Database) -> Sql<Option<T>>,
    ) -> Result<Option<T>, StoreError> {
        let at_hand = self
            .memory()
            .excerpt
            .as_ref()
            .and_then(|it| query(it).ok()?);
        at_hand.map_or_else(|| self.read(query), |found| Ok(Some(found)))
    }

    /// Every game, in the order of [`Database::games`]. It waits for the disk, so it is for a job.
    pub fn games(&self) -> Result<Vec<Finished>, StoreError> {
        let mut disk = self.disk();
        disk.store.patience = JOB_PATIENCE;
        let mut games = disk.store.read(Database::games)?;
        for write in &self.memory().unwritten {
            if let Write::End(game, ..) = &**write
                && games.iter().all(|other| other.id != game.id)
            {
                games.push(game.clone());
            } else if let Write::DeleteGame(id) = **write {
                games.retain(|game| game.id != id);
            }
        }
        Ok(games)
    }

    /// It may wait for the disk, so it is for a job.
    pub fn replay(&self, game: KeptGame) -> Result<Replay, StoreError> {
        let at_hand = self.memory().excerpt.as_ref().map(|it| it.replay(game));
        match at_hand {
            Some(Ok(Ok(replay))) => Ok(replay),
            _ => self.read(|database| database.replay(game))?,
        }
    }

    pub(super) fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No thread of this window touches the files, or holds a lock on them, until `wait` returns.
    pub fn keep_off_disk(&self, wait: impl FnOnce()) {
        let _disk = self.disk();
        wait();
    }

    /// It waits for a pass that is under way.
    #[cfg(test)]
    pub(super) fn is_all_written(&self) -> bool {
        let (_disk, memory) = (self.disk(), self.memory());
        memory.unwritten.is_empty() && memory.unwritten_settings.is_empty()
    }

    /// Writes what is unwritten and reads what is new. Says whether all of that worked.
    pub(super) fn pass(&self, patience: Duration) -> bool {
        let disk = &mut *self.disk();
        disk.store.patience = patience;
        let outcomes = [
            ("Game not saved", self.write_database(disk)),
            ("Backup not renewed", disk.back_up()),
            ("Games not loaded", self.read_database(disk)),
            ("Scores not saved", self.write_scores(disk)),
            ("Changed for this run only", self.write_settings(disk)),
        ];
        let troubles = outcomes
            .into_iter()
            .filter_map(|(loss, outcome)| Some(format!("{loss}: {}.", outcome.err()?)));
        let old = std::mem::replace(&mut disk.troubles, troubles.collect());
        let mut memory = self.memory();
        memory.notices.extend(disk.store.take_notices());
        memory
            .notices
            .extend(disk.troubles.iter().filter(|it| !old.contains(it)).cloned());
        if memory.has_news || !memory.notices.is_empty() {
            self.waker.wake_by_ref();
        }
        disk.troubles.is_empty()
    }

    /// The last pass, which tells again of all that fails, and waits for the backup.
    pub(super) fn finish(&self, patience: Duration) {
        self.disk().troubles.clear();
        self.pass(patience);
        let disk = &mut *self.disk();
        let failure = disk
            .await_backup()
            .err()
            .map(|error| format!("Backup not renewed: {error}."));
        self.memory()
            .notices
            .extend(disk.store.take_notices().into_iter().chain(failure));
    }

    fn write_database(&self, disk: &mut Disk) -> Result<(), StoreError> {
        let writes = self.memory().unwritten.clone();
        if writes.is_empty() {
            return Ok(());
        }
        let (before, after) = disk.store.write(|database| {
            let before = database.last_change()?;
            self.apply_all(&writes, database)?;
            Ok((before, database.mark_change()?))
        })?;
        // The excerpt has had the same writes, but lacks the rows that take a deleted game's place.
        if disk.seen == Some(before)
            && !writes.iter().any(|it| matches!(**it, Write::DeleteGame(_)))
        {
            disk.seen = Some(after);
        }
        let has_result = writes.iter().any(|write| write.is_result());
        disk.are_scores_due |= has_result;
        disk.is_backup_due |= has_result;
        let is_written = |write: &Arc<Write>| writes.iter().any(|it| Arc::ptr_eq(it, write));
        self.memory().unwritten.retain(|write| !is_written(write));
        Ok(())
    }

    fn read_database(&self, disk: &mut Disk) -> Result<(), StoreError> {
        let seen = disk.seen;
        let fresh = disk.store.read(|database| {
            let change = database.last_change()?;
            (seen != Some(change))
                .then(|| Ok((change, database.excerpt()?)))
                .transpose()
        });
        match fresh {
            Ok(Some((change, excerpt))) => {
                let mut memory = self.memory();
                self.apply_all(&memory.unwritten, &excerpt)?;
                (memory.excerpt, memory.has_news, disk.seen) = (Some(excerpt), true, Some(change));
                Ok(())
            }
            // The player loses nothing while the excerpt is merely not the latest.
            Err(error) if seen.is_none() => Err(error),
            Ok(None) | Err(_) => Ok(()),
        }
    }

    fn write_scores(&self, disk: &mut Disk) -> Result<(), StoreError> {
        if disk.are_scores_due {
            let best = disk.store.read(Database::best_scores);
            disk.are_scores_due = best.is_err();
            let entered = disk.store.enter_scores(&best.unwrap_or_default());
            disk.are_scores_due |= entered.is_err();
            self.memory().scores = disk.store.read_scores()?.unwrap_or_default();
            entered?;
        }
        Ok(())
    }

    fn write_settings(&self, disk: &mut Disk) -> Result<(), StoreError> {
        let changes = self.memory().unwritten_settings.clone();
        if !changes.is_empty() {
            disk.store
                .change_settings(|settings| changes.iter().for_each(|change| change(settings)))?;
            self.memory().unwritten_settings.drain(..changes.len());
        }
        Ok(())
    }

    fn apply_all(&self, writes: &[Arc<Write>], database: &Database) -> Sql<()> {
        writes
            .iter()
            .try_for_each(|write| write.apply(database, self.window))
    }
}

impl Disk {
    fn back_up(&mut self) -> Result<(), StoreError> {
        if self.renewal.as_ref().is_some_and(Renewal::is_finished) {
            self.await_backup()?;
        }
        if self.renewal.is_none() && std::mem::take(&mut self.is_backup_due) {
            self.renewal = self.store.renew_backup()?;
        }
        Ok(())
    }

    fn await_backup(&mut self) -> Result<(), StoreError> {
        match self.renewal.take().and_then(|renewal| renewal.join().ok()) {
            Some(Err(error)) if error.is_damage() => self.store.set_aside_if_damaged(),
            outcome => outcome.unwrap_or(Ok(())),
        }
    }
}
