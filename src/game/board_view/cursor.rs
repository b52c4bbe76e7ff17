//! The selected cell, and every way to move it.

use super::trail::Trail;
use crate::board::{Board, Cell, Grid, Pos};
use crate::input::{Action, Direction};
use crate::ui::Viewport;

const JUMP: u16 = 5;
const WHEEL: u16 = 3;

#[derive(Clone, Debug)]
pub struct Cursor {
    pub pos: Pos,
    pub viewport: Viewport,
    trail: Trail,
}

impl Cursor {
    /// Puts the cursor at `pos`, or at the centre if that is no cell of the board.
    pub fn at(pos: Pos, board: &Board) -> Self {
        let pos = if board.cell(pos) == Cell::Wall {
            board.grid().centre()
        } else {
            pos
        };
        Self {
            pos,
            viewport: Viewport::default(),
            trail: Trail::default(),
        }
    }

    /// Follows `action`, if it is one that moves the cursor.
    pub fn travel(&mut self, action: Action, board: &Board, wraps: bool) {
        match action {
            Action::Step(direction) => self.walk(direction, 1, board.grid(), wraps),
            Action::Jump(direction) => self.walk(direction, JUMP, board.grid(), wraps),
            Action::Edge(direction) => {
                self.walk(direction, Grid::LONGEST_SIDE, board.grid(), false)
            }
            Action::Next | Action::Previous => {
                self.pos = self.trail.follow(self.pos, action == Action::Next, board)
            }
            _ => {}
        }
    }

    /// Follows the mouse.
    pub fn point_at(&mut self, pos: Pos) {
        self.pos = pos;
        self.viewport.hold_still_at(pos);
    }

    pub fn scroll(&mut self, direction: Direction, board: &Board) {
        self.pos = self
            .viewport
            .slide(direction, WHEEL, board.grid(), self.pos);
    }

    fn walk(&mut self, direction: Direction, steps: u16, grid: Grid, wraps: bool) {
        let moved = |from: u16, delta: i32, side: u16| {
            let (to, side) = (i32::from(from) + delta * i32::from(steps), i32::from(side));
            let to = if wraps {
                to.rem_euclid(side)
            } else {
                to.clamp(0, side - 1)
            };
            to as u16
        };
        let (dx, dy) = direction.delta();
        self.pos = Pos::new(
            moved(self.pos.x, dx, grid.width()),
            moved(self.pos.y, dy, grid.height()),
        );
    }
}
