//! What a layout's cells mean to a chord, in a form that is quick to read.

use super::super::{Grid, Layout, Pos, STEPS};

/// A cell's index in a grid with a wall around it, so that every cell has eight neighbours.
pub type CellIndex = usize;

/// The index of a connected group of zeros.
pub type Opening = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Wall,
    Mine,
    Zero,
    /// A number beside a zero, which the opening reveals.
    Edge,
    /// A number that no opening reveals.
    Lone,
}

pub struct ChordMap {
    grid: Grid,
    steps: [isize; 8],
    kinds: Vec<Kind>,
    /// The openings that each edge cell touches. There is no room around a number for a third.
    touched: Vec<[Option<u32>; 2]>,
    /// The edge cells of each opening.
    edges: Vec<Vec<CellIndex>>,
}

impl ChordMap {
    pub fn of(layout: &Layout) -> Self {
        let grid = layout.grid();
        let stride = usize::from(grid.width()) + 2;
        let spots = stride * (usize::from(grid.height()) + 2);
        let mut map = Self {
            grid,
            steps: STEPS.map(|(dx, dy)| dy as isize * stride as isize + dx as isize),
            kinds: vec![Kind::Wall; spots],
            touched: vec![[None; 2]; spots],
            edges: Vec::new(),
        };
        for pos in grid.cells() {
            let spot = map.spot(pos);
            map.kinds[spot] = if layout.is_mine(pos) {
                Kind::Mine
            } else {
                Kind::Lone
            };
        }
        for spot in 0..spots {
            if map.kinds[spot] == Kind::Lone && !map.is_beside_a_mine(spot) {
                map.add_opening(spot);
            }
        }
        map
    }

    fn is_beside_a_mine(&self, spot: CellIndex) -> bool {
        let is_mine = |near| self.kinds[near] == Kind::Mine;
        self.around(spot).into_iter().any(is_mine)
    }

    fn add_opening(&mut self, first_zero: CellIndex) {
        let opening = Some(self.edges.len() as u32);
        let (mut zeros, mut edge) = (vec![first_zero], Vec::new());
        self.kinds[first_zero] = Kind::Zero;
        while let Some(zero) = zeros.pop() {
            for near in self.around(zero) {
                match self.kinds[near] {
                    Kind::Lone if !self.is_beside_a_mine(near) => {
                        self.kinds[near] = Kind::Zero;
                        zeros.push(near);
                    }
                    Kind::Lone | Kind::Edge if self.touched[near][0] != opening => {
                        self.kinds[near] = Kind::Edge;
                        self.touched[near] = [opening, self.touched[near][0]];
                        edge.push(near);
                    }
                    _ => {}
                }
            }
        }
        self.edges.push(edge);
    }

    pub fn spot(&self, pos: Pos) -> CellIndex {
        (usize::from(pos.y) + 1) * (usize::from(self.grid.width()) + 2) + usize::from(pos.x) + 1
    }

    pub fn spot_count(&self) -> usize {
        self.kinds.len()
    }

    pub fn opening_count(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    pub fn kind(&self, spot: CellIndex) -> Kind {
        self.kinds[spot]
    }

    /// The neighbour that `STEPS[step]` leads to from a cell of the board.
    #[inline]
    pub fn beside(&self, spot: CellIndex, step: usize) -> CellIndex {
        spot.wrapping_add_signed(self.steps[step])
    }

    /// The neighbours of a cell of the board, in the order of `STEPS`.
    #[inline]
    pub fn around(&self, spot: CellIndex) -> [CellIndex; 8] {
        // An array's `map` is not inlined.
        let mut around = [spot; 8];
        for (step, near) in around.iter_mut().enumerate() {
            *near = self.beside(spot, step);
        }
        around
    }

    #[inline]
    pub fn openings_at(&self, spot: CellIndex) -> impl Iterator<Item = Opening> {
        let touched = self.touched[spot].iter();
        touched.flatten().map(|&opening| opening as Opening)
    }

    #[inline]
    pub fn edge_of(&self, opening: Opening) -> &[CellIndex] {
        &self.edges[opening]
    }

    pub fn bbbv(&self) -> usize {
        let lone = self.kinds.iter().filter(|&&kind| kind == Kind::Lone);
        self.opening_count() + lone.count()
    }

    /// The numbers on which a chord could ever save a click, in reading order.
    pub fn worth_chording(&self) -> Vec<CellIndex> {
        let is_worth_it = |&spot: &CellIndex| match self.kinds[spot] {
            Kind::Lone => true,
            Kind::Edge => {
                let around = self.around(spot);
                around.iter().any(|&near| self.kinds[near] == Kind::Lone)
                    || self.could_join_three_openings(spot)
            }
            Kind::Wall | Kind::Mine | Kind::Zero => false,
        };
        (0..self.spot_count()).filter(is_worth_it).collect()
    }

    /// A chord that joins only two saves the one click that it costs.
    fn could_join_three_openings(&self, spot: CellIndex) -> bool {
        let cells = self.around(spot).into_iter().chain([spot]);
        let mut openings = cells.flat_map(|cell| self.openings_at(cell));
        let first = openings.next();
        let mut others = openings.filter(|&opening| Some(opening) != first);
        let second = others.next();
        others.any(|opening| Some(opening) != second)
    }
}
