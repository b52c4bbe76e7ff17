//! The rules of Minesweeper. They know no terminal, clock or file.
//!
//! ```
//! use minesweeper::board::{Board, Cell, Grid, Layout, Move, Outcome, Pos};
//!
//! let corner = Pos::new(0, 0);
//! let mut board = Board::new(Layout::new(Grid::new(4, 4)?, |pos| pos == corner));
//! board.play(Move::Dig(Pos::new(3, 3)));
//! assert_eq!(board.cell(Pos::new(1, 1)), Cell::Dug(1));
//! assert_eq!(board.outcome(), Some(Outcome::Won));
//! # Ok::<(), minesweeper::board::BoardError>(())
//! ```

mod figures;
mod grid;
mod layout;
mod metrics;
mod par;
mod position;
mod record;
mod rewindable;
mod rules;
mod size;
#[cfg(test)]
mod tests;

pub(crate) use figures::Figures;
pub use grid::{BoardError, Grid, Pos};
pub(crate) use grid::{PerCell, STEPS};
pub use layout::Layout;
pub use metrics::Metrics;
pub(crate) use metrics::Solved;
pub use position::Position;
pub(crate) use record::{Record, Split, TimedMove};
pub(crate) use rewindable::Rewindable;
pub use rules::{Board, Cell, Move, Outcome};
pub(crate) use size::Preset;
pub use size::{Mode, Size};
