//! Work on another thread, so that no board or file is large enough to freeze the screen.

use std::any::Any;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::thread;
use std::time::Duration;

use super::Context;
use crate::board::Grid;
use crate::solver::Cancel;

/// On up to this many cells, work is nearly always over within a frame.
const SMALL_BOARD: usize = 2500;
/// Tests must not depend on how fast the machine is.
const BRIEFLY: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 30 });

type Work = Box<dyn FnOnce() + Send>;
/// All jobs share one type of channel, since a channel for each type of answer takes long to compile.
type Answer = Box<dyn Any + Send>;

/// Wakes the loop when the work is over, also if that is by a panic.
struct Alarm(Arc<OnceLock<Waker>>);

impl Drop for Alarm {
    fn drop(&mut self) {
        self.0.get_or_init(|| Waker::noop().clone()).wake_by_ref();
    }
}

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
        let (cancel, waker) = (Cancel::default(), Arc::default());
        let receiver = self.enqueue(
            Box::new(|| Box::new(work())),
            cancel.clone(),
            Alarm(Arc::clone(&waker)),
        );
        Job {
            state: State::Running(receiver),
            cancel,
            waker,
        }
    }

    fn enqueue(
        &mut self,
        work: Box<dyn FnOnce() -> Answer + Send>,
        cancel: Cancel,
        alarm: Alarm,
    ) -> Receiver<Answer> {
        let (sender, receiver) = channel();
        let work: Work = Box::new(move || {
            // The sender goes first, so that a job that has failed is seen to have.
            let (_alarm, sender) = (alarm, sender);
            if let Some(answer) = cancel.run(work) {
                let _ = sender.send(answer);
            }
        });
        #[cfg(test)]
        let Some(work) = held::unless_held(work) else {
            return receiver;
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
        if queue.send(work).is_err() {
            self.queue = None;
        }
        receiver
    }
}

/// Dropping it cancels the work.
pub struct Job<T> {
    state: State<T>,
    cancel: Cancel,
    waker: Arc<OnceLock<Waker>>,
}

enum State<T> {
    Running(Receiver<Answer>),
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
            waker: Arc::default(),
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

    /// Takes the answer if it has come, and else has the loop woken when it does.
    pub fn poll(&mut self, cx: &mut Context) {
        self.waker.get_or_init(|| cx.waker.clone());
        self.wait(Duration::ZERO);
        #[cfg(test)]
        {
            cx.awaits_job |= self.is_running();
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
        #[cfg(test)]
        let longest = held::shortened(longest);
        if let State::Running(receiver) = &self.state {
            match receiver.recv_timeout(longest) {
                Ok(answer) => {
                    self.state = answer
                        .downcast()
                        .map_or(State::Failed, |it| State::Done(*it))
                }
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

/// Lets a test keep all work from starting, to see screens whose work is unfinished.
#[cfg(test)]
pub mod held {
    use std::cell::RefCell;

    use super::{Duration, Work};

    thread_local! {
        static HELD: RefCell<Option<Vec<Work>>> = const { RefCell::new(None) };
    }

    /// Does the work held so far, and holds what follows or not.
    pub fn set(holds: bool) {
        for work in HELD.replace(holds.then(Vec::new)).into_iter().flatten() {
            work();
        }
    }

    pub(super) fn unless_held(work: Work) -> Option<Work> {
        HELD.with_borrow_mut(|held| match held {
            Some(held) => {
                held.push(work);
                None
            }
            None => Some(work),
        })
    }

    /// Held work is not waited for, unless the game cannot go on without it.
    pub(super) fn shortened(wait: Duration) -> Duration {
        if HELD.with_borrow(Option::is_none) {
            return wait;
        }
        if wait == Duration::MAX {
            set(true);
        }
        Duration::ZERO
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
