//! Work on a board, which must not freeze the screen however large that is.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use crate::board::Grid;

/// Up to this many cells, work is over within a frame, and is done on the spot.
const QUICK_CELLS: usize = 2500;
/// How often a screen looks whether its task is done.
pub const POLL: Duration = Duration::from_millis(10);

pub enum Task<T> {
    Running(Receiver<T>),
    Done(T),
    /// The system gave no thread.
    Failed,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(grid: Grid, work: impl FnOnce() -> T + Send + 'static) -> Self {
        if grid.area() <= QUICK_CELLS {
            return Self::Done(work());
        }
        let (sender, receiver) = channel();
        // Nobody may be waiting for the answer any more.
        let thread = std::thread::Builder::new().spawn(move || drop(sender.send(work())));
        thread.map_or(Self::Failed, |_| Self::Running(receiver))
    }

    pub fn poll(&mut self) {
        if let Self::Running(receiver) = self {
            match receiver.try_recv() {
                Ok(answer) => *self = Self::Done(answer),
                Err(TryRecvError::Disconnected) => *self = Self::Failed,
                Err(TryRecvError::Empty) => {}
            }
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        matches!(self, Self::Running(_)).then_some(POLL)
    }
}
