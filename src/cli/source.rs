//! Reads what an argument names: a file, standard input, a code, an ID or a daily board.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::CliError;
use crate::formats::{self, Content};
use crate::placer::daily;

/// The largest board, spaced out and in UTF-16, takes an eighth of this.
const LARGEST_FILE: u64 = 32 << 20;

pub fn label(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, CliError> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
    let result = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    match result {
        Err(error) => Err(CliError::about(label(path), error)),
        Ok(0) => Err(CliError::about(label(path), "the file is empty")),
        Ok(length) if length as u64 > LARGEST_FILE => Err(CliError::about(
            label(path),
            format!("the file is over the limit of {} MB", LARGEST_FILE >> 20),
        )),
        Ok(_) => Ok(bytes),
    }
}

pub fn file(path: &Path) -> Result<Content, CliError> {
    formats::read(&bytes(path)?).map_err(|error| CliError::about(label(path), error))
}

#[derive(clap::Args)]
pub struct BoardArg {
    /// A board or replay file (- for standard input), a share code, a Tatham game ID, daily or daily:YYYY-MM-DD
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
            Some(("", "")) => Ok(Some(Timestamp::now().to_zoned(TimeZone::UTC).date())),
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

    /// Whether an argument that is no size was meant as a board, rather than mistyped.
    pub fn could_be_board(&self) -> bool {
        let text = self.text();
        let like_a_size =
            text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains('.');
        text == "-"
            || Path::new(&text).exists()
            || formats::read_argument(&text).is_some()
            || (text.contains(['.', '/', '\\']) && !like_a_size)
    }

    pub fn read(&self) -> Result<Content, CliError> {
        if let Some(date) = self.daily()? {
            return daily(date)
                .map(Content::Board)
                .map_err(|error| CliError::about(date, error));
        }
        let text = self.text();
        match (&self.words[..], formats::read_argument(&text)) {
            ([path], _) if path.exists() => file(path),
            (_, Some(read)) if !text.contains('.') => read
                .map(Content::Board)
                .map_err(|error| CliError::Failed(error.to_string())),
            ([path], _) => file(path),
            _ => Err(CliError::Usage(
                "give one board; put a file name with spaces in quotes".to_owned(),
            )),
        }
    }
}
