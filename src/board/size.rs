//! What a player asks for: a grid and a number of mines.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BoardError, Grid};

/// The sizes that have names and score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    Easy,
    Medium,
    Hard,
    Evil,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    pub fn size(self) -> Size {
        let (width, height, mines) = match self {
            Self::Easy => (9, 9, 10),
            Self::Medium => (16, 16, 40),
            Self::Hard => (30, 16, 99),
            Self::Evil => (30, 20, 130),
        };
        Size {
            grid: Grid { width, height },
            mines,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Evil => "Evil",
        }
    }

    fn named(name: &str) -> Option<Self> {
        match name {
            "easy" | "beginner" => Some(Self::Easy),
            "medium" | "intermediate" => Some(Self::Medium),
            "hard" | "expert" => Some(Self::Hard),
            "evil" => Some(Self::Evil),
            _ => None,
        }
    }
}

/// A grid and the mines wanted on it, which may be more than fit.
///
/// ```
/// use minesweeper::board::Size;
///
/// assert_eq!("Expert".parse(), Size::new(30, 16, 99));
/// assert_eq!("30x16/99".parse(), Size::new(30, 16, 99));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    pub(super) grid: Grid,
    pub(super) mines: u32,
}

impl Size {
    /// A size with sides of 2 to 1000 cells.
    pub fn new(width: usize, height: usize, mines: u32) -> Result<Self, BoardError> {
        Ok(Self {
            grid: Grid::with_sides_from(2, width, height)?,
            mines,
        })
    }

    /// The width and height.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The mines wanted.
    pub fn mines(self) -> u32 {
        self.mines
    }

    pub(crate) fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.size() == self)
    }

    /// The mines that fit around an opening in the middle.
    pub(crate) fn room(self) -> u32 {
        self.grid.area() as u32 - u32::from(self.grid.width.min(3) * self.grid.height.min(3))
    }

    /// A layout may be one cell wide; a size that is dealt may not.
    pub(crate) fn playable(self) -> Self {
        Self {
            grid: Grid {
                width: self.grid.width.max(2),
                height: self.grid.height.max(2),
            },
            ..self
        }
    }

    /// Mines per cell.
    pub(crate) fn density(self) -> f64 {
        f64::from(self.mines) / self.grid.area() as f64
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.grid.width, self.grid.height, self.mines)
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = text.trim().to_lowercase();
        if let Some(preset) = Preset::named(&text) {
            return Ok(preset.size());
        }
        let (width, rest) = text.split_once(['x', '×']).ok_or(BoardError::NotASize)?;
        let (height, mines) = rest
            .split_once(['/', 'x', '×'])
            .ok_or(BoardError::NotASize)?;
        let side = |digits: &str| match digits.trim().parse::<usize>() {
            Ok(cells) => Ok(cells),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
            Err(_) => Err(BoardError::NotASize),
        };
        let mines = mines.trim().parse().map_err(|_| BoardError::NotASize)?;
        Self::new(side(width)?, side(height)?, mines)
    }
}

impl TryFrom<String> for Size {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

/// The logic that a deal must yield to. Gentle, tricky and fiendish are *levels*: kinds of no-guess board, told
/// apart by their `Grade`, which the placer counts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// From the start cell, some cell can always be proven safe.
    #[default]
    NoGuess,
    /// Mines fall at random.
    Classic,
    /// Single numbers clear the board.
    Gentle,
    /// Three times or more it takes two numbers together, and it never takes more.
    Tricky,
    /// Three times or more it takes a group of three or more numbers.
    Fiendish,
    /// Mines fall at random, and the game is played by the rule of the placer's `NoLuck`.
    NoLuck,
}

impl Mode {
    /// Every mode, in the order of the menus.
    pub(crate) const ALL: [Self; 6] = [
        Self::NoGuess,
        Self::Gentle,
        Self::Tricky,
        Self::Fiendish,
        Self::NoLuck,
        Self::Classic,
    ];
    pub(crate) const LEVELS: [Self; 3] = [Self::Gentle, Self::Tricky, Self::Fiendish];

    pub(crate) fn index(self) -> usize {
        Self::ALL.iter().position(|&mode| mode == self).unwrap_or(0)
    }

    pub(crate) fn is_level(self) -> bool {
        Self::LEVELS.contains(&self)
    }

    /// The mode's name in files, on the command line and on screen.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Classic => "classic",
            Self::NoLuck => "no-luck",
            Self::Gentle => "gentle",
            Self::Tricky => "tricky",
            Self::Fiendish => "fiendish",
        }
    }
}
