//! All that is kept between games: the database, the high scores and the settings.

mod backup;
mod database;
mod database_file;
mod error;
mod excerpt;
mod fairness;
mod finished;
mod folder;
mod games;
mod keeper;
mod mistake;
mod old_files;
mod profile;
mod progress;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod table;
#[cfg(test)]
mod tests;
mod training;
mod write;

use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;

pub use database::Database;
pub use error::StoreError;
pub use finished::{BoardHash, End, Finished, Group};
use folder::Folder;
pub use games::KeptGame;
pub use keeper::Keeper;
pub use mistake::Mistake;
pub use profile::Profile;
pub use progress::{LastChoice, PracticeDay, Progress};
#[cfg(test)]
pub use saves::Save;
pub use saves::{Hold, Saved2048, SavedGame};
pub use scores::{Score, ScoreValue, Scores};
pub use settings::{GlyphChoice, SETTINGS, Setting, Settings, ThemeChoice};
pub use table::Table;
pub use training::{Analysis, Training};
pub use write::Write;

/// The player's files. A command waits for them; the game reaches them through a [`Profile`].
pub struct Store {
    data: Folder,
    config: Folder,
    /// How long to wait for another program's lock.
    patience: Duration,
    has_looked_for_old_files: bool,
    /// What the database would hold, while it has no file.
    stand_in: Option<Database>,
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
            data: Folder(data),
            config: Folder(config),
            patience: Duration::from_secs(10),
            has_looked_for_old_files: false,
            stand_in: None,
            notices: Vec::new(),
        }
    }
}
