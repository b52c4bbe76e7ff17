//! What it costs to leave a game for another.

use super::tap::{REPEAT, Tap};
use crate::game::Context;
use crate::input::Action;
use crate::round::{GameFlag, Round};
use crate::store::{SavedGame, Table};
use crate::ui::words::count;

/// A game that is younger is given up with no question, unless more than that is lost.
const QUICK_RESTART_MS: u64 = 10_000;

/// New or Retry, which has to be pressed again.
pub struct Restart {
    pub action: Action,
    pub tap: Tap,
    pub warning: String,
}

impl Restart {
    /// `None` if there is too little to lose to ask.
    pub fn asked(
        action: Action,
        round: &Round,
        is_counting_daily: bool,
        cx: &Context,
    ) -> Option<Self> {
        let dug = count(round.board().dug_cells(), "cell", "cells");
        let cost = match streak_at_stake(round, cx) {
            _ if !round.is_past_first_dig() => return None,
            _ if is_counting_daily => "today's only attempt".to_owned(),
            Some(_) => format!("{dug} dug and your streak"),
            None if round.clock.ms(cx.now) >= QUICK_RESTART_MS => format!("{dug} dug"),
            None => return None,
        };
        let key = if action == Action::Retry {
            "{retry}"
        } else {
            "{new}"
        };
        let warning = format!("{key} again gives up this game: you lose {cost}.");
        Some(Self {
            action,
            tap: Tap::after(REPEAT, cx.now),
            warning: cx.settings().keymap.fill_in(&warning),
        })
    }
}

/// The table whose streak would end if `round` were left unfinished.
pub fn streak_at_stake(round: &Round, cx: &Context) -> Option<Table> {
    let is_unfinished = round.is_past_first_dig() && !round.flags.has(GameFlag::Ended);
    with_streak(round, cx).filter(|_| is_unfinished)
}

/// The table whose streak the first dig of `round` ends, since another game of it is unfinished.
pub fn streak_left_behind(round: &Round, cx: &Context) -> Option<Table> {
    let table = with_streak(round, cx).filter(|_| !round.is_dealt())?;
    let is_left =
        |saved: &SavedGame| saved.id != round.id && saved.streak_at_stake() == Some(table);
    cx.snapshot()
        .saved_games()
        .any(|(saved, _)| is_left(saved))
        .then_some(table)
}

fn with_streak(round: &Round, cx: &Context) -> Option<Table> {
    Table::dealt_at(round.origin).filter(|&table| cx.snapshot().has_streak(table))
}
