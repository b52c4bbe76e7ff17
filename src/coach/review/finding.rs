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
    /// It came after the end, or was made by the player whose replay was taken over.
    NotCounted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub timed: TimedMove,
    pub effect: Effect,
    pub verdict: Option<Verdict>,
    pub risk: Option<Risk>,
    /// It was a needless guess, and is not known to be one that would have been forced later.
    pub(super) is_rash: bool,
    /// It was a guess that no dig could ever have settled, though other cells were safe.
    pub is_sealed: bool,
    /// It was one of the first digs of a classic game, where a restart costs nothing.
    pub seeks_opening: bool,
    /// Of the cells that the move dug or flagged, if they were certain.
    pub(super) proof: Option<Proved>,
    /// For a mistake that lost: the safe cell with the simplest proof, and what that took.
    pub easy_move: Option<(Pos, Topic)>,
    /// For a dig or a chord.
    pub path: Option<Path>,
    /// A cell that it dug, which had long been provable while the player was elsewhere.
    pub left_behind: Option<Waiting>,
    pub(super) solved_bbbv: u32,
    /// These two make up the time since the board last changed.
    pub thought_ms: u64,
    pub(super) travel_ms: u64,
}

impl Finding {
    /// What it took to prove the move right, or wrong.
    pub fn topic(&self) -> Option<Topic> {
        self.proof.map(|proof| proof.topic)
    }

    /// The cell whose proof explains the move. A mine that took more to prove than the easy move
    /// that was there is beside the point.
    pub fn proven_cell(&self) -> Option<Pos> {
        match (self.proof, self.easy_move) {
            (Some(mine), Some((safe, topic))) if mine.topic.technique > topic.technique => {
                Some(safe)
            }
            (proof, easy_move) => proof.map(|it| it.cell).or(easy_move.map(|(safe, _)| safe)),
        }
    }

    /// The time since the board last changed.
    pub fn took_ms(&self) -> u64 {
        self.thought_ms + self.travel_ms
    }

    pub fn has_effect(&self) -> bool {
        !matches!(self.effect, Effect::Wasted | Effect::NotCounted)
    }
}
