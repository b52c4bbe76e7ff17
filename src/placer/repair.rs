//! Mends a deal that logic cannot clear.
//!
//! A sweep plays the board by the quick rules that are allowed. Where it is stuck, it lifts a mine
//! from the stuck cluster, blacklists that cell for good, lays the mine elsewhere and plays on.
//! Sweeps repeat until the full check passes. Every lift blacklists a cell, so they end.
//!
//! One sweep and the check usually do, because two kinds of change keep every deduction so far:
//! - to an unknown cell, which a deduction can only have seen on both sides of an overlap;
//! - to a *spare* cell: one that was deduced alone, and whose own number was never needed.
//!
//! Spare cells take mines first. They lie all over the solved part, so mines stay evenly spread;
//! always pushing them into the unknown would end in a solid block beside a trivial board.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::check::{Allowed, Checker};
use super::field::Field;
use crate::solver::{CellState, Digger, Knowledge, PerSpot, Spot};

/// How many stuck numbers are compared for each lift.
const CHOICES: usize = 8;
/// How many cells that are not spare yet, but may be, one search passes over.
const PASSED_OVER: usize = 8;

/// Repairs `field` for a game from `start`, and says whether `techniques` now clear it. Mines go
/// only to `cells`, and those that find no place are left out.
pub(super) fn repair(
    field: &mut Field,
    start: Spot,
    cells: &[Spot],
    techniques: Allowed,
    checker: &mut Checker,
    dice: &mut Random,
) -> bool {
    let mut allowed = field.frame().filled(false);
    for &cell in cells.iter() {
        allowed[cell] = true;
    }
    let deductions = Deductions {
        needed: field.frame().filled(false),
        field,
        deduced_alone: Vec::new(),
        used: Vec::new(),
    };
    let mut repair = Repair {
        deductions,
        techniques,
        allowed,
        cells,
        unseen: Vec::new(),
        walls: Vec::new(),
        in_hand: 0,
        dice,
    };
    loop {
        let changed = repair.sweep(checker.begin(repair.deductions.field, &[start]));
        // While mines are in hand, another sweep may find more spare cells.
        if repair.in_hand == 0 || !changed {
            let is_cleared = checker.clears(repair.deductions.field, start, techniques);
            if is_cleared || !changed {
                return is_cleared;
            }
        }
    }
}

/// The field, and what the deductions so far rest on.
struct Deductions<'a> {
    field: &'a mut Field,
    needed: PerSpot<bool>,
    deduced_alone: Vec<Spot>,
    /// The numbers used since walls were last looked for; every known mine touches a used one.
    used: Vec<Spot>,
}

impl Digger for Deductions<'_> {
    fn dig(&mut self, spot: Spot) -> Option<u8> {
        Some(self.field.number(spot))
    }

    fn relies_on(&mut self, numbers: &[Spot], only_cell: Option<Spot>) {
        for &number in numbers.iter() {
            self.needed[number] = true;
        }
        self.used.extend(numbers);
        self.deduced_alone.extend(only_cell);
    }
}

struct Repair<'a> {
    deductions: Deductions<'a>,
    techniques: Allowed,
    /// False for the start, its neighbours and the blacklist.
    allowed: PerSpot<bool>,
    cells: &'a [Spot],
    /// Cells that may still be unknown, in random order.
    unseen: Vec<Spot>,
    /// Known mines with only unknown mines behind them.
    walls: Vec<Spot>,
    /// Mines that are lifted and not laid again.
    in_hand: u32,
    dice: &'a mut Random,
}

impl Repair<'_> {
    /// Plays to the end, and says whether it changed the field.
    fn sweep(&mut self, knowledge: &mut Knowledge) -> bool {
        self.deductions.needed.fill(false);
        self.deductions.deduced_alone.clear();
        self.deductions.used.clear();
        self.walls.clear();
        self.unseen.clear();
        self.unseen.extend(self.cells);
        self.unseen.shuffle(self.dice);
        let mut changed = false;
        while self
            .techniques
            .deduce(knowledge, &mut self.deductions)
            .is_ok()
            && !self.is_cleared(knowledge)
            && let Some(mine) = self
                .stuck_mine(knowledge)
                .or_else(|| self.wall_mine(knowledge))
        {
            changed = true;
            self.lift(mine, knowledge);
            if let Some(cell) = self
                .spare_cell(knowledge)
                .or_else(|| self.unseen_cell(knowledge))
            {
                self.lay(cell, knowledge);
            }
        }
        while self.in_hand > 0
            && let Some(cell) = self.spare_cell(knowledge)
        {
            changed = true;
            self.lay(cell, knowledge);
        }
        changed
    }

    fn is_cleared(&self, knowledge: &Knowledge) -> bool {
        knowledge.is_cleared(self.deductions.field.mines())
    }

    fn lift(&mut self, mine: Spot, knowledge: &mut Knowledge) {
        self.in_hand += 1;
        self.allowed[mine] = false;
        self.deductions.field.lift(mine);
        knowledge.follow_repair(mine, false, self.deductions.field.number(mine));
    }

    fn lay(&mut self, cell: Spot, knowledge: &mut Knowledge) {
        self.in_hand -= 1;
        self.deductions.field.lay(cell);
        knowledge.follow_repair(cell, true, self.deductions.field.number(cell));
    }

    fn has_room(&self, cell: Spot) -> bool {
        self.allowed[cell] && self.deductions.field.is_safe(cell)
    }

    /// A mine beside the stuck number that has the fewest to lose before it is of use.
    fn stuck_mine(&mut self, knowledge: &mut Knowledge) -> Option<Spot> {
        let clue = knowledge.least_needy_clue(CHOICES)?;
        let nth = self.dice.random_range(0..knowledge.site(clue).need.max(1));
        knowledge
            .unknown_around(clue)
            .filter(|&cell| self.deductions.field.is_mine(cell))
            .nth(nth as usize)
    }

    /// A known mine that seals unknown cells off from every number, if possible one with a safe
    /// cell right behind it. Lifting it may break a deduction, which the next sweep then mends.
    fn wall_mine(&mut self, knowledge: &Knowledge) -> Option<Spot> {
        let is_wall = |&spot: &Spot| {
            knowledge.site(spot).status == CellState::Mine && knowledge.site(spot).unknown != 0
        };
        while let Some(number) = self.deductions.used.pop() {
            for wall in knowledge
                .frame()
                .neighbours(number)
                .into_iter()
                .filter(is_wall)
            {
                if knowledge
                    .unknown_around(wall)
                    .any(|cell| self.deductions.field.is_safe(cell))
                {
                    self.deductions.used.push(number);
                    return Some(wall);
                }
                self.walls.push(wall);
            }
        }
        std::iter::from_fn(|| self.walls.pop()).find(is_wall)
    }

    fn spare_cell(&mut self, knowledge: &Knowledge) -> Option<Spot> {
        let mut passed_over = 0;
        while !self.deductions.deduced_alone.is_empty() && passed_over < PASSED_OVER {
            let index = self
                .dice
                .random_range(0..self.deductions.deduced_alone.len());
            let cell = self.deductions.deduced_alone[index];
            let unused = self.has_room(cell) && !self.deductions.needed[cell];
            if unused && knowledge.site(cell).is_clue() && !self.is_cleared(knowledge) {
                passed_over += 1;
                continue;
            }
            self.deductions.deduced_alone.swap_remove(index);
            if unused {
                return Some(cell);
            }
        }
        None
    }

    fn unseen_cell(&mut self, knowledge: &Knowledge) -> Option<Spot> {
        while let Some(cell) = self.unseen.pop() {
            if knowledge.site(cell).status == CellState::Unknown && self.has_room(cell) {
                return Some(cell);
            }
        }
        None
    }
}
