//! What one cell of a board shows, and in which colours.

use ratatui_core::style::Color;

use crate::board::{Board, Cell, Outcome, Pos};
use crate::ui::Look;
use crate::ui::look::{BoardColours, Face};

/// The whole percentages at which the colours of the odds map begin.
pub const ODDS_BANDS: [u8; 5] = [0, 10, 20, 35, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Hidden,
    Question,
    Flag,
    /// 0 is an open cell with nothing on it.
    Number(u8),
    /// A number whose flags are complete, with nothing left to open.
    Spent(u8),

    Mine,
    Exploded,
    WrongFlag,
    /// A mine of a board that was won.
    Swept,

    /// A number that a proof uses.
    Clue(u8),
    /// A hidden cell beside such a number, or the best guess.
    Involved,
    Safe {
        flagged: bool,
    },
    CertainMine {
        flagged: bool,
    },
    /// The chance of a mine in whole percent. It is not certain, even at 0 or 100.
    Odds(u8),

    /// In a report: a move that was slow, from 0 up to 2 for the slowest, and one that has a key.
    Slow(u8),
    Moment(u8),
}

/// What the player's hand, or an ending, is doing to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Light {
    Plain,
    Hovered,
    Pressed,
    Selected,
    Wave(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub sign: Sign,
    /// To the right of the glyph, such as the letter by which a proof calls it.
    pub mark: char,
    pub light: Light,
}

impl Sign {
    /// A cell as the player sees it. Once the game has ended, that includes the mines.
    pub fn at(pos: Pos, board: &Board) -> Self {
        let is_mine = || board.layout().is_mine(pos);
        match (board.cell(pos), board.outcome()) {
            (Cell::Dug(number), None) if number > 0 && is_spent(pos, number, board) => {
                Self::Spent(number)
            }
            (Cell::Dug(number), _) => Self::Number(number),
            (Cell::Exploded, _) => Self::Exploded,
            (_, Some(Outcome::Won)) => Self::Swept,
            (Cell::Flagged, Some(Outcome::Lost)) if !is_mine() => Self::WrongFlag,
            (Cell::Flagged, _) => Self::Flag,
            (_, Some(Outcome::Lost)) if is_mine() => Self::Mine,
            _ => Self::Hidden,
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Number(_) | Self::Spent(_) | Self::Clue(_))
    }
}

fn is_spent(pos: Pos, number: u8, board: &Board) -> bool {
    let mut flags = 0;
    for near in board.grid().neighbours(pos) {
        match board.cell(near) {
            Cell::Normal => return false,
            Cell::Flagged => flags += 1,
            _ => {}
        }
    }
    flags == number
}

fn odds_band(percent: u8) -> usize {
    ODDS_BANDS.partition_point(|&from| from <= percent) - 1
}

fn slow_band(band: u8) -> usize {
    [1, 2, 4][usize::from(band.min(2))]
}

impl Tile {
    pub fn of(sign: Sign) -> Self {
        Self {
            sign,
            mark: ' ',
            light: Light::Plain,
        }
    }

    pub fn lit(self, light: Light) -> Self {
        Self { light, ..self }
    }

    /// Whether it stands above the open cells.
    pub fn is_raised(self) -> bool {
        let is_uncovered = self.sign.is_open() || matches!(self.sign, Sign::Mine | Sign::Exploded);
        !is_uncovered && self.light != Light::Pressed
    }

    /// The glyph, and the mark to its right.
    pub fn characters(self, Look { theme, glyphs, .. }: &Look) -> [char; 2] {
        let glyph = match self.sign {
            Sign::Number(0) | Sign::Clue(0) => ' ',
            Sign::Number(number) | Sign::Spent(number) | Sign::Clue(number) => {
                char::from(b'0' + number)
            }
            Sign::Hidden => glyphs.hidden,
            Sign::Question | Sign::Involved => '?',
            Sign::Flag | Sign::Swept => glyphs.flag,
            Sign::Mine => glyphs.mine,
            Sign::Exploded => glyphs.exploded,
            Sign::WrongFlag => glyphs.wrong_flag,
            Sign::Safe { flagged: false } => glyphs.safe,
            Sign::Safe { flagged: true } => return [glyphs.wrong_flag, glyphs.safe],
            Sign::CertainMine { flagged: false } => glyphs.certain_mine,
            Sign::CertainMine { flagged: true } => return [glyphs.flag, glyphs.certain_mine],
            Sign::Moment(key) => return ['#', char::from(b'0' + key)],
            Sign::Slow(_) if theme.has_colour => ' ',
            Sign::Slow(band) => glyphs.odds[slow_band(band)],
            // Its colour gives the chance, and a dot tells it from the next cell.
            Sign::Odds(_) if theme.has_colour && glyphs.is_unicode => glyphs.empty,
            Sign::Odds(percent) => glyphs.odds[odds_band(percent)],
        };
        [glyph, self.mark]
    }

    pub fn face(self, colours: &BoardColours, is_chequered: bool) -> Face {
        let top = if is_chequered {
            colours.chequer
        } else {
            colours.hidden.top
        };
        let open = |inks: [Color; 8], number: u8| Face {
            ink: inks[usize::from(number.clamp(1, 8)) - 1],
            top: colours.open[usize::from(is_chequered)],
        };
        match (self.light, self.sign) {
            // The cursor would hide the colour of an explosion.
            (_, Sign::Exploded) | (Light::Wave(Outcome::Lost), _) => colours.exploded,
            (Light::Wave(Outcome::Won), _) => colours.safe,
            (Light::Selected, _) => colours.cursor,
            (Light::Pressed, _) => colours.hovered_open,
            (Light::Hovered, sign) if sign.is_open() => colours.hovered_open,
            (Light::Hovered, _) => colours.hovered_hidden,
            (_, Sign::Hidden | Sign::Question) => Face {
                top,
                ..colours.hidden
            },
            (_, Sign::Flag) => Face {
                ink: colours.flag,
                top,
            },
            (_, Sign::Number(n)) => open(colours.numbers, n),
            (_, Sign::Spent(n)) => open(colours.spent, n),
            (_, Sign::Mine) => colours.mine,
            (_, Sign::WrongFlag) => colours.wrong_flag,
            (_, Sign::Swept) => colours.swept,
            (_, Sign::Clue(_)) => colours.clue,
            (_, Sign::Involved) => colours.involved,
            (_, Sign::Safe { .. }) => colours.safe,
            (_, Sign::CertainMine { .. }) => colours.certain_mine,
            (_, Sign::Moment(_)) => colours.certain_mine,
            (_, Sign::Slow(band)) => colours.ramp[slow_band(band)],
            (_, Sign::Odds(percent)) => colours.ramp[odds_band(percent)],
        }
    }
}
