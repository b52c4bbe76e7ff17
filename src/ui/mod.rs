//! How things look, and the widgets that several screens share.

mod board;
mod canvas;
mod look;
mod surface;
mod widgets;
pub mod words;

pub use board::{Light, ODDS_BANDS, Sign, Stage, Status, Tile, Viewport};
pub use canvas::{Canvas, Target, Targets, below, centred};
pub use look::{Background, Glyphs, Look, Theme};
pub use surface::Surface;
pub use widgets::{Bar, Calendar, Item, KeyHint, List, Note, Pager, Tabs, Timeline, Title, key};
