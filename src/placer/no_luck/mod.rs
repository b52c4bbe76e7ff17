//! The no-luck rule: a guess that the player had to make is safe, and any other guess loses.

use rand::SeedableRng;

use super::Random;
use crate::board::{Board, Cell, Move, Pos, Position};
use crate::solver::{Budget, Chance, Tracker, analyse_within, draw_layout, sealed_set};

/// The work that one search may take, so that a dig is answered within a frame.
const WORK: usize = 20_000;
/// In a position that is too tangled for that, the mines beside numbers stay put beyond this many cells from the dig.
const REACHES: [f64; 2] = [5.0, 2.0];

/// How a move that dug an undecided cell was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// No cell could be proven safe, or no other dig could ever have settled this one.
    Forced,
    /// Another cell could be proven safe.
    Needless,
    /// The position was too tangled to tell, so the cell was freed if a layout was found for that.
    Unclear,
}

/// A board whose mines move under its hidden cells, so that luck plays no part. Every open number
/// stays true, and so does the mine total.
#[derive(Clone, Debug)]
pub struct NoLuck {
    board: Board,
    /// It spares most digs an analysis of the whole board.
    tracker: Tracker,
    dice: Random,
}

impl NoLuck {
    /// Goes on from `board`, which has had its first dig. Where the mines go follows from `seed`.
    pub fn new(board: Board, seed: u64) -> Self {
        Self {
            tracker: Tracker::new(&board.position()),
            board,
            dice: Random::seed_from_u64(seed),
        }
    }

    /// The board, with the mines where they are now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Moves the mines as the rule asks, and then makes the move. `None` if it was no guess.
    pub fn play(&mut self, made: Move) -> Option<Guess> {
        let mut cells = self.board.cells_dug_by(made);
        cells.retain(|&cell| !self.tracker.is_safe_by_nearby_numbers(cell));
        let is_in_doubt = !cells.is_empty() && self.board.outcome().is_none();
        let guess = is_in_doubt.then(|| self.judge(cells)).flatten();
        let mut changed = Vec::new();
        self.board.play_and_tell(made, &mut |pos| changed.push(pos));
        for pos in changed {
            if let Cell::Dug(number) = self.board.cell(pos) {
                self.tracker.open(pos, number);
            }
        }
        guess
    }

    fn judge(&mut self, mut cells: Vec<Pos>) -> Option<Guess> {
        let position = self.board.position();
        let Some(analysis) = analyse_within(&position, Budget::of(WORK)) else {
            self.arrange(&position, &cells, false);
            return Some(Guess::Unclear);
        };
        cells.retain(|&cell| analysis.chance(cell) != Some(Chance::Safe));
        if cells.is_empty()
            || cells
                .iter()
                .any(|&cell| analysis.chance(cell) == Some(Chance::Mine))
        {
            return None;
        }
        let has_safe_cell = analysis.safe().next().is_some();
        let is_needless =
            |&&cell: &&Pos| has_safe_cell && sealed_set(&position, &analysis, cell).is_none();
        match cells.iter().find(is_needless) {
            Some(&cell) => {
                self.arrange(&position, &[cell], true);
                Some(Guess::Needless)
            }
            None => {
                self.arrange(&position, &cells, false);
                Some(Guess::Forced)
            }
        }
    }

    /// Puts mines on all `cells`, or on none, if a layout is found that does. A layout that does so already
    /// stays, since it is as random as a new one.
    fn arrange(&mut self, position: &Position, cells: &[Pos], are_mines: bool) {
        let (board, layout) = (&self.board, self.board.layout());
        if cells.iter().all(|&cell| layout.is_mine(cell) == are_mines) {
            return;
        }
        let draw = |reach: f64| {
            let stays = |&pos: &Pos| {
                pos.distance_to(cells[0]) > reach
                    && !board.is_open(pos)
                    && board.is_beside_an_open_cell(pos)
            };
            let kept = board
                .grid()
                .cells()
                .filter(stays)
                .map(|pos| (pos, layout.is_mine(pos)));
            let wanted = Vec::from_iter(cells.iter().map(|&cell| (cell, are_mines)).chain(kept));
            draw_layout(position, &wanted, Budget::of(WORK), &mut self.dice)
        };
        let drawn = [f64::INFINITY].into_iter().chain(REACHES).find_map(draw);
        if let Some(Ok(drawn)) = drawn.map(|it| it.with_starts(layout.starts().to_vec())) {
            self.board.move_mines(drawn);
        }
    }
}

#[cfg(test)]
mod tests;
