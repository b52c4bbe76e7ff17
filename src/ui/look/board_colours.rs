//! The colours of a board. The numbers are those of the 256 that look the same in every terminal.

use ratatui_core::style::Color::{
    self, Black, Blue, Cyan, Gray, Green, Indexed, LightBlue, LightRed, Magenta, Red, Reset, White,
    Yellow,
};

/// The colours of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileColours {
    pub ink: Color,
    pub top: Color,
}

const fn face(ink: u8, top: u8) -> TileColours {
    TileColours {
        ink: Indexed(ink),
        top: Indexed(top),
    }
}

/// The sides of a square tile that is lit from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bevel {
    pub light: Color,
    pub shadow: Color,
}

/// Red, green and blue, for a colour that is the same in every terminal.
pub fn channels(colour: Color) -> Option<[u8; 3]> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Indexed(index @ 16..) => Some([36, 6, 1].map(|place| level((index - 16) / place % 6))),
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        _ => None,
    }
}

/// The default has no colour at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardColours {
    /// This colour shows between the tiles.
    pub ground: Color,
    pub wall: Color,
    /// Under an open cell, and under every other one where there are no gaps.
    pub open: [Color; 2],
    /// The numbers 1 to 8 have these colours.
    pub numbers: [Color; 8],
    /// The same, for a number with nothing left to do.
    pub spent: [Color; 8],
    pub hidden: TileColours,
    /// Small tiles have no gaps between them, so every other one has this top.
    pub chequer: Color,
    pub bevel: Option<Bevel>,
    pub flag: Color,
    /// A flag in pixels has a pole to tell it by, so its cloth can be a fuller colour.
    pub cloth: Color,
    /// The selected tile. In pixels, a larger one has a frame instead.
    pub cursor: TileColours,
    pub frame: Color,
    pub hovered_hidden: TileColours,
    /// A tile that is pressed has these colours too.
    pub hovered_open: TileColours,
    /// What an ending shows.
    pub mine: TileColours,
    pub exploded: TileColours,
    pub wrong_flag: TileColours,
    pub found_mine: TileColours,
    /// The coach's marks: a number in a proof, a cell beside one, and what is proven.
    pub clue: TileColours,
    pub candidate: TileColours,
    pub safe: TileColours,
    pub certain_mine: TileColours,
    /// These stand for a rising chance of a mine.
    pub ramp: [TileColours; 5],
}

impl BoardColours {
    pub fn dark() -> Self {
        Self {
            ground: Indexed(233),
            wall: Indexed(104),
            open: [236, 235].map(Indexed),
            numbers: [75, 114, 210, 177, 215, 80, 255, 211].map(Indexed),
            spent: [67, 65, 138, 103, 137, 66, 244, 139].map(Indexed),
            hidden: face(231, 60),
            chequer: Indexed(61),
            bevel: None,
            flag: Indexed(228),
            cloth: Indexed(220),
            cursor: face(16, 44),
            frame: Indexed(51),
            hovered_hidden: face(16, 146),
            hovered_open: face(231, 239),
            mine: face(16, 138),
            exploded: face(16, 202),
            wrong_flag: face(16, 213),
            found_mine: face(231, 28),
            clue: face(16, 221),
            candidate: face(16, 153),
            safe: face(16, 41),
            certain_mine: face(231, 160),
            ramp: [
                face(16, 151),
                face(16, 186),
                face(16, 221),
                face(16, 215),
                face(16, 209),
            ],
        }
    }

    pub fn light() -> Self {
        Self {
            ground: Indexed(251),
            wall: Indexed(60),
            open: [231, 254].map(Indexed),
            numbers: [26, 22, 124, 91, 94, 23, 16, 125].map(Indexed),
            spent: [61, 65, 131, 97, 95, 66, 244, 132].map(Indexed),
            hidden: face(17, 110),
            chequer: Indexed(111),
            flag: Indexed(52),
            cloth: Indexed(160),
            cursor: face(16, 51),
            frame: Indexed(30),
            hovered_hidden: face(16, 153),
            hovered_open: face(16, 252),
            mine: face(16, 217),
            found_mine: face(16, 114),
            candidate: face(16, 189),
            ..Self::dark()
        }
    }

    /// Good and bad are blue and orange, never green and red, and the common numbers differ in
    /// lightness as well as in hue.
    pub fn high_contrast() -> Self {
        Self {
            ground: Indexed(16),
            wall: Indexed(231),
            open: [235, 233].map(Indexed),
            numbers: [75, 227, 208, 213, 49, 147, 203, 250].map(Indexed),
            spent: [Indexed(244); 8],
            hidden: face(231, 242),
            chequer: Indexed(240),
            flag: Indexed(231),
            cloth: Indexed(231),
            cursor: face(16, 51),
            hovered_hidden: face(16, 250),
            hovered_open: face(231, 237),
            mine: face(231, 94),
            exploded: face(16, 208),
            found_mine: face(231, 26),
            clue: face(16, 227),
            candidate: face(16, 250),
            safe: face(231, 27),
            certain_mine: face(231, 124),
            ramp: [
                face(16, 111),
                face(16, 189),
                face(16, 230),
                face(16, 221),
                face(16, 208),
            ],
            ..Self::dark()
        }
    }

    /// These colours follow the grey original of the 1990s.
    pub fn retro() -> Self {
        Self {
            ground: Indexed(249),
            wall: Indexed(16),
            open: [253, 254].map(Indexed),
            numbers: [21, 22, 124, 18, 52, 23, 16, 240].map(Indexed),
            spent: [61, 241, 95, 60, 95, 242, 242, 242].map(Indexed),
            hidden: face(16, 250),
            chequer: Indexed(249),
            bevel: Some(Bevel {
                light: Indexed(231),
                shadow: Indexed(242),
            }),
            flag: Indexed(88),
            cloth: Indexed(196),
            hovered_hidden: face(16, 231),
            hovered_open: face(16, 252),
            mine: face(16, 252),
            exploded: face(16, 196),
            candidate: face(16, 231),
            ..Self::light()
        }
    }

    /// The terminal's own colours. It is free to make the bright ones grey, and bright black its
    /// background, so nothing rests on those.
    pub fn sixteen() -> Self {
        let flat = |ink, top| TileColours { ink, top };
        let numbers = [
            LightBlue, Green, Red, Magenta, Yellow, Cyan, Reset, LightRed,
        ];
        Self {
            ground: Black,
            wall: Reset,
            open: [Reset; 2],
            numbers,
            // They only lose their bold.
            spent: numbers,
            hidden: flat(Gray, Blue),
            chequer: Blue,
            bevel: None,
            flag: White,
            cloth: White,
            cursor: flat(Black, Cyan),
            frame: Cyan,
            hovered_hidden: flat(White, Magenta),
            hovered_open: flat(Black, Gray),
            mine: flat(White, Red),
            exploded: flat(Black, Yellow),
            wrong_flag: flat(White, Magenta),
            found_mine: flat(Black, Green),
            clue: flat(Black, Yellow),
            candidate: flat(Black, Gray),
            safe: flat(Black, Green),
            certain_mine: flat(White, Red),
            ramp: [
                flat(White, Blue),
                flat(White, Magenta),
                flat(Black, Gray),
                flat(Black, Yellow),
                flat(Black, LightRed),
            ],
        }
    }
}
