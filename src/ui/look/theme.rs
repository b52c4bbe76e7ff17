//! Styles, named by role.

use ratatui_core::style::Color::{
    self, Black, Blue, Cyan, Gray, Green, Indexed, LightBlue, LightRed, Magenta, Red, Reset, White,
    Yellow,
};
use ratatui_core::style::Style;

use super::{BoardColours, TileColours};

/// What the terminal has said of its own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub has_colour: bool,
    /// This style lies under everything else.
    pub base: Style,
    pub dim: Style,
    pub strong: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// Something may be lost, or did not work.
    pub warning: Style,
    /// Something that the player could do next.
    pub invitation: Style,
    /// The game waits for the player to type or press something.
    pub prompt: Style,
    /// The selected entry.
    pub cursor: Style,
    pub button: Style,
    /// Behind a winning time.
    pub badge: Style,
    /// Solid blocks with a label on them, from red to violet.
    pub rainbow: [Style; 7],
    pub plain_tile: Style,
    pub board: BoardColours,
}

/// The colours of the text around a board.
struct Page {
    ink: Color,
    paper: Color,
    dim: Color,
    accent: Color,
    good: Color,
    bad: Color,
    warning: Color,
    invitation: Color,
    prompt: Color,
}

impl Page {
    /// Makes a theme on the terminal's own background.
    fn plain([dim, accent, good, bad, warning, invitation, prompt]: [Color; 7]) -> Self {
        Self {
            ink: Reset,
            paper: Reset,
            dim,
            accent,
            good,
            bad,
            warning,
            invitation,
            prompt,
        }
    }

    fn on(self, ink: u8, paper: u8) -> Self {
        Self {
            ink: Indexed(ink),
            paper: Indexed(paper),
            ..self
        }
    }

    fn light() -> Self {
        Self::plain([241, 26, 22, 160, 94, 91, 23].map(Indexed))
    }
}

impl Theme {
    pub fn losing_badge(&self) -> Style {
        self.solid(self.board.certain_mine).bold()
    }

    /// The default, which keeps the terminal's background and ink around the board.
    pub fn following(background: Background) -> Self {
        match background {
            Background::Dark => Self::of(
                Page::plain([247, 75, 114, 210, 221, 183, 80].map(Indexed)),
                BoardColours::dark(),
            ),
            Background::Light => Self::of(Page::light(), BoardColours::light()),
            // Middle tones, which read on either.
            Background::Unknown => Self::of(
                Page::plain([244, 33, 29, 197, 166, 134, 30].map(Indexed)),
                BoardColours::dark(),
            ),
        }
    }

    pub fn light() -> Self {
        Self::of(Page::light().on(16, 231), BoardColours::light())
    }

    pub fn high_contrast() -> Self {
        let page = Page::plain([250, 117, 75, 208, 227, 219, 51].map(Indexed));
        Self::of(page.on(231, 16), BoardColours::high_contrast())
    }

    pub fn retro() -> Self {
        let page = Page::plain([239, 19, 22, 124, 52, 90, 23].map(Indexed));
        Self::of(page.on(16, 252), BoardColours::retro())
    }

    /// The theme for a terminal that has only sixteen colours.
    pub fn sixteen_colours() -> Self {
        let rainbow = [
            (White, Red),
            (Black, LightRed),
            (Black, Yellow),
            (Black, Green),
            (Black, Cyan),
            (White, Blue),
            (White, Magenta),
        ];
        Self {
            rainbow: rainbow.map(|(ink, paper)| Style::new().fg(ink).bg(paper)),
            plain_tile: Style::new().fg(Black).bg(Gray),
            ..Self::of(
                Page::plain([Reset, LightBlue, Green, Red, Yellow, Magenta, Cyan]),
                BoardColours::sixteen(),
            )
        }
    }

    pub fn colourless() -> Self {
        let (plain, bold) = (Style::new(), Style::new().bold());
        Self {
            has_colour: false,
            base: plain,
            dim: plain,
            strong: bold,
            accent: bold,
            good: bold,
            bad: bold,
            warning: bold,
            invitation: bold,
            prompt: bold,
            cursor: plain.reversed(),
            button: bold.underlined(),
            badge: bold.underlined(),
            rainbow: [plain.reversed(); 7],
            plain_tile: plain.reversed(),
            board: BoardColours::default(),
        }
    }

    /// The colour of a tile of 2048. The smallest have cool colours, and the largest go round again.
    pub fn tile(&self, rank: usize) -> Style {
        const ORDER: [usize; 7] = [4, 3, 2, 1, 0, 6, 5];
        if rank.is_multiple_of(8) {
            self.plain_tile
        } else {
            self.rainbow[ORDER[rank % 8 - 1]]
        }
    }

    /// A board's colours, for something that is no cell.
    pub fn solid(&self, face: TileColours) -> Style {
        if self.has_colour {
            Style::new().fg(face.ink).bg(face.top)
        } else {
            Style::new().bold().underlined()
        }
    }

    fn of(page: Page, board: BoardColours) -> Self {
        let ink = |colour| Style::new().fg(colour);
        let solid = |face: TileColours| ink(face.ink).bg(face.top);
        let black_on = |paper| ink(Indexed(16)).bg(Indexed(paper));
        Self {
            has_colour: true,
            base: ink(page.ink).bg(page.paper),
            dim: ink(page.dim),
            strong: ink(page.ink).bold(),
            accent: ink(page.accent).bold(),
            good: ink(page.good).bold(),
            bad: ink(page.bad).bold(),
            warning: ink(page.warning).bold(),
            invitation: ink(page.invitation).bold(),
            prompt: ink(page.prompt).bold(),
            cursor: solid(board.cursor),
            button: solid(board.hidden),
            badge: solid(board.found_mine).bold(),
            rainbow: [203, 215, 221, 114, 75, 105, 177].map(black_on),
            plain_tile: black_on(248),
            board,
        }
    }
}
