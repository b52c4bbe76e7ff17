//! Every finished game, a line each. A run reads each line once, however often it is asked.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use super::folder::Folder;
use super::version::{Format, READ_AS_IT_IS};
use super::{Finished, Store, StoreError};
use crate::formats::text;
use crate::round::GameId;
use crate::solver::is_cancelled;

pub(super) const FORMAT: Format = Format {
    file: "history.jsonl",
    // 2 adds games that were given up, and the logic levels.
    migrations: &[READ_AS_IT_IS],
};

/// How far back a game is looked for by its id: over five thousand games.
const RECENT_BYTES: u64 = 1 << 20;

/// The part of the file that has been read.
#[derive(Debug, Default)]
pub(super) struct ReadSoFar {
    games: Vec<Finished>,
    bytes: u64,
    /// If this is no longer where it was, the file has been edited.
    last_line: Vec<u8>,
}

/// The history, ready to be read on any thread.
pub struct History {
    folder: Folder,
    read: Arc<Mutex<ReadSoFar>>,
    /// Games that may not be in the file yet.
    pending: Vec<Finished>,
}

impl History {
    /// Shows `look` the games, oldest first. A line that cannot be read stays in the file and
    /// costs that game alone.
    pub fn read<T>(self, look: impl FnOnce(&[Finished]) -> T) -> Result<T, StoreError> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if self
            .folder
            .read_with(FORMAT.file, |file| read.catch_up(file))?
            .is_none()
        {
            *read = ReadSoFar::default();
        }
        let written = read.games.len();
        for game in self.pending {
            if !read.games.iter().rev().any(|other| other.id == game.id) {
                read.games.push(game);
            }
        }
        let answer = look(&read.games);
        read.games.truncate(written);
        Ok(answer)
    }
}

impl ReadSoFar {
    fn catch_up(&mut self, mut file: File) -> io::Result<()> {
        if let Some(text) = converted_from_utf16(&mut file)? {
            *self = Self::default();
            self.games = games_in(&text).collect();
            return Ok(());
        }
        let mut line = vec![0; self.last_line.len()];
        file.seek(SeekFrom::Start(self.bytes - line.len() as u64))?;
        if self.bytes == 0 || file.read_exact(&mut line).is_err() || line != self.last_line {
            *self = Self::default();
            file.rewind()?;
        }
        let mut reader = BufReader::with_capacity(1 << 16, file);
        while !is_cancelled() {
            line.clear();
            reader.read_until(b'\n', &mut line)?;
            let before = self.games.len();
            self.games.extend(games_in(&String::from_utf8_lossy(&line)));
            // The end of the file, or a line that another window is still writing.
            if self.games.len() == before && !line.ends_with(b"\n") {
                break;
            }
            self.bytes += line.len() as u64;
            std::mem::swap(&mut self.last_line, &mut line);
        }
        Ok(())
    }
}

fn games_in(text: &str) -> impl Iterator<Item = Finished> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    lines.filter(|line| !line.is_empty()).filter_map(|line| {
        let current = serde_json::from_str(line).ok();
        current
            .filter(|game: &Finished| FORMAT.reads_as_it_is(game.version))
            .or_else(|| FORMAT.read(line).ok().flatten())
    })
}

/// The text of a file that an editor has saved as UTF-16, with any UTF-8 lines added to it since.
fn converted_from_utf16(file: &mut File) -> io::Result<Option<String>> {
    const LINE_START: &[u8] = b"{\"version\"";
    let mut bytes = Vec::new();
    file.take(2).read_to_end(&mut bytes)?;
    if !matches!(
        bytes[..],
        [0xff, 0xfe] | [0xfe, 0xff] | [0, b'{'] | [b'{', 0]
    ) {
        return Ok(None);
    }
    file.read_to_end(&mut bytes)?;
    let added = bytes
        .windows(LINE_START.len())
        .position(|start| start == LINE_START);
    let (wide, narrow) = bytes.split_at(added.unwrap_or(bytes.len()));
    Ok(Some(format!(
        "{}\n{}",
        text::decode(wide).trim_end(),
        text::decode(narrow)
    )))
}

impl Store {
    pub fn history(&self) -> Result<Vec<Finished>, StoreError> {
        self.history_with(Vec::new()).read(<[_]>::to_vec)
    }

    pub(super) fn history_with(&self, pending: Vec<Finished>) -> History {
        History {
            folder: self.data.clone(),
            read: self.history.clone(),
            pending,
        }
    }

    /// Whether `id` is among the latest games.
    pub(super) fn has_ended(&self, id: GameId) -> bool {
        let recent = self.data.read_with(FORMAT.file, |mut file| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(
                file.metadata()?.len().saturating_sub(RECENT_BYTES),
            ))?;
            file.read_to_end(&mut bytes)?;
            Ok(bytes)
        });
        let recent = recent.ok().flatten().unwrap_or_default();
        let (recent, quoted) = (String::from_utf8_lossy(&recent), format!("\"{id}\""));
        // A line that was torn may have the id, but holds no game.
        recent
            .lines()
            .filter(|line| line.contains(&quoted))
            .flat_map(games_in)
            .any(|game| game.id == id)
    }

    pub fn add_to_history(&mut self, game: &Finished) -> Result<(), StoreError> {
        let locked = self.data.lock()?;
        let converted = self
            .data
            .read_with(FORMAT.file, |mut file| converted_from_utf16(&mut file))?;
        if let Some(text) = converted.flatten() {
            locked.replace(FORMAT.file, text.as_bytes())?;
        }
        locked.append_line(FORMAT.file, &FORMAT.write(game, game.version)?)
    }
}
