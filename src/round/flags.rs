//! What has happened to a game that bears on how it counts.

use serde::{Deserialize, Serialize};

/// Each flag before `Ended` keeps a game out of the high scores, and the first of those that a
/// game has is the reason that the player is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameFlag {
    /// The size is no preset.
    Custom,
    /// The player chose the seed.
    Seed,
    /// The board came from a file, a code or a replay.
    Given,
    /// The first moves came from a replay.
    TakenOver,
    /// The player started the same board again.
    Retry,
    /// The player had played or watched the board before.
    Seen,
    /// The player took a move back.
    Undo,
    /// The player looked at a hint or at the odds.
    Help,
    /// The board is a daily one.
    Daily,
    /// Format versions 1 and 2 stored that the game was unranked, and not why.
    UnknownReason,
    /// The game came from a replay file, and is in no score, streak or win rate.
    Imported,
    /// The player deleted the game. Its result stays, so that no win rate or streak gains by that.
    Deleted,
    /// The game has ended once. It may go on after an undo, but that ending is the one that is kept.
    Ended,
    /// The streak ended after this game, when the player left another unfinished.
    LastOfStreak,
    /// The game is the player's own, and came from another data folder.
    Merged,
    /// The first dig was sure to be safe but not to open an area, as tournament rules have it.
    NoSureOpening,
}

impl GameFlag {
    /// Stored games rely on the order.
    const BY_BIT: [Self; 16] = [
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
        Self::UnknownReason,
        Self::Imported,
        Self::Merged,
        Self::Deleted,
        Self::NoSureOpening,
    ];

    pub fn bit(self) -> u32 {
        let place = Self::BY_BIT.iter().position(|&flag| flag == self);
        1 << place.unwrap_or(0)
    }
}

/// A set of flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<GameFlag>", into = "Vec<GameFlag>")]
pub struct GameFlags {
    pub bits: u32,
}

impl From<Vec<GameFlag>> for GameFlags {
    fn from(flags: Vec<GameFlag>) -> Self {
        Self::of(flags)
    }
}

impl From<GameFlags> for Vec<GameFlag> {
    fn from(flags: GameFlags) -> Self {
        flags.iter().collect()
    }
}

impl GameFlags {
    pub fn of(flags: impl IntoIterator<Item = GameFlag>) -> Self {
        Self {
            bits: flags.into_iter().fold(0, |bits, flag| bits | flag.bit()),
        }
    }

    /// Says whether the flag is new.
    pub fn add(&mut self, flag: GameFlag) -> bool {
        let is_new = !self.has(flag);
        self.bits |= flag.bit();
        is_new
    }

    pub fn set(&mut self, flag: GameFlag, is_set: bool) {
        self.bits = self.bits & !flag.bit() | if is_set { flag.bit() } else { 0 };
    }

    pub fn merge(&mut self, other: Self) {
        self.bits |= other.bits;
    }

    /// The flags that tell what the player did, as opposed to where the game or this copy is from.
    pub fn of_conduct(self) -> Self {
        use GameFlag::*;
        Self::of(
            [Seen, Undo, Help, LastOfStreak]
                .into_iter()
                .filter(|&flag| self.has(flag)),
        )
    }

    pub fn has(self, flag: GameFlag) -> bool {
        self.bits & flag.bit() != 0
    }

    fn iter(self) -> impl Iterator<Item = GameFlag> {
        let by_bit = (0..).zip(GameFlag::BY_BIT);
        by_bit.filter_map(move |(bit, flag)| (self.bits >> bit & 1 == 1).then_some(flag))
    }

    pub fn why_unranked(self) -> Option<GameFlag> {
        self.iter().filter(|&flag| flag < GameFlag::Ended).min()
    }

    pub fn is_ranked(self) -> bool {
        self.why_unranked().is_none()
    }

    pub fn was_helped(self) -> bool {
        self.has(GameFlag::Undo) || self.has(GameFlag::Help)
    }

    /// Whether the time tells how well the player plays: the board was new, and there was no help.
    pub fn is_fair(self) -> bool {
        !self.was_helped() && !self.was_seen() && !self.has(GameFlag::UnknownReason)
    }

    /// Whether the player could have known the board.
    pub fn was_seen(self) -> bool {
        use GameFlag::*;
        [Seed, Retry, Seen, TakenOver]
            .into_iter()
            .any(|flag| self.has(flag))
    }
}
