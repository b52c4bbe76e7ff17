//! How things look, and the widgets that several screens share.

mod board;
mod canvas;
mod look;
mod widgets;
pub mod words;

pub use board::{Stage, Status, Tile, Viewport};
pub use canvas::{Canvas, Target, Targets, centred};
pub use look::{Glyphs, Look, Theme};
pub use widgets::{Item, KeyHint, List, Note, Pager, Tabs, Timeline, key};
