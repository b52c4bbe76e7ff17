//! Whether a game on a daily board is the attempt that counts.

use jiff::civil::Date;

use crate::game::Context;
use crate::round::{GameFlag, Round, daily_counts};

pub struct DailyGame {
    date: Date,
    /// In UTC. `None` for a game that was resumed, which may have begun on any day, and for a retry.
    opened_on: Option<Date>,
    /// As of the last `check`.
    pub counts: bool,
}

impl DailyGame {
    pub fn of(round: &Round, cx: &mut Context) -> Option<Self> {
        let is_fresh = !round.is_under_way() && !round.flags.has(GameFlag::Retry);
        let mut daily = Self {
            date: round.daily_date()?,
            opened_on: is_fresh.then(|| cx.utc_today()),
            counts: false,
        };
        daily.check(round, cx);
        Some(daily)
    }

    /// Its date, if the attempt still counts. Another window may have begun or ended one.
    pub fn check(&mut self, round: &Round, cx: &mut Context) -> Option<Date> {
        let first = cx.snapshot().progress.daily(self.date);
        self.counts = daily_counts(round.id, self.date, self.opened_on, first);
        self.counts.then_some(self.date)
    }
}
