//! A grid inside a border of walls, so that the hot loops step to neighbours without edge tests.

use std::ops::{Index, IndexMut};

use crate::board::{Grid, Pos, STEPS};

/// Walls on each side. Two numbers that share a cell are up to two steps apart.
const BORDER: u32 = 2;

/// A place in a [`Frame`]: a cell or a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(u32);

impl Spot {
    pub fn shifted(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

/// A set of one cell's neighbours: bit `n` is the one at `STEPS[n]`.
pub(crate) type Around = u8;

/// Converts between cells and spots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    grid: Grid,
    /// The walls that end one row also begin the next.
    stride: u32,
    steps: [i32; 8],
}

impl Frame {
    pub fn new(grid: Grid) -> Self {
        let stride = u32::from(grid.width()) + BORDER;
        Self {
            grid,
            stride,
            steps: STEPS.map(|(dx, dy)| dy * stride as i32 + dx),
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn offset(&self, dx: i32, dy: i32) -> i32 {
        dy * self.stride as i32 + dx
    }

    pub fn spot(&self, pos: Pos) -> Spot {
        Spot((u32::from(pos.y) + BORDER) * self.stride + u32::from(pos.x) + BORDER)
    }

    /// The cell at `spot`, which is no wall.
    pub fn pos(&self, spot: Spot) -> Pos {
        let from_first = spot.0 - self.spot(Pos::new(0, 0)).0;
        Pos::new(
            (from_first % self.stride) as u16,
            (from_first / self.stride) as u16,
        )
    }

    /// Every cell, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        self.grid.cells().map(move |pos| self.spot(pos))
    }

    /// All eight neighbours, walls included.
    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        // An array's `map` is not inlined.
        let mut neighbours = [spot; 8];
        for (index, near) in neighbours.iter_mut().enumerate() {
            *near = spot.shifted(self.steps[index]);
        }
        neighbours
    }

    /// The neighbours of `spot` that are in `around`.
    pub fn members(
        &self,
        spot: Spot,
        mut around: Around,
    ) -> impl Iterator<Item = Spot> + Clone + use<> {
        let steps = self.steps;
        std::iter::from_fn(move || {
            let step = steps.get(around.trailing_zeros() as usize)?;
            around &= around - 1;
            Some(spot.shifted(*step))
        })
    }

    /// `wall` at every wall, and what `cell` gives elsewhere.
    pub fn map<T: Clone>(&self, wall: T, mut cell: impl FnMut(Pos) -> T) -> PerSpot<T> {
        let mut map = self.filled(wall);
        for y in 0..self.grid.height() {
            for pos in self.grid.row(y) {
                map[self.spot(pos)] = cell(pos);
            }
        }
        map
    }

    pub fn filled<T: Clone>(&self, value: T) -> PerSpot<T> {
        let rows = u32::from(self.grid.height()) + 2 * BORDER;
        PerSpot(vec![value; (rows * self.stride + BORDER) as usize])
    }
}

/// One value for each spot of a frame.
#[derive(Clone, Debug)]
pub(crate) struct PerSpot<T>(Vec<T>);

impl<T: Copy> PerSpot<T> {
    pub fn copy_from(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> Index<Spot> for PerSpot<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for PerSpot<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.0 as usize]
    }
}
