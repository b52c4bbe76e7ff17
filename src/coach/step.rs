//! One step of a proof.

use super::pattern::Pattern;
use crate::board::Pos;
use crate::solver::Technique;

/// A number as a step sees it, with the mines of earlier steps taken off.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub pos: Pos,
    pub number: u8,
    /// The mines that it still lacks.
    pub need: u8,
    /// The cells that could hold them.
    pub cells: Vec<Pos>,
}

impl Clue {
    pub fn cells_apart_from(&self, other: &Self) -> usize {
        self.cells
            .iter()
            .filter(|cell| !other.cells.contains(cell))
            .count()
    }
}

/// What follows from some numbers and the mines of earlier steps alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub because: Vec<Clue>,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
    pub(super) pattern: Option<Pattern>,
    /// The mine total, less the mines known before this step.
    pub(super) mines_left: u32,
}

impl Step {
    /// The hardest technique among `steps`.
    pub fn hardest(steps: &[Self]) -> Option<Technique> {
        steps.iter().map(|step| step.technique).max()
    }

    pub fn numbers(&self) -> impl Iterator<Item = Pos> {
        self.because.iter().map(|clue| clue.pos)
    }

    /// The two numbers of a step on a pair. The first is satisfied by the cells that they share. The
    /// second is still short of mines, so its other cells are all mines.
    pub(super) fn satisfied_and_short(&self) -> Option<(&Clue, &Clue)> {
        let [a, b] = &self.because[..] else {
            return None;
        };
        let fits = |(satisfied, short): &(&Clue, &Clue)| {
            usize::from(short.need)
                == usize::from(satisfied.need) + short.cells_apart_from(satisfied)
        };
        [(a, b), (b, a)]
            .into_iter()
            .find(fits)
            .filter(|_| self.technique == Technique::Pair)
    }
}
