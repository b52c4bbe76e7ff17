//! What has happened to a game that bears on how it counts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Each but `Ended` keeps a game out of the score tables. The first that holds is the reason shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Custom,
    Seed,
    /// The board came from a file, a code or a replay.
    Given,
    Retry,
    Undo,
    /// A hint or the odds map.
    Help,
    Daily,
    /// It has ended once. It may go on after an undo, but that ending is the one that is kept.
    Ended,
}

/// Facts are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing(BTreeSet<Fact>);

impl Standing {
    pub fn of(facts: impl IntoIterator<Item = Fact>) -> Self {
        Self(facts.into_iter().collect())
    }

    /// Says whether the fact is new.
    pub fn add(&mut self, fact: Fact) -> bool {
        self.0.insert(fact)
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.0.contains(&fact)
    }

    pub fn why_unranked(&self) -> Option<Fact> {
        self.0.iter().copied().find(|&fact| fact != Fact::Ended)
    }

    pub fn is_ranked(&self) -> bool {
        self.why_unranked().is_none()
    }

    pub fn was_helped(&self) -> bool {
        self.has(Fact::Undo) || self.has(Fact::Help)
    }
}
