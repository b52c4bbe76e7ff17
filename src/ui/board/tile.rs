//! How one cell of a board looks.

use ratatui_core::style::Style;

use crate::board::{Board, Cell, Outcome, Pos};
use crate::ui::Look;

/// The two columns of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub glyph: char,
    pub mark: char,
    pub style: Style,
}

impl Tile {
    pub fn new(glyph: char, style: Style) -> Self {
        Self {
            glyph,
            mark: ' ',
            style,
        }
    }
}

impl Look {
    pub fn cell(&self, cell: Cell) -> Tile {
        let Self { theme, glyphs } = self;
        match cell {
            Cell::Normal => Tile::new(glyphs.hidden, theme.hidden),
            Cell::Flagged => Tile::new(glyphs.flag, theme.flag),
            Cell::Exploded => Tile::new(glyphs.exploded, theme.exploded),
            Cell::Dug(number @ 1..=8) => Tile::new(
                char::from(b'0' + number),
                theme.numbers[usize::from(number) - 1],
            ),
            Cell::Dug(_) | Cell::Wall => Tile::new(' ', Style::new()),
        }
    }

    /// A cell as the player sees it. Once the game has ended, that includes the mines.
    pub fn tile(&self, board: &Board, pos: Pos) -> Tile {
        match (
            board.outcome(),
            board.cell(pos),
            board.layout().is_mine(pos),
        ) {
            (Some(Outcome::Won), _, true) => self.cell(Cell::Flagged),
            (Some(Outcome::Lost), Cell::Normal, true) => {
                Tile::new(self.glyphs.mine, self.theme.mine)
            }
            (Some(Outcome::Lost), Cell::Flagged, false) => {
                Tile::new(self.glyphs.wrong_flag, self.theme.wrong_flag)
            }
            (_, cell, _) => self.cell(cell),
        }
    }

    pub fn selected_if(&self, selected: bool, tile: Tile) -> Tile {
        if selected {
            Tile {
                style: self.theme.cursor,
                ..tile
            }
        } else {
            tile
        }
    }
}
