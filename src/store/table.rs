//! The kinds of game. Scores, statistics and streaks are kept for each, and players know it as a table.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Mode, Preset};
use crate::round::{Origin, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Table {
    /// A board that was dealt at a preset size.
    Preset(Mode, Preset),
    Daily,
    /// Any other board, by its width, height and mines.
    Custom(u16, u16, u32),
    Rush,
    Standard2048,
    Timed2048,
    Breakout,
}

impl Table {
    pub const OF_SIDE_GAMES: [Self; 3] = [Self::Standard2048, Self::Timed2048, Self::Breakout];

    /// The key under which `stats` counts all custom tables together.
    pub const ALL_CUSTOM: &str = "custom";

    pub fn key_in_stats(self) -> String {
        match self {
            Self::Custom(..) => Self::ALL_CUSTOM.to_owned(),
            _ => self.to_string(),
        }
    }

    pub fn of_presets() -> impl Iterator<Item = Self> {
        Mode::ALL
            .into_iter()
            .flat_map(|mode| Preset::ALL.map(|preset| Self::Preset(mode, preset)))
    }

    pub fn with_scores() -> impl Iterator<Item = Self> {
        Self::of_presets()
            .chain([Self::Rush])
            .chain(Self::OF_SIDE_GAMES)
    }

    /// The table whose scores `round` enters if it is won.
    pub fn entered_by(round: &Round) -> Option<Self> {
        Self::dealt_at(round.origin).filter(|_| round.flags.is_ranked())
    }

    /// `None` unless the board was dealt at a preset size.
    pub fn dealt_at(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Dealt { size, mode, .. } => Some(Self::Preset(mode, size.preset()?)),
            _ => None,
        }
    }

    pub fn with_key(key: &str) -> Option<Self> {
        let custom = || {
            let (width, (height, mines)) = key
                .split_once('x')
                .and_then(|(width, rest)| Some((width, rest.split_once('/')?)))?;
            Some(Self::Custom(
                width.parse().ok()?,
                height.parse().ok()?,
                mines.parse().ok()?,
            ))
        };
        let mut named = Self::with_scores().chain([Self::Daily]);
        named.find(|table| table.to_string() == key).or_else(custom)
    }

    pub fn title(self) -> String {
        match self {
            Self::Preset(Mode::NoGuess, preset) => preset.title().to_owned(),
            Self::Preset(mode, preset) => format!("{} {}", preset.title(), mode.name()),
            Self::Daily => "Daily".to_owned(),
            Self::Custom(width, height, mines) => format!("{width}x{height}/{mines}"),
            Self::Rush => "Rush".to_owned(),
            Self::Standard2048 => "2048".to_owned(),
            Self::Timed2048 => "2048 timed".to_owned(),
            Self::Breakout => "Breakout".to_owned(),
        }
    }
}

/// The table's key in files, commands and JSON, such as `easy-classic`. Stored scores rely on it,
/// and so on the titles.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_lowercase().replace(' ', "-"))
    }
}

impl From<Table> for String {
    fn from(table: Table) -> Self {
        table.to_string()
    }
}

impl TryFrom<String> for Table {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        Self::with_key(&key).ok_or_else(|| format!("there is no table {key}"))
    }
}
