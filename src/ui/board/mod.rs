//! A board on the screen: its tiles, the part of it in view, and what stands around it.

mod cell_size;
mod drawn;
mod layout;
mod stage;
mod status;
mod tile;
mod viewport;

pub(super) use cell_size::CellSize;
pub(super) use drawn::{DrawnBoard, Placement};
pub use stage::Stage;
pub use status::Status;
pub use tile::{Light, ODDS_BANDS, Sign, Tile};
pub use viewport::Viewport;
