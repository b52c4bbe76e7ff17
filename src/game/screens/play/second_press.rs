//! The second press of New or Retry, which gives a game up. A held or doubled key is not one.

use std::time::Duration;

use crate::game::Context;
use crate::input::Action;
use crate::round::{Fact, Round};
use crate::ui::words;

/// A held key repeats within this, and a bouncing one too.
const REPEAT: Duration = Duration::from_millis(100);

pub struct SecondPress {
    pub action: Action,
    last_press: Duration,
    /// Whether the last press came after a rest. It counts once no repeat has followed it.
    is_pressed: bool,
}

impl SecondPress {
    pub fn awaited(action: Action, now: Duration) -> Self {
        Self {
            action,
            last_press: now,
            is_pressed: false,
        }
    }

    pub fn hear(&mut self, now: Duration) {
        self.is_pressed = now.saturating_sub(self.last_press) >= REPEAT;
        self.last_press = now;
    }

    pub fn is_pressed(&self) -> bool {
        self.is_pressed
    }

    /// What the press would cost.
    pub fn warning(&self, round: &Round, is_counting_daily: bool, cx: &Context) -> String {
        let dug = words::count(round.board().dug_cells(), "cell", "cells");
        let cost = if is_counting_daily {
            "today's only attempt".to_owned()
        } else if !round.is_dealt() {
            "any streak".to_owned()
        } else if round.standing.has(Fact::Ended) {
            format!("{dug} dug")
        } else {
            format!("{dug} dug and any streak")
        };
        let key = if self.action == Action::Retry {
            "{retry}"
        } else {
            "{new}"
        };
        let text = format!("{key} again gives up this game: you lose {cost}.");
        cx.settings().keymap.fill_in(&text)
    }

    pub fn is_due(&self, cx: &mut Context) -> bool {
        let due = self.last_press + REPEAT;
        if self.is_pressed {
            cx.tick_after(due.saturating_sub(cx.now));
        }
        self.is_pressed && cx.now >= due
    }
}
