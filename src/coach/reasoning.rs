//! Finds the simplest proof, and cuts it down to what its last step needs.
//!
//! A proof is a chain: earlier steps find mines, and the last reaches the goal. Each technique is
//! used up, on all the mines that it can find, before a harder one is tried.

use rustc_hash::{FxHashMap, FxHashSet};

use super::prover::{Premise, Prover};
use super::step::Step;
use crate::board::{Pos, Position};
use crate::solver::{
    Analysis, Budget, Chance, Proof, Reach, Spot, Technique, clues_near, is_cancelled,
};
use crate::sort::SortOn;

/// How many of the nearest last steps are worked out in full and compared.
const CANDIDATES: usize = 8;
/// One more step or number to read is worth walking this many cells to avoid.
const CELLS_PER_NUMBER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any safe cell, near this one if there is a choice.
    SafeNear(Option<Pos>),
    /// Whatever is certain about this cell.
    Cell(Pos),
}

/// The steps to `goal`, or none if it cannot be reached. `known` mines need no step.
pub fn explain(position: &Position, analysis: &Analysis, known: &[Pos], goal: Goal) -> Vec<Step> {
    let (cells, is_mine) = match goal {
        Goal::SafeNear(_) => (analysis.safe().collect(), false),
        Goal::Cell(pos) => match analysis.chance(pos) {
            Some(Chance::Safe) => (vec![pos], false),
            Some(Chance::Mine) => (vec![pos], true),
            _ => (Vec::new(), false),
        },
    };
    if cells.is_empty() {
        return Vec::new();
    }
    let mut prover = Prover::new(position.clone());
    for &mine in known.iter() {
        prover.know(prover.spot(mine));
    }
    let clues = prover.clues();
    let question = Question {
        goal,
        cells: &cells,
        is_mine,
    };
    simplest_proof(&mut prover, clues, question, Technique::Count)
}

/// A goal that is known to be certain.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub goal: Goal,
    /// Any of these would reach it.
    pub cells: &'a [Pos],
    pub is_mine: bool,
}

/// The steps to the goal from `clues` and the mines that `prover` knows, or none if that takes
/// more than the `hardest` technique. The prover is left knowing what it knew.
pub(super) fn simplest_proof(
    prover: &mut Prover,
    mut clues: Vec<Spot>,
    question: Question<'_>,
    hardest: Technique,
) -> Vec<Step> {
    clues.sort_on(|&it| it);
    let mut reasoning = Reasoning {
        given: prover.known().len(),
        allowance: prover.budget.clone(),
        prover,
        question,
        clues,
        lemmas: Vec::new(),
        lemma_of: FxHashMap::default(),
    };
    let chains = Technique::ALL
        .into_iter()
        .filter(|&technique| technique <= hardest)
        .map(|technique| reasoning.chains(technique))
        .find(|chains| !chains.is_empty());
    reasoning.prover.forget_to(reasoning.given);
    let proofs: Vec<Vec<Step>> = chains
        .unwrap_or_default()
        .into_iter()
        .map(|chain| reasoning.polished(chain))
        .collect();
    proofs
        .into_iter()
        .min_by_key(|steps| reasoning.effort(steps))
        .unwrap_or_default()
}

struct Reasoning<'a> {
    prover: &'a mut Prover,
    question: Question<'a>,
    /// How many of the prover's mines were known from the start.
    given: usize,
    /// The prover's budget at the start.
    allowance: Budget,
    /// The numbers to go by, in order.
    clues: Vec<Spot>,
    /// Steps that found mines, in the order found.
    lemmas: Vec<Premise>,
    lemma_of: FxHashMap<Spot, usize>,
}

impl Reasoning<'_> {
    /// Chains that reach the goal with `technique`, each with more lemmas than it may need.
    fn chains(&mut self, technique: Technique) -> Vec<Vec<Premise>> {
        let mut endings = match technique {
            Technique::Single | Technique::Pair => self.use_up(technique),
            Technique::Group => self.groups(),
            Technique::Count => {
                let numbers = self
                    .clues
                    .iter()
                    .copied()
                    .filter(|&clue| self.prover.is_clue(clue))
                    .collect();
                let premise = Premise {
                    numbers,
                    with_total: true,
                };
                Vec::from_iter(
                    self.proves_goal(&premise)
                        .then(|| self.fewest_numbers(premise)),
                )
            }
        };
        endings.sort_on(|ending| {
            self.distance(ending.numbers.iter().map(|&spot| self.prover.pos(spot)))
        });
        endings
            .into_iter()
            .take(CANDIDATES)
            .map(|ending| self.with_lemmas(ending))
            .collect()
    }

    fn reaches_goal(&self, proof: &Proof) -> bool {
        match self.question.goal {
            Goal::SafeNear(_) => !proof.is_mine,
            Goal::Cell(pos) => proof.spot == self.prover.spot(pos),
        }
    }

    fn proves_goal(&mut self, premise: &Premise) -> bool {
        self.prover
            .conclusions(premise)
            .iter()
            .any(|proof| self.reaches_goal(proof))
    }

    /// Finds every mine that one number, or two, can find, and returns the steps that reach the goal.
    fn use_up(&mut self, technique: Technique) -> Vec<Premise> {
        let mut changed = self.clues.clone();
        // A mine is easiest to see at a number with few hidden cells.
        changed.sort_on(|&clue| self.prover.knowledge.site(clue).unknown_count());
        let mut endings = Vec::new();
        while !changed.is_empty() && !is_cancelled() {
            let known = self.prover.known().len();
            for &clue in &changed {
                self.try_step(Premise::of([clue]), &mut endings);
            }
            for &clue in changed.iter().filter(|_| technique == Technique::Pair) {
                for other in self.prover.knowledge.clues_sharing_cells(clue) {
                    self.try_step(
                        Premise::of([clue.min(other), clue.max(other)]),
                        &mut endings,
                    );
                }
            }
            let beside_new_mines = self.prover.known()[known..]
                .iter()
                .flat_map(|&mine| self.prover.knowledge.frame().neighbours(mine));
            changed = Vec::from_iter(
                beside_new_mines
                    .filter(|spot| self.clues.binary_search(spot).is_ok())
                    .filter(|&spot| self.prover.is_clue(spot)),
            );
            changed.sort_on(|&spot| spot);
            changed.dedup();
        }
        endings.sort_on(|ending| ending.numbers.clone());
        endings.dedup();
        endings
    }

    fn try_step(&mut self, premise: Premise, endings: &mut Vec<Premise>) {
        let proofs = self.prover.conclusions(&premise);
        if proofs.iter().any(|proof| self.reaches_goal(proof)) {
            endings.push(premise);
        } else if proofs.iter().any(|proof| proof.is_mine) {
            self.lemma_of.extend(
                proofs
                    .iter()
                    .filter(|proof| proof.is_mine)
                    .map(|proof| (proof.spot, self.lemmas.len())),
            );
            self.prover.know_mines_of(&proofs);
            self.lemmas.push(premise);
        }
    }

    /// Finds a small set of numbers that proves each of the nearest cells that numbers alone can prove.
    fn groups(&mut self) -> Vec<Premise> {
        let mut proofs = self.prover.conclusions(&Premise::of(self.clues.clone()));
        if self.prover.reach == Reach::Partial {
            // That attempt has spent what the smaller ones below need.
            self.prover.budget = self.allowance.clone();
            let proof = |&pos| Proof {
                spot: self.prover.spot(pos),
                is_mine: self.question.is_mine,
            };
            proofs = self.question.cells.iter().map(proof).collect();
        }
        proofs.retain(|proof| self.reaches_goal(proof));
        proofs.sort_on(|proof| self.distance([self.prover.pos(proof.spot)]));
        let mut groups = Vec::new();
        for proof in proofs.into_iter().take(CANDIDATES) {
            let mut most = 4;
            loop {
                let premise = Premise::of(clues_near(&self.prover.knowledge, proof.spot, most));
                if self.proves_goal(&premise) {
                    groups.push(self.fewest_numbers(premise));
                    break;
                }
                if premise.numbers.len() < most || self.prover.reach == Reach::Partial {
                    break;
                }
                most += most / 2;
            }
        }
        groups
    }

    /// Drops each number that the goal can do without, the last first.
    fn fewest_numbers(&mut self, mut premise: Premise) -> Premise {
        for index in (0..premise.numbers.len()).rev() {
            if self.prover.budget.left() == 0 {
                break;
            }
            let number = premise.numbers.remove(index);
            if !self.proves_goal(&premise) {
                premise.numbers.insert(index, number);
            }
        }
        premise
    }

    /// `ending`, after every lemma that could bear on it.
    fn with_lemmas(&self, ending: Premise) -> Vec<Premise> {
        let mut wanted = FxHashSet::default();
        if ending.with_total {
            wanted.extend(0..self.lemmas.len());
        }
        let mut pending = vec![(&ending, self.lemmas.len())];
        while let Some((premise, before)) = pending.pop() {
            let beside = premise
                .numbers
                .iter()
                .flat_map(|&number| self.prover.knowledge.frame().neighbours(number));
            for &lemma in beside.filter_map(|cell| self.lemma_of.get(&cell)) {
                // One number that has room for nothing but mines needs no help to show it.
                if lemma < before && wanted.insert(lemma) && self.lemmas[lemma].numbers.len() > 1 {
                    pending.push((&self.lemmas[lemma], lemma));
                }
            }
        }
        let mut wanted = Vec::from_iter(wanted);
        wanted.sort_on(|&lemma| lemma);
        wanted
            .into_iter()
            .map(|lemma| self.lemmas[lemma].clone())
            .chain([ending])
            .collect()
    }

    /// Follows a chain from the given mines, and shows `visit` each step with what it proves.
    fn follow(&mut self, chain: &[Premise], mut visit: impl FnMut(&Self, &Premise, Vec<Proof>)) {
        for premise in chain {
            let proofs = self.prover.conclusions(premise);
            visit(self, premise, proofs.clone());
            self.prover.know_mines_of(&proofs);
        }
        self.prover.forget_to(self.given);
    }

    fn holds(&mut self, chain: &[Premise]) -> bool {
        let mut reached = false;
        self.follow(chain, |this, _, proofs| {
            reached = proofs.iter().any(|proof| this.reaches_goal(proof))
        });
        reached
    }

    /// Drops steps and numbers for as long as the chain holds, and spells out what is left.
    /// Once the budget is spent, a chain stays as it is: longer than it need be, but sound.
    fn polished(&mut self, mut chain: Vec<Premise>) -> Vec<Step> {
        let size = |chain: &[Premise]| {
            chain
                .iter()
                .map(|premise| 1 + premise.numbers.len())
                .sum::<usize>()
        };
        loop {
            let before = size(&chain);
            for index in (0..chain.len() - 1).rev() {
                if self.prover.budget.left() == 0 {
                    break;
                }
                let mut shorter = chain.clone();
                shorter.remove(index);
                self.keep_if_it_holds(&mut chain, shorter);
            }
            for index in 0..chain.len() {
                let Premise {
                    numbers,
                    with_total,
                } = &chain[index];
                if numbers.len() == 1 && !with_total {
                    continue;
                }
                for number in (0..numbers.len()).rev() {
                    if self.prover.budget.left() == 0 {
                        break;
                    }
                    let mut shorter = chain.clone();
                    shorter[index].numbers.remove(number);
                    self.keep_if_it_holds(&mut chain, shorter);
                }
            }
            if size(&chain) == before {
                break;
            }
        }
        let mut steps = Vec::new();
        self.follow(&chain, |this, premise, mut proofs| {
            let is_last = steps.len() + 1 == chain.len();
            if is_last && premise.numbers.len() > 2 && !premise.with_total {
                // The sentence for this step argues about only one cell.
                proofs = Vec::from_iter(
                    proofs
                        .into_iter()
                        .filter(|proof| this.reaches_goal(proof))
                        .min_by_key(|proof| this.distance([this.prover.pos(proof.spot)])),
                );
            } else if !is_last || this.question.is_mine {
                // A sentence would go on from the mines to any safe cells, and end there.
                proofs.retain(|proof| proof.is_mine);
            } else if premise.with_total {
                proofs.retain(|proof| !proof.is_mine);
            }
            steps.push(this.prover.step(premise, &proofs));
        });
        steps
    }

    fn keep_if_it_holds(&mut self, chain: &mut Vec<Premise>, shorter: Vec<Premise>) {
        if self.holds(&shorter) {
            *chain = shorter;
        }
    }

    /// From where the player is to the nearest of `cells`.
    fn distance(&self, cells: impl IntoIterator<Item = Pos>) -> usize {
        let (Goal::SafeNear(Some(here)) | Goal::Cell(here)) = self.question.goal else {
            return 0;
        };
        cells
            .into_iter()
            .map(|cell| here.steps_to(cell))
            .min()
            .unwrap_or(0)
    }

    fn effort(&self, steps: &[Step]) -> usize {
        let numbers: usize = steps.iter().map(|step| step.because.len()).sum();
        CELLS_PER_NUMBER * numbers
            + steps
                .last()
                .map_or(0, |last| self.distance(last.safe.iter().copied()))
    }
}
