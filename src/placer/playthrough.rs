//! Plays a layout by the weakest technique that proves anything, from one crux to the next.

use super::check::Checker;
use super::field::Field;
use crate::solver::{Budget, Digger, Reach, Spot, Technique};

/// In the solver's units, about what it takes to set a search up.
const WORK_PER_CLUE: usize = 4;

/// Where play has come to, once single numbers prove no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// Every safe cell is dug.
    Cleared,
    /// This technique was the weakest to prove a cell, and all that it proved is now applied.
    Crux(Technique),
    /// Nothing can be proven, or the budget did not last to find all that can.
    Stuck,
}

pub(super) struct Playthrough<'a> {
    checker: &'a mut Checker,
    mine_count: u32,
}

impl<'a> Playthrough<'a> {
    pub fn begin(checker: &'a mut Checker, field: &Field, starts: &[Spot]) -> Self {
        checker.begin(field, starts);
        Self {
            checker,
            mine_count: field.mines(),
        }
    }

    /// Plays on by single numbers, and through the crux at which they end.
    pub fn advance(&mut self, digger: &mut impl Digger, budget: &mut Budget) -> Halt {
        let knowledge = &mut self.checker.knowledge;
        if knowledge.deduce_singly(digger).is_err() {
            return Halt::Stuck;
        }
        if knowledge.is_cleared(self.mine_count) {
            return Halt::Cleared;
        }
        let Some(technique) = self.prove(budget) else {
            return Halt::Stuck;
        };
        let Checker {
            knowledge, proofs, ..
        } = self.checker;
        for proof in proofs.drain(..) {
            knowledge.learn(proof.spot, proof.is_mine, digger);
        }
        Halt::Crux(technique)
    }

    pub fn unknown_cells(&self) -> usize {
        self.checker.knowledge.unknown_cells() as usize
    }

    /// Finds all that the weakest technique proves.
    fn prove(&mut self, budget: &mut Budget) -> Option<Technique> {
        let Checker {
            knowledge,
            search,
            proofs,
            ..
        } = self.checker;
        budget.spend(1)?;
        knowledge.prove_by_pairs(proofs);
        if !proofs.is_empty() {
            return Some(Technique::Pair);
        }
        // Each search reads the whole frontier, which a long run of cruxes would make quadratic.
        budget.spend(WORK_PER_CLUE * knowledge.clues().len())?;
        let searched = search
            .next_proofs(knowledge, self.mine_count, budget, proofs)
            .ok()?;
        (searched.reach == Reach::Complete && !proofs.is_empty()).then_some(searched.technique)
    }
}
