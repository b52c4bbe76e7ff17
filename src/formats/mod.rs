//! Bytes to boards, positions and replays, and back. A file per format.

mod avf;
mod bytes;
pub mod code;
mod detect;
mod error;
pub mod evf;
pub mod json;
pub mod layout_text;
pub mod mbf;
mod mouse;
mod name;
pub mod position_text;
mod range_coder;
mod rawvf;
pub mod tatham;
#[cfg(test)]
mod tests;
pub mod text;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::board::{Layout, Record};
pub use detect::{read, read_argument};
pub use error::{FormatError, Place};
pub use name::Name;

/// A game that can be watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub player: Name,
    /// When it ended, if that is known.
    pub ended: Option<Timestamp>,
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
