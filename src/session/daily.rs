//! Which game a player gets on a daily board, and whether it is the attempt that counts.

use jiff::civil::Date;

use super::World;
use crate::board::Layout;
use crate::placer;
use crate::round::{GameFlag, GameId, Origin, Round};
use crate::store::BoardHash;

pub enum DailyGame {
    Saved(GameId),
    New(Box<Round>),
}

impl DailyGame {
    /// An unfinished game goes on where it was, but no practice takes the place of today's attempt.
    /// A new game gets `id`. `None` if the day has not come.
    pub fn of(date: Date, id: GameId, world: World<'_>) -> Option<Self> {
        let today = Some(world.daily_date()).filter(|&today| date <= today)?;
        let attempt = world.snapshot.progress.daily(date).map(|first| first.id);
        let saves = world
            .snapshot
            .saved_games()
            .filter(|(saved, _)| saved.origin == Origin::Daily(date));
        let unfinished = saves
            .map(|(saved, _)| saved.id)
            .min_by_key(|&id| Some(id) != attempt);
        if let Some(id) = unfinished.filter(|_| attempt.is_some() || date < today) {
            return Some(Self::Saved(id));
        }
        let mut round = Round::on(id, Origin::Daily(date), placer::daily(date).ok()?);
        round.flags.set(GameFlag::Seen, unfinished.is_some());
        Some(Self::New(Box::new(round)))
    }
}

/// Whether `layout` is today's board, and the player has not finished their attempt at it.
pub fn is_todays_attempt(layout: &Layout, world: World<'_>) -> bool {
    let (today, snapshot) = (world.daily_date(), world.snapshot);
    let attempt = snapshot.progress.daily(today);
    attempt.is_none_or(|first| first.result.is_none() && snapshot.save(first.id).is_some())
        && placer::daily(today).is_ok_and(|daily| BoardHash::of(&daily) == BoardHash::of(layout))
}

/// A board that is opened on its day counts even if midnight passes before it is begun. A resumed
/// game counts only if it is the attempt on record.
pub(super) fn is_fresh(round: &Round, world: World<'_>) -> bool {
    let is_unplayed_today =
        |date| date == world.daily_date() && world.snapshot.progress.daily(date).is_none();
    round.daily_date().is_some_and(is_unplayed_today)
        && !round.is_under_way()
        && !round.flags.has(GameFlag::Retry)
}
