//! The best cell to dig when nothing is certain. The safest is often not the best.

mod areas;
mod dig;
mod endgame;
mod features;
mod fifty_fifty;
mod lookahead;
mod network;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training_and_trials;
mod what_if;

use super::{Analysis, Chance};
use crate::board::{Pos, Position};
use what_if::WhatIf;

/// How far to search. The trials measure what each part is worth.
#[derive(Clone, Copy, Debug)]
struct Effort {
    /// The most layouts that the endgame search takes on, and the work that it may do.
    endgame_layouts: u16,
    endgame_work: usize,
    /// The work that the lookahead may do after its first look at each candidate.
    lookahead_work: usize,
}

impl Effort {
    /// This much search fits in a frame on Hard.
    const FULL: Self = Self {
        endgame_layouts: 2500,
        endgame_work: 3_000_000,
        lookahead_work: 500_000,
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
    let safest = analysis.safest();
    let safest = safest.filter(|&cell| position.grid().contains(cell))?;
    let needs_guess = analysis.is_exact() && analysis.chance(safest) != Some(Chance::Safe);
    let guess = needs_guess.then(|| guess(position, effort)).flatten();
    let (cell, reason) = guess.unwrap_or((safest, Reason::Safest));
    Some(BestMove { cell, reason })
}

fn guess(position: &Position, effort: Effort) -> Option<(Pos, Reason)> {
    let (mut what_if, now) = WhatIf::new(position).filter(|(_, now)| now.proven.is_empty())?;
    let (spot, reason) = endgame::best(&now, position.mine_count(), effort)
        .or_else(|| Some((fifty_fifty::unavoidable(&now.known)?, Reason::Unavoidable)))
        .or_else(|| lookahead::best(&mut what_if, &now, effort))?;
    Some((now.known.frame().pos(spot), reason))
}
