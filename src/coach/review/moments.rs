//! The moves of a game that cost the most.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Finding, Review, Subject, quantile};
use crate::board::Outcome;
use crate::coach::Verdict;
use crate::sort::SortOn;

/// A thought is long if it takes this long, and this many times the usual.
const LONG_THOUGHT_MS: u64 = 1000;
const LONG_THOUGHT_FACTOR: u64 = 3;
/// A move is costly if it takes more than this many times the usual.
const COSTLY_FACTOR: u64 = 2;
/// How many moments of one game are shown, and how many are practised.
const MOST_MOMENTS: usize = 3;

/// Why a move was costly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Loss,
    /// A needless guess that came off, on a cell that logic would have settled.
    Guess,
    Thought,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The move's number in the record, from 0.
    pub number: usize,
    pub cause: Cause,
}

impl Review {
    pub fn costliest_moments(&self) -> Vec<Moment> {
        self.moments().into_iter().take(MOST_MOMENTS).collect()
    }

    /// The costliest first. A loss costs the game. A needless guess costs its chance of losing
    /// the time played so far, and every move costs the thought that it took.
    fn moments(&self) -> Vec<Moment> {
        let (fatal, least_ms) = (self.fatal_move(), COSTLY_FACTOR * self.usual_move_ms());
        let cost_and_cause = |number, finding: &Finding| {
            if Some(number) == fatal {
                (u64::MAX, Cause::Loss)
            } else if finding.is_rash {
                let odds = finding.risk.map_or(0.0, |risk| risk.odds);
                let staked = (odds * finding.timed.ms as f64) as u64;
                (staked.saturating_add(finding.thought_ms), Cause::Guess)
            } else {
                (finding.thought_ms, Cause::Thought)
            }
        };
        let mut moments = Vec::new();
        for (number, finding) in self.moves.iter().enumerate() {
            let (cost, cause) = cost_and_cause(number, finding);
            if cause != Cause::Thought || (cost > least_ms && finding.subject() != Subject::Breaks)
            {
                moments.push((Reverse(cost), Moment { number, cause }));
            }
        }
        moments.sort_on(|&(cost, _)| cost);
        moments.into_iter().map(|(_, moment)| moment).collect()
    }

    /// The costliest of the avoidable losses, needless guesses and long thoughts. These, and no
    /// others, become puzzles. A cell that was left behind took finding, and not solving.
    pub fn moments_to_practise(&self) -> Vec<Moment> {
        let long_ms = self.long_thought_ms();
        let is_worth_it = |moment: &Moment| {
            let finding = &self.moves[moment.number];
            match moment.cause {
                Cause::Loss | Cause::Guess => finding.verdict.is_some_and(Verdict::is_mistake),
                Cause::Thought => {
                    finding.topic().is_some()
                        && finding.thought_ms >= long_ms
                        && finding.left_behind.is_none()
                }
            }
        };
        let moments = self.moments().into_iter().filter(is_worth_it);
        moments.take(MOST_MOMENTS).collect()
    }

    pub(super) fn long_thought_ms(&self) -> u64 {
        let thoughts = self.moves.iter().filter(|finding| finding.has_effect());
        let usual_ms = quantile(thoughts.map(|finding| finding.thought_ms), 0.5).unwrap_or(0);
        LONG_THOUGHT_MS.max(usual_ms.saturating_mul(LONG_THOUGHT_FACTOR))
    }

    pub fn fatal_move(&self) -> Option<usize> {
        let last = self.moves.iter().rposition(Finding::has_effect);
        last.filter(|_| self.outcome == Some(Outcome::Lost))
    }
}
