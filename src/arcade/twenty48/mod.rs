//! 2048.

mod draw;
mod rules;
#[cfg(test)]
mod tests;

pub use draw::draw;
pub use rules::{SIDES, Tiles};
