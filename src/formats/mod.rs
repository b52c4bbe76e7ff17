//! Bytes to boards, positions and replays, and back. A file per format.

mod avf;
mod board_file;
mod board_text;
mod bytes;
pub mod code;
mod detect;
mod error;
pub mod evf;
mod evfs;
mod fence;
mod grid_text;
pub mod json;
pub mod layout_text;
pub mod link;
pub mod mbf;
mod mouse;
mod name;
mod one_liner;
pub mod packed;
mod played_mode;
mod position_text;
mod race;
pub mod race_code;
mod range_coder;
mod rawvf;
mod rmv;
pub mod tatham;
mod tatham_save;
#[cfg(test)]
mod tests;
pub mod text;
mod title;
pub mod unread;
mod url;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::board::{Layout, Mode, Record};
pub use detect::{read, read_argument, read_games, read_position};
pub use error::{FormatError, Place};
pub use name::Name;
pub use played_mode::PlayedMode;
pub use race::{NoRace, Race};

/// A game that can be watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub player: Name,
    /// When the game ended, if that is known.
    pub ended: Option<Timestamp>,
    /// When the game began by the player's own clock, for a file that tells only that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<DateTime>,
    /// The rules that it was played by, if they are known.
    #[serde(rename = "evf_mode", default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<PlayedMode>,
    /// The level of logic that it was dealt at, for which EVF has no mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Mode>,
    /// The key of its table, and how it ended, for a game that was played or kept here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// Whether the player had help, or could have known the board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// The time from the first dig to the move that ends the game, or else to the last event.
    pub ms: u64,
    pub record: Record,
    /// How many of the first moves are those of the replay that the player took over.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub inherited: usize,
    /// The name as the file has it, if its encoding had to be guessed.
    #[serde(skip)]
    pub name_bytes: Option<Vec<u8>>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Replay {
    /// Makes a replay of which nothing else is known.
    pub fn new(player: Name, record: Record, ms: u64) -> Self {
        Self {
            player,
            ended: None,
            began: None,
            mode: None,
            level: None,
            table: None,
            result: None,
            assisted: false,
            ms,
            record,
            inherited: 0,
            name_bytes: None,
        }
    }

    /// The kind of board that was dealt for it. Other programs deal classic ones unless they say so.
    pub fn dealt_mode(&self) -> Option<Mode> {
        let mode = self.mode.map_or(Some(Mode::Classic), PlayedMode::dealt);
        self.level.or(mode).filter(|_| !self.record.starts_dug)
    }

    pub fn is_no_luck(&self) -> bool {
        self.dealt_mode() == Some(Mode::NoLuck)
    }

    /// When it was played, by the clock of this place unless the file gives the player's own.
    pub fn local_time(&self) -> Option<DateTime> {
        let here = |ended: Timestamp| TimeZone::system().to_datetime(ended);
        self.began.or(self.ended.map(here))
    }

    /// Whether `name` is the player's, also where that was guessed to be in another encoding.
    pub fn is_by(&self, name: &Name) -> bool {
        name.is_same_player(&self.player)
            || (self.name_bytes.as_ref()).is_some_and(|bytes| name.could_be(bytes))
    }
}

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Board(Layout),
    Replay(Replay),
    Race(Race),
}

impl Content {
    /// A replay's layout starts where its player did.
    pub fn layout(&self) -> &Layout {
        match self {
            Self::Board(layout) => layout,
            Self::Race(race) => &race.layout,
            Self::Replay(replay) => &replay.record.layout,
        }
    }
}
