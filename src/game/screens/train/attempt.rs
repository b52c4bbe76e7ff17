//! One try at a puzzle, which takes a few cells that can be proven safe, or as many as there are.

use super::practice::{Practice, Ruling};
use crate::board::{Board, Move};
use crate::game::Context;
use crate::game::board_view::BoardView;
use crate::input::Action;
use crate::solver::analyse;

const TASK: &str = "Dig a cell that you can prove safe.";

/// What a key has done to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A proven dig that is not the last.
    Found,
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
    digs: u32,
    most_digs: u32,
}

impl Attempt {
    pub fn on(board: Board, most_digs: u32) -> Self {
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
            digs: 0,
            most_digs,
        }
    }

    /// Whether nothing has been dug yet.
    pub fn is_fresh(&self) -> bool {
        self.digs == 0
    }

    pub fn task(&self) -> &'static str {
        match self.digs {
            0 => TASK,
            _ => "Good. Go on: another cell can be proven safe.",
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
                let goes_on = || {
                    analyse(&self.practice.board.position())
                        .is_ok_and(|it| it.safe().next().is_some())
                };
                self.digs += 1;
                self.is_solved = self.digs >= self.most_digs || !goes_on();
                self.practice.view.overlays.clear();
                Some(if self.is_solved {
                    Turn::Solved
                } else {
                    Turn::Found
                })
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
