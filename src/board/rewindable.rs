//! A board whose moves can be taken back, each at the cost of making it.

use super::{Board, Move, Pos};

#[derive(Clone, Debug)]
pub struct Rewindable {
    board: Board,
    /// The cells that the moves have changed, oldest first.
    changed: Vec<Pos>,
    /// For each move, where its cells begin in `changed`.
    moves: Vec<usize>,
}

impl Rewindable {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            changed: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many moves have been made, those that changed nothing included.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Says whether the move changed anything.
    pub fn play(&mut self, made: Move) -> bool {
        let before = self.changed.len();
        self.moves.push(before);
        self.board
            .play_and_tell(made, &mut |pos| self.changed.push(pos));
        self.changed.len() > before
    }

    /// The number, from 0, of the last move that changed anything.
    pub fn last_change(&self) -> Option<usize> {
        self.moves
            .partition_point(|&first| first < self.changed.len())
            .checked_sub(1)
    }

    /// Takes back all but the first `count` moves.
    pub fn rewind_to(&mut self, count: usize) {
        if let Some(&first) = self.moves.get(count) {
            self.moves.truncate(count);
            for pos in self.changed.drain(first..).rev() {
                self.board.revert(pos);
            }
        }
    }
}
