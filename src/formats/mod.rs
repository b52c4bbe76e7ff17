//! Bytes to boards, positions and replays, and back. A file per format.

mod error;
pub mod json;
pub mod layout_text;
pub mod mine;
mod name;
pub mod text;

pub use error::{FormatError, Place};
pub use name::Name;
