//! All that the player has, as the screens see it. A failure becomes a notice, and play goes on.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::task::Waker;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::saves::WindowId;
use super::writer::Writer;
use super::{KeptGame, Ownership, Save, Settings, Snapshot, Store, StoreError, Write, lock};
use crate::formats::{Name, Replay};
use crate::round::GameId;

/// How often a window looks what others have written, and how often it tries again what failed.
const POLL: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(1);

pub struct Profile {
    snapshot: Snapshot,
    settings: Settings,
    writer: Arc<Writer>,
    /// The thread that flushes, and the way to ask it to do so now.
    thread: Option<(JoinHandle<()>, SyncSender<()>)>,
}

impl Profile {
    /// `window` is a random number. `waker` hears when there is a notice or a fresh snapshot.
    pub fn open(store: Store, window: u64, waker: Waker) -> Self {
        let settings = store.settings().unwrap_or_else(|error| {
            store.notify(format!("Settings not loaded: {error}."));
            Settings::default()
        });
        let writer = Arc::new(Writer::new(store, WindowId(window.cast_signed()), waker));
        let mut is_well = writer.flush(false);
        let ((ask, asked), own_writer) = (sync_channel(1), writer.clone());
        // Without a thread, everything is written when the game is left.
        let thread = thread::Builder::new().spawn(move || {
            while asked.recv_timeout(if is_well { POLL } else { RETRY })
                != Err(RecvTimeoutError::Disconnected)
            {
                is_well = own_writer.flush(false);
            }
        });
        let mut profile = Self {
            snapshot: Snapshot::default(),
            settings,
            writer,
            thread: thread.ok().map(|thread| (thread, ask)),
        };
        profile.take_fresh_snapshot();
        profile
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Says whether there was one.
    pub fn take_fresh_snapshot(&mut self) -> bool {
        let fresh = lock(&self.writer.mailbox).fresh.take();
        fresh.map(|fresh| self.snapshot = fresh).is_some()
    }

    pub fn write(&mut self, write: Write) {
        self.snapshot.preview(&write, self.writer.window);
        self.writer.enqueue(write);
        self.wake_thread();
    }

    /// Work for a job, which may wait for the disk. It finds all earlier writes made, and what it
    /// writes is in the next snapshot.
    pub fn on_disk<T, W: FnOnce(&Store) -> T>(&self, work: W) -> impl FnOnce() -> T + use<T, W> {
        let writer = self.writer.clone();
        move || {
            writer.flush(false);
            let answer = work(&writer.store);
            writer.flush(false);
            answer
        }
    }

    /// Work for a job, like [`Self::on_disk`]. It also finds a game that waits to be written.
    pub fn replay(&self, game: KeptGame) -> impl FnOnce() -> Result<Replay, StoreError> + use<> {
        let unwritten = match game {
            KeptGame::Id(id) => self.snapshot.unwritten.get(&id).cloned(),
            KeptGame::Last => None,
        };
        let read = self.on_disk(move |store| store.read(|database| database.replay(game))?);
        move || read().or_else(|error| unwritten.map(Arc::unwrap_or_clone).ok_or(error))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings in force, and those in the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        change(&mut self.settings);
        lock(&self.writer.mailbox)
            .settings_changes
            .push(Arc::new(change));
        self.wake_thread();
    }

    /// Puts the name in the settings, on `game`, and on the earlier games if it is the player's first.
    pub fn give_name(&mut self, name: Name, game: Option<GameId>) {
        self.write(Write::Name(game, name.clone()));
        self.change_settings(move |settings| settings.name = name.clone());
    }

    /// Makes a saved game this window's, and returns it.
    pub fn take_over(&mut self, id: GameId) -> Option<Save> {
        let save = self.snapshot.save(id)?.clone();
        self.write(Write::TakeOver(id, save.stage()));
        Some(save)
    }

    pub fn ownership(&self, id: GameId) -> Ownership {
        self.snapshot.ownership(id, self.writer.window)
    }

    pub fn take_notices(&self) -> Vec<String> {
        self.writer.store.take_notices()
    }

    /// Describes what could be written neither to the database nor to a waiting file.
    pub fn unsaved(&self) -> Option<String> {
        let mailbox = lock(&self.writer.mailbox);
        let writes = mailbox.queue.iter().filter(|_| mailbox.is_queue_unsaved);
        Write::describe(&Vec::from_iter(writes.map(|it| &it.write)))
    }

    #[cfg(test)]
    pub fn is_all_written(&self) -> bool {
        let mut is_all_written = false;
        self.keep_off_disk()(&mut || {
            let mailbox = lock(&self.writer.mailbox);
            is_all_written = mailbox.queue.is_empty() && mailbox.settings_changes.is_empty();
        });
        is_all_written
    }

    /// Gives a function that runs its argument at a moment when this window holds no lock on any file.
    pub fn keep_off_disk(&self) -> impl Fn(&mut dyn FnMut()) + use<> {
        let writer = self.writer.clone();
        move |wait| writer.keep_off_disk(wait)
    }

    /// It waits for the disk.
    pub fn flush(&self) {
        self.writer.flush(false);
    }

    /// Writes all that is left, and tells of every failure.
    pub fn close(&mut self) {
        self.stop_thread();
        self.writer.flush(true);
    }

    fn wake_thread(&self) {
        // If the channel is full, the thread has been asked already.
        let _ = self.thread.as_ref().map(|(_, ask)| ask.try_send(()));
    }

    fn stop_thread(&mut self) {
        if let Some((thread, ask)) = self.thread.take() {
            drop(ask);
            let _ = thread.join();
        }
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.stop_thread();
    }
}
