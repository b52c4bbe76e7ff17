//! Theme, glyphs and the widgets that several screens share.

mod arena;
mod canvas;
mod charts;
mod glyphs;
mod key_line;
mod list;
mod note;
mod pager;
mod stage;
mod tabs;
mod theme;
mod tile;
mod timeline;
mod title;
mod viewport;
pub mod words;

pub use canvas::{Canvas, Look, Target, Targets, centred};
pub use glyphs::Glyphs;
pub use key_line::{KeyHint, key};
pub use list::{Item, List};
pub use note::Note;
pub use pager::Pager;
pub use stage::Stage;
pub use tabs::Tabs;
pub use theme::Theme;
pub use tile::Tile;
pub use timeline::Timeline;
pub use viewport::Viewport;
