//! The way to the terminal. A terminal that stops reading, as on a frozen link, must not stop the
//! game from saving and ending, so no write waits.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

/// How often a terminal that is behind is offered the rest.
pub const RETRY: Duration = Duration::from_millis(4);

pub struct Output {
    terminal: Box<dyn Write>,
    /// What the terminal has not taken yet.
    backlog: Vec<u8>,
}

impl Output {
    pub fn open() -> Self {
        Self {
            terminal: without_blocking().unwrap_or_else(|| Box::new(io::stdout())),
            backlog: Vec::new(),
        }
    }

    pub fn is_behind(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Waits for the terminal to take everything, for at most `longest`.
    pub fn drain(&mut self, longest: Duration) {
        let deadline = Instant::now() + longest;
        while self.flush().is_ok() && self.is_behind() && Instant::now() < deadline {
            std::thread::sleep(RETRY);
        }
    }
}

/// Writing only adds to the backlog, and flushing sends as much of it as the terminal takes.
impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.backlog.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        while self.is_behind() {
            match self.terminal.write(&self.backlog) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(taken) => {
                    self.backlog.drain(..taken);
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.terminal.flush()
    }
}

/// The terminal is opened afresh, since the shell shares standard output and expects it to block.
#[cfg(unix)]
fn without_blocking() -> Option<Box<dyn Write>> {
    use rustix::fs::{Mode, OFlags, open};

    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::termios::ttyname(io::stdout(), Vec::new())
        .and_then(|name| open(name, flags, Mode::empty()))
        // After `su`, the terminal belongs to another user and opens only by this name.
        .or_else(|_| open("/dev/tty", flags, Mode::empty()));
    Some(Box::new(std::fs::File::from(terminal.ok()?)))
}

#[cfg(not(unix))]
fn without_blocking() -> Option<Box<dyn Write>> {
    None
}
