//! Endless positions whose simplest proof takes one chosen technique.

use rand::{Rng, RngExt, SeedableRng};

use super::reasoning::{Goal, explain};
use super::step::Step;
use crate::board::{Board, Cell, Mode, Move, Size};
use crate::placer::{Dice, Placer};
use crate::solver::{Technique, analyse};

/// Small enough to take in at a glance, and so dense that one board in a few needs a group.
const SIZE: &str = "11x7/17";
/// Far more than it takes; it only makes sure that the search ends.
const MOST_BOARDS: usize = 10_000;

/// A board in play, from which no simpler technique than `technique` finds a safe cell.
pub fn drill(technique: Technique, seed: u64) -> Option<Board> {
    let (size, mut dice) = (SIZE.parse::<Size>().ok()?, Dice::seed_from_u64(seed));
    let start = size.grid().nth(dice.random_range(0..size.grid().area()));
    let mut placer = Placer::new(size, Mode::NoGuess, start, dice.next_u64()).ok()?;
    let mut board =
        (0..MOST_BOARDS).find_map(|_| play_until(technique, Board::new(placer.deal())))?;
    if technique > Technique::Single {
        // A player would have flagged the obvious mines by now.
        for pos in size
            .grid()
            .cells()
            .filter(|&pos| board.cell(pos) != Cell::Normal)
            .collect::<Vec<_>>()
        {
            board.play(Move::FlagAround(pos));
        }
    }
    Some(board)
}

fn play_until(technique: Technique, mut board: Board) -> Option<Board> {
    while board.outcome().is_none() {
        let position = board.position();
        let steps = explain(
            &position,
            &analyse(&position).ok()?,
            &[],
            Goal::SafeNear(None),
        );
        if Step::hardest(&steps)? == technique {
            return Some(board);
        }
        for &safe in &steps.last()?.safe {
            board.play(Move::Dig(safe));
        }
    }
    None
}
