//! The best cell to dig when nothing is certain. The safest is often not the best.

mod endgame;
mod fifty_fifty;
mod lookahead;
mod next_moves;
mod second_look;
#[cfg(test)]
mod tests;
mod what_if;

use super::{Analysis, Chance};
use crate::board::{Pos, Position};
use what_if::WhatIf;

/// Chances closer than this are the same, but for rounding.
const ROUNDING: f64 = 1e-9;

/// A sort key under which rounding breaks no tie.
fn highest_first(chance: f64) -> i64 {
    (-chance / ROUNDING).round() as i64
}

/// How far to search. The trials in the tests measure what each part is worth.
#[derive(Clone, Copy, Debug)]
struct Effort {
    /// The most layouts that the endgame search takes on, and the work that it may do.
    endgame_layouts: u16,
    endgame_work: usize,
    /// The most cells that get a second look.
    finalists: usize,
}

impl Effort {
    /// As much as fits in a frame on Hard.
    const FULL: Self = Self {
        endgame_layouts: 2500,
        endgame_work: 3_000_000,
        finalists: 5,
    };
}

/// Why a cell is the one to dig.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It is proven safe, or the position is too large or tangled to look further than the odds.
    Safest,
    /// It is in a 50/50 that nothing else can ever resolve.
    Unavoidable,
    /// With best play, it wins this many of the layouts that remain.
    Endgame { wins: u32, layouts: u32 },
    /// It is rated best for its safety and for the moves that could follow. `progress` is the
    /// chance that it proves another cell safe.
    Lookahead { progress: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestMove {
    pub cell: Pos,
    pub reason: Reason,
}

/// The cell to dig next: a safe one if there is any, and else the guess most likely to win the
/// game. `None` if every hidden cell is a mine. `analysis` is that of `position`.
///
/// ```
/// use minesweeper::board::{Grid, Pos, Position};
/// use minesweeper::solver::{analyse, best_move};
///
/// // All cells are equally safe, but a corner is the likeliest to be an opening.
/// let position = Position::new(Grid::new(9, 9)?, 10, |_| None);
/// assert_eq!(best_move(&position, &analyse(&position)?), Some(Pos::new(0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_move(position: &Position, analysis: &Analysis) -> Option<Pos> {
    choose(position, analysis).map(|choice| choice.cell)
}

pub(crate) fn choose(position: &Position, analysis: &Analysis) -> Option<BestMove> {
    choose_with(position, analysis, Effort::FULL)
}

fn choose_with(position: &Position, analysis: &Analysis, effort: Effort) -> Option<BestMove> {
    let safest = analysis
        .safest()
        .filter(|&cell| position.grid().contains(cell))?;
    let needs_guess = analysis.is_exact() && analysis.chance(safest) != Some(Chance::Safe);
    let clever = needs_guess
        .then(|| WhatIf::new(position, analysis))
        .flatten()
        .and_then(|mut what_if| {
            let (spot, reason) = endgame::best(&what_if, effort)
                .or_else(|| fifty_fifty::unavoidable(&what_if))
                .or_else(|| lookahead::best(&mut what_if, effort))?;
            Some(BestMove {
                cell: what_if.known.frame().pos(spot),
                reason,
            })
        });
    clever.or(Some(BestMove {
        cell: safest,
        reason: Reason::Safest,
    }))
}
