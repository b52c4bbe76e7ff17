//! Search is bounded by counted work, not by a clock, so every machine gives the same answer.

use super::is_cancelled;

/// Work that may still be done, in units of about one edge of a region's graph.
#[derive(Clone, Debug)]
pub(crate) struct Budget(usize);

impl Budget {
    /// A second or two of search: far beyond any position that comes up in play.
    pub fn full() -> Self {
        Self(40_000_000)
    }

    pub fn of(work: usize) -> Self {
        Self(work)
    }

    pub fn left(&self) -> usize {
        if is_cancelled() { 0 } else { self.0 }
    }

    pub fn earn(&mut self, work: usize) {
        self.0 = self.0.saturating_add(work);
    }

    /// Takes `work` out of the budget; `None` if that uses it up.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.0 = self.left().saturating_sub(work);
        (self.0 > 0).then_some(())
    }
}
