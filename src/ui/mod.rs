//! How things look, and the widgets that several screens share.

mod board;
mod canvas;
mod look;
mod surface;
mod widgets;
pub mod words;

pub use board::{
    Light, ODDS_BANDS, Placed, RivalStatus, Sign, Stage, Status, Tile, Viewport, picture,
};
pub use canvas::{Canvas, Target, Targets, below, centred};
pub use look::{Background, BoardColours, Glyphs, Look, Theme};
pub use surface::Surface;
pub use widgets::{
    Better, Calendar, Choices, Item, KeyHint, LeadChart, List, Note, Pager, Series, Tabs, Timeline,
    Title, key,
};
