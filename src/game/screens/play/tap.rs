//! The one rule that tells a tap of a key from one that is held down or struck twice by mistake:
//! a tap has a rest before it, and no repeat after it.

use std::time::Duration;

use crate::game::Context;

/// A held key first repeats within this, and at that moment it looks just like a tap.
const FIRST_REPEAT: Duration = Duration::from_millis(1000);
/// A held key's later repeats follow within this time.
pub const REPEAT: Duration = Duration::from_millis(120);

/// No finger presses a key twice within this time, but a worn key does.
pub const BOUNCE: Duration = Duration::from_millis(40);

pub struct Tap {
    /// The least time between the key before and a tap.
    rest: Duration,
    last_key: Duration,
    /// When the last press will have proved to be a tap.
    due: Option<Duration>,
}

impl Tap {
    /// A key has just been pressed.
    pub fn after(rest: Duration, now: Duration) -> Self {
        Self {
            rest,
            last_key: now,
            due: None,
        }
    }

    /// Hears every key, with whether it is the awaited one.
    pub fn record_key(&mut self, is_awaited: bool, now: Duration) {
        let rest = now.saturating_sub(std::mem::replace(&mut self.last_key, now));
        let wait = if rest < FIRST_REPEAT {
            REPEAT
        } else {
            Duration::ZERO
        };
        self.due = (is_awaited && rest >= self.rest).then_some(now + wait);
        // Only the first repeat of a held key is slow, so only the second press may be quick.
        self.rest = self.rest.max(REPEAT);
    }

    /// Whether the last press is a tap unless a repeat follows.
    pub fn is_likely(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_certain(&self, cx: &mut Context) -> bool {
        let Some(due) = self.due else { return false };
        cx.tick_after(due.saturating_sub(cx.now));
        cx.now >= due
    }
}
