//! What the review finds about one move.

use super::proofs::Proved;
use crate::board::{Pos, TimedMove};
use crate::coach::{Risk, Topic, Verdict};

/// A player who makes no move for this long is not thinking.
const BREAK_MS: u64 = 120_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Dug,
    /// The flag is used once a chord has relied on it.
    Flagged {
        is_used: bool,
    },
    Unflagged,
    /// The click changed nothing.
    Wasted,
    /// The move was made by the player whose replay was taken over.
    Inherited,
    AfterTheEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub timed: TimedMove,
    pub effect: Effect,
    pub verdict: Option<Verdict>,
    pub risk: Option<Risk>,
    /// The move was one of the first digs of a classic game, where a restart costs nothing.
    pub seeks_opening: bool,
    /// The proof of the cells that the move dug or flagged, if they were certain.
    pub(super) proof: Option<Proved>,
    /// The safe cell with the simplest proof and what that took, if this move was a mistake that lost.
    pub easy_move: Option<(Pos, Topic)>,
    /// The time since the board last changed, or 0 if this move did not change it.
    pub thought_ms: u64,
    /// The distance from the click before, in cells.
    pub distance: f64,
}

impl Finding {
    /// What it took to prove the move right, or wrong.
    pub fn topic(&self) -> Option<Topic> {
        self.proof.map(|proof| proof.topic)
    }

    /// The cell whose proof explains the move: its own, or after a guess one that was safe instead.
    pub fn proven_cell(&self) -> Option<Pos> {
        match self.verdict {
            Some(Verdict::CertainMine(mine)) => Some(mine),
            _ => self
                .proof
                .map(|it| it.cell)
                .or(self.easy_move.map(|(safe, _)| safe)),
        }
    }

    pub fn is_sealed(&self) -> bool {
        self.risk.is_some_and(|risk| risk.is_sealed)
    }

    pub fn has_effect(&self) -> bool {
        matches!(
            self.effect,
            Effect::Dug | Effect::Flagged { .. } | Effect::Unflagged
        )
    }

    pub fn follows_a_break(&self) -> bool {
        self.thought_ms >= BREAK_MS
    }

    /// Whether the move's time tells anything. What is done before the clock starts takes none.
    pub(super) fn is_timed(&self) -> bool {
        self.has_effect() && self.timed.ms > 0 && !self.follows_a_break()
    }
}
