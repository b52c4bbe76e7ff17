//! Whether a press of the dig key after an ending asks for a new game, or is only the last dig's
//! key, held down or struck twice.

use std::time::Duration;

use crate::game::Context;

/// A press this soon after another key is part of the same burst.
const BURST: Duration = Duration::from_millis(350);
/// A held key first repeats within this, and at that moment it looks just like a tap.
const FIRST_REPEAT: Duration = Duration::from_millis(1000);
/// Its next repeat follows within this. A tap is told from it by the silence.
const NEXT_REPEAT: Duration = Duration::from_millis(150);

pub struct RestartTap {
    last_key: Duration,
    /// When the last press will have proved to be a tap.
    due: Option<Duration>,
    /// Whether the last key was a press that came too soon.
    pub was_too_soon: bool,
}

impl RestartTap {
    pub fn new(ended: Duration) -> Self {
        Self {
            last_key: ended,
            due: None,
            was_too_soon: false,
        }
    }

    /// Hears every key.
    pub fn hear(&mut self, is_dig: bool, now: Duration) {
        let rest = now.saturating_sub(self.last_key);
        self.last_key = now;
        self.was_too_soon = is_dig && rest < BURST;
        let wait = if rest < FIRST_REPEAT {
            NEXT_REPEAT
        } else {
            Duration::ZERO
        };
        self.due = (is_dig && rest >= BURST).then_some(now + wait);
    }

    pub fn is_due(&self, cx: &mut Context) -> bool {
        let Some(due) = self.due else { return false };
        cx.tick_after(due.saturating_sub(cx.now));
        cx.now >= due
    }
}
