//! Ends a search that nobody waits for any more.
//!
//! The flag belongs to the thread, so that no signature between a caller and the innermost loop
//! has to carry it. A cancelled search behaves like one whose budget has run out.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static CURRENT: RefCell<Option<Cancel>> = const { RefCell::new(None) };
}

/// A flag that stops work. All clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Runs `work` on this thread. `None` if it was cancelled, which makes its answer worthless.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        if self.is_set() {
            return None;
        }
        CURRENT.set(Some(self.clone()));
        let answer = work();
        CURRENT.set(None);
        (!self.is_set()).then_some(answer)
    }

    fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Whether the work on this thread should stop.
pub(crate) fn is_cancelled() -> bool {
    CURRENT.with_borrow(|current| current.as_ref().is_some_and(Cancel::is_set))
}
