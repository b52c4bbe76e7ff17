//! Styles, named by role.

use ratatui_core::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, Indexed, LightBlue, LightRed, Magenta, Red,
    Reset, White, Yellow,
};
use ratatui_core::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Under everything else.
    pub base: Style,
    pub dim: Style,
    pub strong: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub notice: Style,
    /// The selected cell or entry.
    pub cursor: Style,
    /// For 1 to 8.
    pub numbers: [Style; 8],
    pub hidden: Style,
    pub flag: Style,
    pub mine: Style,
    pub exploded: Style,
    pub wrong_flag: Style,
    pub wall: Style,
    /// The coach's marks: a number in a proof, a cell beside one, and what is proven.
    pub clue: Style,
    pub involved: Style,
    pub safe: Style,
    pub certain_mine: Style,
    /// For a rising chance of a mine.
    pub shades: [Style; 4],
    /// Solid blocks with a label on them, from red to violet.
    pub rainbow: [Style; 7],
    pub plain_tile: Style,
}

/// The few colours from which a theme's styles are made.
struct Palette {
    ink: Color,
    paper: Color,
    dim: Color,
    accent: Color,
    good: Color,
    bad: Color,
    notice: Color,
    /// Ink for bright backgrounds, and for deep ones.
    dark: Color,
    light: Color,
    cursor: Color,
    blast: Color,
    /// Behind a number that the coach points at, and behind a safe cell.
    marker: Color,
    all_clear: Color,
    /// Each with the ink that reads on it.
    rainbow: [(Color, Color); 7],
    grey: Color,
    numbers: [Color; 8],
}

impl Theme {
    /// The terminal's own sixteen colours, of which these read on dark and on light.
    pub fn terminal() -> Self {
        Self::from(Palette {
            ink: Reset,
            paper: Reset,
            dim: DarkGray,
            accent: LightBlue,
            good: Green,
            bad: LightRed,
            notice: Magenta,
            dark: Black,
            light: White,
            cursor: Cyan,
            blast: Red,
            marker: Yellow,
            all_clear: Green,
            rainbow: [
                (Red, White),
                (LightRed, Black),
                (Yellow, Black),
                (Green, Black),
                (Cyan, Black),
                (Blue, White),
                (Magenta, White),
            ],
            grey: Gray,
            numbers: [
                LightBlue, Green, LightRed, Magenta, Red, Cyan, Reset, DarkGray,
            ],
        })
    }

    pub fn light() -> Self {
        Self::from(Palette {
            ink: Indexed(16),
            paper: Indexed(231),
            dim: Indexed(243),
            accent: Indexed(26),
            good: Indexed(28),
            bad: Indexed(160),
            notice: Indexed(127),
            dark: Indexed(16),
            light: Indexed(231),
            cursor: Cyan,
            blast: Indexed(160),
            marker: Indexed(221),
            all_clear: Indexed(114),
            rainbow: [203, 215, 221, 114, 75, 105, 177].map(|paper| (Indexed(paper), Indexed(16))),
            grey: Indexed(251),
            numbers: [27, 28, 160, 55, 94, 30, 16, 241].map(Indexed),
        })
    }

    /// Bright on black. Good and bad are blue and orange, never green and red, and the common
    /// numbers differ in lightness as well as in hue.
    pub fn high_contrast() -> Self {
        Self::from(Palette {
            ink: Indexed(231),
            paper: Indexed(16),
            dim: Indexed(250),
            accent: Indexed(117),
            good: Indexed(75),
            bad: Indexed(208),
            notice: Indexed(227),
            dark: Indexed(16),
            light: Indexed(16),
            cursor: Cyan,
            blast: Indexed(208),
            marker: Indexed(227),
            all_clear: Indexed(231),
            rainbow: [203, 214, 227, 43, 117, 105, 219].map(|paper| (Indexed(paper), Indexed(16))),
            grey: Indexed(231),
            numbers: [75, 227, 208, 231, 213, 43, 147, 248].map(Indexed),
        })
    }

    pub fn colourless() -> Self {
        let (plain, bold) = (Style::new(), Style::new().bold());
        Self {
            base: plain,
            dim: plain,
            strong: bold,
            accent: bold,
            good: bold,
            bad: bold,
            notice: bold,
            cursor: plain.reversed(),
            numbers: [bold; 8],
            hidden: plain,
            flag: bold,
            mine: bold,
            exploded: bold.underlined(),
            wrong_flag: bold,
            wall: plain,
            clue: bold.underlined(),
            involved: plain,
            safe: bold,
            certain_mine: bold,
            shades: [plain; 4],
            rainbow: [plain.reversed(); 7],
            plain_tile: plain.reversed(),
        }
    }

    /// For the tiles of 2048, from the smallest up: cool colours first, and then round again.
    pub fn tile(&self, rank: usize) -> Style {
        const ORDER: [usize; 7] = [4, 3, 2, 1, 0, 6, 5];
        if rank.is_multiple_of(8) {
            self.plain_tile
        } else {
            self.rainbow[ORDER[rank % 8 - 1]]
        }
    }

    fn from(palette: Palette) -> Self {
        let ink = |colour| Style::new().fg(colour);
        let bold = |colour| ink(colour).bold();
        Self {
            base: ink(palette.ink).bg(palette.paper),
            dim: ink(palette.dim),
            strong: bold(palette.ink),
            accent: bold(palette.accent),
            good: bold(palette.good),
            bad: bold(palette.bad),
            notice: bold(palette.notice),
            cursor: ink(palette.dark).bg(palette.cursor),
            numbers: palette.numbers.map(bold),
            hidden: ink(palette.dim),
            flag: bold(palette.bad),
            mine: bold(palette.ink),
            exploded: bold(palette.light).bg(palette.blast),
            wrong_flag: bold(palette.notice),
            wall: ink(palette.dim),
            clue: ink(palette.dark).bg(palette.marker),
            involved: bold(palette.ink),
            safe: ink(palette.dark).bg(palette.all_clear),
            certain_mine: bold(palette.light).bg(palette.blast),
            shades: [palette.good, palette.dim, palette.notice, palette.bad].map(ink),
            rainbow: palette.rainbow.map(|(paper, colour)| ink(colour).bg(paper)),
            plain_tile: ink(palette.dark).bg(palette.grey),
        }
    }
}
