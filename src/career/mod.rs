//! What all of a player's games add up to, and how others come in.

mod change;
mod course;
mod filter;
mod import;
mod recent;
mod stats;
pub mod study;
#[cfg(test)]
mod tests;

pub use change::{Change, Comparison, Lever, Typical};
pub use course::{Course, Win};
pub use filter::{Order, Period, groups, most_played};
pub use import::{Import, ImportProgress, Imported};
pub use recent::Recent;
pub use stats::{Category, Stats};
