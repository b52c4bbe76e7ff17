//! What the player can set. The file and the Settings screen both read the table here.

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GlyphChoice {
    /// Unicode in a UTF-8 locale.
    #[default]
    Auto,
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellChoice {
    /// The largest at which the board fits.
    #[default]
    Auto,
    Larger,
    Smaller,
    /// Two columns by one row.
    Small,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    Friendly,
    /// The first dig, the mouse and a restart work as in the programs that ranked players use.
    Tournament,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub name: Name,
    pub rules: Rules,
    pub theme: ThemeChoice,
    pub glyphs: GlyphChoice,
    pub cells: CellChoice,
    pub only_characters: bool,
    pub mouse: bool,
    /// Whether hints, odds and undo work in a ranked game.
    pub aids: bool,
    pub marks: bool,
    pub wrap: bool,
    pub auto_pause: bool,
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: Name::default(),
            rules: Rules::default(),
            theme: ThemeChoice::default(),
            glyphs: GlyphChoice::default(),
            cells: CellChoice::default(),
            only_characters: false,
            mouse: true,
            aids: true,
            marks: false,
            wrap: false,
            auto_pause: true,
            keymap: Keymap::default(),
        }
    }
}

/// A setting that has one of a few values, which `get` and `set` know by their place in `values`.
pub struct Setting {
    /// The setting's name in `settings.json`.
    pub key: &'static str,
    pub label: &'static str,
    pub purpose: &'static str,
    pub values: &'static [&'static str],
    pub get: fn(&Settings) -> usize,
    pub set: fn(&mut Settings, usize),
}

/// In the file these are `false` and `true`.
pub const SWITCH: &[&str] = &["off", "on"];

pub const SETTINGS: &[Setting] = &[
    Setting {
        key: "theme",
        label: "Theme",
        purpose: "High contrast suits colour-blind players.",
        values: &["default", "light", "high contrast", "retro", "no colour"],
        get: |settings| settings.theme as usize,
        set: |settings, value| {
            use ThemeChoice::*;
            settings.theme = [Default, Light, HighContrast, Retro, NoColour][value];
        },
    },
    Setting {
        key: "glyphs",
        label: "Glyphs",
        purpose: "Auto is Unicode in a UTF-8 locale.",
        values: &["auto", "unicode", "ascii"],
        get: |settings| settings.glyphs as usize,
        set: |settings, value| {
            settings.glyphs = [GlyphChoice::Auto, GlyphChoice::Unicode, GlyphChoice::Ascii][value]
        },
    },
    Setting {
        key: "cells",
        label: "Cells",
        purpose: "Auto is as large as fits. With larger cells, a board may scroll.",
        values: &["auto", "larger", "smaller", "small"],
        get: |settings| settings.cells as usize,
        set: |settings, value| {
            use CellChoice::*;
            settings.cells = [Auto, Larger, Smaller, Small][value];
        },
    },
    Setting {
        key: "graphics",
        label: "Graphics",
        purpose: "Auto draws the board in pixels where the terminal can.",
        values: &["auto", "characters"],
        get: |settings| settings.only_characters.into(),
        set: |settings, value| settings.only_characters = value == 1,
    },
    Setting {
        key: "rules",
        label: "Rules",
        purpose: "Tournament makes the mouse and F2 work as in Minesweeper Arbiter.",
        values: &["friendly", "tournament"],
        get: |settings| settings.rules as usize,
        set: |settings, value| settings.rules = [Rules::Friendly, Rules::Tournament][value],
    },
    Setting {
        key: "mouse",
        label: "Mouse",
        purpose: "Off leaves the mouse to the terminal.",
        values: SWITCH,
        get: |settings| settings.mouse.into(),
        set: |settings, value| settings.mouse = value == 1,
    },
    Setting {
        key: "aids",
        label: "Hints",
        purpose: "Off keeps hints, odds and undo from spoiling a ranked game.",
        values: SWITCH,
        get: |settings| settings.aids.into(),
        set: |settings, value| settings.aids = value == 1,
    },
    Setting {
        key: "marks",
        label: "Marks",
        purpose: "The flag key turns a flag into a question mark.",
        values: SWITCH,
        get: |settings| settings.marks.into(),
        set: |settings, value| settings.marks = value == 1,
    },
    Setting {
        key: "wrap",
        label: "Wrap",
        purpose: "The cursor leaves at one edge and enters at the other.",
        values: SWITCH,
        get: |settings| settings.wrap.into(),
        set: |settings, value| settings.wrap = value == 1,
    },
    Setting {
        key: "auto-pause",
        label: "Auto-pause",
        purpose: "A running game pauses when you turn to another window.",
        values: SWITCH,
        get: |settings| settings.auto_pause.into(),
        set: |settings, value| settings.auto_pause = value == 1,
    },
];
