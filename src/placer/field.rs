//! A layout that is being dealt, in the solver's coordinates.

use crate::board::{Grid, Layout, Pos};
use crate::solver::{Digger, Frame, PerSpot, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Safe,
    Mine,
    Wall,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    frame: Frame,
    ground: PerSpot<Ground>,
    mines: u32,
}

impl Field {
    pub fn empty(grid: Grid) -> Self {
        let frame = Frame::new(grid);
        Self {
            frame,
            ground: frame.map(Ground::Wall, |_| Ground::Safe),
            mines: 0,
        }
    }

    pub fn of(layout: &Layout) -> Self {
        let frame = Frame::new(layout.grid());
        let ground = frame.map(Ground::Wall, |pos| {
            if layout.is_mine(pos) {
                Ground::Mine
            } else {
                Ground::Safe
            }
        });
        Self {
            frame,
            ground,
            mines: layout.mine_count(),
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.frame.grid(), |pos| self.is_mine(self.frame.spot(pos)))
    }

    /// Takes the mines of `other`, which has the same grid, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.ground.copy_from(&other.ground);
        self.mines = other.mines;
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn spots(&self, cells: &[Pos]) -> Vec<Spot> {
        cells.iter().map(|&pos| self.frame.spot(pos)).collect()
    }

    pub fn mines(&self) -> u32 {
        self.mines
    }

    #[inline]
    pub fn is_mine(&self, spot: Spot) -> bool {
        self.ground[spot] == Ground::Mine
    }

    #[inline]
    pub fn is_safe(&self, spot: Spot) -> bool {
        self.ground[spot] == Ground::Safe
    }

    #[inline]
    pub fn number(&self, spot: Spot) -> u8 {
        self.frame
            .neighbours(spot)
            .into_iter()
            .map(|near| u8::from(self.is_mine(near)))
            .sum()
    }

    /// Puts a mine on a safe cell.
    #[inline]
    pub fn lay(&mut self, spot: Spot) {
        self.ground[spot] = Ground::Mine;
        self.mines += 1;
    }

    pub fn set(&mut self, spot: Spot, is_mine: bool) {
        match (self.is_mine(spot), is_mine) {
            (false, true) => self.lay(spot),
            (true, false) => self.lift(spot),
            _ => {}
        }
    }

    /// Takes the mine off a cell.
    #[inline]
    pub fn lift(&mut self, spot: Spot) {
        self.ground[spot] = Ground::Safe;
        self.mines -= 1;
    }
}

impl Digger for &Field {
    #[inline]
    fn dig(&mut self, spot: Spot) -> Option<u8> {
        Some(self.number(spot))
    }
}
