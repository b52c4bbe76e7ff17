//! What a daily board adds to a game: whether this attempt counts, and a cover until it starts.

use jiff::civil::Date;

use crate::board::Board;
use crate::game::Context;
use crate::round::{Round, daily_counts};
use crate::store::Database;

pub struct DailyGame {
    date: Date,
    /// In UTC. `None` for a game that was resumed, which may have begun on any day.
    opened_on: Option<Date>,
    /// As of the last `check`.
    pub counts: bool,
    /// The board with nothing dug, to show until the player starts the attempt that counts.
    pub cover: Option<Board>,
}

impl DailyGame {
    pub fn of(round: &Round, cx: &mut Context) -> Option<Self> {
        let mut daily = Self {
            date: round.daily_date()?,
            opened_on: (!round.is_under_way()).then(|| cx.utc_today()),
            counts: false,
            cover: None,
        };
        if daily.check(round, cx).is_some() && !round.is_under_way() {
            daily.cover = Some(Board::hidden(round.board().layout().clone()));
        }
        Some(daily)
    }

    /// Its date, if the attempt still counts. Another window may have begun or ended one.
    pub fn check(&mut self, round: &Round, cx: &mut Context) -> Option<Date> {
        let first = cx.profile.read(Database::progress).daily(self.date);
        self.counts = daily_counts(round.id, self.date, self.opened_on, first);
        self.counts.then_some(self.date)
    }
}
