//! Breakout. A new kind of brick or power-up is a variant in `brick.rs` or `power.rs`.

mod ball;
mod brick;
mod draw;
mod level;
mod power;
mod rules;
#[cfg(test)]
mod tests;
mod wall;

pub use brick::Brick;
pub use draw::{draw, smallest};
pub use level::{Level, SHIPPED_LEVELS};
pub use rules::{Breakout, Cheat, Phase, STEP};
