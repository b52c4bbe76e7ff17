//! Splits the unknown cells beside numbers into independent regions, and puts each in an order
//! in which few numbers are half decided at any time.

use std::ops::Range;

use super::frame::{Frame, PerSpot, Spot};
use super::knowledge::Knowledge;

/// Four bits for each half-decided number, at that number's slot.
pub(super) type Nibbles = u128;

/// Cells that touch the same numbers, so only the count of their mines matters.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub cells: Range<usize>,
    /// A bit for the slot of each number that it touches.
    pub slots: u32,
    /// The needs of the numbers that come into play with this group.
    pub new_needs: Nibbles,
    /// The cells that each number has left after this group.
    pub room: Nibbles,
    /// One of the region's numbers, to point at if nothing fits.
    pub clue: Spot,
}

/// Numbers and cells that bear on no others, but for the mine total.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub clues: Range<usize>,
    pub cells: Range<usize>,
    /// `None` if the region is too wide for the slots.
    pub groups: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    None,
    /// A number that takes part and has not been reached.
    Waiting,
    /// A number that has been reached, with its slot.
    Slot(u8),
    /// An unknown cell that is in a region.
    Taken,
}

/// A number with cells that are in no group yet.
#[derive(Clone, Copy, Debug)]
struct Pending {
    clue: Spot,
    slot: u8,
    /// The clue's place in `Frontier::clues`, which tells its age.
    reached: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    pub regions: Vec<Region>,
    pub groups: Vec<Group>,
    pub cells: Vec<Spot>,
    pub clues: Vec<Spot>,
    marks: PerSpot<Mark>,
    pending: Vec<Pending>,
    free_slots: u32,
    too_wide: bool,
    new_needs: Nibbles,
    room: Nibbles,
}

pub(super) fn nibble(nibbles: Nibbles, slot: u32) -> u8 {
    (nibbles >> (4 * slot)) as u8 & 15
}

pub(super) fn each_slot(mut slots: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let slot = (slots != 0).then(|| slots.trailing_zeros())?;
        slots &= slots - 1;
        Some(slot)
    })
}

/// A 1 in each of `slots`.
pub(super) fn ones(slots: u32) -> Nibbles {
    each_slot(slots).map(|slot| 1 << (4 * slot)).sum()
}

impl Frontier {
    pub fn new(frame: &Frame) -> Self {
        Self {
            regions: Vec::new(),
            groups: Vec::new(),
            cells: Vec::new(),
            clues: Vec::new(),
            marks: frame.filled(Mark::None),
            pending: Vec::new(),
            free_slots: u32::MAX,
            too_wide: false,
            new_needs: 0,
            room: 0,
        }
    }

    /// Whether `cell` touches one of the clues last arranged.
    pub fn holds(&self, cell: Spot) -> bool {
        self.marks[cell] == Mark::Taken
    }

    /// Arranges the cells around `clues`, as if there were no other numbers.
    pub fn arrange(&mut self, knowledge: &Knowledge, clues: &[Spot]) {
        for spot in self.cells.drain(..).chain(self.clues.drain(..)) {
            self.marks[spot] = Mark::None;
        }
        self.regions.clear();
        self.groups.clear();
        for &clue in clues {
            self.marks[clue] = Mark::Waiting;
        }
        for &clue in clues {
            if self.marks[clue] == Mark::Waiting {
                self.add_region(knowledge, clue);
            }
        }
    }

    fn add_region(&mut self, knowledge: &Knowledge, first: Spot) {
        let (clues, cells, groups) = (self.clues.len(), self.cells.len(), self.groups.len());
        (self.free_slots, self.too_wide, self.new_needs, self.room) = (u32::MAX, false, 0, 0);
        self.reach(knowledge, first);
        while let Some(clue) = self.next_clue() {
            self.add_cells_of(knowledge, clue);
        }
        self.regions.push(Region {
            clues: clues..self.clues.len(),
            cells: cells..self.cells.len(),
            groups: (!self.too_wide).then_some(groups..self.groups.len()),
        });
    }

    /// The number closest to being decided. Age counts too, or loose ends would pile up.
    fn next_clue(&mut self) -> Option<Spot> {
        if self.too_wide {
            return self.pending.pop().map(|pending| pending.clue);
        }
        let room = self.room;
        self.pending.retain(|pending| {
            let decided = nibble(room, pending.slot.into()) == 0;
            self.free_slots |= u32::from(decided) << pending.slot;
            !decided
        });
        let cost = |pending: &&Pending| {
            4 * usize::from(nibble(room, pending.slot.into())) + pending.reached
        };
        self.pending
            .iter()
            .min_by_key(cost)
            .map(|pending| pending.clue)
    }

    fn reach(&mut self, knowledge: &Knowledge, clue: Spot) -> u8 {
        self.too_wide |= self.free_slots == 0;
        let slot = self.free_slots.trailing_zeros() as u8 % 32;
        self.free_slots &= !(1 << slot);
        let site = knowledge.site(clue);
        self.new_needs |= Nibbles::from(site.need.unsigned_abs()) << (4 * slot);
        self.room |= Nibbles::from(site.unknown_count().unsigned_abs()) << (4 * slot);
        self.marks[clue] = Mark::Slot(slot);
        self.pending.push(Pending {
            clue,
            slot,
            reached: self.clues.len(),
        });
        self.clues.push(clue);
        slot
    }

    fn add_cells_of(&mut self, knowledge: &Knowledge, clue: Spot) {
        let mut fresh = [(0, Spot::default()); 8];
        let mut count = 0;
        for cell in knowledge.unknown_around(clue) {
            if self.marks[cell] == Mark::Taken {
                continue;
            }
            self.marks[cell] = Mark::Taken;
            let mut slots = 0;
            for near in knowledge.frame().neighbours(cell) {
                match self.marks[near] {
                    Mark::Waiting => slots |= 1 << self.reach(knowledge, near),
                    Mark::Slot(slot) => slots |= 1 << slot,
                    Mark::None | Mark::Taken => {}
                }
            }
            fresh[count] = (slots, cell);
            count += 1;
        }
        fresh[..count].sort_unstable();
        for alike in fresh[..count].chunk_by(|a, b| a.0 == b.0) {
            let (slots, start) = (alike[0].0, self.cells.len());
            self.cells.extend(alike.iter().map(|&(_, cell)| cell));
            if !self.too_wide {
                self.room -= ones(slots) * alike.len() as Nibbles;
                let new_needs = std::mem::take(&mut self.new_needs);
                self.groups.push(Group {
                    cells: start..self.cells.len(),
                    slots,
                    new_needs,
                    room: self.room,
                    clue,
                });
            }
        }
    }
}
