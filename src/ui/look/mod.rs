//! Themes and glyphs.

mod board_colours;
mod glyphs;
#[cfg(test)]
mod tests;
mod theme;

pub use board_colours::{Bevel, BoardColours, TileColours, channels};
pub use glyphs::Glyphs;
pub use theme::{Background, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub glyphs: Glyphs,
    /// By how many sizes cells are larger than the largest at which a board fits.
    pub cell_steps: i8,
    /// Whether an image lies over each tile.
    pub has_pixels: bool,
}
