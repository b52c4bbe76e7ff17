//! The sizes that a cell can have on the screen. A character is about twice as tall as it is wide,
//! so each is near square.

use ratatui_core::layout::Rect;

use crate::ui::Look;

/// Easy needs this many rows for digits of blocks. In a lower window no board gets them unasked, so that
/// a lesson looks like a game.
const ROWS_FOR_BLOCK_DIGITS: u16 = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub columns: u16,
    pub rows: u16,
}

impl CellSize {
    pub const SMALL: Self = Self::of(1);
    pub const MEDIUM: Self = Self::of(2);
    pub const LARGE: Self = Self::of(4);

    const fn of(rows: u16) -> Self {
        Self {
            columns: 2 * rows,
            rows,
        }
    }

    /// The largest comes first. Three rows are too few for a digit of blocks and too many for one of text,
    /// so only pixels have that size.
    pub fn all(look: &Look) -> Vec<Self> {
        let has = |size: &Self| size.rows != 3 || look.has_pixels;
        (1..=4).rev().map(Self::of).filter(has).collect()
    }

    /// Whether a board that fits may get this size without the player's asking.
    pub fn suits(self, window: Rect, look: &Look) -> bool {
        self != Self::LARGE || look.has_pixels || window.height >= ROWS_FOR_BLOCK_DIGITS
    }

    /// The size that the player's setting makes of this one. Some cells always stay in view.
    pub fn stepped(self, window: Rect, look: &Look) -> Self {
        let mut all = Self::all(look);
        all.retain(|it| {
            it.rows <= self.rows
                || (window.height >= 4 * it.rows + 8 && window.width >= 8 * it.columns)
        });
        let place = all.iter().position(|&it| it == self).unwrap_or(0);
        all[place
            .saturating_add_signed(-isize::from(look.cell_steps))
            .min(all.len() - 1)]
    }

    /// Whether its last column and part of its last row are the gap to the next cell.
    pub fn has_gaps(self) -> bool {
        self != Self::SMALL
    }

    /// The column and the row of the character in the middle of its tile.
    pub fn middle(self) -> (u16, u16) {
        ((self.columns - 1) / 2, (self.rows - 1) / 2)
    }
}
