//! The sizes that a cell can have on the screen, and how a tile is drawn in each.
//!
//! Every character belongs to one cell, so a click lands on the tile that is drawn under it. A large
//! cell keeps its last column and half a row as the gap to the next.

use ratatui_core::style::{Modifier, Style};

use super::{Light, Sign, Tile};
use crate::ui::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub columns: u16,
    pub rows: u16,
}

impl CellSize {
    pub const SMALL: Self = Self {
        columns: 2,
        rows: 1,
    };
    pub const WIDE: Self = Self {
        columns: 3,
        rows: 1,
    };
    pub const MEDIUM: Self = Self {
        columns: 4,
        rows: 2,
    };
    pub const LARGE: Self = Self {
        columns: 6,
        rows: 3,
    };
    pub const HUGE: Self = Self {
        columns: 8,
        rows: 4,
    };

    pub fn has_gaps(self) -> bool {
        self.rows > 1
    }

    /// Tells `put` the column, the row, the character and the style of each part of `tile`.
    pub fn draw(
        self,
        tile: Tile,
        is_odd: bool,
        look: &Look,
        mut put: impl FnMut(u16, u16, char, Style),
    ) {
        let face = tile.face(&look.theme.board, is_odd && !self.has_gaps());
        let ground = Style::new().bg(look.theme.board.ground);
        let top = Style::new()
            .fg(face.ink)
            .bg(face.top)
            .add_modifier(emphasis(tile, look));
        let label = self.label(tile, look);
        let width = self.columns - u16::from(self.has_gaps());
        let (middle_column, middle_row) = ((width - 1) / 2, (self.rows - 1) / 2);
        for row in 0..self.rows {
            let (filler, style) = match (self.rows, row) {
                _ if face.top == look.theme.board.ground => (' ', top),
                (2, 1) | (4, 3) => ('▀', ground.fg(face.edge)),
                (3, 0) => ('▄', ground.fg(face.top)),
                (3, 2) => ('▂', top.fg(face.edge)),
                _ => (' ', top),
            };
            for column in 0..width {
                let in_label = (column + 1)
                    .checked_sub(middle_column)
                    .filter(|_| row == middle_row);
                match in_label.and_then(|place| label.get(usize::from(place))) {
                    Some(&character) if character != ' ' => put(column, row, character, top),
                    _ if self.is_outlined(tile, look) => {
                        put(column, row, self.outline(column, row), top.not_bold())
                    }
                    _ => put(column, row, filler, style),
                }
            }
            if self.has_gaps() {
                put(width, row, ' ', ground);
            }
        }
    }

    /// The three characters around the middle of the tile.
    fn label(self, tile: Tile, look: &Look) -> [char; 3] {
        let [glyph, mark] = tile.characters(look);
        let colours = &look.theme.board;
        let is_told_apart_by_colour =
            look.glyphs.is_unicode && colours.chequer != colours.hidden.top;
        let digit = |digit: u8| char::from(b'0' + digit);
        match tile.sign {
            Sign::Hidden if self.has_gaps() || is_told_apart_by_colour => [' '; 3],
            Sign::Hidden if tile.light == Light::Pressed => [' '; 3],
            Sign::Hidden if look.theme.has_colour => [' ', look.glyphs.empty, tile.mark],
            Sign::Odds(0) if self.has_gaps() => ['<', '1', '%'],
            Sign::Odds(percent @ 1..10) if self.has_gaps() => [' ', digit(percent), '%'],
            Sign::Odds(percent) if self.has_gaps() => {
                let percent = percent.min(99);
                [digit(percent / 10), digit(percent % 10), '%']
            }
            _ => [' ', glyph, mark],
        }
    }

    /// With no colour to fill it, a hidden tile is shaded or drawn in lines.
    fn is_outlined(self, tile: Tile, look: &Look) -> bool {
        !look.theme.has_colour
            && self.has_gaps()
            && !tile.sign.is_open()
            && tile.light != Light::Pressed
    }

    fn outline(self, column: u16, row: u16) -> char {
        const BOX: [[char; 3]; 3] = [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']];
        let side = usize::from(column > 0) + usize::from(column == self.columns - 2);
        match (self.rows, row) {
            (2, 0) => '▒',
            (2, _) | (_, 3..) => ' ',
            _ => BOX[usize::from(row)][side],
        }
    }
}

/// Where there is no colour, these alone set a tile off.
fn emphasis(tile: Tile, look: &Look) -> Modifier {
    let is_quiet = matches!(tile.sign, Sign::Hidden | Sign::Spent(_) | Sign::Odds(_));
    let weight = if is_quiet {
        Modifier::empty()
    } else {
        Modifier::BOLD
    };
    match (tile.light, tile.sign) {
        _ if look.theme.has_colour => weight,
        (Light::Selected | Light::Wave(_), _) => weight | Modifier::REVERSED,
        (Light::Hovered, _) | (_, Sign::Clue(_) | Sign::Exploded) => {
            Modifier::BOLD | Modifier::UNDERLINED
        }
        _ => weight,
    }
}
