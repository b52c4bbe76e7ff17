//! What has happened to a game that bears on how it counts.

use serde::{Deserialize, Serialize};

/// Each one before `Ended` keeps a game out of the score tables. The first that holds is the reason shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Custom,
    Seed,
    /// The board came from a file, a code or a replay.
    Given,
    /// So did its first moves.
    TakenOver,
    Retry,
    /// The player had played or watched its board before.
    Seen,
    Undo,
    /// A hint or the odds map.
    Help,
    Daily,
    /// It has ended once. It may go on after an undo, but that ending is the one that is kept.
    Ended,
    /// The streak ended after it, when a game was left unfinished for another.
    LastOfStreak,
}

impl Fact {
    /// Stored games rely on the order.
    const BY_BIT: [Self; 11] = [
        Self::Custom,
        Self::Seed,
        Self::Given,
        Self::Retry,
        Self::Undo,
        Self::Help,
        Self::Daily,
        Self::Ended,
        Self::TakenOver,
        Self::Seen,
        Self::LastOfStreak,
    ];

    fn bit(self) -> u32 {
        1 << Self::BY_BIT
            .iter()
            .position(|&fact| fact == self)
            .unwrap_or(0)
    }
}

/// Facts are only ever added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Fact>", into = "Vec<Fact>")]
pub struct Standing {
    pub bits: u32,
}

impl From<Vec<Fact>> for Standing {
    fn from(facts: Vec<Fact>) -> Self {
        Self::of(facts)
    }
}

impl From<Standing> for Vec<Fact> {
    fn from(standing: Standing) -> Self {
        standing.facts().collect()
    }
}

impl Standing {
    pub fn of(facts: impl IntoIterator<Item = Fact>) -> Self {
        Self {
            bits: facts.into_iter().fold(0, |bits, fact| bits | fact.bit()),
        }
    }

    /// Says whether the fact is new.
    pub fn add(&mut self, fact: Fact) -> bool {
        let is_new = !self.has(fact);
        self.bits |= fact.bit();
        is_new
    }

    pub fn merge(&mut self, other: Self) {
        self.bits |= other.bits;
    }

    pub fn has(self, fact: Fact) -> bool {
        self.bits & fact.bit() != 0
    }

    fn facts(self) -> impl Iterator<Item = Fact> {
        Fact::BY_BIT.into_iter().filter(move |&fact| self.has(fact))
    }

    pub fn why_unranked(self) -> Option<Fact> {
        self.facts().filter(|&fact| fact < Fact::Ended).min()
    }

    pub fn is_ranked(self) -> bool {
        self.why_unranked().is_none()
    }

    pub fn was_helped(self) -> bool {
        self.has(Fact::Undo) || self.has(Fact::Help)
    }

    /// Whether its time tells how well the player plays: the board was new to them, and they had no help.
    pub fn is_fair(self) -> bool {
        !self.was_helped() && !self.was_seen()
    }

    /// Whether the player could have known the board.
    pub fn was_seen(self) -> bool {
        [Fact::Seed, Fact::Retry, Fact::Seen, Fact::TakenOver]
            .into_iter()
            .any(|fact| self.has(fact))
    }
}
