//! Plays a layout by logic alone, to see whether that clears it.

use super::field::Field;
use crate::board::{Grid, Layout};
use crate::solver::{Budget, Contradiction, Knowledge, Proof, Reach, Search, Spot};

/// Whether logic clears a layout from its start cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fairness {
    /// Some cell can always be proven safe, until the board is won.
    NoGuess,
    /// A point comes at which no cell can be proven safe.
    NeedsGuess,
    /// The layout has no start cell to judge it from.
    NoStart,
    /// A position on the way was too tangled for the work budget.
    Undecided,
}

/// Checks a layout with everything a player could use: single numbers, overlapping numbers,
/// exact enumeration and the mine total.
pub fn check(layout: &Layout) -> Fairness {
    if layout.starts().is_empty() {
        return Fairness::NoStart;
    }
    let field = Field::of(layout);
    let starts: Vec<Spot> = layout
        .starts()
        .iter()
        .map(|&start| field.frame().spot(start))
        .collect();
    Checker::new(layout.grid()).check(&field, &starts)
}

/// The buffers of a check, which are kept for the next deal.
#[derive(Clone, Debug)]
pub(super) struct Checker {
    blank: Knowledge,
    knowledge: Knowledge,
    search: Search,
    proofs: Vec<Proof>,
}

impl Checker {
    pub fn new(grid: Grid) -> Self {
        let blank = Knowledge::new(grid);
        Self {
            knowledge: blank.clone(),
            search: Search::new(blank.frame()),
            blank,
            proofs: Vec::new(),
        }
    }

    /// Forgets the last board and digs `starts` on this one.
    pub fn begin(&mut self, mut field: &Field, starts: &[Spot]) -> &mut Knowledge {
        self.knowledge.copy_from(&self.blank);
        for &start in starts {
            self.knowledge.learn(start, false, &mut field);
        }
        &mut self.knowledge
    }

    pub fn check(&mut self, field: &Field, starts: &[Spot]) -> Fairness {
        self.begin(field, starts);
        // Numbers read off a real layout cannot contradict each other.
        self.sweep(field).unwrap_or(Fairness::Undecided)
    }

    fn sweep(&mut self, mut field: &Field) -> Result<Fairness, Contradiction> {
        let Self {
            knowledge,
            search,
            proofs,
            ..
        } = self;
        let mut budget = Budget::full();
        loop {
            knowledge.deduce(&mut field)?;
            let mines = field.mines() - knowledge.known_mines();
            if mines == 0 || mines == knowledge.unknown_cells() {
                return Ok(Fairness::NoGuess);
            }
            let searched = search.next_proofs(knowledge, field.mines(), &mut budget, proofs)?;
            if proofs.is_empty() {
                return Ok(match searched.reach {
                    Reach::Complete => Fairness::NeedsGuess,
                    Reach::Partial => Fairness::Undecided,
                });
            }
            for proof in proofs.drain(..) {
                knowledge.learn(proof.spot, proof.is_mine, &mut field);
            }
        }
    }
}
