//! A tile in characters.
//!
//! Every character belongs to one cell, so a click lands on the tile that is drawn under it. A
//! character has two colours, so a gap cannot pass through one that holds part of a symbol. Where
//! that leaves no room for gaps, a chequer shows the grid.

use ratatui_core::style::{Color, Modifier, Style};

use super::art::{self, Art};
use super::{CellSize, Highlight, Symbol, Tile};
use crate::ui::Look;
use crate::ui::look::TileColours;

pub struct Drawing<'a> {
    tile: Tile,
    size: CellSize,
    look: &'a Look,
    face: TileColours,
    art: Option<Art>,
}

impl<'a> Drawing<'a> {
    pub fn new(tile: Tile, size: CellSize, is_odd: bool, look: &'a Look) -> Self {
        Self {
            tile,
            size,
            look,
            face: tile.face(&look.theme.board, is_odd && size == CellSize::SMALL),
            art: art::of(tile.symbol).filter(|_| size == CellSize::LARGE),
        }
    }

    pub fn at(&self, column: u16, row: u16) -> (char, Style) {
        let on_face = |ink| Style::new().fg(ink).bg(self.face.top);
        let plain = on_face(self.face.ink).add_modifier(self.emphasis());
        if let Some(character) = self.sign_at(column, row) {
            return (character, plain);
        }
        let rim = match self.face.top {
            _ if self.size == CellSize::SMALL => None,

            Color::Reset => self
                .shading_at(column, row)
                .map(|character| (character, plain.not_bold())),
            _ => self
                .gap_at(column, row)
                .or_else(|| self.shine_at(column, row)),
        };
        rim.unwrap_or((' ', plain))
    }

    /// The last column that the tile fills, and its last row, of which it may fill a part.
    fn last(&self) -> (u16, u16) {
        let gap = u16::from(self.size.has_gaps());
        (self.size.columns - 1 - gap, self.size.rows - 1)
    }

    fn sign_at(&self, column: u16, row: u16) -> Option<char> {
        let (right, bottom) = self.last();
        let character = match self.art {
            Some(_) if (column, row) == (right, 1) => self.tile.mark,
            Some(art) => art
                .get(usize::from(row))?
                .chars()
                .nth(column.checked_sub(1)?.into())?,
            None if row != bottom / 2 => return None,
            None => *self
                .label()
                .get(usize::from((column + 1).checked_sub(right / 2)?))?,
        };
        (character != ' ').then_some(character)
    }

    /// The three characters around the middle of the tile.
    fn label(&self) -> [char; 3] {
        let (tile, look, is_small) = (self.tile, self.look, self.size == CellSize::SMALL);
        let [glyph, mark] = tile.characters(look);
        let colours = &look.theme.board;
        // The cursor's colour does not tell a hidden cell from a blank one.
        let is_chequered = look.glyphs.is_unicode
            && colours.chequer != colours.hidden.top
            && tile.light != Highlight::Selected;
        let digit = |digit: u8| char::from(b'0' + digit);
        match tile.symbol {
            Symbol::Hidden
                if (!is_small && tile.light != Highlight::Selected)
                    || is_chequered
                    || tile.light == Highlight::Pressed =>
            {
                [' '; 3]
            }
            Symbol::Hidden if look.theme.has_colour || !is_small => {
                [' ', look.glyphs.empty, tile.mark]
            }
            Symbol::Odds(_) if is_small => [' ', glyph, mark],
            Symbol::Odds(0) => ['<', '1', '%'],
            Symbol::Odds(percent @ 1..10) => [' ', digit(percent), '%'],
            Symbol::Odds(percent) => {
                let percent = percent.min(99);
                [digit(percent / 10), digit(percent % 10), '%']
            }
            _ => [' ', glyph, mark],
        }
    }

    fn gap_at(&self, column: u16, row: u16) -> Option<(char, Style)> {
        let (colours, (right, bottom)) = (&self.look.theme.board, self.last());
        if let Some(bevel) = colours.bevel.filter(|_| self.tile.is_raised()) {
            let shadow = match (column + 1 == self.size.columns, row == bottom) {
                (true, _) => '▐',
                (false, true) => '▂',
                (false, false) => return None,
            };
            return Some((shadow, Style::new().fg(bevel.shadow).bg(self.face.top)));
        }
        let character = match row == bottom {
            _ if column > right => return Some((' ', Style::new().bg(colours.ground))),
            true if self.size == CellSize::MEDIUM => '▅',
            true => '▄',
            false => return None,
        };
        Some((character, Style::new().fg(colours.ground).bg(self.face.top)))
    }

    /// The lit sides of a bevelled tile.
    fn shine_at(&self, column: u16, row: u16) -> Option<(char, Style)> {
        let bevel = self
            .look
            .theme
            .board
            .bevel
            .filter(|_| self.tile.is_raised())?;
        let character = match (column, row) {
            (0, _) => '▎',
            (_, 0) => '▔',
            _ => return None,
        };
        Some((character, Style::new().fg(bevel.light).bg(self.face.top)))
    }

    /// With no colour to fill it, a hidden tile is shaded, and a dot marks the corner of an open one.
    fn shading_at(&self, column: u16, row: u16) -> Option<char> {
        let corner = (self.size.columns - 1, self.size.rows - 1);
        if self.tile.is_raised() {
            (self.art.is_none() && column < corner.0 && row < corner.1).then_some('▒')
        } else {
            ((column, row) == corner).then_some(self.look.glyphs.empty)
        }
    }

    /// Where there is no colour, these alone set a tile off.
    fn emphasis(&self) -> Modifier {
        let Tile { light, symbol, .. } = self.tile;
        let is_quiet = matches!(
            symbol,
            Symbol::Hidden | Symbol::Finished(_) | Symbol::Odds(_)
        );
        // Some fonts have no bold lines or blocks, and take others that do not join.
        let weight = if is_quiet || self.art.is_some() {
            Modifier::empty()
        } else {
            Modifier::BOLD
        };
        match (light, symbol) {
            _ if self.look.theme.has_colour => weight,
            (Highlight::Selected | Highlight::Wave(_), _) => weight | Modifier::REVERSED,
            (Highlight::Hovered, _) | (_, Symbol::Clue(_) | Symbol::Exploded) => {
                Modifier::BOLD | Modifier::UNDERLINED
            }
            _ => weight,
        }
    }
}
