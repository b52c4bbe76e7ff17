//! The selected cell, and every way to move it.

use crate::board::{Board, Cell, Grid, Move, Pos};
use crate::input::{Action, Direction, Gesture};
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

    /// At the first start cell, or else at the centre.
    pub fn at_start(board: &Board) -> Self {
        Self::at(
            board
                .layout()
                .starts()
                .first()
                .copied()
                .unwrap_or(board.grid().centre()),
            board,
        )
    }

    /// Follows an action that moves the cursor, or returns the move that one asks for.
    pub fn act(&mut self, action: Action, board: &Board) -> Option<Move> {
        match action {
            Action::Step(direction) => self.walk(direction, 1, board),
            Action::Jump(direction) => self.walk(direction, JUMP, board),
            Action::Edge(direction) => self.walk(direction, Grid::LONGEST_SIDE, board),
            Action::Next => self.find_number(1, board),
            Action::Previous => self.find_number(board.grid().area() - 1, board),
            Action::Dig => return Some(self.choose(board, Move::Dig, Move::Chord)),
            Action::Flag => return Some(self.choose(board, Move::Flag, Move::FlagAround)),
            _ => {}
        }
        None
    }

    /// Follows the mouse to `pos`, and returns the move that it asks for there.
    pub fn point(&mut self, gesture: Gesture, pos: Pos, board: &Board) -> Option<Move> {
        // A mouse that is only nudged must not take the cursor from a player on the keys.
        if gesture == Gesture::Hover || board.cell(pos) == Cell::Wall {
            return None;
        }
        self.pos = pos;
        self.viewport.hold_still_at(pos);
        match gesture {
            Gesture::Click => self.act(Action::Dig, board),
            Gesture::Flag => self.act(Action::Flag, board),
            Gesture::Chord => Some(Move::Chord(pos)),
            Gesture::Hover | Gesture::Aim | Gesture::Scroll(_) => None,
        }
    }

    pub fn scroll(&mut self, direction: Direction, board: &Board) {
        self.pos = self
            .viewport
            .slide(direction, WHEEL, board.grid(), self.pos);
    }

    fn choose(
        &self,
        board: &Board,
        on_hidden: fn(Pos) -> Move,
        on_number: fn(Pos) -> Move,
    ) -> Move {
        if matches!(board.cell(self.pos), Cell::Dug(_)) {
            on_number(self.pos)
        } else {
            on_hidden(self.pos)
        }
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
