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
    /// Whether cells may be larger than two columns.
    pub large_cells: bool,
    /// Whether an image lies over each tile.
    pub has_pixels: bool,
}
