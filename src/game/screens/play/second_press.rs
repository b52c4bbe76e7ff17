//! The second press of New or Retry, which gives a game up. A held or doubled key is not one.

use std::time::Duration;

use crate::game::Context;
use crate::input::Action;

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

    pub fn is_due(&self, cx: &mut Context) -> bool {
        let due = self.last_press + REPEAT;
        if self.is_pressed {
            cx.tick_after(due.saturating_sub(cx.now));
        }
        self.is_pressed && cx.now >= due
    }
}
