//! Input and signals, each from a thread of its own, in one queue.
//!
//! After a hang-up crossterm's `read` spins and never returns. So the main thread never calls
//! it, and never waits for the thread that does.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;

pub enum Incoming {
    Input(Event),
    /// The process was stopped and runs again.
    #[cfg_attr(not(unix), expect(dead_code))]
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
    pub fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = channel();
        let events = Self { sender, receiver };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

            let mut signals =
                signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            events.feed(move || {
                if signals.forever().next() == Some(SIGCONT) {
                    Incoming::Continued
                } else {
                    Incoming::End
                }
            })?;
        }
        Ok(events)
    }

    pub fn read_input(&self) -> io::Result<()> {
        self.feed(|| crossterm::event::read().map_or(Incoming::End, Incoming::Input))
    }

    /// The next event, unless `wait` passes first.
    pub fn next(&self, wait: Duration) -> Option<(Incoming, Instant)> {
        // Under a parent that ignores the hang-up signal, a failing query is its only sign.
        let hung_up =
            || cfg!(unix) && !wait.is_zero() && crossterm::terminal::window_size().is_err();
        self.receiver
            .recv_timeout(wait)
            .ok()
            .or_else(|| hung_up().then(|| (Incoming::End, Instant::now())))
    }

    fn feed(&self, mut source: impl FnMut() -> Incoming + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone();
        let feed = move || {
            loop {
                let incoming = source();
                let is_last = matches!(incoming, Incoming::End);
                if sender.send((incoming, Instant::now())).is_err() || is_last {
                    return;
                }
            }
        };
        thread::Builder::new().spawn(feed).map(drop)
    }
}
