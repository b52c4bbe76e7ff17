//! The daily board, which must be the same for everyone and in every version.
//!
//! So it uses nothing that may be tuned: its own generator, its own shuffle, and a check whose
//! answer is a fact about the board. Nothing in this file can ever change.

use jiff::civil::Date;

use super::{Fairness, check};
use crate::board::{BoardError, Grid, Layout};

const SIDE: usize = 16;
const MINES: usize = 40;

/// A generator of our own, so that no update of a crate changes a daily board.
struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}

/// The first shuffle for `date` that logic can clear.
pub(crate) fn daily(date: Date) -> Result<Layout, BoardError> {
    let grid = Grid::new(SIDE, SIDE)?;
    let mut frozen = SplitMix64(
        (10_000 * i64::from(date.year()) + 100 * i64::from(date.month()) + i64::from(date.day()))
            .cast_unsigned(),
    );
    let start = grid.nth(frozen.below(grid.area()));
    loop {
        let mut cells: Vec<_> = grid.cells().filter(|&pos| !start.touches(pos)).collect();
        for index in 0..MINES {
            let other = index + frozen.below(cells.len() - index);
            cells.swap(index, other);
        }
        let layout = Layout::new(grid, |pos| cells[..MINES].contains(&pos)).with_starts([start])?;
        if check(&layout) == Fairness::NoGuess {
            return Ok(layout);
        }
    }
}
