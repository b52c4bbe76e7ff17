//! How much work a layout is.

use super::{Layout, PerCell, Pos};

/// The measures by which players compare boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metrics {
    /// 3BV: the fewest digs that clear the board without chords.
    pub bbbv: u32,
    /// Connected groups of zeros.
    pub openings: u32,
    /// Connected groups of the safe cells that no opening reveals.
    pub islands: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Zero,
    /// Safe, and neither a zero nor beside one.
    Lone,
    Other,
}

impl Layout {
    /// Counts 3BV, openings and islands.
    pub fn metrics(&self) -> Metrics {
        let grid = self.grid();
        let zero = PerCell::from_fn(grid, |pos| !self.is_mine(pos) && self.number(pos) == 0);
        let mut kinds = PerCell::from_fn(grid, |pos| {
            if zero[pos] {
                Kind::Zero
            } else if self.is_mine(pos) || grid.neighbours(pos).any(|near| zero[near]) {
                Kind::Other
            } else {
                Kind::Lone
            }
        });
        let lone = kinds.values().filter(|&kind| kind == Kind::Lone).count() as u32;
        let openings = take_groups(&mut kinds, Kind::Zero);
        let islands = take_groups(&mut kinds, Kind::Lone);
        Metrics {
            bbbv: openings + lone,
            openings,
            islands,
        }
    }
}

/// Counts the connected groups of `kind`, erasing them as it goes.
fn take_groups(kinds: &mut PerCell<Kind>, kind: Kind) -> u32 {
    let grid = kinds.grid();
    let mut groups = 0;
    let mut pending: Vec<Pos> = Vec::new();
    for first in grid.cells() {
        if kinds[first] != kind {
            continue;
        }
        groups += 1;
        kinds[first] = Kind::Other;
        pending.push(first);
        while let Some(pos) = pending.pop() {
            for near in grid.neighbours(pos) {
                if kinds[near] == kind {
                    kinds[near] = Kind::Other;
                    pending.push(near);
                }
            }
        }
    }
    groups
}
