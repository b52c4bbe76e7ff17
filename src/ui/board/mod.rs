//! A board on the screen: its tiles, the part of it in view, and what stands around it.

mod art;
mod card;
mod cell_size;
mod characters;
mod drawn;
mod layout;
mod page;
mod pixels;
mod sample;
mod status;
mod tile;
mod viewport;

pub use art::{Art, BLOCK_DIGITS};
pub(super) use cell_size::CellSize;
pub use drawn::Placed;
pub(super) use drawn::{DrawnBoard, Placement};
pub use page::BoardPage;
pub use pixels::picture;
pub use status::{RivalStatus, Status};
pub use tile::{Highlight, ODDS_BANDS, Symbol, Tile};
pub use viewport::Viewport;
