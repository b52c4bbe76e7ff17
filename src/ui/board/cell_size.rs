//! The sizes that a cell can have on the screen. A character is about twice as tall as it is wide,
//! so each is near square.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub columns: u16,
    pub rows: u16,
}

impl CellSize {
    pub const SMALL: Self = Self::of(1);
    pub const MEDIUM: Self = Self::of(2);
    pub const LARGE: Self = Self::of(3);
    pub const HUGE: Self = Self::of(4);

    pub const fn of(rows: u16) -> Self {
        Self {
            columns: 2 * rows,
            rows,
        }
    }

    /// Whether its last column and part of its last row are the gap to the next cell.
    pub fn has_gaps(self) -> bool {
        self == Self::MEDIUM || self == Self::HUGE
    }
}
