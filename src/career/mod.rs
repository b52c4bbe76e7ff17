//! What all of a player's games add up to, and how others come in.

mod change;
mod filter;
mod history;
mod import;
mod improvement;
mod stats;
pub mod study;
#[cfg(test)]
mod tests;
mod time_parts;
mod usual;

pub use change::{Baseline, Comparison, FEWEST_WINS, Stretch};
pub use filter::{Order, Period, Style, most_played, tables};
pub use history::{History, Win};
pub use import::{Import, ImportProgress, Imported, Survey};
pub use improvement::BestImprovement;
pub use stats::Stats;
pub use time_parts::{Factors, TimeParts};
pub use usual::UsualWin;
