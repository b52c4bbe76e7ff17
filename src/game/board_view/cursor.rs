//! The selected cell, and every way to move it.

use crate::board::{Board, Cell, Grid, Pos};
use crate::input::{Action, Direction};
use crate::ui::Viewport;

const JUMP: u16 = 5;
const WHEEL: u16 = 3;

#[derive(Clone, Debug)]
pub struct Cursor {
    pub pos: Pos,
    pub viewport: Viewport,
}

impl Cursor {
    /// At `pos`, or at the centre if that is no cell of the board.
    pub fn at(pos: Pos, board: &Board) -> Self {
        let pos = if board.cell(pos) == Cell::Wall {
            board.grid().centre()
        } else {
            pos
        };
        Self {
            pos,
            viewport: Viewport::default(),
        }
    }

    /// Follows `action`, if it is one that moves the cursor.
    pub fn travel(&mut self, action: Action, board: &Board) {
        match action {
            Action::Step(direction) => self.walk(direction, 1, board),
            Action::Jump(direction) => self.walk(direction, JUMP, board),
            Action::Edge(direction) => self.walk(direction, Grid::LONGEST_SIDE, board),
            Action::Next => self.find_number(1, board),
            Action::Previous => self.find_number(board.grid().area() - 1, board),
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

    fn walk(&mut self, direction: Direction, steps: u16, board: &Board) {
        let (dx, dy) = direction.delta();
        for _ in 0..steps {
            let next = Pos::new(
                self.pos.x.wrapping_add_signed(dx as i16),
                self.pos.y.wrapping_add_signed(dy as i16),
            );
            if board.cell(next) == Cell::Wall {
                break;
            }
            self.pos = next;
        }
    }

    /// Goes round the board, `stride` cells at a time, to a number with work left beside it.
    fn find_number(&mut self, stride: usize, board: &Board) {
        let grid = board.grid();
        let has_work = |&pos: &Pos| {
            matches!(board.cell(pos), Cell::Dug(_)) && board.count_around(pos, Cell::Normal) > 0
        };
        let round = std::iter::successors(Some(grid.index(self.pos)), |index| {
            Some((index + stride) % grid.area())
        });
        self.pos = round
            .skip(1)
            .take(grid.area())
            .map(|index| grid.nth(index))
            .find(has_work)
            .unwrap_or(self.pos);
    }
}
