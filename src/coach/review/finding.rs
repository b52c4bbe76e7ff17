//! What the review finds about one move.

use super::proofs::Proved;
use super::{Path, Waiting};
use crate::board::{Pos, TimedMove};
use crate::coach::{Risk, Topic, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Dug,
    /// With whether a chord has made use of it.
    Flagged {
        is_used: bool,
    },
    Unflagged,
    Wasted,
    AfterTheEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub timed: TimedMove,
    pub effect: Effect,
    pub verdict: Option<Verdict>,
    pub risk: Option<Risk>,
    /// It was a needless guess, and is not known to be one that would have been forced later.
    pub(super) is_rash: bool,
    /// Of the cells that the move dug or flagged, if they were certain.
    pub(super) proof: Option<Proved>,
    /// For a dig or a chord.
    pub path: Option<Path>,
    /// Of the cells that it dug, the one that had been provable longest.
    pub waiting: Option<Waiting>,
    pub(super) solved_bbbv: u32,
    /// These two make up the time since the board last changed.
    pub thought_ms: u64,
    pub(super) travel_ms: u64,
    /// How far it is from the last move that changed the board.
    pub(super) steps: usize,
}

impl Finding {
    /// What it took to prove the move right, or wrong.
    pub fn topic(&self) -> Option<Topic> {
        self.proof.map(|proof| proof.topic)
    }

    /// The cell that this proof is about.
    pub fn proven_cell(&self) -> Option<Pos> {
        self.proof.map(|proof| proof.cell)
    }

    pub(super) fn has_effect(&self) -> bool {
        !matches!(self.effect, Effect::Wasted | Effect::AfterTheEnd)
    }
}
