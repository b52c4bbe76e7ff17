//! Where the mines are.

use super::{BoardError, Grid, PerCell, Pos, Size};
use crate::sort::SortOn;

/// The mines of a board, and the cells that are dug at its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    mines: PerCell<bool>,
    mine_count: u32,
    starts: Vec<Pos>,
}

impl Layout {
    /// A layout with a mine wherever `is_mine` says, asked in reading order, and no start cell.
    pub fn new(grid: Grid, is_mine: impl FnMut(Pos) -> bool) -> Self {
        let mines = PerCell::from_fn(grid, is_mine);
        let mine_count = mines.values().map(u32::from).sum();
        Self {
            mines,
            mine_count,
            starts: Vec::new(),
        }
    }

    /// Gives the layout other start cells, which must be safe.
    pub fn with_starts(
        mut self,
        starts: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, BoardError> {
        self.starts = starts.into_iter().collect();
        for &start in &self.starts {
            if self.is_mine(self.grid().require(start)?) {
                return Err(BoardError::StartOnMine(start));
            }
        }
        self.starts.sort_on(|start| (start.y, start.x));
        self.starts.dedup();
        Ok(self)
    }

    /// The width and height.
    pub fn grid(&self) -> Grid {
        self.mines.grid()
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    pub(crate) fn safe_cells(&self) -> u32 {
        self.grid().area() as u32 - self.mine_count
    }

    /// How many of the mines that `size` asks for it lacks.
    pub(crate) fn mines_short_of(&self, size: Size) -> u32 {
        size.mines().saturating_sub(self.mine_count())
    }

    /// The cells dug at the start, in reading order.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// Whether `pos` holds a mine. No cell off the board does.
    #[inline]
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mines.get(pos) == Some(true)
    }

    /// How many mines touch `pos`.
    pub fn number(&self, pos: Pos) -> u8 {
        self.grid()
            .neighbours(pos)
            .map(|near| u8::from(self.mines[near]))
            .sum()
    }

    pub(crate) fn size(&self) -> Size {
        Size {
            grid: self.grid(),
            mines: self.mine_count,
        }
    }

    #[inline]
    pub(crate) fn is_start(&self, pos: Pos) -> bool {
        self.starts
            .binary_search_by_key(&(pos.y, pos.x), |start| (start.y, start.x))
            .is_ok()
    }
}
