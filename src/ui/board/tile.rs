//! What one cell of a board shows, and in which colours.

use ratatui_core::style::Color;

use crate::board::{Board, Cell, Outcome, Pos};
use crate::ui::Look;
use crate::ui::look::{BoardColours, TileColours};

/// The whole percentages at which the colours of the odds map begin.
pub const ODDS_BANDS: [u8; 5] = [0, 10, 20, 35, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Hidden,
    Question,
    Flag,
    /// 0 is an open cell with nothing on it.
    Number(u8),
    /// A number whose flags are complete, with nothing left to open.
    Finished(u8),

    Mine,
    Exploded,
    WrongFlag,
    /// A mine of a board that was won.
    FoundMine,

    /// A number that a proof uses.
    Clue(u8),
    /// A hidden cell beside such a number, or the best guess.
    Candidate,
    Safe {
        flagged: bool,
    },
    CertainMine {
        flagged: bool,
    },
    /// The chance of a mine in whole percent. It is not certain, even at 0 or 100.
    Odds(u8),
}

/// What the player's hand, or an ending, is doing to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Plain,
    Hovered,
    Pressed,
    Selected,
    Wave(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub symbol: Symbol,
    /// The mark stands to the right of the glyph, as does the letter by which a proof calls a number.
    pub mark: char,
    pub light: Highlight,
}

impl Symbol {
    /// A cell as the player sees it. Once the game has ended, that includes the mines.
    #[inline]
    pub fn at(pos: Pos, board: &Board) -> Self {
        let is_mine = || board.layout().is_mine(pos);
        match (board.cell(pos), board.outcome()) {
            (Cell::Dug(number), None) if number > 0 && is_finished(pos, number, board) => {
                Self::Finished(number)
            }
            (Cell::Dug(number), _) => Self::Number(number),
            (Cell::Exploded, _) => Self::Exploded,
            (_, Some(Outcome::Won)) => Self::FoundMine,
            (Cell::Flagged, Some(Outcome::Lost)) if !is_mine() => Self::WrongFlag,
            (Cell::Flagged, _) => Self::Flag,
            (_, Some(Outcome::Lost)) if is_mine() => Self::Mine,
            _ => Self::Hidden,
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Number(_) | Self::Finished(_) | Self::Clue(_))
    }
}

fn is_finished(pos: Pos, number: u8, board: &Board) -> bool {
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

impl Tile {
    pub fn of(symbol: Symbol) -> Self {
        Self {
            symbol,
            mark: ' ',
            light: Highlight::Plain,
        }
    }

    pub fn lit(self, light: Highlight) -> Self {
        Self { light, ..self }
    }

    /// Whether it stands above the open cells.
    pub fn is_raised(self) -> bool {
        let is_uncovered =
            self.symbol.is_open() || matches!(self.symbol, Symbol::Mine | Symbol::Exploded);
        !is_uncovered && self.light != Highlight::Pressed
    }

    /// The glyph, and the mark to its right.
    pub fn characters(self, Look { theme, glyphs, .. }: &Look) -> [char; 2] {
        let glyph = match self.symbol {
            Symbol::Number(0) | Symbol::Clue(0) => ' ',
            Symbol::Number(number) | Symbol::Finished(number) | Symbol::Clue(number) => {
                char::from(b'0' + number)
            }
            Symbol::Hidden => glyphs.hidden,
            Symbol::Question | Symbol::Candidate => '?',
            Symbol::Flag | Symbol::FoundMine => glyphs.flag,
            Symbol::Mine => glyphs.mine,
            Symbol::Exploded => glyphs.exploded,
            Symbol::WrongFlag => glyphs.wrong_flag,
            Symbol::Safe { flagged: false } => glyphs.safe,
            Symbol::Safe { flagged: true } => return [glyphs.wrong_flag, glyphs.safe],
            Symbol::CertainMine { flagged: false } => glyphs.certain_mine,
            Symbol::CertainMine { flagged: true } => return [glyphs.flag, glyphs.certain_mine],
            // The colour gives the chance, and a dot tells the cell from the next.
            Symbol::Odds(_) if theme.has_colour && glyphs.is_unicode => glyphs.empty,
            Symbol::Odds(percent) => glyphs.odds[odds_band(percent)],
        };
        [glyph, self.mark]
    }

    pub fn face(self, colours: &BoardColours, is_chequered: bool) -> TileColours {
        let top = if is_chequered {
            colours.chequer
        } else {
            colours.hidden.top
        };
        let open = |inks: [Color; 8], number: u8| TileColours {
            ink: inks[usize::from(number.clamp(1, 8)) - 1],
            top: colours.open[usize::from(is_chequered)],
        };
        match (self.light, self.symbol) {
            // The cursor would hide the colour of an explosion.
            (_, Symbol::Exploded) | (Highlight::Wave(Outcome::Lost), _) => colours.exploded,
            (Highlight::Wave(Outcome::Won), _) => colours.safe,
            (Highlight::Selected, _) => colours.cursor,
            (Highlight::Pressed, _) => colours.hovered_open,
            (Highlight::Hovered, symbol) if symbol.is_open() => colours.hovered_open,
            (Highlight::Hovered, _) => colours.hovered_hidden,
            (_, Symbol::Hidden | Symbol::Question) => TileColours {
                top,
                ..colours.hidden
            },
            (_, Symbol::Flag) => TileColours {
                ink: colours.flag,
                top,
            },
            (_, Symbol::Number(n)) => open(colours.numbers, n),
            (_, Symbol::Finished(n)) => open(colours.spent, n),
            (_, Symbol::Mine) => colours.mine,
            (_, Symbol::WrongFlag) => colours.wrong_flag,
            (_, Symbol::FoundMine) => colours.found_mine,
            (_, Symbol::Clue(_)) => colours.clue,
            (_, Symbol::Candidate) => colours.candidate,
            (_, Symbol::Safe { .. }) => colours.safe,
            (_, Symbol::CertainMine { .. }) => colours.certain_mine,
            (_, Symbol::Odds(percent)) => colours.ramp[odds_band(percent)],
        }
    }
}
