//! Work on another thread, so that no board or file is large enough to freeze the screen.
//!
//! A job wakes the loop when it ends, and its answer is there from then on. So a screen has only to
//! look at it when it draws.

use std::cell::RefCell;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::thread;
use std::time::Duration;

use crate::board::Grid;
use crate::solver::Cancel;

/// On up to this many cells, work is nearly always over within a frame.
const SMALL_BOARD: usize = 2500;
/// Tests must not depend on how fast the machine is.
const BRIEFLY: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 30 });
pub const FAILED: &str = "This has failed. Go back, and try again.";

type Work = Box<dyn FnOnce() + Send>;

thread_local! {
    static WAKER: RefCell<Waker> = RefCell::new(Waker::noop().clone());
}

/// Every job that this thread starts from now on tells `waker` when it ends.
pub fn wake_with(waker: Waker) {
    WAKER.set(waker);
}

/// The worker's end of a job. To drop it ends the job, so a job that panics or never starts has failed.
struct Promise<T> {
    answer: Arc<OnceLock<Option<T>>>,
    waker: Waker,
    _ended: Sender<()>,
    #[cfg(test)]
    _counted: Arc<()>,
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.answer.get_or_init(|| None);
        self.waker.wake_by_ref();
    }
}

/// Does jobs one at a time, in order. Its thread starts with the first, and ends when it is dropped.
#[derive(Default)]
pub struct Worker {
    queue: Option<Sender<Work>>,
}

impl Worker {
    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let (cancel, (sender, ended)) = (Cancel::default(), channel());
        let promise = Promise {
            answer: Arc::default(),
            waker: WAKER.with_borrow(Waker::clone),
            _ended: sender,
            #[cfg(test)]
            _counted: held::count(),
        };
        let job = Job {
            answer: promise.answer.clone(),
            ended,
            cancel: cancel.clone(),
        };
        self.enqueue(Box::new(move || {
            let promise = promise;
            promise.answer.get_or_init(|| cancel.run(work));
        }));
        job
    }

    fn enqueue(&mut self, work: Work) {
        #[cfg(test)]
        let Some(work) = held::unless_held(work) else {
            return;
        };
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, waiting) = channel::<Work>();
            // If the system gives no thread, the queue closes and the job fails.
            let _ =
                thread::Builder::new().spawn(move || waiting.into_iter().for_each(|work| work()));
            queue
        });
        if queue.send(work).is_err() {
            self.queue = None;
        }
    }
}

/// Dropping a job cancels its work.
pub struct Job<T> {
    /// It holds `None` if the work has failed.
    answer: Arc<OnceLock<Option<T>>>,
    /// It closes when the work ends.
    ended: Receiver<()>,
    cancel: Cancel,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// Starts `work` on a thread of its own.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Worker::default().start(work)
    }

    /// Stands for work that has been done already.
    pub fn done(answer: T) -> Self {
        Self {
            answer: Arc::new(Some(answer).into()),
            ended: channel().1,
            cancel: Cancel::default(),
        }
    }

    /// Gives quick work a moment, so that the next frame and keys typed ahead find it done.
    pub fn awaited_briefly(self) -> Self {
        #[cfg(test)]
        if held::is_holding() {
            return self;
        }
        let _ = self.ended.recv_timeout(BRIEFLY);
        self
    }

    pub fn awaited_if_small(self, grid: Grid) -> Self {
        if grid.area() <= SMALL_BOARD {
            self.awaited_briefly()
        } else {
            self
        }
    }

    pub fn is_running(&self) -> bool {
        self.answer.get().is_none()
    }

    /// `None` while the work runs, and if it has failed.
    pub fn answer(&self) -> Option<&T> {
        self.answer.get()?.as_ref()
    }

    /// The answer, or else what to show in its place: `running`, or that the work has failed.
    pub fn answer_or(&self, running: &'static str) -> Result<&T, &'static str> {
        self.answer.get().ok_or(running)?.as_ref().ok_or(FAILED)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Lets a test keep all work from starting, to see screens whose work is unfinished or has failed.
#[cfg(test)]
pub mod held {
    use super::{Arc, RefCell, Work};

    thread_local! {
        static HELD: RefCell<Option<Vec<Work>>> = const { RefCell::new(None) };
        static RUNNING: Arc<()> = Arc::default();
    }

    /// Does the work held so far, and holds what follows or not.
    pub fn set(holds: bool) {
        for work in HELD.replace(holds.then(Vec::new)).into_iter().flatten() {
            work();
        }
    }

    /// Makes the work held so far fail, and holds no more.
    pub fn fail() {
        HELD.take();
    }

    pub fn is_any_job_running() -> bool {
        RUNNING.with(Arc::strong_count) > 1
    }

    pub(super) fn count() -> Arc<()> {
        RUNNING.with(Arc::clone)
    }

    pub(super) fn is_holding() -> bool {
        HELD.with_borrow(Option::is_some)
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
