//! Finds what there is to import: data folders and databases, and replay files and their players.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use rayon::prelude::*;
use walkdir::WalkDir;

use super::{ImportProgress, Remark};
use crate::formats::text::in_words;
use crate::formats::{self, Name, Replay, unread};
use crate::open::Files;
use crate::round::GameId;
use crate::solver::is_cancelled;
use crate::sort::SortOn;
use crate::store::{Database, OtherFolder, Store, StoreError};

/// So many files are read at once, so memory does not grow with the folder.
pub(super) const BATCH: usize = 128;

#[derive(Default)]
pub struct Survey {
    paths: Vec<PathBuf>,
    pub(super) folders: Vec<OtherFolder>,
    /// Whether any of those could be someone else's.
    pub has_doubtful_folder: bool,
    /// The players of the replay files with the number of their games, the commonest first.
    pub players: Vec<(Name, u64)>,
    pub(super) skipped: Vec<Remark>,
    pub(super) damaged: Vec<Remark>,
    /// The files of those folders, and of the player's own, which are no replays.
    folder_files: HashSet<PathBuf>,
    /// The games of those folders. An export or an old data folder also has a file for each.
    folder_games: HashSet<GameId>,
}

impl Survey {
    pub fn of(
        paths: Vec<PathBuf>,
        store: &Store,
        progress: &ImportProgress,
    ) -> Result<Self, StoreError> {
        let mut survey = Self::default();
        for path in walk(&paths).flatten() {
            survey.look_at(&path, paths.contains(&path), store)?;
        }
        survey.paths = paths;
        let mut players = HashMap::<String, (Name, u64)>::new();
        survey.each_batch(&mut |files, replays| {
            progress.found.fetch_add(files, Ordering::Relaxed);
            for replay in replays.into_iter().flatten() {
                let name = Name::from(replay.player.without_tag().to_owned());
                let (shown, games) = players
                    .entry(name.as_str().to_lowercase())
                    .or_insert((name.clone(), 0));
                *games += 1;
                // The order of the files must not choose between `Ada` and `ADA`.
                if name.as_str() > shown.as_str() {
                    *shown = name;
                }
            }
            Ok(())
        })?;
        survey.players = players.into_values().collect();
        // Of two with as many games, the player's own name is the likelier.
        let own = store.chosen_name();
        survey.players.sort_on(|(name, games)| {
            let is_own = own.as_ref().is_some_and(|own| own.is_same_player(name));
            (std::cmp::Reverse((*games, is_own)), name.to_string())
        });
        Ok(survey)
    }

    /// Opens `path` if it is a data folder or a database.
    fn look_at(&mut self, path: &Path, is_named: bool, store: &Store) -> Result<(), StoreError> {
        let is_own = store.owns(path);
        if self.folder_files.contains(path) || !(is_own || OtherFolder::is_at(path)) {
            return Ok(());
        }
        let files = OtherFolder::files_of(path);
        let is_own = is_own || files.iter().any(|file| store.owns(file));
        let parts = files.into_iter().filter(|file| file.parent() == Some(path));
        self.folder_files.extend(parts.chain([path.to_owned()]));
        if is_own {
            let is_plain_mistake = is_named && !path.is_dir();
            self.skipped.extend(
                is_plain_mistake.then(|| Remark::new(path, "these are your games already")),
            );
            return Ok(());
        }
        let folder = match OtherFolder::open(path) {
            Ok(folder) => folder,
            Err(error) => {
                self.skipped.push(Remark::new(path, error));
                return Ok(());
            }
        };
        let notices = folder.store.take_notices().join(" ");
        if folder.is_empty()? {
            self.skipped.push(Remark::new(
                path,
                "it holds nothing of this game that can be read",
            ));
            return Ok(());
        }
        self.damaged
            .extend((!notices.is_empty()).then(|| Remark::new(path, notices)));
        self.has_doubtful_folder |= !folder.belongs_to(store)?;
        let games = folder.store.read(Database::games)?;
        self.folder_games.extend(
            games
                .iter()
                .filter(|game| game.has_replay())
                .map(|game| game.id),
        );
        self.folders.push(folder);
        Ok(())
    }

    /// Shows `visit` the replay files a batch at a time: how many they are, and what they hold.
    pub(super) fn each_batch(
        &self,
        visit: &mut dyn FnMut(u64, Vec<Result<Replay, Remark>>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let is_in_a_folder = |path: &Path| {
            let id = path
                .file_stem()
                .and_then(|stem| stem.to_str()?.rsplit_once('-')?.1.parse().ok());
            self.folder_files.contains(path) || id.is_some_and(|id| self.folder_games.contains(&id))
        };
        let mut files = walk(&self.paths).filter(|path| {
            !path
                .as_ref()
                .is_ok_and(|path| path.is_dir() || is_in_a_folder(path))
        });
        loop {
            let batch = Vec::from_iter(files.by_ref().take(BATCH));
            if batch.is_empty() {
                return Ok(());
            }
            let read: Vec<_> = batch.par_iter().map(replays_in).collect();
            visit(batch.len() as u64, read.into_iter().flatten().collect())?;
        }
    }
}

/// A folder comes before its files.
fn walk(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf, Remark>> {
    let entries = paths
        .iter()
        .flat_map(|path| WalkDir::new(path).follow_links(true));
    entries
        .take_while(|_| !is_cancelled())
        .filter_map(|entry| match entry {
            Ok(entry) => Some(Ok(entry.into_path())),
            // A link that loops has no `io_error`, and leads to nothing new.
            Err(error) => Some(Err(Remark::new(error.path()?, in_words(error.io_error()?)))),
        })
}

fn replays_in(file: &Result<PathBuf, Remark>) -> Vec<Result<Replay, Remark>> {
    let path = match file {
        Ok(path) => path,
        Err(skipped) => return vec![Err(skipped.clone())],
    };
    let replays = match Files::Regular.bytes(path) {
        Ok(bytes) => formats::read_games(&bytes),
        Err(error) => return vec![Err(Remark::new(path, error))],
    };
    let checked = |replay: Result<Replay, _>| match replay {
        Ok(replay) if replay.record.moves.is_empty() => {
            Err(Remark::new(path, "the replay has no moves"))
        }
        Ok(replay) => Ok(replay),
        Err(error) if error == unread::unknown() && unread::by_extension(path).is_none() => {
            Err(Remark::new(path, "this is no replay"))
        }
        Err(error) => Err(Remark::new(
            path,
            unread::by_extension(path).unwrap_or(error),
        )),
    };
    replays.into_iter().map(checked).collect()
}
