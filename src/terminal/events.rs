//! Input and signals, each from a thread of its own, in one queue.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::task::{Wake, Waker};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::Answers;

pub enum Incoming {
    Input(Event),
    Resized,
    /// The terminal has answered after the game stopped waiting for it.
    #[cfg_attr(windows, expect(dead_code))]
    Answered(Answers),
    /// Another thread has something for the game.
    Woken,
    /// The signal that Ctrl-Z stands for.
    #[cfg_attr(windows, expect(dead_code))]
    Suspend,
    /// The process was stopped and runs again.
    #[cfg_attr(windows, expect(dead_code))]
    Continued,
    /// The system wants the game to end, or the terminal is gone.
    End,
}

/// Each event is timed as it arrives, so that a slow frame adds nothing to a player's time.
pub struct Events {
    sender: Sender<(Incoming, Instant)>,
    receiver: Receiver<(Incoming, Instant)>,
}

impl Events {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver }
    }

    /// Runs `source` on a thread, which nothing waits for. If it returns, the game ends.
    pub fn feed(
        &self,
        source: impl FnOnce(&dyn Fn(Incoming)) -> io::Result<()> + Send + 'static,
    ) -> io::Result<()> {
        let sender = self.sender.clone();
        let send = move |incoming| drop(sender.send((incoming, Instant::now())));
        let feed = move || {
            // An error means that the terminal is gone, so there is nowhere to report it.
            let _ = source(&send);
            send(Incoming::End);
        };
        thread::Builder::new().spawn(feed).map(drop)
    }

    /// Queues keys that were read before the reading thread began.
    pub fn put_back(&self, keys: Vec<Event>) {
        for key in keys {
            let _ = self.sender.send((Incoming::Input(key), Instant::now()));
        }
    }

    pub fn waker(&self) -> Waker {
        Arc::new(EventWaker(self.sender.clone())).into()
    }

    /// The next event, unless `wait` passes first.
    pub fn next(&self, wait: Duration) -> Option<(Incoming, Instant)> {
        self.receiver.recv_timeout(wait).ok()
    }
}

struct EventWaker(Sender<(Incoming, Instant)>);

impl Wake for EventWaker {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send((Incoming::Woken, Instant::now()));
    }
}
