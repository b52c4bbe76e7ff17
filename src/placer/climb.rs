//! Gives a no-guess board more cruxes, for a level that fresh deals hardly ever have.
//!
//! One mine at a time moves to a random cell. The move is kept if the board is still no-guess and
//! has lost none of the cruxes that the level counts, whose number is its *height*. It must also
//! keep a few cruxes of two numbers, since harder ones grow out of those. On a large board only
//! the mines near the start move.

use super::Random;
use super::check::Checker;
use super::field::Field;
use super::grade::{CRUXES_OF_A_LEVEL, grade_field};
use super::piece::Piece;
use crate::board::{Mode, Pos};
use crate::solver::Budget;

/// After this many moves without a gain, a fresh board is the better hope.
const PATIENCE: usize = 1_500;
/// What a move costs before any cell is played.
const WORK_PER_MOVE: usize = 16;

/// A search for a tricky or a fiendish board.
pub(super) struct Climb<'a> {
    pub level: Mode,
    pub start: Pos,
    pub checker: &'a mut Checker,
    pub dice: &'a mut Random,
    /// A cell played costs one unit.
    pub budget: &'a mut Budget,
}

impl Climb<'_> {
    /// Raises `board` until it has the level or the climb stalls, and returns its height.
    pub fn raise(&mut self, board: &mut Field) -> Option<u32> {
        let mut reached = self.height(board)?;
        let mut piece = Piece::cut(board, self.start, self.level, self.budget).ok()?;
        let mut patience = PATIENCE;
        while reached < CRUXES_OF_A_LEVEL
            && patience > 0
            && self.budget.spend(WORK_PER_MOVE).is_some()
        {
            patience -= 1;
            if !piece.try_move(self.dice, self.budget) {
                continue;
            }
            // The moves may have spoilt what lies beyond the piece, so the whole has the last word.
            let mut moved = board.clone();
            piece.paste(&mut moved);
            match self.height(&moved) {
                Some(height) if height >= reached => {
                    (*board, reached, patience) = (moved, height, PATIENCE);
                }
                _ => piece.return_to(board, self.budget),
            }
        }
        Some(reached)
    }

    fn height(&mut self, board: &Field) -> Option<u32> {
        self.budget.spend(board.frame().grid().area())?;
        let start = board.frame().spot(self.start);
        grade_field(board, &[start], self.checker, self.budget)?.height(self.level)
    }
}
