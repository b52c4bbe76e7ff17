//! How much work a layout is, and how much of that a game has done.

use super::{Board, Cell, Layout, PerCell, Pos};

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
        let mut kinds = kinds(self);
        let lone = kinds.values().filter(|&kind| kind == Kind::Lone).count() as u32;
        let openings = take_groups(&mut kinds, Kind::Zero, |_, _| ());
        let islands = take_groups(&mut kinds, Kind::Lone, |_, _| ());
        Metrics {
            bbbv: openings + lone,
            openings,
            islands,
        }
    }
}

/// Solved 3BV: the lone cells that are open, and the openings whose zeros all are.
pub(crate) struct Solved {
    /// Which opening or lone cell each cell belongs to.
    part_of: PerCell<Option<u32>>,
    /// How many cells of each part are still hidden.
    hidden: Vec<u32>,
    solved: u32,
}

impl Solved {
    pub fn of(board: &Board) -> Self {
        let (grid, mut kinds) = (board.grid(), kinds(board.layout()));
        let mut part_of = PerCell::filled(grid, None);
        let mut parts = take_groups(&mut kinds, Kind::Zero, |part, pos| {
            part_of[pos] = Some(part)
        });
        for pos in grid.cells().filter(|&pos| kinds[pos] == Kind::Lone) {
            part_of[pos] = Some(parts);
            parts += 1;
        }
        let mut hidden = vec![0; parts as usize];
        for part in part_of.values().flatten() {
            hidden[part as usize] += 1;
        }
        let mut solved = Self {
            part_of,
            hidden,
            solved: 0,
        };
        for pos in grid.cells() {
            solved.follow(pos, board);
        }
        solved
    }

    /// Keeps up with a move that has changed `pos`.
    pub fn follow(&mut self, pos: Pos, board: &Board) {
        if let (Cell::Dug(_), Some(part)) = (board.cell(pos), self.part_of[pos]) {
            self.hidden[part as usize] -= 1;
            self.solved += u32::from(self.hidden[part as usize] == 0);
        }
    }

    pub fn solved_bbbv(&self) -> u32 {
        self.solved
    }

    pub fn total_bbbv(&self) -> u32 {
        self.hidden.len() as u32
    }
}

fn kinds(layout: &Layout) -> PerCell<Kind> {
    let grid = layout.grid();
    let zero = PerCell::from_fn(grid, |pos| !layout.is_mine(pos) && layout.number(pos) == 0);
    PerCell::from_fn(grid, |pos| {
        if zero[pos] {
            Kind::Zero
        } else if layout.is_mine(pos) || grid.neighbours(pos).any(|near| zero[near]) {
            Kind::Other
        } else {
            Kind::Lone
        }
    })
}

/// Counts the connected groups of `kind`, erasing them as it goes. `visit` is given each cell,
/// after the number of its group from 0.
fn take_groups(kinds: &mut PerCell<Kind>, kind: Kind, mut visit: impl FnMut(u32, Pos)) -> u32 {
    let grid = kinds.grid();
    let mut groups = 0;
    let mut pending: Vec<Pos> = Vec::new();
    for first in grid.cells() {
        if kinds[first] != kind {
            continue;
        }
        kinds[first] = Kind::Other;
        pending.push(first);
        while let Some(pos) = pending.pop() {
            visit(groups, pos);
            for near in grid.neighbours(pos) {
                if kinds[near] == kind {
                    kinds[near] = Kind::Other;
                    pending.push(near);
                }
            }
        }
        groups += 1;
    }
    groups
}
