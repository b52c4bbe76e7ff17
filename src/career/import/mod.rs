//! Brings in data folders, databases and replay files, or takes them out again.
//!
//! Each folder and each batch of files is one transaction, so an import can be stopped at any
//! moment and run again.

mod survey;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use serde::Serialize;

use super::study;
use crate::formats::text::printable;
use crate::formats::{Name, Replay};
use crate::solver::is_cancelled;
use crate::sort::SortOn;
use crate::store::{Database, Finished, OtherFolder, Store, StoreError};
pub use survey::Survey;

/// What to do with what a survey has found.
#[derive(Clone, Default)]
pub struct Import {
    /// The one whose replays are taken. By default that is the commonest, and all are taken out.
    pub player: Option<Name>,
    /// Whether to merge a data folder that is not plainly the player's own.
    pub is_mine: bool,
    pub removes: bool,
}

/// The files that are found and done, for another thread to show.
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

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    pub file: String,
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Imported {
    pub added: u64,
    /// The games that were kept already, and still are.
    pub known: u64,
    pub removed: u64,
    /// The replays that were left out, since they are another player's.
    pub by_others: u64,
    /// The player of each replay, with the number of their games.
    pub players: BTreeMap<String, u64>,
    /// The data folders and databases that were merged as the player's own.
    pub merged: Vec<String>,
    /// The folders that could be someone else's, and so gave only replays.
    pub not_merged: Vec<String>,
    pub damaged: Vec<Remark>,
    pub skipped: Vec<Remark>,
    /// The one whose replays were taken.
    #[serde(skip)]
    pub player: Option<Name>,
}

impl Remark {
    fn new(path: &Path, why: impl ToString) -> Self {
        Self {
            file: shown(path),
            why: printable(&why.to_string()),
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Import {
    pub fn run(
        &self,
        survey: &Survey,
        store: &Store,
        progress: &ImportProgress,
    ) -> Result<Imported, StoreError> {
        let commonest = survey.players.first().filter(|_| !self.removes);
        let mut imported = Imported {
            damaged: survey.damaged.clone(),
            skipped: survey.skipped.clone(),
            player: self
                .player
                .clone()
                .or(commonest.map(|(name, _)| name.clone())),
            ..Imported::default()
        };
        for folder in &survey.folders {
            self.take_folder(folder, store, &mut imported)?;
        }
        survey.each_batch(&mut |files, read| {
            let mut replays = Vec::new();
            for replay in read {
                match replay {
                    Ok(replay) => replays.extend(self.if_wanted(replay, survey, &mut imported)),
                    Err(skipped) => imported.skipped.push(skipped),
                }
            }
            progress.done.fetch_add(files, Ordering::Relaxed);
            self.take_replays(&replays, store, &mut imported)
        })?;
        imported.skipped.sort_on(|skipped| skipped.file.clone());
        Ok(imported)
    }

    fn take_folder(
        &self,
        folder: &OtherFolder,
        store: &Store,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        if self.removes {
            let merged = folder.remove_from(store)?;
            imported.removed += merged.changed;
            imported.known += merged.unchanged;
        } else if self.is_mine || folder.belongs_to(store)? {
            let merged = folder.merge_into(store)?;
            imported.added += merged.changed;
            imported.known += merged.unchanged;
            imported.merged.push(shown(&folder.path));
        } else {
            let games = folder.store.read(Database::games)?;
            for batch in games.chunks(survey::BATCH).take_while(|_| !is_cancelled()) {
                let read = |database: &Database| {
                    batch
                        .iter()
                        .filter_map(|game| database.replay_of(game).transpose())
                        .collect()
                };
                let replays: Vec<Replay> = folder.store.read(read)?;
                self.take_replays(&replays, store, imported)?;
            }
            imported.not_merged.push(shown(&folder.path));
        }
        Ok(())
    }

    /// Counts the replay's player, and returns it if that is the one who is wanted.
    fn if_wanted(
        &self,
        mut replay: Replay,
        survey: &Survey,
        imported: &mut Imported,
    ) -> Option<Replay> {
        let is_wanted = (imported.player.as_ref()).is_none_or(|player| replay.is_by(player));
        // The player knows their name better than a guess at its encoding does.
        if let Some(player) = self
            .player
            .as_ref()
            .filter(|player| is_wanted && !player.is_same_player(&replay.player))
        {
            replay.player = player.clone();
        }
        let listed = survey
            .players
            .iter()
            .find(|(name, _)| name.is_same_player(&replay.player));
        let name = listed.map_or(&replay.player, |(name, _)| name);
        *imported.players.entry(name.to_string()).or_default() += 1;
        imported.by_others += u64::from(!is_wanted);
        is_wanted.then_some(replay)
    }

    fn take_replays(
        &self,
        replays: &[Replay],
        store: &Store,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        if replays.is_empty() {
            return Ok(());
        }
        let games = Vec::from_iter(
            replays
                .iter()
                .map(|replay| (Finished::imported(replay), replay)),
        );
        let kept: Vec<Option<Finished>> = store.read(|database| {
            games
                .iter()
                .map(|(game, replay)| database.same_as(game, replay))
                .collect()
        })?;
        match self.removes {
            true => remove(kept.into_iter().flatten().collect(), store, imported),
            false => add(&games, &kept, store, imported),
        }
    }
}

fn add(
    games: &[(Finished, &Replay)],
    kept: &[Option<Finished>],
    store: &Store,
    imported: &mut Imported,
) -> Result<(), StoreError> {
    let analyse = |index: usize| {
        kept[index]
            .is_none()
            .then(|| study::analyse(games[index].1))
    };
    let analyses: Vec<_> = (0..games.len()).into_par_iter().map(analyse).collect();
    let added = store.write(|database| {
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
fn remove(
    mut kept: Vec<Finished>,
    store: &Store,
    imported: &mut Imported,
) -> Result<(), StoreError> {
    kept.retain(|game| !game.is_deleted());
    imported.known += kept.iter().filter(|game| !game.is_imported()).count() as u64;
    kept.retain(Finished::is_imported);
    // Two files may show one game.
    kept.sort_on(|game| game.id.0);
    kept.dedup();
    store.write(|database| {
        kept.iter()
            .try_for_each(|game| database.remove_game(game.id))
    })?;
    imported.removed += kept.len() as u64;
    Ok(())
}
