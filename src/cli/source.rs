//! Reads what an argument names: a file, standard input, a code, a link, an ID, a kept game or a daily board.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use same_file::Handle;

use super::CliError;
use super::output::stored;
use crate::board::{BoardError, Layout, Size};
use crate::formats::{self, Content, Replay};
use crate::open::{self, Files, OpenError};
use crate::placer::daily;
use crate::store::{BoardHash, KeptGame, Store};

impl From<OpenError> for CliError {
    fn from(error: OpenError) -> Self {
        Self::Failed(error.to_string())
    }
}

/// The date of the daily board.
pub fn utc_today() -> Date {
    Timestamp::now().to_zoned(TimeZone::UTC).date()
}

pub fn label(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, CliError> {
    let bytes = if path == Path::new("-") {
        open::read_to_limit(io::stdin()).map_err(|error| formats::text::in_words(&error))
    } else {
        Files::Any.bytes(path)
    };
    bytes.map_err(|error| CliError::about(label(path), error))
}

pub fn replay(file: &Path) -> Result<Replay, CliError> {
    let what = BoardArg {
        words: vec![file.to_owned()],
    };
    match what.read()? {
        Content::Replay(replay) => Ok(replay),
        Content::Race(_) => Err(CliError::about(
            label(file),
            "this is a race code, which has no moves; `minesweeper race` races it",
        )),
        Content::Board(_) => Err(CliError::about(
            label(file),
            "this is a board with no moves; `minesweeper play` plays it",
        )),
    }
}

#[derive(clap::Args)]
pub struct BoardArg {
    /// A board or replay file (- for standard input), a share code, a link, a Tatham game ID, game:ID, game:last, daily or daily:YYYY-MM-DD
    #[arg(value_name = "BOARD", required = true)]
    pub words: Vec<PathBuf>,
}

impl BoardArg {
    /// A code that was pasted with spaces in it comes as several words.
    pub fn text(&self) -> String {
        self.words
            .iter()
            .map(|word| word.to_string_lossy())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn daily(&self) -> Result<Option<Date>, CliError> {
        match self.text().to_lowercase().split_once("daily") {
            Some(("", "")) => Ok(Some(utc_today())),
            Some(("", date)) if date.starts_with(':') => {
                Date::strptime(":%Y-%m-%d", date).map(Some).map_err(|_| {
                    CliError::Usage(format!(
                        "daily{date}: a date is YYYY-MM-DD, as in daily:2026-12-25"
                    ))
                })
            }
            _ => Ok(None),
        }
    }

    /// Whether `layout`, which this has named, is the daily board of today or of a day to come.
    pub fn is_coming_daily(&self, layout: &Layout) -> bool {
        let is_todays = |todays: Layout| BoardHash::of(&todays) == BoardHash::of(layout);
        self.daily().is_ok_and(|date| date > Some(utc_today()))
            || daily(utc_today()).is_ok_and(is_todays)
    }

    pub fn size(&self) -> Result<Size, BoardError> {
        let text = self.text();
        // A board's file may well be named for its size, as in 30x16x99.
        if text.matches(['x', 'X']).count() == 2 && Path::new(&text).is_file() {
            return Err(BoardError::NotASize);
        }
        text.parse()
    }

    /// Whether an argument that is no size was meant as a board, rather than mistyped.
    pub fn could_be_board(&self) -> bool {
        let text = self.text();
        let like_a_size =
            text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains('.');
        text == "-"
            || KeptGame::named(&text).is_some()
            || Path::new(&text).exists()
            || open::is_content(&text)
            || (text.contains(['.', '/', '\\']) && !like_a_size)
    }

    /// Whether it is read from the file at `path`, by whatever name or link.
    pub fn comes_from(&self, path: &Path) -> bool {
        // Even to open a pipe would wait.
        let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let text = self.text();
        let source = match &self.words[..] {
            _ if KeptGame::named(&text).is_some() => Store::of_player()
                .database_path()
                .ok()
                .and_then(|it| file(&it)),
            [word] if word == Path::new("-") => Handle::stdin().ok(),
            [word] if word.exists() => file(word),
            _ => open::file_named(&text).and_then(|named| file(&named)),
        };
        source.is_some() && source == file(path)
    }

    pub fn read(&self) -> Result<Content, CliError> {
        if let Some(date) = self.daily()? {
            return daily(date)
                .map(Content::Board)
                .map_err(|error| CliError::about(date, error));
        }
        let text = self.text();
        if let Some(game) = KeptGame::named(&text) {
            let game = game.map_err(|error| CliError::Usage(format!("{text}: {error}")))?;
            let replay = stored(|store| store.read(|database| database.replay(game)))?;
            return replay
                .map(Content::Replay)
                .map_err(|error| CliError::about(text, error));
        }
        match &self.words[..] {
            [path] if path == Path::new("-") => {
                formats::read(&bytes(path)?).map_err(|error| CliError::about(label(path), error))
            }
            // By its own bytes, since a name need not be Unicode.
            [path] if path.exists() => Ok(Files::Any.open(path)?),
            [_, _, ..] if !open::is_content(&text) => Err(CliError::Usage(
                "give one board; put a file name with spaces in quotes".to_owned(),
            )),
            _ => Ok(open::text_or_path(&text, Files::Any)?),
        }
    }
}
