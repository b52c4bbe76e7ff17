//! Work on another thread, so that no board or file is large enough to freeze the screen.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use super::Context;
use crate::board::Grid;
use crate::solver::Cancel;

/// On up to this many cells, work is nearly always over within a frame.
const SMALL_BOARD: usize = 2500;
/// Tests must not depend on how fast the machine is.
const BRIEFLY: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 30 });
/// How often the game looks whether another thread is done.
pub const POLL: Duration = Duration::from_millis(10);

type Work = Box<dyn FnOnce() + Send>;

/// Does jobs one at a time, in order. Its thread starts with the first, and ends when it is dropped.
#[derive(Default)]
pub struct Worker {
    queue: Option<Sender<Work>>,
}

impl Worker {
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let ((sender, receiver), cancel) = (channel(), Cancel::default());
        let job = Job {
            state: State::Running(receiver),
            cancel: cancel.clone(),
        };
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, waiting) = channel::<Work>();
            // If the system gives no thread, the queue closes and the job fails.
            let _ = thread::Builder::new().spawn(move || {
                for work in waiting {
                    work();
                }
            });
            queue
        });
        let sent = queue.send(Box::new(move || {
            if let Some(answer) = cancel.run(work) {
                let _ = sender.send(answer);
            }
        }));
        if sent.is_err() {
            self.queue = None;
        }
        job
    }
}

/// Dropping it cancels the work.
pub struct Job<T> {
    state: State<T>,
    cancel: Cancel,
}

enum State<T> {
    Running(Receiver<T>),
    Done(T),
    Failed,
}

impl<T: Send + 'static> Job<T> {
    /// On a thread of its own.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Worker::default().start(work)
    }

    /// For work that has been done already.
    pub fn done(answer: T) -> Self {
        Self {
            state: State::Done(answer),
            cancel: Cancel::default(),
        }
    }

    /// Gives quick work a moment, so that the next frame and keys typed ahead find it done.
    pub fn awaited_briefly(mut self) -> Self {
        self.wait(BRIEFLY);
        self
    }

    pub fn awaited_if_small(self, grid: Grid) -> Self {
        if grid.area() <= SMALL_BOARD {
            self.awaited_briefly()
        } else {
            self
        }
    }

    /// Takes the answer if it has come, and else asks for another tick soon.
    pub fn poll(&mut self, cx: &mut Context) {
        self.wait(Duration::ZERO);
        if self.is_running() {
            cx.tick_after(POLL);
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    pub fn answer(&self) -> Option<&T> {
        match &self.state {
            State::Done(answer) => Some(answer),
            _ => None,
        }
    }

    /// Only for work that is known to be short.
    pub fn wait_for_answer(&mut self) -> Option<&T> {
        self.wait(Duration::MAX);
        self.answer()
    }

    fn wait(&mut self, longest: Duration) {
        if let State::Running(receiver) = &self.state {
            match receiver.recv_timeout(longest) {
                Ok(answer) => self.state = State::Done(answer),
                Err(RecvTimeoutError::Disconnected) => self.state = State::Failed,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::is_cancelled;

    #[test]
    fn a_worker_stops_and_skips_what_nobody_waits_for() {
        let ((events, log), mut worker) = (channel(), Worker::default());
        let mut start = |name: &'static str, is_endless: bool| {
            let events = events.clone();
            worker.start(move || {
                events.send(name).unwrap();
                while is_endless && !is_cancelled() {
                    thread::yield_now();
                }
                thread::current().id()
            })
        };
        let first = start("first", false).awaited_briefly();
        let (endless, skipped) = (start("endless", true), start("skipped", false));
        assert_eq!(log.iter().take(2).collect::<Vec<_>>(), ["first", "endless"]);
        drop((skipped, endless));
        let last = start("last", false).awaited_briefly();
        assert_eq!(log.try_iter().collect::<Vec<_>>(), ["last"]);
        assert_eq!(first.answer().unwrap(), last.answer().unwrap());
    }
}
