//! Asks the solver what chosen numbers prove, given chosen mines and nothing else.

use super::pattern::pattern;
use super::step::{Clue, Step};
use crate::board::{Pos, Position};
use crate::solver::{Budget, Knowledge, Proof, Reach, Search, Spot, Technique};
use crate::sort::SortOn;

/// The numbers of a step, before it is known what they prove.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Premise {
    pub numbers: Vec<Spot>,
    pub with_total: bool,
}

impl Premise {
    pub fn of(numbers: impl Into<Vec<Spot>>) -> Self {
        Self {
            numbers: numbers.into(),
            with_total: false,
        }
    }
}

pub(super) struct Prover {
    position: Position,
    pub knowledge: Knowledge,
    search: Search,
    /// The mines taken as known, newest last.
    known: Vec<Spot>,
    pub budget: Budget,
    /// How far the last question was answered.
    pub reach: Reach,
}

impl Prover {
    pub fn new(position: Position) -> Self {
        let knowledge = Knowledge::of(&position);
        Self {
            position,
            search: Search::new(knowledge.frame()),
            knowledge,
            known: Vec::new(),
            budget: Budget::full(),
            reach: Reach::Complete,
        }
    }

    pub fn pos(&self, spot: Spot) -> Pos {
        self.knowledge.frame().pos(spot)
    }

    pub fn spot(&self, pos: Pos) -> Spot {
        self.knowledge.frame().spot(pos)
    }

    pub fn is_clue(&self, spot: Spot) -> bool {
        self.knowledge.site(spot).is_clue()
    }

    pub fn clues(&self) -> Vec<Spot> {
        let spots = self.knowledge.frame().spots();
        spots.filter(|&spot| self.is_clue(spot)).collect()
    }

    /// Keeps up with a game in which `pos` has been dug.
    pub fn open(&mut self, pos: Pos, number: u8) {
        self.position.open(pos, number);
        self.knowledge.learn_safe(self.spot(pos), Some(number));
    }

    pub fn known(&self) -> &[Spot] {
        &self.known
    }

    pub fn know(&mut self, mine: Spot) {
        self.knowledge.learn_mine(mine);
        self.known.push(mine);
    }

    pub fn know_mines_of(&mut self, proofs: &[Proof]) {
        for proof in proofs.iter().filter(|proof| proof.is_mine) {
            self.know(proof.spot);
        }
    }

    /// Goes back to knowing only the first `count` mines.
    pub fn forget_to(&mut self, count: usize) {
        for mine in self.known.drain(count..) {
            self.knowledge.forget_mine(mine);
        }
    }

    /// All that `premise` proves of the cells not yet known.
    pub fn conclusions(&mut self, premise: &Premise) -> Vec<Proof> {
        // In the solver's units, about what it takes to set a search up.
        const WORK_PER_NUMBER: usize = 16;
        let clues: Vec<Spot> = premise
            .numbers
            .iter()
            .copied()
            .filter(|&spot| self.is_clue(spot))
            .collect();
        self.budget.spend(WORK_PER_NUMBER * clues.len());
        let mut proofs = Vec::new();
        let mut reach = self
            .search
            .prove(&self.knowledge, &clues, &mut self.budget, &mut proofs);
        if premise.with_total {
            self.budget.spend(self.position.grid().area() / 8);
            reach = self.search.prove_by_total(
                &self.knowledge,
                self.position.mine_count(),
                &mut proofs,
            );
        }
        // Callers have had the position analysed, so it holds no contradiction.
        self.reach = reach.unwrap_or(Reach::Partial);
        proofs.sort_on(|proof| proof.spot);
        proofs.dedup();
        proofs
    }

    pub fn step(&self, premise: &Premise, proofs: &[Proof]) -> Step {
        let mut numbers = premise.numbers.clone();
        numbers.sort_on(|&it| it);
        let cells = |is_mine| {
            proofs
                .iter()
                .filter(|proof| proof.is_mine == is_mine)
                .map(|proof| self.pos(proof.spot))
                .collect()
        };
        let technique = match numbers.len() {
            _ if premise.with_total => Technique::Count,
            1 => Technique::Single,
            2 => Technique::Pair,
            _ => Technique::Group,
        };
        let because = numbers
            .into_iter()
            .filter_map(|spot| self.clue(self.pos(spot)))
            .collect();
        let mut step = Step {
            technique,
            because,
            safe: cells(false),
            mines: cells(true),
            pattern: None,
            mines_left: self.mines_left(),
        };
        step.pattern = pattern(&step, |pos, dx, dy| {
            self.clue(self.position.grid().step(pos, dx, dy)?)
        });
        step
    }

    fn clue(&self, pos: Pos) -> Option<Clue> {
        let (spot, number) = (self.spot(pos), self.position.number(pos)?);
        let cells = self
            .knowledge
            .unknown_around(spot)
            .map(|cell| self.pos(cell))
            .collect();
        Some(Clue {
            pos,
            number,
            need: self.knowledge.site(spot).need.unsigned_abs(),
            cells,
        })
    }

    fn mines_left(&self) -> u32 {
        self.position
            .mine_count()
            .saturating_sub(self.knowledge.known_mines())
    }
}
