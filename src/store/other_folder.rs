//! A data folder or a database from elsewhere, made ready to be merged.
//!
//! Its files are copied and opened as a store, so the source never changes, and migrations, old
//! files, waiting files and recovery all work on it as they do at home.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::folder::Folder;
use super::merge::{Merged, Source};
use super::{
    Database, Store, StoreError, backup, database_file, old_files, scores, settings_file, waiting,
};
use crate::formats::Name;
use crate::round::GameId;

/// A folder with any of these is a data folder.
const SIGNS: [&str; 5] = [
    database_file::FILE,
    backup::FILE,
    scores::FILE,
    "history.jsonl",
    "progress.json",
];

pub struct OtherFolder {
    pub path: PathBuf,
    pub store: Store,
    _copy: TempDir,
}

impl OtherFolder {
    /// Whether `path` is a data folder, or a database under any name. The caller knows that it is
    /// not the player's own database.
    pub fn is_at(path: &Path) -> bool {
        if path.is_dir() {
            let names = Folder(Some(path.into())).names();
            return names
                .iter()
                .any(|name| SIGNS.contains(&name.as_str()) || waiting::is_file_name(name));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let has_header = || {
            let mut header = [0; 16];
            let read = File::open(path).and_then(|mut file| file.read_exact(&mut header));
            read.is_ok() && header == *b"SQLite format 3\0"
        };
        // A damaged one may have lost its header.
        path.is_file()
            && ((name.contains(".sqlite") && !name.ends_with("-journal")) || has_header())
    }

    /// The files of a data folder that opening it reads, or that are of no use to anyone else.
    pub fn files_of(folder: &Path) -> Vec<PathBuf> {
        let is_ours = |name: &String| {
            let name = name.trim_end_matches("-journal");
            SIGNS.contains(&name)
                || [settings_file::FILE, ".lock"].contains(&name)
                || waiting::is_file_name(name)
        };
        let data = Folder(Some(folder.into()));
        let names = data.names().into_iter().filter(is_ours);
        names
            .map(|name| folder.join(name))
            .chain(old_files::paths(&data))
            .collect()
    }

    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let copy =
            tempfile::tempdir().map_err(|error| StoreError::Write(std::env::temp_dir(), error))?;
        let files = match path.is_dir() {
            true => Vec::from_iter(
                Self::files_of(path)
                    .into_iter()
                    .filter_map(|file| Some((file.strip_prefix(path).ok()?.to_owned(), file))),
            ),
            false => Vec::from(["", "-journal"].map(|end| {
                let mut file = path.as_os_str().to_owned();
                file.push(end);
                (format!("{}{end}", database_file::FILE).into(), file.into())
            })),
        };
        for (name, file) in files
            .into_iter()
            .filter(|(_, file): &(PathBuf, PathBuf)| file.is_file())
        {
            let to = copy.path().join(name);
            let mut from = File::open(&file).map_err(|error| StoreError::Read(file, error))?;
            // This leaves the permissions behind, which may forbid writing.
            let copied = fs::create_dir_all(to.parent().unwrap_or(&to))
                .and_then(|()| io::copy(&mut from, &mut File::create(&to)?));
            copied.map_err(|error| StoreError::Write(to, error))?;
        }
        let store = Store {
            is_copy: true,
            ..Store::in_folder(copy.path())
        };
        store.write(|_| Ok(()))?;
        store.recover_if_damaged()?;
        store.take_in_waiting_files().1?;
        store.scores()?;
        Ok(Self {
            path: path.into(),
            store,
            _copy: copy,
        })
    }

    /// Whether it holds nothing that a player has earned.
    pub fn is_empty(&self) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM games UNION ALL SELECT 1 FROM saves UNION ALL SELECT 1 FROM scores
            UNION ALL SELECT 1 FROM lessons UNION ALL SELECT 1 FROM puzzles UNION ALL SELECT 1 FROM drill_streaks
            UNION ALL SELECT 1 FROM daily_attempts UNION ALL SELECT 1 FROM practice_days
            UNION ALL SELECT 1 FROM path_steps";
        Ok(!self.store.read(|database| database.exists(sql, ()))?)
    }

    /// Whether it is plainly the same player's as `home`, or `home` has no record to spoil.
    pub fn belongs_to(&self, home: &Store) -> Result<bool, StoreError> {
        let ((our_games, our_names), (their_games, their_names)) =
            (home.identity()?, self.store.identity()?);
        let shares_name = |name: &Name| {
            their_names
                .iter()
                .any(|other| other.as_str().to_lowercase() == name.as_str().to_lowercase())
        };
        Ok(our_games.is_empty()
            || !our_games.is_disjoint(&their_games)
            || our_names.iter().any(shares_name))
    }

    /// Merges the folder in one transaction.
    pub fn merge_into(&self, home: &Store) -> Result<Merged, StoreError> {
        self.with_both(home, &|ours, theirs| {
            ours.merge(theirs, Source::OtherFolder)
        })
    }

    pub fn remove_from(&self, home: &Store) -> Result<Merged, StoreError> {
        self.with_both(home, &Database::unmerge)
    }

    fn with_both(
        &self,
        home: &Store,
        change: &dyn Fn(&Database, &Database) -> super::database::Sql<Merged>,
    ) -> Result<Merged, StoreError> {
        // What only scores.json has is the player's own, and must not be marked as merged.
        let _ = home.sync_scores();
        let merged = self
            .store
            .read(|theirs| Ok(home.write(|ours| change(ours, theirs))))??;
        home.scores().map(|_| merged).or(Ok(merged))
    }
}

impl Store {
    /// The name in the settings, unless that is the default.
    pub fn chosen_name(&self) -> Option<Name> {
        Some(self.read_settings().ok()?.settings.name).filter(Name::is_chosen)
    }

    /// The player's own games, and the names that they have chosen.
    fn identity(&self) -> Result<(std::collections::HashSet<GameId>, Vec<Name>), StoreError> {
        let mut games = self.read(Database::games)?;
        games.retain(|game| !game.is_imported());
        let ids = games.iter().map(|game| game.id).collect();
        let mut names = Vec::from_iter(games.into_iter().filter_map(|game| game.player));
        names.extend(
            self.sync_scores()
                .0
                .all()
                .map(|(_, score)| score.name.clone()),
        );
        names.extend(self.chosen_name());
        names.retain(Name::is_chosen);
        names.dedup();
        Ok((ids, names))
    }
}
