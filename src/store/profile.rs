//! All that the player has, as the game sees it. A failure becomes a notice, and play goes on.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::task::Waker;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::database::Sql;
use super::saves::{Save, Window};
use super::{Database, Hold, Keeper, Scores, Settings, Store, Write};
use crate::round::GameId;

/// How often a window looks what others have written, and how often it tries again what failed.
const LOOK: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(1);
/// How long a pass waits for another program's lock, and how long the last one does.
const PATIENCE: Duration = Duration::from_millis(300);
const LAST_PATIENCE: Duration = Duration::from_secs(3);

pub struct Profile {
    keeper: Arc<Keeper>,
    settings: Settings,
    /// The thread that makes the keeper's passes, and the way to ask it for one now.
    writer: Option<(JoinHandle<()>, SyncSender<()>)>,
}

impl Profile {
    /// `window` is a random number. `waker` hears when there is a notice or news.
    pub fn open(mut store: Store, window: u64, waker: Waker) -> Self {
        let settings = store.settings().unwrap_or_else(|error| {
            store.notices.push(format!("Settings not loaded: {error}."));
            Settings::default()
        });
        let keeper = Arc::new(Keeper::new(store, Window(window.cast_signed()), waker));
        let mut is_well = keeper.pass(PATIENCE);
        let ((ask, asked), own_keeper) = (sync_channel(1), keeper.clone());
        // Without a thread, everything is written when the game is left.
        let thread = thread::Builder::new().spawn(move || {
            while asked.recv_timeout(if is_well { LOOK } else { RETRY })
                != Err(RecvTimeoutError::Disconnected)
            {
                is_well = own_keeper.pass(PATIENCE);
            }
        });
        Self {
            keeper,
            settings,
            writer: thread.ok().map(|thread| (thread, ask)),
        }
    }

    /// For a job, which may wait for the disk.
    pub fn keeper(&self) -> Arc<Keeper> {
        self.keeper.clone()
    }

    /// Asks the excerpt, which has the latest games and the record holders, and all that is not a game.
    pub fn read<T: Default>(&self, query: impl FnOnce(&Database) -> Sql<T>) -> T {
        let mut memory = self.keeper.memory();
        let answer = memory.excerpt.as_ref().map(query).transpose();
        answer
            .map(Option::unwrap_or_default)
            .unwrap_or_else(|error| {
                memory.notices.push(format!("Not loaded: {error}."));
                T::default()
            })
    }

    pub fn write(&self, write: Write) {
        self.keeper.write(write);
        self.wake_writer();
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings in force, and those in the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        change(&mut self.settings);
        self.keeper
            .memory()
            .unwritten_settings
            .push(Arc::new(change));
        self.wake_writer();
    }

    /// The tables as they stand now, with what other windows have entered.
    pub fn scores(&self) -> Scores {
        let best = self.read(Database::best_scores);
        self.keeper.memory().scores.clone().with(&best)
    }

    /// Makes a saved game this window's, and returns it with its record if it has one.
    pub fn take_over<S: Save>(&self, id: GameId) -> Option<(S, Vec<u8>)> {
        let (save, record) =
            self.read(|database| Ok((database.save(id)?, database.saved_record(id)?)));
        let (save, seen) = save?;
        self.write(Write::TakeOver(id, seen));
        Some((save, record))
    }

    pub fn hold(&self, id: GameId) -> Hold {
        let hold = self.read(|database| database.hold(id, self.keeper.window).map(Some));
        hold.unwrap_or(Hold::Owned)
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.keeper.memory().notices)
    }

    /// Whether another window may have changed anything since this was last asked.
    pub fn take_news(&self) -> bool {
        std::mem::take(&mut self.keeper.memory().has_news)
    }

    #[cfg(test)]
    pub fn is_all_written(&self) -> bool {
        self.keeper.is_all_written()
    }

    /// Makes a pass, and waits for it.
    pub fn catch_up(&self) {
        self.keeper.pass(PATIENCE);
    }

    /// Writes all that is left, and tells of every failure.
    pub fn close(&mut self) {
        self.stop_writer();
        self.keeper.finish(LAST_PATIENCE);
    }

    fn wake_writer(&self) {
        // If the channel is full, the thread has been asked already.
        let _ = self.writer.as_ref().map(|(_, ask)| ask.try_send(()));
    }

    fn stop_writer(&mut self) {
        if let Some((thread, ask)) = self.writer.take() {
            drop(ask);
            let _ = thread.join();
        }
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.stop_writer();
    }
}
