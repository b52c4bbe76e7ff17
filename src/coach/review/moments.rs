//! The moves of a game that become puzzles.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Finding, Review};
use crate::coach::Verdict;
use crate::sort::SortOn;

const MOST_MOMENTS: usize = 3;
/// A shorter pause makes no puzzle.
const LONG_PAUSE_MS: u64 = 1000;

/// Why a move is worth practising, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The move was a mistake that lost the game.
    Loss,
    /// The player paused for long before it.
    Thought,
    /// The move was a needless guess that came off.
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The move's number in the record, from 0.
    pub number: usize,
    pub cause: Cause,
}

impl Review {
    pub fn moments_to_practise(&self) -> Vec<Moment> {
        let fatal = self.fatal_move();
        let moment = |(number, finding): (usize, &Finding)| {
            let is_long =
                finding.is_timed() && self.is_pause(finding) && finding.thought_ms >= LONG_PAUSE_MS;
            let cause = match finding.verdict.is_some_and(Verdict::is_mistake) {
                true if Some(number) == fatal => Cause::Loss,
                true => Cause::Guess,
                false => (is_long && finding.topic().is_some()).then_some(Cause::Thought)?,
            };
            Some(Moment { number, cause })
        };
        let mut moments = Vec::from_iter(self.moves.iter().enumerate().filter_map(moment));
        moments.sort_on(|it| (it.cause, Reverse(self.moves[it.number].thought_ms)));
        moments.truncate(MOST_MOMENTS);
        moments
    }
}
