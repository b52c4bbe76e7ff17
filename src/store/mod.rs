//! All that is kept between games: the database, the high scores and the settings.
//!
//! Commands and jobs use a [`Store`], and wait for it. Screens use a [`Profile`], and never wait.

mod backup;
mod database;
mod database_file;
mod error;
mod finished;
mod folder;
mod games;
mod imported;
mod merge;
mod migrations;
mod mistake;
mod names;
mod old_files;
mod other_folder;
mod path_progress;
mod profile;
mod progress;
mod recovery;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod snapshot;
mod sql_tables;
mod table;
#[cfg(test)]
mod tests;
mod training;
mod waiting;
mod write;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use directories::ProjectDirs;

pub use database::Database;
use database_file::FileState;
pub use error::StoreError;
pub use finished::{BoardHash, End, Finished};
use folder::Folder;
pub use folder::write_whole;
pub use games::KeptGame;
pub use mistake::Mistake;
pub use other_folder::OtherFolder;
pub use path_progress::{PuzzleTry, StepState, UnfinishedStep};
pub use profile::Profile;
pub use progress::{LastChoice, PracticeDay, Progress};
pub use saves::{Ownership, Save, Saved2048, SavedGame};
pub use scores::{Score, ScoreValue, Scores};
pub use settings::{CellChoice, GlyphChoice, Rules, SETTINGS, Setting, Settings, ThemeChoice};
pub use snapshot::Snapshot;
pub use table::Table;
pub use training::{GameAnalysis, Training};
pub use write::Write;

/// How long to wait for another program's lock: if the work cannot go on without it, and if it can.
const LONG_LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const SHORT_LOCK_TIMEOUT: Duration = Duration::from_millis(300);

/// The player's files. Its clones take turns at them.
#[derive(Clone)]
pub struct Store {
    data: Folder,
    config: Folder,
    lock_timeout: Duration,
    /// Whether the folder is a temporary copy, whose file names mean nothing to the player.
    is_copy: bool,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// It is locked for as long as this process has the database open.
    file: Mutex<FileState>,
    is_backup_due: AtomicBool,
    /// Whether this process has looked for games that the backup lacks.
    is_backup_compared: AtomicBool,
    /// What the player should hear of, though the work went on.
    notices: Mutex<Vec<String>>,
}

impl Store {
    /// The platform's folders, or the one that `MINESWEEPER_HOME` names.
    pub fn of_player() -> Self {
        if let Some(home) = std::env::var_os("MINESWEEPER_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(Path::new(&home));
        }
        let dirs = ProjectDirs::from("", "", "minesweeper");
        Self::in_folders(
            dirs.as_ref().map(|dirs| dirs.data_dir().into()),
            dirs.as_ref().map(|dirs| dirs.config_dir().into()),
        )
    }

    pub fn in_folder(home: &Path) -> Self {
        Self::in_folders(Some(home.into()), Some(home.into()))
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.shared.notices))
    }

    /// Runs a command's `work`, with the waiting files taken in before it and the backup renewed after it.
    pub fn for_command<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        if let (_, Err(error)) = self.with_short_timeout().take_in_waiting_files() {
            self.notify(format!("Some games are still in a waiting file: {error}."));
        }
        let answer = work(self);
        while self.is_backup_due() {
            if let Err(error) = self.renew_backup() {
                self.notify(format!("Backup not renewed: {error}."));
                break;
            }
        }
        answer
    }

    /// The high scores, with those that wait to be written. They show even without the database.
    pub fn scores(&self) -> Result<Scores, StoreError> {
        let (scores, outcome) = self.sync_scores();
        match outcome {
            Err(StoreError::Newer(scores::FILE)) => return Err(StoreError::Newer(scores::FILE)),
            Err(error) => self.notify(format!("Scores not up to date: {error}.")),
            Ok(()) => {}
        }
        let mut snapshot = Snapshot::default();
        snapshot.scores = scores;
        Ok(self.with_waiting_writes(snapshot).scores)
    }

    pub fn snapshot(&self) -> Result<Snapshot, StoreError> {
        Ok(self.with_waiting_writes(self.read(Snapshot::read)?))
    }

    fn with_short_timeout(&self) -> Self {
        Self {
            lock_timeout: SHORT_LOCK_TIMEOUT,
            ..self.clone()
        }
    }

    fn notify(&self, text: String) {
        lock(&self.shared.notices).push(text);
    }

    fn notify_of_damage(&self, name: &str, aside: &str) {
        self.notify(match self.is_copy {
            true => "It is damaged.".to_owned(),
            false => format!("{name} was damaged, and is set aside as {aside}."),
        });
    }

    fn in_folders(data: Option<PathBuf>, config: Option<PathBuf>) -> Self {
        Self {
            data: Folder(data),
            config: Folder(config),
            lock_timeout: LONG_LOCK_TIMEOUT,
            is_copy: false,
            shared: Arc::default(),
        }
    }
}

/// A panic on another thread must not cost the player a save.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
