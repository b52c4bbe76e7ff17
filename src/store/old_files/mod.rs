//! The files of format versions 1 and 2. They are read into a temporary database, which is merged.
//! Each is read once, and again only if it has been mended or replaced. They are never changed.

mod documents;
mod games;

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use super::database::Sql;
use super::folder::{Folder, read_file};
use super::merge::Source;
use super::{Database, Store};
use crate::sort::SortOn;
use games::{Games, HISTORY, REPLAYS};

struct OldFile {
    /// The file's path within the data folder.
    name: String,
    path: PathBuf,
}

/// Why a file is named to the player.
enum Trouble {
    /// It is tried again at each start.
    Unread(String),
    /// The rest has come in. It is tried again once it has changed.
    PartlyRead(&'static str),
}

impl Trouble {
    fn unread(why: impl ToString) -> Self {
        Self::Unread(why.to_string())
    }
}

impl OldFile {
    fn all(folder: &Folder) -> Vec<Self> {
        let Some(folder) = &folder.0 else {
            return Vec::new();
        };
        let names = [HISTORY].into_iter().chain(documents::NAMES);
        let mut paths: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
        let replays = folder.join(REPLAYS);
        match fs::read_dir(&replays) {
            Ok(entries) => paths.extend(entries.flatten().map(|entry| entry.path())),
            // It then fails to be read as a file, and is named.
            Err(_) => paths.push(replays),
        }
        paths.retain(|path| path.symlink_metadata().is_ok());
        paths.sort_on(Clone::clone);
        let file = |path: PathBuf| Self {
            name: (path.strip_prefix(folder).unwrap_or(&path).to_string_lossy()).replace('\\', "/"),
            path,
        };
        paths.into_iter().map(file).collect()
    }

    fn that_are_new(folder: &Folder, database: &Database) -> Sql<Vec<Self>> {
        let known: HashMap<String, String> =
            database.all("SELECT name, stamp FROM old_files", (), |row| {
                Ok((
                    row.get::<_, String>("name")?,
                    row.get::<_, String>("stamp")?,
                ))
            })?;
        let is_known = |file: &Self| {
            let stamp = known.get(&file.name);
            stamp.is_some_and(|stamp| {
                [true, false]
                    .iter()
                    .any(|&whole| file.stamp(whole) == *stamp)
            })
        };
        Ok(Self::all(folder)
            .into_iter()
            .filter(|file| file.is_by_the_game() && !is_known(file))
            .collect())
    }

    /// What shows that it has changed. A copy has another time, so that counts only for a file
    /// that is still to be mended.
    fn stamp(&self, was_read_whole: bool) -> String {
        let Ok(file) = self.path.metadata() else {
            return String::new();
        };
        let modified = file
            .modified()
            .ok()
            .and_then(|time| jiff::Timestamp::try_from(time).ok());
        match modified.filter(|_| !was_read_whole) {
            Some(modified) => format!("{} {modified}", file.len()),
            None => file.len().to_string(),
        }
    }

    fn bytes(&self) -> Result<Vec<u8>, Trouble> {
        read_file(&self.path).map_err(Trouble::unread)
    }

    /// Whether an early release gave it its name. Any other file in `replays/` was put there or
    /// renamed by the player, and counts only if the history has its game.
    fn is_by_the_game(&self) -> bool {
        let Some(name) = self.name.strip_prefix("replays/") else {
            return true;
        };
        let parts = name
            .strip_suffix(".json")
            .and_then(|name| name.split_once('-'));
        parts.is_some_and(|(number, id)| {
            number.len() >= 6 && number.parse::<u64>().is_ok() && id.len() == 16
        })
    }

    fn holds_games(&self) -> bool {
        self.name == HISTORY || self.name.starts_with(REPLAYS)
    }
}

pub(super) fn exist(folder: &Folder) -> bool {
    OldFile::all(folder).iter().any(OldFile::is_by_the_game)
}

pub(super) fn paths(folder: &Folder) -> impl Iterator<Item = PathBuf> {
    OldFile::all(folder).into_iter().map(|file| file.path)
}

pub(super) fn are_new(folder: &Folder, database: &Database) -> Sql<bool> {
    Ok(!OldFile::that_are_new(folder, database)?.is_empty())
}

impl Store {
    /// Returns the notices for the player.
    pub(super) fn bring_in_old_files(&self, database: &Database) -> Sql<Vec<String>> {
        let new = OldFile::that_are_new(&self.data, database)?;
        if new.is_empty() {
            return Ok(Vec::new());
        }
        let (old, mut games, mut outcomes) = (Database::temporary()?, Games::default(), Vec::new());
        // A replay and its line of history may be new at different starts, and must meet.
        if new.iter().any(OldFile::holds_games) {
            for file in OldFile::all(&self.data)
                .into_iter()
                .filter(OldFile::holds_games)
            {
                let outcome = games.read(&file);
                outcomes.extend(
                    new.iter()
                        .find(|it| it.name == file.name)
                        .map(|file| (file, outcome)),
                );
            }
        }
        games.put(&old, &self.read_scores().ok().flatten().unwrap_or_default())?;
        for file in new.iter().filter(|file| !file.holds_games()) {
            outcomes.push((file, documents::put(file, &old)?));
        }
        database.merge(&old, Source::OldFiles)?;
        games::settle_dailies(database)?;

        let mut named: Vec<(Vec<&str>, String)> = Vec::new();
        for (file, outcome) in outcomes {
            if !matches!(outcome, Err(Trouble::Unread(_))) {
                let sql = "REPLACE INTO old_files (name, stamp) VALUES (?1, ?2)";
                database.run(sql, (&file.name, file.stamp(outcome.is_ok())))?;
            }
            let notice = match outcome {
                Ok(()) => continue,
                Err(Trouble::Unread(why)) => {
                    format!("could not be read: {why}. It is tried again at the next start")
                }
                Err(Trouble::PartlyRead(what)) => {
                    format!("has {what} that could not be read. The rest is kept")
                }
            };
            match named.iter_mut().find(|(_, other)| *other == notice) {
                Some((names, _)) => names.push(&file.name),
                None => named.push((vec![&file.name], notice)),
            }
        }
        Ok(Vec::from_iter(named.iter().map(|(names, notice)| {
            format!("{} {notice}.", names.join(", "))
        })))
    }
}
