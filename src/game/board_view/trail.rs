//! Tab's way along the frontier: the numbers that still touch an unflagged hidden cell.
//!
//! It goes to the nearest one that it has not stopped at, so it moves on along the edge and reaches
//! them all. A number counts as new again once a cell beside it changes. Only what is on the screen
//! is used, so this is no hint.

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Grid, Pos};

/// A cursor further than this from the last stop has gone elsewhere, and begins a new trail.
const STRAYED: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// The numbers that the cursor has stopped at, the oldest first.
    stops: Vec<Pos>,
    /// The stops that Shift-Tab has gone back over, the nearest last.
    ahead: Vec<Pos>,
    /// The unflagged hidden neighbours that each number had when the cursor left it.
    seen: FxHashMap<Pos, u8>,
}

fn work_at(pos: Pos, board: &Board) -> u8 {
    match board.cell(pos) {
        Cell::Dug(_) => board.count_around(pos, Cell::Normal),
        _ => 0,
    }
}

fn pop_with_work(stops: &mut Vec<Pos>, board: &Board) -> Option<Pos> {
    std::iter::from_fn(|| stops.pop()).find(|&stop| work_at(stop, board) > 0)
}

/// Where to go round again, once every number has been seen.
fn first_with_work(stops: &[Pos], board: &Board) -> Option<Pos> {
    stops.iter().copied().find(|&stop| work_at(stop, board) > 0)
}

impl Trail {
    /// Backwards it retraces its stops, and past the first it goes the other way along the edge.
    pub fn follow(&mut self, from: Pos, is_forward: bool, board: &Board) -> Pos {
        self.leave(from, board);
        let stop = if is_forward {
            self.forward(from, board)
        } else {
            self.back(from, board)
        };
        self.stops.push(stop);
        stop
    }

    fn forward(&mut self, from: Pos, board: &Board) -> Pos {
        let next =
            pop_with_work(&mut self.ahead, board).or_else(|| self.nearest_new(from, board, 1));
        next.unwrap_or_else(|| {
            self.seen.clear();
            first_with_work(&self.stops, board).unwrap_or(from)
        })
    }

    fn back(&mut self, from: Pos, board: &Board) -> Pos {
        self.ahead.extend(self.stops.pop());
        let before =
            pop_with_work(&mut self.stops, board).or_else(|| self.nearest_new(from, board, -1));
        before.unwrap_or_else(|| {
            self.seen.clear();
            first_with_work(&self.ahead, board).unwrap_or(from)
        })
    }

    fn leave(&mut self, from: Pos, board: &Board) {
        if self
            .stops
            .last()
            .is_none_or(|last| last.steps_to(from) > STRAYED)
        {
            *self = Self::default();
        }
        if self.stops.last() != Some(&from) {
            self.stops.push(from);
            self.ahead.clear();
        }
        self.seen.insert(from, work_at(from, board));
    }

    /// Of two that are as near, the one with fewer hidden cells left comes first, being likelier
    /// to be of use. Next is the one with fewer new numbers beside it, or it would be left behind.
    /// After that, `order` is 1 for the later in reading order, and -1 for the earlier.
    fn nearest_new(&self, from: Pos, board: &Board, order: isize) -> Option<Pos> {
        let grid = board.grid();
        let is_new = |&pos: &Pos| {
            let work = work_at(pos, board);
            work > 0 && self.seen.get(&pos) != Some(&work)
        };
        let squared_distance = |pos: Pos| {
            u32::from(pos.x.abs_diff(from.x)).pow(2) + u32::from(pos.y.abs_diff(from.y)).pow(2)
        };
        let preference = |&pos: &Pos| {
            let beside = grid.neighbours(pos).filter(is_new).count();
            (
                squared_distance(pos),
                work_at(pos, board),
                beside,
                -order * grid.index(pos) as isize,
            )
        };
        // A huge board is searched only as far out as it takes.
        [4, 32, 2 * Grid::LONGEST_SIDE]
            .into_iter()
            .find_map(|reach: u16| {
                let span = |centre: u16, side: u16| {
                    centre.saturating_sub(reach)..side.min(centre + reach + 1)
                };
                span(from.y, grid.height())
                    .flat_map(|y| span(from.x, grid.width()).map(move |x| Pos::new(x, y)))
                    .filter(|pos| squared_distance(*pos) <= u32::from(reach).pow(2) && is_new(pos))
                    .min_by_key(preference)
            })
    }
}
