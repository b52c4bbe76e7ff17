//! All that is kept between games: scores, history, saved games, replays, progress, training
//! and settings.

mod cache;
mod document;
mod finished;
mod folder;
mod history;
mod last_choice;
mod mistake;
mod pending;
mod profile;
mod progress;
mod replays;
mod saved_2048;
mod saved_game;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod stats;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod training;
mod version;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use directories::ProjectDirs;

pub use finished::Finished;
use folder::Folder;
pub use folder::StoreError;
pub use last_choice::LastChoice;
pub use mistake::Mistake;
pub use profile::Profile;
pub use progress::Progress;
pub use saved_2048::Saved2048;
pub use saved_game::SavedGame;
pub use saves::{Save, SaveChange};
pub use scores::{Score, ScoreValue, Scores};
pub use settings::{GlyphChoice, SETTINGS, Setting, Settings, ThemeChoice};
pub use stats::{Category, Stats};
pub use table::Table;
pub use training::{Training, TrainingChange};

/// The player's files. The game reaches them through a [`Profile`].
#[derive(Clone, Debug)]
pub struct Store {
    data: Folder,
    config: Folder,
    cache: cache::Cache,
    history: Arc<Mutex<history::ReadSoFar>>,
    /// What the player should hear of, though the work went on.
    notices: Vec<String>,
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

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn in_folders(data: Option<PathBuf>, config: Option<PathBuf>) -> Self {
        Self {
            data: Folder::new(data),
            config: Folder::new(config),
            cache: cache::Cache::default(),
            history: Arc::default(),
            notices: Vec::new(),
        }
    }
}
