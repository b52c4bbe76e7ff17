//! How things look, and the widgets that several screens share.

mod board;
mod canvas;
mod look;
mod surface;
mod widgets;
pub mod words;

pub use board::{
    Art, BLOCK_DIGITS, BoardPage, Highlight, ODDS_BANDS, Placed, RivalStatus, Status, Symbol, Tile,
    Viewport, picture,
};
pub use canvas::{Canvas, Target, Targets, below, centred};
pub use look::{Background, BoardColours, Glyphs, Look, Theme};
pub use surface::Surface;
pub use widgets::{
    Better, Calendar, Choices, FooterPlace, Item, LeadChart, List, Note, Pager, Scrollable, Series,
    Tabs, Timeline, Title,
};
