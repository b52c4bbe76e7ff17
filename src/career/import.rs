//! Brings in the replays of files and folders, or takes them out again.
//!
//! It works in batches, each one transaction. So its memory does not grow with the folder, and
//! it can be stopped at any moment and run again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use walkdir::WalkDir;

use super::study;
use crate::formats::text::in_words;
use crate::formats::text::printable;
use crate::formats::{self, Name, Replay, unread};
use crate::open::Files;
use crate::solver::is_cancelled;
use crate::sort::SortOn;
use crate::store::{Finished, Keeper, StoreError};

/// In files.
const BATCH: usize = 128;

pub struct Import {
    pub paths: Vec<PathBuf>,
    /// The one whose games are taken, if not all are.
    pub player: Option<Name>,
    pub removes: bool,
}

/// In files, for another thread to show.
#[derive(Default)]
pub struct ImportProgress {
    done: AtomicU64,
    found: AtomicU64,
}

impl ImportProgress {
    pub fn done_of_found(&self) -> (u64, u64) {
        (
            self.done.load(Ordering::Relaxed),
            self.found.load(Ordering::Relaxed),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    pub file: String,
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Imported {
    pub added: u64,
    /// Those that were kept already, and still are.
    pub known: u64,
    pub removed: u64,
    /// The games of other players than the one that was asked for.
    pub by_others: u64,
    /// Everyone that was found, with the number of their games.
    pub players: BTreeMap<String, u64>,
    pub skipped: Vec<Skipped>,
}

impl Skipped {
    fn new(path: &Path, why: impl ToString) -> Self {
        Self {
            file: printable(&path.to_string_lossy()),
            why: printable(&why.to_string()),
        }
    }
}

impl Import {
    pub fn run(&self, keeper: &Keeper, progress: &ImportProgress) -> Result<Imported, StoreError> {
        for _ in self.files() {
            progress.found.fetch_add(1, Ordering::Relaxed);
        }
        let (mut files, mut imported) = (self.files(), Imported::default());
        loop {
            let batch = Vec::from_iter(files.by_ref().take(BATCH));
            let count = batch.len() as u64;
            if count == 0 {
                imported.skipped.sort_on(|skipped| skipped.file.clone());
                return Ok(imported);
            }
            let read: Vec<_> = batch.into_par_iter().flat_map_iter(games_in).collect();
            let games = self.sift(read, &mut imported);
            match self.removes {
                _ if games.is_empty() => {}
                true => remove(&games, keeper, &mut imported)?,
                false => add(&games, keeper, &mut imported)?,
            }
            progress.done.fetch_add(count, Ordering::Relaxed);
        }
    }

    fn files(&self) -> impl Iterator<Item = Result<PathBuf, Skipped>> {
        let entries = self
            .paths
            .iter()
            .flat_map(|path| WalkDir::new(path).follow_links(true));
        entries
            .take_while(|_| !is_cancelled())
            .filter_map(|entry| match entry {
                Ok(entry) => (!entry.file_type().is_dir()).then(|| Ok(entry.into_path())),
                // A link that loops has no `io_error`, and leads to nothing new.
                Err(error) => Some(Err(Skipped::new(
                    error.path()?,
                    in_words(error.io_error()?),
                ))),
            })
    }

    /// Counts the players and what was skipped, and returns the games that are wanted.
    fn sift(&self, read: Vec<Result<Game, Skipped>>, imported: &mut Imported) -> Vec<Game> {
        let mut games = Vec::new();
        for game in read {
            let (mut game, mut replay) = match game {
                Ok(game) => game,
                Err(skipped) => {
                    imported.skipped.push(skipped);
                    continue;
                }
            };
            let is_wanted = self
                .player
                .as_ref()
                .is_none_or(|player| replay.is_by(player));
            if let Some(player) = self
                .player
                .as_ref()
                .filter(|_| is_wanted && replay.name_bytes.is_some())
            {
                // The player knows their name better than a guess at its encoding does.
                (game.player, replay.player) = (Some(player.clone()), player.clone());
            }
            *imported
                .players
                .entry(replay.player.to_string())
                .or_default() += 1;
            imported.by_others += u64::from(!is_wanted);
            games.extend(is_wanted.then_some((game, replay)));
        }
        games
    }
}

type Game = (Finished, Replay);

fn games_in(file: Result<PathBuf, Skipped>) -> Vec<Result<Game, Skipped>> {
    let path = match file {
        Ok(path) => path,
        Err(skipped) => return vec![Err(skipped)],
    };
    let replays = match Files::Regular.bytes(&path) {
        Ok(bytes) => formats::read_games(&bytes),
        Err(error) => return vec![Err(Skipped::new(&path, error))],
    };
    let game = |replay: Result<Replay, _>| match replay {
        Ok(replay) if replay.record.moves.is_empty() => {
            Err(Skipped::new(&path, "the replay has no moves"))
        }
        Ok(replay) => Ok((Finished::imported(&replay), replay)),
        Err(error) if error == unread::unknown() && unread::by_extension(&path).is_none() => {
            Err(Skipped::new(&path, "this is no replay"))
        }
        Err(error) => Err(Skipped::new(
            &path,
            unread::by_extension(&path).unwrap_or(error),
        )),
    };
    replays.into_iter().map(game).collect()
}

fn add(games: &[Game], keeper: &Keeper, imported: &mut Imported) -> Result<(), StoreError> {
    let known: Vec<Option<Finished>> = keeper.read(|database| {
        games
            .iter()
            .map(|(game, _)| database.same_as(game))
            .collect()
    })?;
    let analyse = |((_, replay), known): (&Game, &Option<Finished>)| {
        known.is_none().then(|| study::analyse(replay))
    };
    let analyses: Vec<_> = games.par_iter().zip(&known).map(analyse).collect();
    let added = keeper.change(|database| {
        let mut added = 0;
        for ((game, replay), analysis) in games.iter().zip(&analyses) {
            if database.import(game, replay)?
                && let Some(analysis) = analysis
            {
                database.put_analysis(game.id, study::VERSION, analysis)?;
                added += 1;
            }
        }
        Ok(added)
    })?;
    imported.added += added;
    imported.known += games.len() as u64 - added;
    Ok(())
}

/// A game that was played here stays, though it may be among the files.
fn remove(games: &[Game], keeper: &Keeper, imported: &mut Imported) -> Result<(), StoreError> {
    let (removed, known) = keeper.change(|database| {
        let (mut removed, mut known) = (0, 0);
        for (game, _) in games {
            match database.same_as(game)? {
                Some(kept) if kept.imported => {
                    database.delete_game(kept.id)?;
                    removed += 1;
                }
                kept => known += u64::from(kept.is_some()),
            }
        }
        Ok((removed, known))
    })?;
    imported.removed += removed;
    imported.known += known;
    Ok(())
}
