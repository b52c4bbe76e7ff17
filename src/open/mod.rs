//! Opens whatever a player types, pastes or drops: the content itself, or the path of a file.
//! The Open page and the commands share it. It never uses the network.

mod files;
mod paths;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::board::Position;
use crate::formats::text::{lines, printable};
use crate::formats::{self, Content};
pub use files::{Files, read_to_limit};

/// Why nothing was opened: one sentence that is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

impl OpenError {
    pub fn new(problem: impl std::fmt::Display) -> Self {
        Self(printable(&problem.to_string()))
    }

    fn about(path: &Path, problem: impl std::fmt::Display) -> Self {
        /// At most this many characters of a path are shown. They are its last, which tell most.
        const LONGEST_PATH: usize = 200;
        let path = path.to_string_lossy();
        match path.char_indices().nth_back(LONGEST_PATH) {
            Some((cut, _)) => Self::new(format!("...{}: {problem}", &path[cut..])),
            None => Self::new(format!("{path}: {problem}")),
        }
    }
}

/// What the Open page can be given.
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Opened {
    Content(Content),
    Position(Position),
    /// A folder, or a file of several games, to import.
    Games(PathBuf),
}

/// Opens what [`text_or_path`] does, and also a position or a folder.
pub fn anything(typed: &str) -> Result<Opened, OpenError> {
    let error = match text_or_path(typed, Files::Regular) {
        Ok(content) => return Ok(Opened::Content(content)),
        Err(error) => error,
    };
    let bytes = match file_named(typed) {
        Some(path) => match Files::Regular.bytes(&path) {
            Ok(bytes) if formats::read_games(&bytes).len() == 1 => bytes,
            Err(_) if !path.is_dir() => return Err(error),
            _ => return Ok(Opened::Games(path)),
        },
        None if is_one_line(typed) => return Err(error),
        None => typed.into(),
    };
    match formats::read_position(&bytes, None) {
        Ok(position) => Ok(Opened::Position(position)),
        // It lacks only its total.
        Err(lack) if formats::read_position(&bytes, Some(0)).is_ok() => Err(OpenError::new(lack)),
        Err(_) => Err(error),
    }
}

/// A code, a link, a game ID, a grid or other text of several lines, or a path as a terminal
/// writes it. A file wins over a code of the same name.
pub fn text_or_path(typed: &str, files: Files) -> Result<Content, OpenError> {
    // Terminals paste a line break as a carriage return.
    let text = formats::text::decode(typed.as_bytes());
    let Some(first) = lines(&text).next() else {
        return Err(OpenError::new(
            "there is nothing to open; give a code, a link, a grid or the path of a file",
        ));
    };
    if let Some(path) = file_named(&text) {
        return files.open(&path);
    }
    if is_document(&text) {
        return formats::read(text.as_bytes()).map_err(|error| {
            several_files(lines(&text).map(|line| line.text.to_owned()))
                .unwrap_or_else(|| OpenError::new(error))
        });
    }
    if let Some(read) = formats::read_argument(&text) {
        return read.map_err(OpenError::new);
    }
    if let Some(error) = several_files(paths::shell_words(first.text).into_iter()) {
        return Err(error);
    }
    let spellings = paths::spellings(first.text, std::env::home_dir().as_deref());
    let path = spellings.last().map_or(Path::new(first.text), |path| path);
    Err(match path.metadata() {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            OpenError::about(path, formats::text::in_words(&error))
        }
        _ => OpenError::about(
            path,
            "there is no such file, and it is no code, link or game ID",
        ),
    })
}

/// The file or folder that `text` is the path of, as a terminal writes it.
pub fn file_named(text: &str) -> Option<PathBuf> {
    let line = lines(text).next().filter(|_| is_one_line(text))?;
    let spellings = paths::spellings(line.text, std::env::home_dir().as_deref());
    spellings.into_iter().find(|path| path.exists())
}

/// Whether `text` is meant as a board or a replay itself, rather than as a path.
pub fn is_content(text: &str) -> bool {
    is_document(text) || formats::read_argument(text).is_some()
}

fn is_one_line(text: &str) -> bool {
    lines(text).nth(1).is_none()
}

/// A grid on one line does not count: it may be several rows that have lost their line breaks.
fn is_document(text: &str) -> bool {
    !is_one_line(text) || text.trim_start().starts_with('{')
}

/// The error for a drop of several files at once, if `names` is one.
fn several_files(names: impl Iterator<Item = String>) -> Option<OpenError> {
    let home = std::env::home_dir();
    let is_file = |name: &String| {
        paths::spellings(name, home.as_deref())
            .iter()
            .any(|path| path.is_file())
    };
    (names.take(2).filter(is_file).count() == 2)
        .then(|| OpenError::new("these are several files; give one at a time"))
}
