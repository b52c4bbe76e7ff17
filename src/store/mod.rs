//! All that is kept between games: scores, history, saved games, replays, progress and settings.

mod document;
mod folder;
mod history;
mod id;
mod progress;
mod replays;
mod saved_2048;
mod saved_game;
mod saves;
mod scores;
mod settings;
mod settings_file;
mod stats;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use folder::Folder;
pub use folder::StoreError;
pub use history::Finished;
pub use id::GameId;
pub use progress::{Attempt, DailyResult, Progress};
pub use saved_2048::Saved2048;
pub use saved_game::{Origin, SavedGame, Tag, Unranked};
pub use saves::Save;
pub use scores::{Feat, Score, Scores, Table};
pub use settings::{GlyphChoice, Settings, ThemeChoice};
pub use stats::{Category, Stats};

/// The player's files.
#[derive(Debug)]
pub struct Store {
    data: Folder,
    config: Folder,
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
            notices: Vec::new(),
        }
    }
}
