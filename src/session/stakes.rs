//! What it costs to leave a game for another.

use super::{PlaySession, World};
use crate::round::{GameFlag, GameId};
use crate::store::Table;

/// A game that is younger is given up with no question, unless more than that is lost.
const QUICK_RESTART_MS: u64 = 10_000;

/// The most that is lost by giving a game up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    DailyAttempt,
    Streak,
    /// The player loses only the time that the game has taken so far.
    Time,
}

impl PlaySession {
    /// `None` if there is too little to lose to ask the player.
    pub fn stake(&self, world: World<'_>) -> Option<Stake> {
        match self.streak_at_stake(world) {
            _ if !self.round.is_past_first_dig() => None,
            _ if self.daily_attempt(world).is_some() => Some(Stake::DailyAttempt),
            Some(_) => Some(Stake::Streak),
            None => (self.round.clock.ms(world.now) >= QUICK_RESTART_MS).then_some(Stake::Time),
        }
    }

    /// The table whose streak ends if this game is left unfinished for another.
    fn streak_at_stake(&self, world: World<'_>) -> Option<Table> {
        let is_unfinished =
            self.round.is_past_first_dig() && !self.round.flags.has(GameFlag::Ended);
        self.table_with_streak(world).filter(|_| is_unfinished)
    }

    /// The table whose streak this game's first dig ends, and the unfinished game that is the reason.
    pub fn streak_ended_by_first_dig(&self, world: World<'_>) -> Option<(Table, GameId)> {
        let table = self
            .table_with_streak(world)
            .filter(|_| !self.round.is_dealt())?;
        let mut others = world
            .snapshot
            .saved_games()
            .filter(|(saved, _)| saved.id != self.round.id);
        let (unfinished, _) = others.find(|(saved, _)| saved.streak_at_stake() == Some(table))?;
        Some((table, unfinished.id))
    }

    /// Whether a hint, the odds or an undo would be the first help in the day's attempt.
    pub fn would_help_spoil_the_attempt(&self, world: World<'_>) -> bool {
        self.daily_attempt(world).is_some() && !self.round.flags.was_helped()
    }

    fn table_with_streak(&self, world: World<'_>) -> Option<Table> {
        Table::dealt_at(self.round.origin).filter(|&table| world.snapshot.has_streak(table))
    }
}
