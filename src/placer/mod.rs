//! The mine placer: deals layouts, checks that logic clears them, grades that logic, and repairs
//! them if it must.
//!
//! ```
//! use minesweeper::board::{Mode, Size};
//! use minesweeper::placer::{Fairness, Placer, check};
//!
//! let size: Size = "hard".parse()?;
//! let layout = Placer::new(size, Mode::NoGuess, size.grid().centre(), 7)?.deal();
//! assert_eq!(layout.mine_count(), 99);
//! assert_eq!(check(&layout), Fairness::NoGuess);
//! # Ok::<(), minesweeper::board::BoardError>(())
//! ```

mod check;
mod climb;
mod coin_toss;
mod daily;
mod dealer;
mod field;
mod grade;
mod no_luck;
mod patch;
mod piece;
mod playthrough;
mod repair;
#[cfg(test)]
mod tests;

pub use check::{Fairness, check};
pub(crate) use daily::daily;
pub(crate) use dealer::FirstDig;
pub use dealer::Placer;
pub use grade::{Grade, grade};
pub use no_luck::{Guess, NoLuck};

/// The source of all randomness in a deal.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;
