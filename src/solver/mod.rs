//! What a [`Position`](crate::board::Position) proves, and the odds of the rest. The solver is
//! never shown the mines.
//!
//! `knowledge` applies the rules for one number and for two. `frontier` splits what is left into
//! regions, and `graph` holds each one's fillings. `total` finds what the mine total proves, in
//! integers, so that rounding never makes a proof. `paths` and `shares` count fillings for the
//! odds, and `estimate` stands in for a region that is too tangled to count. `draw` uses the same
//! counts to pick a layout at random.
//!
//! ```
//! use minesweeper::board::{Grid, Pos, Position};
//! use minesweeper::solver::analyse;
//!
//! // A row of 1 2 1 under three hidden cells.
//! let position = Position::new(Grid::new(3, 2)?, 2, |pos| {
//!     (pos.y == 1).then_some(if pos.x == 1 { 2 } else { 1 })
//! });
//! let analysis = analyse(&position)?;
//! assert_eq!(analysis.safe().collect::<Vec<_>>(), [Pos::new(1, 0)]);
//! assert_eq!(analysis.odds(Pos::new(0, 0)), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod budget;
mod cancel;
mod draw;
mod estimate;
mod frame;
mod frontier;
mod graph;
mod guess;
mod knowledge;
mod odds;
mod paths;
mod sealed;
mod search;
mod shares;
mod technique;
#[cfg(test)]
mod tests;
mod total;
mod tracker;

pub use analysis::{Analysis, analyse};
pub(crate) use analysis::{Chance, analyse_within};
pub(crate) use budget::Budget;
pub(crate) use cancel::{Cancel, is_cancelled};
pub(crate) use draw::draw_layout;
pub(crate) use frame::{Frame, PerSpot, Spot};
pub use guess::best_move;
pub(crate) use guess::{BestMove, Reason, choose};
pub(crate) use knowledge::{CellState, Digger, Knowledge};
pub(crate) use sealed::sealed_set;
pub(crate) use search::{Proof, Reach, Search, clues_near};
pub(crate) use technique::Technique;
pub(crate) use tracker::{Certainty, Tracker};

use crate::board::Pos;

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// This number cannot be met along with the others.
    #[error("no layout fits the number at {0}; check it and the numbers near it")]
    Number(Pos),
    /// The numbers can be met, but not with this many mines.
    #[error("no layout fits the mine total; check it against the numbers and the hidden cells")]
    MineTotal,
}
