//! The terminal that keys come from: its modes, and the thread that reads it.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crossterm::event::Event;
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

use super::framer::{Framer, Piece};
use super::parser::Parser;
use super::questions::answer;
use crate::terminal::FOREGROUND_CHECK;
use crate::terminal::events::{Events, Incoming};

/// What the modes were before raw mode. crossterm's own raw mode looks for the terminal on
/// standard input, which the `Parser` takes over.
static SHELL_MODES: Mutex<Option<Termios>> = Mutex::new(None);

fn keyboard() -> io::Result<&'static File> {
    static KEYBOARD: OnceLock<File> = OnceLock::new();
    if let Some(keyboard) = KEYBOARD.get() {
        return Ok(keyboard);
    }
    let keyboard = if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    Ok(KEYBOARD.get_or_init(|| keyboard))
}

/// A job in the background that reads the terminal or sets its modes is stopped, and cannot even
/// end then.
pub fn is_in_foreground() -> bool {
    let foreground = keyboard().and_then(|keyboard| Ok(tcgetpgrp(keyboard)?));
    foreground.map_or(true, |group| group == getpgrp())
}

pub fn enable_raw_mode() -> io::Result<()> {
    let keyboard = keyboard()?;
    let mut modes = tcgetattr(keyboard)?;
    SHELL_MODES
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .get_or_insert_with(|| modes.clone());
    modes.make_raw();
    Ok(tcsetattr(keyboard, OptionalActions::Now, &modes)?)
}

pub fn disable_raw_mode() -> io::Result<()> {
    let modes = SHELL_MODES
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .take();
    match modes {
        Some(modes) if is_in_foreground() => {
            Ok(tcsetattr(keyboard()?, OptionalActions::Now, &modes)?)
        }
        // An interactive shell that has taken the terminal back has set its own.
        _ => Ok(()),
    }
}

pub fn read_input(events: &Events) -> io::Result<()> {
    let keyboard = keyboard()?;
    let mut parser = Parser::in_place_of_stdin(keyboard)?;
    let mut framer = Framer::default();
    events.feed(move |send| {
        loop {
            for piece in next_pieces(keyboard, &mut framer)? {
                let incoming = match piece {
                    Piece::Paste(text) => Some(Incoming::Input(Event::Paste(text))),
                    Piece::Key(bytes) => parser.event(&bytes)?.map(Incoming::Input),
                    Piece::Answer(text) => answer(&text).map(Incoming::Action),
                };
                incoming.into_iter().for_each(send);
            }
        }
    })
}

/// Waits for more bytes, or for the silence that ends what is unfinished.
fn next_pieces(mut keyboard: &File, framer: &mut Framer) -> io::Result<Vec<Piece>> {
    let mut bytes = [0; 4096];
    let read = match has_input(keyboard, framer.patience()) {
        Ok(false) => return Ok(framer.hear_silence()),
        Ok(true) if is_in_foreground() => keyboard.read(&mut bytes),
        Ok(true) => {
            std::thread::sleep(FOREGROUND_CHECK);
            return Ok(Vec::new());
        }
        Err(error) => Err(error),
    };
    match read {
        // Under a parent that ignores the hang-up signal, this is its only sign.
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(length) => Ok(framer.hear(&bytes[..length])),
        Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}

fn has_input(keyboard: &File, wait: Option<Duration>) -> io::Result<bool> {
    let watched = pollfd {
        fd: keyboard.as_raw_fd(),
        events: POLLIN,
        revents: 0,
    };
    match poll(&mut [watched], wait) {
        Ok(ready) => Ok(ready > 0),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}
