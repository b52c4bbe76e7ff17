//! A board on the screen: its tiles, the part of it in view, and what stands around it.

mod layout;
mod status;
mod tile;
mod viewport;

pub use layout::Stage;
pub use status::Status;
pub use tile::Tile;
pub use viewport::Viewport;
