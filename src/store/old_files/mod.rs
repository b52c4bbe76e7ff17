//! The files of format versions 1 and 2. Each is read into the database when it is first seen,
//! and again if it has been mended or replaced. They are never changed. Nothing outside this module knows of them.

mod documents;
mod games;

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::PathBuf;

use super::database::Sql;
use super::folder::{Folder, read_file};
use super::{Database, Store};
use crate::sort::SortOn;
use games::{Games, HISTORY, REPLAYS};

struct OldFile {
    /// From the data folder.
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
            database.all("SELECT * FROM old_files", (), |row| {
                Ok((row.get(0)?, row.get(1)?))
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
            .filter(|file| !is_known(file))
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

    fn holds_games(&self) -> bool {
        self.name == HISTORY || self.name.starts_with(REPLAYS)
    }
}

pub(super) fn exist(folder: &Folder) -> bool {
    !OldFile::all(folder).is_empty()
}

pub(super) fn are_new(folder: &Folder, database: &Database) -> Sql<bool> {
    Ok(!OldFile::that_are_new(folder, database)?.is_empty())
}

impl Store {
    /// Returns the notices for the player.
    pub(super) fn bring_in_old_files(&self, database: &Database) -> Sql<Vec<String>> {
        let (new, mut games) = (
            OldFile::that_are_new(&self.data, database)?,
            Games::default(),
        );
        let (of_games, others): (Vec<_>, Vec<_>) = new.iter().partition(|file| file.holds_games());
        let mut outcomes =
            Vec::from_iter(of_games.into_iter().map(|file| (file, games.read(file))));
        if !games.is_empty() {
            // A replay and its line of history may come in at different starts.
            let is_earlier =
                |file: &OldFile| file.holds_games() && new.iter().all(|it| it.name != file.name);
            for file in OldFile::all(&self.data).into_iter().filter(is_earlier) {
                let _ = games.read(&file);
            }
        }
        let scores = self.read_scores().ok().flatten().unwrap_or_default();
        games.put(database, &scores)?;
        for file in others {
            outcomes.push((file, documents::put(file, database)?));
        }
        games::settle_dailies(database)?;

        let mut named: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for (file, outcome) in outcomes {
            if !matches!(outcome, Err(Trouble::Unread(_))) {
                database.run(
                    "REPLACE INTO old_files VALUES (?, ?)",
                    (&file.name, file.stamp(outcome.is_ok())),
                )?;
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
            named.entry(notice).or_default().push(&file.name);
        }
        Ok(named
            .iter()
            .map(|(notice, names)| format!("{} {notice}.", names.join(", ")))
            .collect())
    }
}
