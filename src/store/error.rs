//! What can go wrong with the player's files.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::formats::text::in_words;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder; set MINESWEEPER_HOME to a folder for the game's files")]
    NoFolder,
    #[error("cannot read {}: {}", .0.display(), in_words(.1))]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", .0.display(), in_words(.1))]
    Write(PathBuf, io::Error),
    #[error("games.sqlite {}", cause(.0))]
    Database(#[from] rusqlite::Error),
    #[error("{}", .0.to_string().replacen("games.sqlite", "games.backup.sqlite", 1))]
    Backup(Box<Self>),
    #[error("games.sqlite is damaged")]
    Damaged,
    #[error("{0} is from a newer version and is left untouched; upgrade to use it")]
    Newer(&'static str),
    #[error("settings.json has a mistake and is left untouched; mend it first")]
    SettingsMistake,
    #[error(
        "this names no game; give game:last, or game: and an ID that `minesweeper games` lists"
    )]
    NotAnId,
    #[error("no such game is kept; `minesweeper games` lists them")]
    NoSuchGame,
    #[error("only the result of that game is kept, not its moves")]
    NoReplay,
}

impl StoreError {
    pub(super) fn in_backup(error: impl Into<Self>) -> Self {
        Self::Backup(Box::new(error.into()))
    }

    /// Whether the database's content may be the cause, and not its disk or another program.
    pub(super) fn could_be_damage(&self) -> bool {
        match self {
            Self::Database(error) => matches!(
                error.sqlite_error_code(),
                None | Some(
                    ErrorCode::DatabaseCorrupt
                        | ErrorCode::NotADatabase
                        | ErrorCode::Unknown
                        | ErrorCode::TooBig
                )
            ),
            other => matches!(other, Self::Damaged),
        }
    }

    pub(super) fn is_of_the_database(&self) -> bool {
        matches!(
            self,
            Self::Database(_) | Self::Damaged | Self::Newer("games.sqlite")
        )
    }

    pub(super) fn is_lock(&self) -> bool {
        match self {
            Self::Database(error) => error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy),
            Self::Backup(error) => error.is_lock(),
            _ => false,
        }
    }
}

fn cause(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => "is locked by another program",
        Some(ErrorCode::DiskFull) => "is on a disk that is full",
        Some(ErrorCode::SystemIoFailure) => "is on a disk that is full or failing",
        Some(ErrorCode::ReadOnly) => "or its folder is read-only",
        Some(ErrorCode::CannotOpen) => "cannot be opened; its folder may be read-only or absent",
        _ => return format!("cannot be used: {error}"),
    }
    .to_owned()
}
