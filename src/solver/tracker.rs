//! What is certain as a game goes on, at a cost that does not grow with the board.
//!
//! It keeps what it has proven, and searches near the cell in question. A search of the whole
//! frontier is paid for from a budget that each open cell adds to, so the work for a game is
//! bounded by its length.

use super::budget::Budget;
use super::frame::{PerSpot, Spot};
use super::knowledge::{CellState, Digger, Knowledge};
use super::search::{Proof, Reach, Search, clues_near, is_total_idle};
use crate::board::{Pos, Position};

/// How many numbers are searched near a cell, and the work that this may take.
const NEARBY_CLUES: usize = 48;
const NEARBY_WORK: usize = 20_000;
const WORK_EARNED_PER_CELL: usize = 200;
/// About what it takes to search a thin frontier, for which the search itself charges nothing.
const WORK_PER_CLUE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    Safe,
    Mine,
    /// It could be either.
    Unproven,
    /// The position is too tangled to tell.
    Unclear,
}

#[derive(Clone, Debug)]
pub(crate) struct Tracker {
    knowledge: Knowledge,
    search: Search,
    mine_count: u32,
    undug: SafeCells,
    /// The cells that have no open neighbour and are not known, and how many they are.
    is_loose: PerSpot<bool>,
    loose: u32,
    budget: Budget,
    /// How far the whole frontier was searched, if no cell has been opened since.
    searched: Option<Reach>,
}

/// Counts the cells that are proven safe and not dug.
#[derive(Clone, Debug, Default)]
struct SafeCells {
    count: u32,
}

impl Digger for SafeCells {
    fn dig(&mut self, _: Spot) -> Option<u8> {
        self.count += 1;

        None
    }
}

impl Tracker {
    /// `position` is that of a real board, so it holds no contradiction.
    pub fn new(position: &Position) -> Self {
        let (grid, knowledge) = (position.grid(), Knowledge::new(position.grid()));
        let mut tracker = Self {
            search: Search::new(knowledge.frame()),
            is_loose: knowledge.frame().map(false, |_| true),
            knowledge,
            mine_count: position.mine_count(),
            undug: SafeCells::default(),
            loose: grid.area() as u32,
            budget: Budget::full(),
            searched: None,
        };
        for pos in grid.cells() {
            if let Some(number) = position.number(pos) {
                tracker.open(pos, number);
            }
        }
        tracker
    }

    pub fn open(&mut self, pos: Pos, number: u8) {
        let spot = self.knowledge.frame().spot(pos);
        if self.knowledge.site(spot).status == CellState::Safe {
            self.undug.count -= 1;
            self.knowledge.open(spot, number);
        } else {
            self.knowledge.learn_safe(spot, Some(number));
        }
        self.count_out_of_loose(spot);
        for near in self.knowledge.frame().neighbours(spot) {
            self.count_out_of_loose(near);
        }
        self.budget.earn(WORK_EARNED_PER_CELL);
        self.searched = None;
    }

    /// `pos` is hidden.
    pub fn certainty(&mut self, pos: Pos) -> Certainty {
        let spot = self.knowledge.frame().spot(pos);
        self.learn(Vec::new());
        let is_settled = self.proven(spot).is_some()
            || self.search_near(spot) == Reach::Complete
            || self.proven(spot).is_some()
            || self.search_everywhere() == Reach::Complete;
        self.proven(spot).unwrap_or(if is_settled {
            Certainty::Unproven
        } else {
            Certainty::Unclear
        })
    }

    /// Whether the numbers near the hidden cell `pos` prove it safe, which takes little work on any board.
    pub fn is_safe_by_nearby_numbers(&mut self, pos: Pos) -> bool {
        let spot = self.knowledge.frame().spot(pos);
        self.learn(Vec::new());
        if self.proven(spot).is_none() {
            self.search_near(spot);
        }
        self.proven(spot) == Some(Certainty::Safe)
    }

    /// Whether `pos` has been found to be a mine, with no search for it.
    pub fn knows_mine(&self, pos: Pos) -> bool {
        self.proven(self.knowledge.frame().spot(pos)) == Some(Certainty::Mine)
    }

    /// Whether any hidden cell can be proven safe; `None` if that is too tangled to tell.
    pub fn has_safe_cell(&mut self) -> Option<bool> {
        self.learn(Vec::new());
        let is_settled = self.undug.count > 0 || self.search_everywhere() == Reach::Complete;
        let found = self.undug.count > 0;
        (found || is_settled).then_some(found)
    }

    fn proven(&self, spot: Spot) -> Option<Certainty> {
        match self.knowledge.site(spot).status {
            CellState::Safe => Some(Certainty::Safe),
            CellState::Mine => Some(Certainty::Mine),
            _ => None,
        }
    }

    /// The reach is complete if no other number, nor the mine total, could prove more of `spot`.
    fn search_near(&mut self, spot: Spot) -> Reach {
        let clues = clues_near(&self.knowledge, spot, NEARBY_CLUES);
        let (mut budget, mut proofs) = (Budget::of(NEARBY_WORK), Vec::new());
        let reach = self
            .search
            .prove(&self.knowledge, &clues, &mut budget, &mut proofs);
        self.learn(proofs);
        let beside_numbers = self.knowledge.unknown_cells().saturating_sub(self.loose);
        let mines = self.mine_count - self.knowledge.known_mines();
        match reach {
            Ok(reach)
                if clues.len() < NEARBY_CLUES
                    && is_total_idle(mines, beside_numbers, self.loose) =>
            {
                reach
            }
            _ => Reach::Partial,
        }
    }

    fn search_everywhere(&mut self) -> Reach {
        if let Some(reach) = self.searched {
            return reach;
        }
        let work = WORK_PER_CLUE * self.knowledge.clues().len();
        if self.budget.left() <= work {
            return Reach::Partial;
        }
        self.budget.spend(work);
        let found = self.search.prove_all(
            &mut self.knowledge,
            self.mine_count,
            &mut self.budget,
            &mut self.undug,
        );
        let (proofs, reach) = found.unwrap_or((Vec::new(), Reach::Partial));
        self.learn(proofs);
        *self.searched.insert(reach)
    }

    /// Takes in `proofs`, and all that the quick rules add.
    fn learn(&mut self, proofs: Vec<Proof>) {
        for Proof { spot, is_mine } in proofs {
            self.knowledge.learn(spot, is_mine, &mut self.undug);
            self.count_out_of_loose(spot);
        }
        // A real board has no contradiction.
        let _ = self.knowledge.deduce(&mut self.undug);
    }

    fn count_out_of_loose(&mut self, spot: Spot) {
        self.loose -= u32::from(std::mem::take(&mut self.is_loose[spot]));
    }
}
