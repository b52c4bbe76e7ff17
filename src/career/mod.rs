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
pub use filter::{Order, Period, most_played, tables};
pub use import::{Import, ImportProgress, Imported, Survey};
pub use recent::Recent;
pub use stats::Stats;
