//! The score tables that there are.

use crate::board::{Mode, Preset};
use crate::round::{Origin, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Mines(Mode, Preset),
    Rush,
    Standard2048,
    Timed2048,
    Breakout,
}

impl Table {
    pub const OF_SIDE_GAMES: [Self; 3] = [Self::Standard2048, Self::Timed2048, Self::Breakout];

    pub fn of_minesweeper() -> impl Iterator<Item = Self> {
        Mode::ALL
            .into_iter()
            .flat_map(|mode| Preset::ALL.map(|preset| Self::Mines(mode, preset)))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::of_minesweeper()
            .chain([Self::Rush])
            .chain(Self::OF_SIDE_GAMES)
    }

    /// The table that `round` enters if it is won.
    pub fn entered_by(round: &Round) -> Option<Self> {
        Self::dealt_at(round.origin).filter(|_| round.standing.is_ranked())
    }

    /// That of a board that was dealt at a preset.
    pub fn dealt_at(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Dealt { size, mode, .. } => Some(Self::Mines(mode, size.preset()?)),
            _ => None,
        }
    }

    /// Its name in files and in JSON output, which never changes.
    pub fn key(self) -> String {
        let (mode, preset) = match self {
            Self::Mines(mode, preset) => (mode, preset),
            Self::Rush => return "rush".to_owned(),
            Self::Standard2048 => return "2048".to_owned(),
            Self::Timed2048 => return "2048-timed".to_owned(),
            Self::Breakout => return "breakout".to_owned(),
        };
        let size = match preset {
            Preset::Easy => "easy",
            Preset::Medium => "medium",
            Preset::Hard => "hard",
            Preset::Evil => "evil",
        };
        match mode {
            Mode::NoGuess => size.to_owned(),
            _ => format!("{size}-{}", mode.name()),
        }
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::all().find(|table| table.key() == key)
    }

    pub fn title(self) -> String {
        match self {
            Self::Mines(Mode::NoGuess, preset) => preset.title().to_owned(),
            Self::Mines(mode, preset) => format!("{} {}", preset.title(), mode.name()),
            Self::Rush => "Rush".to_owned(),
            Self::Standard2048 => "2048".to_owned(),
            Self::Timed2048 => "2048 timed".to_owned(),
            Self::Breakout => "Breakout".to_owned(),
        }
    }
}
