//! Coordinates, and the rectangle that they lie in.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A cell's column and row from the top left, from 0. In JSON it is `[x,y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The length of the straight line to `other`, in cells.
    pub(crate) fn distance_to(self, other: Self) -> f64 {
        f64::from(self.x.abs_diff(other.x)).hypot(self.y.abs_diff(other.y).into())
    }

    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether `other` is this cell or one of its neighbours.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    /// How many presses of the arrow keys lead to `other`.
    pub(crate) fn steps_to(self, other: Self) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }
}

impl From<[u16; 2]> for Pos {
    fn from([x, y]: [u16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for [u16; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Pos {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let number = |part: &str| part.trim().parse().ok();
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(number(x)?, number(y)?)))
            .ok_or(BoardError::NotACell)
    }
}

/// Why a size, a layout or a position was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A width or height is out of range.
    #[error("a side is {least} to {} cells", Grid::LONGEST_SIDE)]
    #[non_exhaustive]
    Side {
        /// The shortest side allowed.
        least: u16,
    },
    /// The text names no size.
    #[error("a size is easy, medium, hard, evil or WxH/M, such as 20x12/40")]
    NotASize,
    /// The text names no cell.
    #[error("a cell is X,Y: its column and row from the top left, from 0")]
    NotACell,
    /// A cell lies outside the grid.
    #[error("cell {0} is off the board, whose last cell is {last}", last = .1.last())]
    OffBoard(Pos, Grid),
    /// A layout would be lost before it began.
    #[error("the start cell {0} holds a mine; choose a safe one")]
    StartOnMine(Pos),
}

/// The width and height of a board.
///
/// ```
/// use minesweeper::board::{Grid, Pos};
///
/// let grid = Grid::new(9, 9)?;
/// assert_eq!(grid.neighbours(Pos::new(0, 0)).count(), 3);
/// assert_eq!(grid.neighbours(grid.centre()).count(), 8);
/// # Ok::<(), minesweeper::board::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) width: u16,
    pub(super) height: u16,
}

/// The eight steps to a cell's neighbours, in reading order, so step `7 - n` undoes step `n`.
pub(crate) const STEPS: [(i32, i32); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

impl Grid {
    pub(crate) const LONGEST_SIDE: u16 = 1000;

    /// A grid with sides of 1 to 1000 cells.
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        Self::with_sides_from(1, width, height)
    }

    pub(super) fn with_sides_from(
        least: u16,
        width: usize,
        height: usize,
    ) -> Result<Self, BoardError> {
        let side = |cells| {
            u16::try_from(cells)
                .ok()
                .filter(|cells| (least..=Self::LONGEST_SIDE).contains(cells))
                .ok_or(BoardError::Side { least })
        };
        Ok(Self {
            width: side(width)?,
            height: side(height)?,
        })
    }

    /// The number of columns.
    pub fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u16 {
        self.height
    }

    /// The middle cell; on an even side, the later of the two.
    pub fn centre(self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        Cells {
            grid: self,
            next: Pos::new(0, 0),
        }
    }

    /// The cells that touch `pos`, diagonals included.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        STEPS
            .iter()
            .filter_map(move |&(dx, dy)| self.step(pos, dx, dy))
    }

    pub(crate) fn row(self, y: u16) -> impl Iterator<Item = Pos> + Clone {
        (0..self.width).map(move |x| Pos::new(x, y))
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub(crate) fn last(self) -> Pos {
        Pos::new(self.width - 1, self.height - 1)
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    pub(crate) fn require(self, pos: Pos) -> Result<Pos, BoardError> {
        if self.contains(pos) {
            Ok(pos)
        } else {
            Err(BoardError::OffBoard(pos, self))
        }
    }

    #[inline]
    pub(crate) fn step(self, pos: Pos, dx: i32, dy: i32) -> Option<Pos> {
        let x = u16::try_from(i32::from(pos.x) + dx).ok()?;
        let y = u16::try_from(i32::from(pos.y) + dy).ok()?;
        Some(Pos::new(x, y)).filter(|&pos| self.contains(pos))
    }

    /// How many cells come before `pos` in reading order.
    pub(crate) fn index(self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    pub(crate) fn nth(self, index: usize) -> Pos {
        let width = usize::from(self.width);
        Pos::new((index % width) as u16, (index / width) as u16)
    }
}

/// This takes far less compiling than `flat_map` over the rows, and is used all over the game.
#[derive(Clone)]
struct Cells {
    grid: Grid,
    next: Pos,
}

impl Iterator for Cells {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let pos = self.next;
        if pos.y == self.grid.height {
            return None;
        }
        self.next = match pos.x + 1 == self.grid.width {
            true => Pos::new(0, pos.y + 1),
            false => Pos::new(pos.x + 1, pos.y),
        };
        Some(pos)
    }
}

/// One value for each cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PerCell<T> {
    grid: Grid,
    values: Vec<T>,
}

impl<T: Copy> PerCell<T> {
    pub fn filled(grid: Grid, value: T) -> Self {
        Self {
            grid,
            values: vec![value; grid.area()],
        }
    }

    pub fn from_fn(grid: Grid, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut values = Vec::with_capacity(grid.area());
        for pos in grid.cells() {
            values.push(value(pos));
        }
        Self { grid, values }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn get(&self, pos: Pos) -> Option<T> {
        self.grid.contains(pos).then(|| self[pos])
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.values.iter().copied()
    }
}

impl<T> Index<Pos> for PerCell<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.values[self.grid.index(pos)]
    }
}

impl<T> IndexMut<Pos> for PerCell<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.values[self.grid.index(pos)]
    }
}
