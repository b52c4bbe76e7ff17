//! Makes the next position while the player is at the last, since a rare pattern takes a moment
//! to find.

use crate::coach::Puzzle;
use crate::game::job::Job;

pub struct Supply(Job<Option<Puzzle>>);

impl Supply {
    pub fn of(make: impl FnOnce() -> Option<Puzzle> + Send + 'static) -> Self {
        Self(Job::start(make))
    }

    /// Returns the position that is ready, and starts on the `next`.
    pub fn take(
        &mut self,
        next: impl FnOnce() -> Option<Puzzle> + Send + 'static,
    ) -> Option<Puzzle> {
        let ready = self.0.wait_for_answer()?.clone();
        *self = Self::of(next);
        ready
    }
}
