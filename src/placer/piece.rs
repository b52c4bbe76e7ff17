//! The part of a board in which a climb moves mines, and the judging of each move.
//!
//! On a small board that is all of it. A large one is too slow to play through after every move,
//! so only the mines near the start move, and play stops soon after it leaves them behind.

use super::Random;
use super::check::Checker;
use super::field::Field;
use super::grade::Grade;
use super::patch::{Patch, PatchDigger};
use super::playthrough::{Halt, Playthrough};
use crate::board::{BoardError, Mode, Pos};
use crate::solver::{Budget, Spot};

/// The most cells of a board that is played through after every move.
const SMALL: usize = 1_000;
/// On a larger board, mines move only this far from the start, and play is followed only this far.
const MOVED_WITHIN: u16 = 6;
const PLAYED_WITHIN: u16 = 8;
/// Groups grow out of pairs, so a climb holds on to two pairs, and one more for so many cells.
const CELLS_PER_HELD_PAIR: usize = 100;
/// How many cells are tried in the search for a mine to move, and for a place for it.
const TRIES_FOR_A_CELL: usize = 64;

/// What a move may not lower. The first field counts for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    height: u32,
    held_pairs: u32,
}

pub(super) struct Piece {
    level: Mode,
    /// Where it lies on the board. All else is on the piece's own grid.
    place: Patch,
    field: Field,
    start: Pos,
    moved: Patch,
    played: Patch,
    checker: Checker,
    score: Option<Score>,
}

impl Piece {
    pub fn cut(
        board: &Field,
        start: Pos,
        level: Mode,
        budget: &mut Budget,
    ) -> Result<Self, BoardError> {
        let is_small = board.frame().grid().area() <= SMALL;
        let patch = |grid, start, steps| {
            if is_small {
                Patch::whole(grid)
            } else {
                Patch::around(grid, start, steps)
            }
        };
        // The patch is one step larger, so that the outermost cells to be dug show their true numbers.
        let place = patch(board.frame().grid(), start, PLAYED_WITHIN + 1);
        let (grid, start) = (place.grid()?, place.inner(start));
        let mut piece = Self {
            level,
            place,
            field: Field::empty(grid),
            start,
            moved: patch(grid, start, MOVED_WITHIN),
            played: patch(grid, start, PLAYED_WITHIN),
            checker: Checker::new(grid),
            score: None,
        };
        piece.return_to(board, budget);
        Ok(piece)
    }

    /// Takes the mines of `board` again.
    pub fn return_to(&mut self, board: &Field, budget: &mut Budget) {
        self.place.cut(board, &mut self.field);
        self.score = self.play(budget);
    }

    pub fn paste(&self, board: &mut Field) {
        self.place.paste(&self.field, board);
    }

    /// Moves a mine to a random cell unless that loses ground, and says whether it gained height.
    pub fn try_move(&mut self, dice: &mut Random, budget: &mut Budget) -> bool {
        let (Some(from), Some(to)) = (
            self.movable_cell(Field::is_mine, dice),
            self.movable_cell(Field::is_safe, dice),
        ) else {
            return false;
        };
        self.field.lift(from);
        self.field.lay(to);
        match self.play(budget) {
            Some(after) if Some(after) >= self.score => {
                let before = self.score.replace(after);
                before.is_none_or(|before| after.height > before.height)
            }
            _ => {
                self.field.lift(to);
                self.field.lay(from);
                false
            }
        }
    }

    fn movable_cell(&self, suits: fn(&Field, Spot) -> bool, dice: &mut Random) -> Option<Spot> {
        for _ in 0..TRIES_FOR_A_CELL {
            let pos = self.moved.any_cell(dice);
            let cell = self.field.frame().spot(pos);
            if !self.start.touches(pos) && suits(&self.field, cell) {
                return Some(cell);
            }
        }
        None
    }

    /// Plays as far as the digger. `None` if that takes a guess, or more than the level allows.
    fn play(&mut self, budget: &mut Budget) -> Option<Score> {
        let mut digger = PatchDigger::new(&self.field, self.played);
        let start = self.field.frame().spot(self.start);
        let mut play = Playthrough::begin(&mut self.checker, &self.field, &[start]);
        let mut grade = Grade::default();
        let is_stuck = loop {
            match play.advance(&mut digger, budget) {
                // Past the digger, play lacks numbers, and its cruxes are not the board's.
                _ if digger.is_crossed() => break false,
                Halt::Crux(technique) => grade.add(technique),
                halt => break halt == Halt::Stuck,
            }
        };
        let area = self.field.frame().grid().area();
        budget.spend(area - play.unknown_cells());
        if is_stuck {
            return None;
        }
        Some(Score {
            height: grade.height(self.level)?,
            held_pairs: grade.pair.min(2 + (area / CELLS_PER_HELD_PAIR) as u32),
        })
    }
}
