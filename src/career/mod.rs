//! What all of a player's games add up to, and how others come in.

mod change;
mod filter;
mod history;
mod import;
mod recent;
mod stats;
pub mod study;
#[cfg(test)]
mod tests;

pub use change::{BestImprovement, Change, Comparison, Typical};
pub use filter::{Order, Period, most_played, tables};
pub use history::{History, Win};
pub use import::{Import, ImportProgress, Imported, Survey};
pub use recent::Recent;
pub use stats::Stats;
