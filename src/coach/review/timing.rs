//! What was slow in a game: its pauses, its patterns, its needless clicks and its long jumps.

use std::collections::BTreeMap;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::{Effect, Finding, Review};
use crate::coach::Topic;
use crate::solver::Technique;

/// A pause is longer than this, and than so many of the game's usual moves.
const SHORTEST_PAUSE_MS: u64 = 700;
const MOVES_TO_A_PAUSE: u64 = 3;
/// A click this many cells from the one before is a jump.
const JUMP: f64 = 5.0;

/// What a player can work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weakness {
    /// Pauses before moves that need no pattern.
    Pauses,
    Patterns,
    /// Clicks that change nothing, and flags that no chord uses.
    Clicks,
    Jumps,
}

/// How often something was done, and how long that took in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub times: u32,
    pub ms: u64,
}

impl Timing {
    /// The mean of fewer uses is noise.
    pub fn has_enough_uses(self) -> bool {
        self.times >= 3
    }

    pub fn mean_ms(self) -> Option<u64> {
        self.ms.checked_div(self.times.into())
    }

    pub fn add(&mut self, other: Self) {
        self.times = self.times.saturating_add(other.times);
        self.ms = self.ms.saturating_add(other.ms);
    }
}

impl Sum for Timing {
    fn sum<I: Iterator<Item = Self>>(timings: I) -> Self {
        let mut sum = Self::default();
        timings.for_each(|timing| sum.add(timing));
        sum
    }
}

pub(super) fn median_ms<'a>(moves: impl Iterator<Item = &'a Finding>) -> Option<u64> {
    let mut times = Vec::from_iter(moves.map(|finding| finding.thought_ms));
    let middle = times.len().checked_sub(1)? / 2;
    Some(*times.select_nth_unstable(middle).1)
}

impl Finding {
    /// The topic that the move's time counts under. The moves that one pattern settles all count under that.
    pub(super) fn timed_topic(&self) -> Option<Topic> {
        self.proof
            .filter(|_| self.is_timed())
            .map(|proof| proof.follows_from.unwrap_or(proof.topic))
    }

    pub(super) fn takes_a_pattern(&self) -> bool {
        self.topic()
            .is_some_and(|topic| topic.technique > Technique::Single)
    }
}

impl Review {
    pub fn is_pause(&self, finding: &Finding) -> bool {
        finding.thought_ms
            > SHORTEST_PAUSE_MS.max(self.usual_move_ms.saturating_mul(MOVES_TO_A_PAUSE))
    }

    /// The moves that came after a pause, each with its number, in the order of play.
    pub fn pauses(&self) -> impl Iterator<Item = (usize, &Finding)> {
        self.moves
            .iter()
            .enumerate()
            .filter(|(_, finding)| self.is_pause(finding))
    }

    /// The moves that one pattern settles count as one use of it.
    pub fn topic_times(&self) -> BTreeMap<Topic, Timing> {
        let mut topics = BTreeMap::<Topic, Timing>::new();
        for finding in &self.moves {
            if let Some((topic, proof)) = finding.timed_topic().zip(finding.proof) {
                let timing = topics.entry(topic).or_default();
                let is_new = proof.follows_from.is_none() || timing.times == 0;
                timing.add(Timing {
                    times: is_new.into(),
                    ms: finding.thought_ms,
                });
            }
        }
        topics
    }

    /// How often each weakness showed, and how much longer those moves took than a plain one close by.
    /// No time counts twice. It only ranks the advice, since no player could save all of it.
    pub fn weaknesses(&self) -> BTreeMap<Weakness, Timing> {
        let is_plain = |it: &&Finding| it.is_timed() && it.distance < JUMP && !it.takes_a_pattern();
        let plain_ms = median_ms(self.moves.iter().filter(is_plain)).unwrap_or(self.usual_move_ms);
        let mut found = BTreeMap::<Weakness, Timing>::new();
        let mut add = |weakness, ms| {
            found
                .entry(weakness)
                .or_default()
                .add(Timing { times: 1, ms })
        };
        let mut last_ms = 0;
        for finding in &self.moves {
            let click_ms = finding
                .timed
                .ms
                .saturating_sub(std::mem::replace(&mut last_ms, finding.timed.ms));
            if matches!(
                finding.effect,
                Effect::Wasted | Effect::Flagged { is_used: false }
            ) {
                add(Weakness::Clicks, click_ms.min(plain_ms));
            }
            let weakness = match finding {
                _ if !finding.is_timed() => continue,
                _ if finding.takes_a_pattern() => Weakness::Patterns,
                _ if self.is_pause(finding) => Weakness::Pauses,
                _ if finding.distance >= JUMP => Weakness::Jumps,
                _ => continue,
            };
            add(weakness, finding.thought_ms.saturating_sub(plain_ms));
        }
        found
    }
}
