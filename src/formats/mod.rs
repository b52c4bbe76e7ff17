//! Bytes to boards, positions and replays, and back. A file per format.

mod avf;
mod board_text;
mod bytes;
pub mod code;
mod code_page;
mod detect;
mod error;
pub mod evf;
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
pub mod url;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::board::{Layout, Record};
pub use detect::{read, read_argument, read_position};
pub use error::{FormatError, Place};
pub use name::Name;
pub use played_mode::PlayedMode;

/// A game that can be watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub player: Name,
    /// When it ended, if that is known.
    pub ended: Option<Timestamp>,
    /// The rules that it was played by, if they are known.
    #[serde(rename = "evf_mode", default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<PlayedMode>,
    /// From the first dig to the move that ends the game, or else to the last event.
    pub ms: u64,
    pub record: Record,
}

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Board(Layout),
    Replay(Replay),
}

impl Content {
    /// A replay's layout starts where its player did.
    pub fn layout(&self) -> &Layout {
        match self {
            Self::Board(layout) => layout,
            Self::Replay(replay) => &replay.record.layout,
        }
    }
}
