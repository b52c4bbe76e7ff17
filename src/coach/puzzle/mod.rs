//! Positions to practise on: cut out of a player's games, or made for a drill.

mod cut;
mod drill;
#[cfg(test)]
mod tests;

use super::rating;
use super::reasoning::{Goal, explain};
use super::{Step, Topic};
use crate::board::{Board, Cell, Grid, Layout, Move, Pos};
use crate::solver::{Technique, analyse};

/// A board that is wider than this is not stood on end, where it would be too tall to see whole.
const WIDEST_TO_TURN: u16 = 14;

/// A position in which no easier technique than the topic's proves a cell safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its start cells are the open ones.
    pub layout: Layout,
    pub topic: Topic,
    /// Whether the puzzle shows no flags, because its player uses none.
    pub is_bare: bool,
}

impl Puzzle {
    /// It goes on for this many digs, if the logic does.
    pub const DIGS: u32 = 3;

    /// Whether so many digs at random would pass it more than one time in four.
    fn is_too_easy(&self, digs: u32) -> bool {
        let board = self.board();
        let hidden = board
            .grid()
            .cells()
            .filter(|&pos| board.cell(pos) == Cell::Normal)
            .count();
        let safe = analyse(&board.position()).map_or(0, |analysis| analysis.safe().count());
        let chance = |dug: usize| (safe - dug) as f64 / (hidden - dug) as f64;
        (0..safe.min(digs as usize)).map(chance).product::<f64>() > 0.25
    }

    /// It comes from the simplest proof of any safe cell.
    pub fn difficulty(&self) -> i32 {
        rating::difficulty(&proof_as_shown(&self.board(), Goal::SafeNear(None)))
            .unwrap_or(self.topic.difficulty())
    }

    fn at(board: &Board, topic: Topic) -> Self {
        let layout = board.layout_from_here();
        Self {
            layout,
            topic,
            is_bare: false,
        }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.layout.clone());
        if self.topic.technique > Technique::Single && !self.is_bare {
            // A player would have flagged the obvious mines by now.
            for pos in self.layout.grid().cells() {
                board.play(Move::FlagAround(pos));
            }
        }
        board
    }

    /// Turns or mirrors the puzzle, in a way that `choice` picks.
    pub fn turned(&self, choice: u64) -> Self {
        let grid = self.layout.grid();
        let ways = if grid.width() <= WIDEST_TO_TURN { 7 } else { 3 };
        let way = 1 + choice % ways;
        let [flips_x, flips_y, swaps] = [1, 2, 4].map(|bit| way & bit != 0);
        let (last, sides) = (grid.last(), [grid.width(), grid.height()].map(usize::from));
        let source = |pos: Pos| {
            let (x, y) = if swaps {
                (pos.y, pos.x)
            } else {
                (pos.x, pos.y)
            };
            Pos::new(
                if flips_x { last.x - x } else { x },
                if flips_y { last.y - y } else { y },
            )
        };
        let layout = Grid::new(sides[usize::from(swaps)], sides[usize::from(!swaps)])
            .ok()
            .and_then(|turned| copied(&Board::new(self.layout.clone()), turned, source));
        Self {
            layout: layout.unwrap_or_else(|| self.layout.clone()),
            ..*self
        }
    }
}

/// A layout in which each cell has the mine of its `source` on `board`, or starts open like it.
fn copied(board: &Board, grid: Grid, source: impl Fn(Pos) -> Pos) -> Option<Layout> {
    Layout::new(grid, |pos| board.layout().is_mine(source(pos)))
        .with_starts(grid.cells().filter(|&pos| board.is_open(source(pos))))
        .ok()
}

/// The simplest proof that needs no flag.
pub(super) fn proof(board: &Board, goal: Goal) -> Vec<Step> {
    proof_given(&[], board, goal)
}

/// The simplest from a puzzle's own flags, which is the one that its hint names.
pub(super) fn proof_as_shown(board: &Board, goal: Goal) -> Vec<Step> {
    let is_flag = |&pos: &Pos| board.cell(pos) == Cell::Flagged;
    proof_given(
        &Vec::from_iter(board.grid().cells().filter(is_flag)),
        board,
        goal,
    )
}

fn proof_given(mines: &[Pos], board: &Board, goal: Goal) -> Vec<Step> {
    let position = board.position();
    analyse(&position).map_or(Vec::new(), |analysis| {
        explain(&position, &analysis, mines, goal)
    })
}
