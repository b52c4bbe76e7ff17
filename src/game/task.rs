//! Work on a board, which must not freeze the screen however large or tangled that is.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crate::board::Grid;

/// On up to this many cells, work is nearly always over within a frame. It is waited for, so
/// that keys typed ahead find it done.
const QUICK_CELLS: usize = 2500;
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 200 });
/// How often a screen looks whether its task is done.
pub const POLL: Duration = Duration::from_millis(10);

pub enum Task<T> {
    /// The thread can tell when the `Arc` is gone.
    Running(Receiver<T>, #[expect(dead_code)] Arc<()>),
    Done(T),
    /// The system gave no thread.
    Failed,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(grid: Grid, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start_long(grid, |_| work())
    }

    /// For work of many steps, which can ask between them whether its answer is still wanted.
    pub fn start_long(
        grid: Grid,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Self {
        let ((sender, receiver), interest) = (channel(), Arc::new(()));
        let watched = Arc::downgrade(&interest);
        let thread = std::thread::Builder::new()
            .spawn(move || drop(sender.send(work(&|| watched.strong_count() > 0))));
        let mut task = thread.map_or(Self::Failed, |_| Self::Running(receiver, interest));
        if grid.area() <= QUICK_CELLS {
            task.wait(PATIENCE);
        }
        task
    }

    pub fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Done(answer) = self {
            Some(answer)
        } else {
            None
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        matches!(self, Self::Running(..)).then_some(POLL)
    }

    fn wait(&mut self, longest: Duration) {
        if let Self::Running(receiver, _) = self {
            match receiver.recv_timeout(longest) {
                Ok(answer) => *self = Self::Done(answer),
                Err(RecvTimeoutError::Disconnected) => *self = Self::Failed,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}
