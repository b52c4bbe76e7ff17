//! Themes and glyphs.

mod glyphs;
mod theme;

pub use glyphs::Glyphs;
pub use theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub glyphs: Glyphs,
}
