//! The kinds of reasoning that prove a cell.

use serde::{Deserialize, Serialize};

/// What a proof needs, from the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Technique {
    /// One number proves it.
    Single,
    /// Two numbers together prove it.
    Pair,
    /// Three numbers or more.
    Group,
    /// It needs the mine total.
    Count,
}

impl Technique {
    /// What a player reads: "two numbers".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Single => "one number",
            Self::Pair => "two numbers",
            Self::Group => "many numbers",
            Self::Count => "counting",
        }
    }

    pub const ALL: [Self; 4] = [Self::Single, Self::Pair, Self::Group, Self::Count];

    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Group => "group",
            Self::Count => "count",
        }
    }
}
