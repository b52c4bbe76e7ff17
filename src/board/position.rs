//! What a player can see.

use super::{Grid, PerCell, Pos};

/// The open numbers and the mine total: all that a solver is told.
///
/// It has no flags, which are opinions and prove nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    numbers: PerCell<Option<u8>>,
    mine_count: u32,
}

impl Position {
    /// A position in which `number` gives each open cell's number, and `None` for a hidden one.
    pub fn new(grid: Grid, mine_count: u32, number: impl FnMut(Pos) -> Option<u8>) -> Self {
        Self {
            numbers: PerCell::from_fn(grid, number),
            mine_count,
        }
    }

    /// The width and height.
    pub fn grid(&self) -> Grid {
        self.numbers.grid()
    }

    /// How many mines the whole board holds.
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// The number that `pos` shows, if it is open.
    pub fn number(&self, pos: Pos) -> Option<u8> {
        self.numbers.get(pos).flatten()
    }

    pub(crate) fn open(&mut self, pos: Pos, number: u8) {
        self.numbers[pos] = Some(number);
    }
}
