//! Minesweeper for the terminal, and the engine behind it.
//!
//! [`board`] has the rules, [`solver`] finds what a position proves, and [`placer`] deals boards
//! that logic can clear. This plays one without a guess:
//!
//! ```
//! use minesweeper::board::{Board, Mode, Move, Outcome, Size};
//! use minesweeper::placer::Placer;
//! use minesweeper::solver::analyse;
//!
//! let size: Size = "medium".parse()?;
//! let mut board = Board::new(Placer::new(size, Mode::NoGuess, size.grid().centre(), 1)?.deal());
//! while board.outcome().is_none() {
//!     for pos in analyse(&board.position())?.safe() {
//!         board.play(Move::Dig(pos));
//!     }
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    not(test),
    warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

mod arcade;
pub mod board;
mod career;
mod cli;
mod coach;
mod formats;
mod game;
mod input;
mod open;
pub mod placer;
mod round;
mod session;
pub mod solver;
mod sort;
mod store;
mod terminal;
mod ui;
mod wording;

pub use cli::run;

#[cfg(test)]
mod testing;
