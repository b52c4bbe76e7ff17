//! When a game that is under way is saved.

use std::time::Duration;

use crate::game::Context;

/// With the time that the write takes, it is all that a power cut or `kill -9` can cost.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Autosave {
    last: Option<Duration>,
}

impl Autosave {
    /// For a game that has changed since its last save, if only by its clock. It asks for a tick
    /// when the next is due.
    pub fn is_due(&mut self, cx: &mut Context) -> bool {
        let since = self
            .last
            .map_or(INTERVAL, |last| cx.now.saturating_sub(last));
        let is_due = since >= INTERVAL;
        if is_due {
            self.last = Some(cx.now);
        }
        cx.tick_after(if is_due { INTERVAL } else { INTERVAL - since });
        is_due
    }
}
