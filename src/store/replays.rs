//! Finished games, a file each: those in a score table, and the latest hundred.

use super::{Store, StoreError};
use crate::formats::{Replay, json, text};
use crate::round::GameId;

const FOLDER: &str = "replays";
pub(super) const LATEST: usize = 100;

/// A file named `NUMBER-ID.json`, where later games have higher numbers.
struct ReplayFile {
    number: u64,
    id: GameId,
    path: String,
}

impl Store {
    /// Oldest first.
    pub fn replay_ids(&self) -> Vec<GameId> {
        self.replay_files()
            .into_iter()
            .map(|file| file.id)
            .collect()
    }

    /// `None` if that game's replay is no longer kept.
    pub fn replay(&self, id: GameId) -> Result<Option<Replay>, StoreError> {
        let Some(ReplayFile { path, .. }) =
            self.replay_files().into_iter().find(|file| file.id == id)
        else {
            return Ok(None);
        };
        let read = |bytes: Vec<u8>| {
            json::read_replay(&text::decode(&bytes)).map_err(|error| {
                StoreError::Read(path.clone().into(), std::io::Error::other(error))
            })
        };
        self.data.read(&path)?.map(read).transpose()
    }

    pub fn add_replay(&mut self, id: GameId, replay: &Replay) -> Result<(), StoreError> {
        let folder = self.data.clone();
        let locked = folder.lock()?;
        let mut files = self.replay_files();
        if files.iter().any(|file| file.id == id) {
            return Ok(());
        }
        let path = format!(
            "{FOLDER}/{:06}-{id}.json",
            files.last().map_or(1, |last| last.number.saturating_add(1))
        );
        locked.replace(
            &path,
            json::write_replay(replay)
                .map_err(|error| StoreError::Write(path.clone().into(), error.into()))?
                .as_bytes(),
        )?;

        // While any tables are unreadable or set aside, there is no telling which replays they need.
        let set_aside = self
            .data
            .list("")
            .any(|name| name.starts_with("scores.json.damaged"));
        let (Ok(Some(scores)), false) = (self.parse::<super::Scores>(), set_aside) else {
            return Ok(());
        };
        files.truncate(files.len().saturating_sub(LATEST - 1));
        for file in files.iter().filter(|file| !scores.holds(file.id)) {
            // One that cannot be removed costs a little room, and is tried again next time.
            let _ = locked.remove(&file.path);
        }
        Ok(())
    }

    /// Oldest first. Files with other names are the player's own, and are left alone.
    fn replay_files(&self) -> Vec<ReplayFile> {
        let file = |name: String| {
            let (number, id) = name
                .strip_suffix(".json")?
                .split_once('-')
                .filter(|(_, id)| id.len() == 16)?;
            Some(ReplayFile {
                number: number.parse().ok()?,
                id: id.to_owned().try_into().ok()?,
                path: format!("{FOLDER}/{name}"),
            })
        };
        let mut files: Vec<ReplayFile> = self.data.list(FOLDER).filter_map(file).collect();
        files.sort_by_key(|file| file.number);
        files
    }
}
