//! What the player can set.

use crate::formats::Name;
use crate::input::Keymap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeChoice {
    #[default]
    Default,
    Light,
    HighContrast,
    Retro,
    NoColour,
}

impl ThemeChoice {
    pub const ALL: [Self; 5] = [
        Self::Default,
        Self::Light,
        Self::HighContrast,
        Self::Retro,
        Self::NoColour,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Light => "light",
            Self::HighContrast => "high contrast",
            Self::Retro => "retro",
            Self::NoColour => "no colour",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GlyphChoice {
    /// Unicode in a UTF-8 locale.
    #[default]
    Auto,
    Unicode,
    Ascii,
}

impl GlyphChoice {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Unicode, Self::Ascii];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Unicode => "unicode",
            Self::Ascii => "ascii",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellChoice {
    /// As large as fits.
    #[default]
    Auto,
    Small,
}

impl CellChoice {
    pub const ALL: [Self; 2] = [Self::Auto, Self::Small];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Small => "small",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub name: Name,
    pub theme: ThemeChoice,
    pub glyphs: GlyphChoice,
    pub cells: CellChoice,
    pub mouse: bool,
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: Name::default(),
            theme: ThemeChoice::default(),
            glyphs: GlyphChoice::default(),
            cells: CellChoice::default(),
            mouse: true,
            keymap: Keymap::default(),
        }
    }
}
