//! When a game that is under way is saved.

use std::time::Duration;

use crate::game::Context;

/// A power cut or `kill -9` can cost this much play, and the time that the write takes.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Autosave {
    last: Option<Duration>,
}

impl Autosave {
    /// Whether to save a game that has changed since its last save, if only by its clock. This asks for
    /// a tick when the next save is due.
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
