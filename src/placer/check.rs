//! Plays a layout by logic alone, to see whether that clears it.

use super::field::Field;
use crate::board::{Grid, Layout, Mode};
use crate::solver::{Budget, Contradiction, Digger, Knowledge, Proof, Reach, Search, Spot};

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
    Checker::new(layout.grid()).check(&field, &field.spots(layout.starts()))
}

/// The techniques that a board may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Allowed {
    Singles,
    Pairs,
    All,
}

impl Allowed {
    pub fn by(mode: Mode) -> Self {
        match mode {
            Mode::Gentle => Self::Singles,
            Mode::Tricky => Self::Pairs,
            Mode::NoGuess | Mode::Classic | Mode::NoLuck | Mode::Fiendish => Self::All,
        }
    }

    /// Applies the quick rules among them until none finds more.
    pub fn deduce(
        self,
        knowledge: &mut Knowledge,
        digger: &mut impl Digger,
    ) -> Result<(), Contradiction> {
        match self {
            Self::Singles => knowledge.deduce_singly(digger),
            Self::Pairs | Self::All => knowledge.deduce(digger),
        }
    }
}

/// The buffers of a check, which are kept for the next deal.
#[derive(Clone, Debug)]
pub(super) struct Checker {
    blank: Knowledge,
    pub knowledge: Knowledge,
    pub search: Search,
    pub proofs: Vec<Proof>,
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
        self.proofs.clear();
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

    /// Whether the `allowed` techniques clear `field`.
    pub fn clears(&mut self, mut field: &Field, start: Spot, allowed: Allowed) -> bool {
        if allowed == Allowed::All {
            return self.check(field, &[start]) == Fairness::NoGuess;
        }
        let knowledge = self.begin(field, &[start]);
        allowed.deduce(knowledge, &mut field).is_ok() && knowledge.is_cleared(field.mines())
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
