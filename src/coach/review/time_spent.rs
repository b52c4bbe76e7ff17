//! Where the time of a game went.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::{Effect, Finding, Path, Review};
use crate::coach::{Topic, Verdict};
use crate::solver::Technique;
use crate::sort::SortOn;

/// A player who makes no move for this long is not thinking.
const BREAK_MS: u64 = 120_000;

/// A thought that is longer than this, where one number was enough, is a pause.
const PAUSE_MS: u64 = 1000;

/// The few things that a game's time falls into, to compare one game with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// Moves that one number proves, if they are neither left work nor pauses.
    Singles,
    LeftWork,
    Pauses,
    Patterns,
    /// And flags with no proof.
    Guesses,
    Travel,
    Other,
}

impl Part {
    pub const ALL: [Self; 7] = [
        Self::Singles,
        Self::LeftWork,
        Self::Pauses,
        Self::Patterns,
        Self::Guesses,
        Self::Travel,
        Self::Other,
    ];
}

/// What time is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Proof(Topic),
    /// Digs that one number proves, by the way to them. Only the table of times has these.
    Way(Path),
    Flags,
    Guesses,
    UnprovenFlags,
    /// Flags taken off, and moves too tangled to explain.
    Other,
    Travel,
    Breaks,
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
}

impl Sum for Timing {
    fn sum<I: Iterator<Item = Self>>(timings: I) -> Self {
        timings.fold(Self::default(), |sum, timing| Self {
            times: sum.times.saturating_add(timing.times),
            ms: sum.ms.saturating_add(timing.ms),
        })
    }
}

impl Finding {
    pub fn subject(&self) -> Subject {
        match self
            .proof
            .map(|proof| proof.follows_from.unwrap_or(proof.topic))
        {
            _ if self.thought_ms >= BREAK_MS => Subject::Breaks,
            Some(topic) => Subject::Proof(topic),
            None if self.verdict.is_some_and(Verdict::is_guess) => Subject::Guesses,
            None if matches!(self.effect, Effect::Flagged { .. }) => Subject::UnprovenFlags,
            None => Subject::Other,
        }
    }

    /// What its thought counts as.
    pub(super) fn part(&self) -> Part {
        match self.subject() {
            Subject::Proof(topic) if topic.technique > Technique::Single => Part::Patterns,
            Subject::Proof(_) if matches!(self.path, Some(Path::LeftWork | Path::CameBack)) => {
                Part::LeftWork
            }
            Subject::Proof(_) if self.thought_ms > PAUSE_MS => Part::Pauses,
            Subject::Proof(_) => Part::Singles,
            Subject::Guesses | Subject::UnprovenFlags => Part::Guesses,
            _ => Part::Other,
        }
    }
}

impl Review {
    pub fn parts(&self) -> BTreeMap<Part, Timing> {
        let mut parts: BTreeMap<Part, Timing> = BTreeMap::new();
        for finding in self.moves.iter().filter(|finding| finding.has_effect()) {
            for (part, ms) in [
                (finding.part(), finding.thought_ms),
                (Part::Travel, finding.travel_ms),
            ] {
                let timing = parts.entry(part).or_default();
                (timing.times, timing.ms) = (timing.times + u32::from(ms > 0), timing.ms + ms);
            }
        }
        parts
    }

    /// What took longest in all comes first. The moves that one pattern settles count as one time.
    pub fn time_spent(&self) -> Vec<(Subject, Timing)> {
        self.time_by(Finding::subject)
    }

    /// The same as it is shown: one number by the way to it, and a pattern with too few uses under its technique.
    pub fn time_table(&self) -> Vec<(Subject, Timing)> {
        let spent = self.time_spent();
        let is_rare = |subject| {
            spent
                .iter()
                .any(|&(it, timing)| it == subject && !timing.has_enough_uses())
        };
        self.time_by(|finding| match finding.subject() {
            Subject::Proof(topic) if topic.technique == Technique::Single => {
                match finding.effect {
                    Effect::Flagged { .. } => Subject::Flags,
                    // A first dig beside the start cells has come from nowhere.
                    _ => Subject::Way(finding.path.unwrap_or(Path::NextDoor)),
                }
            }
            Subject::Proof(topic) if is_rare(Subject::Proof(topic)) => {
                Subject::Proof(topic.technique.into())
            }
            subject => subject,
        })
    }

    fn time_by(&self, subject: impl Fn(&Finding) -> Subject) -> Vec<(Subject, Timing)> {
        let mut spent: BTreeMap<Subject, Timing> = BTreeMap::new();
        let mut add = |subject, is_new: bool, ms| {
            let timing = spent.entry(subject).or_default();
            timing.times += u32::from(is_new || (timing.times == 0 && ms > 0));
            timing.ms += ms;
        };
        for finding in self.moves.iter().filter(|finding| finding.has_effect()) {
            // What is done before the clock starts takes no time.
            if finding.timed.ms > 0 {
                let is_new = finding
                    .proof
                    .is_none_or(|proof| proof.follows_from.is_none());
                add(subject(finding), is_new, finding.thought_ms);
                add(Subject::Travel, finding.travel_ms > 0, finding.travel_ms);
            }
        }
        let mut spent = Vec::from_iter(spent);
        spent.retain(|(_, timing)| timing.times > 0);
        spent.sort_on(|(_, timing)| Reverse(timing.ms));
        spent
    }
}
