//! One try at a puzzle, which ends with any cell that can be proven safe.

use super::practice::{Practice, Ruling};
use crate::board::{Board, Move};
use crate::game::Context;
use crate::game::board_view::BoardView;
use crate::input::Action;

pub const TASK: &str = "Dig one cell that you can prove safe.";

/// What a key has done to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Solved,
    /// With the dig that had no proof.
    Missed(Move),
    Helped,
}

pub struct Attempt {
    pub practice: Practice,
    /// No help and no wrong dig so far.
    pub is_clean: bool,
    pub is_solved: bool,
}

impl Attempt {
    pub fn on(board: Board) -> Self {
        let mut practice = Practice::new(board);
        // On an open cell, a key left over from the last puzzle digs nothing.
        let (board, grid) = (&practice.board, practice.board.grid());
        if let Some(pos) = board
            .open_cells()
            .min_by_key(|&pos| grid.centre().steps_to(pos))
        {
            practice.view.cursor.pos = pos;
        }
        Self {
            practice,
            is_clean: true,
            is_solved: false,
        }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Turn> {
        if self.is_solved {
            return None;
        }
        match self.practice.act(action, cx) {
            Some(made) => self.make(made),
            None if self.practice.view.overlays.is_showing() && self.is_clean => {
                self.is_clean = false;
                Some(Turn::Helped)
            }
            None => None,
        }
    }

    pub fn make(&mut self, made: Move) -> Option<Turn> {
        match self.practice.attempt(made) {
            Ruling::Proven => {
                self.is_solved = true;
                self.practice.view.overlays.clear();
                Some(Turn::Solved)
            }
            Ruling::Refused => {
                self.is_clean = false;
                Some(Turn::Missed(made))
            }
            Ruling::DugNothing => None,
        }
    }

    pub fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.practice.view, &self.practice.board))
    }
}
