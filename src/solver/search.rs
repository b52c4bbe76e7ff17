//! Exact search, for when the quick rules are stuck: what many numbers prove together, and what
//! the mine total adds.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::frame::{Frame, Spot};
use super::frontier::{Frontier, Group, Region};
use super::graph::{Failure, Graph};
use super::knowledge::{CellState, Digger, Knowledge};
use super::paths::Paths;
use super::total::{Counts, fitting};
use super::{Contradiction, Technique};

/// Edges for each group that cost no budget, so that a long, thin frontier is never too much.
const FREE_EDGES: usize = 16;
/// The most edges of one region, and of all; they bound memory.
const REGION_EDGES: usize = 3_000_000;
const ALL_EDGES: usize = 6_000_000;
/// The longest table of weights by mine count.
pub(super) const TABLE_ENTRIES: usize = 6_000_000;
/// How many numbers of a tangled region are searched together.
const WINDOW: usize = 16;

/// A cell, and what it is proven to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub spot: Spot,
    pub is_mine: bool,
}

/// Whether a search found all that there was to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Complete,
    Partial,
}

/// What [`Search::next_proofs`] did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Searched {
    /// The hardest technique that it tried, which is the one that found any proofs.
    pub technique: Technique,
    pub reach: Reach,
}

impl Reach {
    pub fn and(self, other: Self) -> Self {
        if self == Self::Complete { other } else { self }
    }
}

/// The buffers of a search, which are kept for the next.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub(super) frontier: Frontier,
    pub(super) graph: Graph,
    possible: Paths<bool>,
}

impl Search {
    pub fn new(frame: &Frame) -> Self {
        Self {
            frontier: Frontier::new(frame),
            graph: Graph::default(),
            possible: Paths::default(),
        }
    }

    /// For when the quick rules are stuck. Fills the empty `proofs` with all that the numbers
    /// prove together, or if that is nothing, with what the board's `mine_count` adds.
    pub fn next_proofs(
        &mut self,
        knowledge: &mut Knowledge,
        mine_count: u32,
        budget: &mut Budget,
        proofs: &mut Vec<Proof>,
    ) -> Result<Searched, Contradiction> {
        knowledge.drop_spent_clues();
        let mut reach = self.prove(knowledge, knowledge.clues(), budget, proofs)?;
        if proofs.is_empty() && reach == Reach::Partial {
            self.prove_nearby(knowledge, budget, proofs)?;
        }
        let mut technique = Technique::Group;
        if proofs.is_empty() {
            technique = Technique::Count;
            reach = reach.and(self.prove_by_total(knowledge, mine_count, proofs)?);
        }
        Ok(Searched { technique, reach })
    }

    /// Finds all that is certain. What `knowledge` has not learnt on the way is returned, and the
    /// search is left as the odds need it.
    pub(super) fn prove_all(
        &mut self,
        knowledge: &mut Knowledge,
        mine_count: u32,
        budget: &mut Budget,
        digger: &mut impl Digger,
    ) -> Result<(Vec<Proof>, Reach), Contradiction> {
        let mut proofs = Vec::new();
        let Searched {
            technique,
            mut reach,
        } = loop {
            knowledge.deduce(digger)?;
            let searched = self.next_proofs(knowledge, mine_count, budget, &mut proofs)?;
            if searched.reach == Reach::Complete
                || proofs.is_empty()
                || budget.spend(8 * knowledge.clues().len()).is_none()
            {
                break searched;
            }
            // Each cell that is settled may cut a tangle into regions that can be counted.
            for proof in proofs.drain(..) {
                knowledge.learn(proof.spot, proof.is_mine, digger);
            }
        };
        if technique < Technique::Count {
            reach = reach.and(self.prove_by_total(knowledge, mine_count, &mut proofs)?);
        }
        Ok((proofs, reach))
    }

    /// Adds to `proofs` what `clues` prove without the mine total.
    pub fn prove(
        &mut self,
        knowledge: &Knowledge,
        clues: &[Spot],
        budget: &mut Budget,
        proofs: &mut Vec<Proof>,
    ) -> Result<Reach, Contradiction> {
        self.frontier.arrange(knowledge, clues);
        self.graph.reset(self.frontier.groups.len());
        let Frontier {
            regions,
            groups,
            cells,
            ..
        } = &mut self.frontier;
        for region in regions {
            let Some(layers) = region.groups.clone() else {
                continue;
            };
            let edges_before = self.graph.edges.len();
            let free = FREE_EDGES * layers.len();
            let paid = REGION_EDGES
                .min(budget.left())
                .min(ALL_EDGES.saturating_sub(edges_before));
            match self.graph.add(groups, layers.clone(), free + paid) {
                Ok(()) => {
                    budget.spend((self.graph.edges.len() - edges_before).saturating_sub(free));
                    for layer in layers {
                        let counts = self
                            .graph
                            .live_edges(layer)
                            .fold(0, |counts, edge| counts | 1 << edge.mines);
                        prove_group(&groups[layer], cells, counts, proofs);
                    }
                }
                Err(Failure::TooLarge) => {
                    budget.spend(paid);
                    region.groups = None;
                }
                Err(Failure::Impossible(clue)) => {
                    return Err(Contradiction::Number(knowledge.frame().pos(clue)));
                }
            }
        }
        Ok(if self.tangled().next().is_some() {
            Reach::Partial
        } else {
            Reach::Complete
        })
    }

    /// The regions that the last [`Self::prove`] gave up on.
    pub(super) fn tangled(&self) -> impl Iterator<Item = &Region> {
        self.frontier
            .regions
            .iter()
            .filter(|region| region.groups.is_none())
    }

    /// After a partial [`Self::prove`], searches around each number of the tangled regions.
    fn prove_nearby(
        &self,
        knowledge: &Knowledge,
        budget: &mut Budget,
        proofs: &mut Vec<Proof>,
    ) -> Result<(), Contradiction> {
        // The mine total and the odds still need this search as it is.
        let mut nearby = Self::new(knowledge.frame());
        for region in self.tangled() {
            for &centre in &self.frontier.clues[region.clues.clone()] {
                let clues = clues_near(knowledge, centre, WINDOW);
                nearby.prove(knowledge, &clues, budget, proofs)?;
                if budget
                    .spend(FREE_EDGES * nearby.frontier.groups.len())
                    .is_none()
                {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// After [`Self::prove`], adds to `proofs` what follows if the board holds `mine_count` mines.
    /// It has a budget of its own, since it often settles a board that has used up the other.
    pub fn prove_by_total(
        &mut self,
        knowledge: &Knowledge,
        mine_count: u32,
        proofs: &mut Vec<Proof>,
    ) -> Result<Reach, Contradiction> {
        let mines = knowledge.mines_left(mine_count)?;
        let Frontier {
            regions,
            groups,
            cells,
            ..
        } = &self.frontier;
        let loose = knowledge.unknown_cells() - cells.len() as u32;
        if is_total_idle(mines, cells.len() as u32, loose) {
            return Ok(Reach::Complete);
        }
        let mut reach = Reach::Complete;
        let mut parts = vec![Counts::between(0, loose)];
        let mut weighed: Vec<(usize, Range<usize>, Range<u32>)> = Vec::new();
        self.possible.reset(&self.graph);
        for region in regions {
            if let Some(layers) = region.groups.clone()
                && let Some((least, possible)) =
                    self.possible
                        .weigh(&self.graph, groups, layers.clone(), 8 * TABLE_ENTRIES)
            {
                weighed.push((parts.len(), layers, least..least + possible.len() as u32));
                parts.push(Counts::listed(least, possible));
            } else {
                reach = Reach::Partial;
                parts.push(Counts::between(0, region.cells.len() as u32));
            }
        }
        let Some(fits) = fitting(&parts, mines, &mut Budget::full()) else {
            return Ok(Reach::Partial);
        };
        if fits[0].is_empty() {
            return Err(Contradiction::MineTotal);
        }
        for (part, layers, counts) in weighed
            .into_iter()
            .filter(|(part, ..)| fits[*part] != parts[*part])
        {
            let outside: Vec<bool> = counts.map(|count| fits[part].contains(count)).collect();
            self.possible
                .spread(&self.graph, groups, layers, &outside, |group, possible| {
                    let counts = possible
                        .iter()
                        .rev()
                        .fold(0, |counts, &possible| counts << 1 | u16::from(possible));
                    prove_group(group, cells, counts, proofs);
                });
        }
        if let Some(count) = fits[0]
            .only()
            .filter(|&count| loose > 0 && (count == 0 || count == loose))
        {
            proofs.extend(self.loose_cells(knowledge).map(|spot| Proof {
                spot,
                is_mine: count > 0,
            }));
        }
        Ok(reach)
    }

    /// The unknown cells that touch none of the numbers last searched.
    pub(super) fn loose_cells(&self, knowledge: &Knowledge) -> impl Iterator<Item = Spot> {
        knowledge.frame().spots().filter(|&spot| {
            knowledge.site(spot).status == CellState::Unknown && !self.frontier.holds(spot)
        })
    }
}

/// Whether it is plain that the total of `mines` proves nothing: however many of them lie in the
/// cells `beside_numbers`, the `loose` cells can take the rest and still have both a mine and a
/// safe cell among them.
pub(super) fn is_total_idle(mines: u32, beside_numbers: u32, loose: u32) -> bool {
    mines > beside_numbers && mines < loose
}

/// `counts` has bit `n` set if the group can hold `n` mines.
fn prove_group(group: &Group, cells: &[Spot], counts: u16, proofs: &mut Vec<Proof>) {
    if counts == 1 || counts == 1 << group.cells.len() {
        proofs.extend(cells[group.cells.clone()].iter().map(|&spot| Proof {
            spot,
            is_mine: counts != 1,
        }));
    }
}

/// Up to `most` clues, the nearest to `centre` first, going by the cells that they share.
/// `centre` is a clue, or an unknown cell.
pub(crate) fn clues_near(knowledge: &Knowledge, centre: Spot, most: usize) -> Vec<Spot> {
    let is_clue = |spot: &Spot| knowledge.site(*spot).is_clue();
    let mut clues = if is_clue(&centre) {
        vec![centre]
    } else {
        knowledge
            .frame()
            .neighbours(centre)
            .into_iter()
            .filter(is_clue)
            .collect()
    };
    let mut seen: FxHashSet<Spot> = clues.iter().copied().collect();
    let mut next = 0;
    while let Some(&clue) = clues.get(next).filter(|_| clues.len() < most) {
        clues.extend(
            knowledge
                .clues_sharing_cells(clue)
                .into_iter()
                .filter(|&near| seen.insert(near)),
        );
        next += 1;
    }
    clues.truncate(most);
    clues
}
