//! The rules that a replay was played by.

use serde::{Deserialize, Serialize};

use crate::board::Mode;

/// A mode by the number that EVF and RMV give it, so that an imported one survives an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct PlayedMode(u16);

#[derive(Debug, thiserror::Error)]
#[error("mode {0} is not supported: its chords or flags follow other rules")]
pub struct UnsupportedMode(u16);

impl PlayedMode {
    pub const STANDARD: Self = Self(0);
    pub const REPLAYED_BOARD: Self = Self(1);
    pub(super) const DENSITY: Self = Self(3);
    pub const HELPED: Self = Self(2);
    const CLASSIC_WITH_OPENING: Self = Self(4);
    pub(super) const NO_GUESS: Self = Self(5);
    const NO_LUCK: Self = Self(7);

    /// The kind of board that it deals, if this game has the like.
    pub fn dealt(self) -> Option<Mode> {
        match self.0 {
            // Windows 7's rules differ only in that the first dig is an opening.
            0 | 3 | 4 | u16::MAX => Some(Mode::Classic),
            5 | 6 => Some(Mode::NoGuess),
            7 => Some(Mode::NoLuck),
            _ => None,
        }
    }
}

impl From<Mode> for PlayedMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::CLASSIC_WITH_OPENING,
            Mode::NoLuck => Self::NO_LUCK,
            _ => Self::NO_GUESS,
        }
    }
}

impl TryFrom<u16> for PlayedMode {
    type Error = UnsupportedMode;

    fn try_from(number: u16) -> Result<Self, UnsupportedMode> {
        match number {
            0..=10 | u16::MAX => Ok(Self(number)),
            _ => Err(UnsupportedMode(number)),
        }
    }
}

impl From<PlayedMode> for u16 {
    fn from(mode: PlayedMode) -> Self {
        mode.0
    }
}
