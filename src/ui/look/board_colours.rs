//! The colours of a board. The numbers are those of the 256 that look the same in every terminal.

use ratatui_core::style::Color::{
    self, Black, Blue, Cyan, Gray, Green, Indexed, LightBlue, LightRed, Magenta, Red, Reset, White,
    Yellow,
};

/// The colours of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub ink: Color,
    pub top: Color,
    /// The lower edge of a large tile, which makes it stand out.
    pub edge: Color,
}

const fn face(ink: u8, top: u8, edge: u8) -> Face {
    Face {
        ink: Indexed(ink),
        top: Indexed(top),
        edge: Indexed(edge),
    }
}

impl Face {
    pub const fn flat(ink: Color, top: Color) -> Self {
        Self {
            ink,
            top,
            edge: top,
        }
    }
}

/// The default has no colour at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardColours {
    /// Under the tiles, the open cells and the walls.
    pub ground: Color,
    pub wall: Color,
    /// For 1 to 8.
    pub numbers: [Color; 8],
    /// The same, for a number with nothing left to do.
    pub spent: [Color; 8],
    pub hidden: Face,
    /// Small tiles have no gaps between them, so every other one has this top.
    pub chequer: Color,
    pub flag: Color,
    pub cursor: Face,
    pub hovered_hidden: Face,
    /// Also a tile that is pressed.
    pub hovered_open: Face,
    /// What an ending shows.
    pub mine: Face,
    pub exploded: Face,
    pub wrong_flag: Face,
    pub swept: Face,
    /// The coach's marks: a number in a proof, a cell beside one, and what is proven.
    pub clue: Face,
    pub involved: Face,
    pub safe: Face,
    pub certain_mine: Face,
    /// For a rising chance of a mine.
    pub ramp: [Face; 5],
}

impl BoardColours {
    pub fn dark() -> Self {
        Self {
            ground: Indexed(234),
            wall: Indexed(67),
            numbers: [75, 114, 210, 177, 215, 80, 255, 211].map(Indexed),
            spent: [67, 65, 131, 97, 137, 66, 244, 132].map(Indexed),
            hidden: face(189, 25, 24),
            chequer: Indexed(24),
            flag: Indexed(227),
            cursor: face(16, 44, 30),
            hovered_hidden: face(16, 153, 110),
            hovered_open: face(231, 239, 239),
            mine: face(224, 88, 52),
            exploded: face(16, 202, 160),
            wrong_flag: face(16, 213, 133),
            swept: face(231, 28, 22),
            clue: face(16, 221, 178),
            involved: face(16, 153, 110),
            safe: face(16, 41, 28),
            certain_mine: face(231, 160, 88),
            ramp: [
                face(16, 151, 108),
                face(16, 186, 143),
                face(16, 221, 178),
                face(16, 215, 172),
                face(16, 209, 166),
            ],
        }
    }

    pub fn light() -> Self {
        Self {
            ground: Indexed(231),
            wall: Indexed(60),
            numbers: [26, 28, 160, 91, 130, 23, 16, 162].map(Indexed),
            hidden: face(17, 110, 67),
            chequer: Indexed(111),
            flag: Indexed(52),
            cursor: face(16, 51, 37),
            hovered_hidden: face(16, 153, 110),
            hovered_open: face(16, 252, 252),
            mine: face(52, 217, 174),
            swept: face(16, 114, 71),
            involved: face(16, 189, 146),
            ..Self::dark()
        }
    }

    /// Good and bad are blue and orange, never green and red, and the common numbers differ in
    /// lightness as well as in hue.
    pub fn high_contrast() -> Self {
        Self {
            ground: Indexed(16),
            wall: Indexed(231),
            numbers: [75, 227, 208, 213, 49, 147, 203, 250].map(Indexed),
            spent: [Indexed(244); 8],
            hidden: face(231, 242, 238),
            chequer: Indexed(240),
            flag: Indexed(231),
            cursor: face(16, 51, 37),
            hovered_hidden: face(16, 250, 244),
            hovered_open: face(231, 237, 237),
            mine: face(231, 94, 58),
            exploded: face(16, 208, 166),
            swept: face(231, 26, 19),
            clue: face(16, 227, 178),
            involved: face(16, 250, 244),
            safe: face(231, 27, 19),
            certain_mine: face(231, 124, 52),
            ramp: [
                face(16, 111, 68),
                face(16, 189, 146),
                face(16, 230, 187),
                face(16, 221, 178),
                face(16, 208, 166),
            ],
            ..Self::dark()
        }
    }

    /// After the grey original of the 1990s.
    pub fn retro() -> Self {
        Self {
            ground: Indexed(254),
            wall: Indexed(16),
            numbers: [21, 22, 124, 18, 52, 23, 16, 240].map(Indexed),
            spent: [61, 65, 131, 60, 95, 66, 243, 244].map(Indexed),
            hidden: face(16, 250, 244),
            chequer: Indexed(249),
            flag: Indexed(88),
            hovered_hidden: face(16, 231, 244),
            hovered_open: face(16, 252, 252),
            mine: face(16, 252, 252),
            exploded: face(16, 196, 196),
            involved: face(16, 231, 244),
            ..Self::light()
        }
    }

    /// The terminal's own colours. It is free to make the bright ones grey, and bright black its
    /// background, so nothing rests on those.
    pub fn sixteen() -> Self {
        let flat = Face::flat;
        let numbers = [
            LightBlue, Green, Red, Magenta, Yellow, Cyan, Reset, LightRed,
        ];
        Self {
            ground: Reset,
            wall: Reset,
            numbers,
            // They only lose their bold.
            spent: numbers,
            hidden: flat(Gray, Blue),
            chequer: Blue,
            flag: White,
            // It stands out from blue, black and white in every palette, as cyan and grey do not.
            cursor: flat(White, Magenta),
            hovered_hidden: flat(Black, Cyan),
            hovered_open: flat(Black, Gray),
            mine: flat(White, Red),
            exploded: flat(Black, Yellow),
            wrong_flag: flat(Black, Cyan),
            swept: flat(Black, Green),
            clue: flat(Black, Yellow),
            involved: flat(Black, Cyan),
            safe: flat(Black, Green),
            certain_mine: flat(White, Red),
            ramp: [
                flat(White, Blue),
                flat(Black, Cyan),
                flat(Black, Gray),
                flat(Black, Yellow),
                flat(Black, LightRed),
            ],
        }
    }
}
