//! The terminal that keys come from: its modes, and the thread on which crossterm reads it.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::process::getpgrp;
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcgetpgrp, tcsetattr,
};

use super::late_answers::LateAnswers;
use crate::terminal::FOREGROUND_CHECK;
use crate::terminal::events::{Events, Incoming};

const CTRL_C: u8 = 3;
/// What stands for no key among a terminal's special ones.
const NO_KEY: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };
/// crossterm hands out the keys that it has already read only if it is given some time.
const MOMENT: Duration = Duration::from_millis(20);
/// How long another thread waits for the one that reads, and how often it looks.
const PATIENCE: Duration = Duration::from_millis(300);
const GLANCE: Duration = Duration::from_millis(1);

/// What the modes were before raw mode. crossterm's own raw mode cannot be set again after a shell
/// has changed it.
static SHELL_MODES: Mutex<Option<Termios>> = Mutex::new(None);
/// Held by whichever thread is reading.
static TURN: Mutex<()> = Mutex::new(());

/// Opens the same terminal that crossterm reads.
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
    // A sequence that is cut short swallows later keys, but not a signal. Under `su -c` the signal
    // would go elsewhere, so there Ctrl-C stays a key.
    if tcgetpgrp(keyboard) == Ok(getpgrp()) {
        modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
        modes.special_codes[SpecialCodeIndex::VINTR] = CTRL_C;
        modes.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
        // As a signal it would stop a script that started the game, before the screen is given back.
        modes.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    }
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

/// `unfinished` is what the terminal has answered so far, if more may come.
pub fn read_input(events: &Events, unfinished: Option<String>) -> io::Result<()> {
    let keyboard = keyboard()?;
    let mut late = unfinished.map(LateAnswers::after);
    events.feed(move |send| {
        loop {
            // Left to wait by itself, crossterm spins after a hang-up and reads in the background.
            while !has_input(keyboard, None)? {}
            tcgetattr(keyboard)?;
            if !is_in_foreground() {
                std::thread::sleep(FOREGROUND_CHECK);
                continue;
            }
            let _turn = TURN.lock();
            while event::poll(MOMENT).unwrap_or(false) {
                let event = event::read()?;
                if let Some(late) = &mut late
                    && late.takes(&event, Instant::now())
                {
                    late.answers()
                        .map(Incoming::Answered)
                        .into_iter()
                        .for_each(send);
                } else {
                    with_escape_apart(event).map(Incoming::Input).for_each(send);
                }
            }
        }
    })
}

/// Esc and a character that come in one read look like Alt with that character.
fn with_escape_apart(event: Event) -> impl Iterator<Item = Event> {
    let (escape, event) = match event {
        Event::Key(mut key)
            if key.is_press()
                && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
                && matches!(key.code, KeyCode::Char(_)) =>
        {
            key.modifiers -= KeyModifiers::ALT;
            (Some(Event::Key(KeyCode::Esc.into())), Event::Key(key))
        }
        event => (None, event),
    };
    escape.into_iter().chain([event])
}

/// Ctrl-C overtakes the keys before it, since it is a signal. This waits until they have been read.
pub(super) fn let_keys_through() {
    let began = Instant::now();
    loop {
        std::thread::sleep(GLANCE);
        let is_waiting = keyboard().and_then(|keyboard| has_input(keyboard, Some(Duration::ZERO)));
        if !is_waiting.unwrap_or(false) || began.elapsed() > PATIENCE {
            return drop(take_turn());
        }
    }
}

/// `None` if crossterm keeps it, as it does while it waits for the rest of a sequence.
fn take_turn() -> Option<MutexGuard<'static, ()>> {
    let began = Instant::now();
    loop {
        match TURN.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() < PATIENCE => {
                std::thread::sleep(GLANCE)
            }
            turn => return turn.ok(),
        }
    }
}

/// Calls `ask`, and reads bytes in crossterm's place for as long as `patience` allows. That is told
/// what has come so far, and counts from the start.
pub(super) fn converse(
    ask: impl FnOnce(),
    patience: impl Fn(&[u8]) -> Duration,
) -> io::Result<Vec<u8>> {
    let (mut keyboard, began, mut bytes) = (keyboard()?, Instant::now(), Vec::new());
    let Some(_turn) = take_turn() else {
        return Ok(bytes);
    };
    ask();
    while let Some(wait) = patience(&bytes).checked_sub(began.elapsed()) {
        if has_input(keyboard, Some(wait))? {
            // Bytes are read one at a time, so that a key behind the last answer is left for crossterm.
            let mut byte = [0];
            keyboard.read_exact(&mut byte)?;
            bytes.extend(byte);
        }
    }
    Ok(bytes)
}

fn has_input(keyboard: &File, wait: Option<Duration>) -> io::Result<bool> {
    let watched = pollfd {
        fd: keyboard.as_raw_fd(),
        events: POLLIN,
        revents: 0,
    };
    match poll(&mut [watched], wait) {
        Ok(ready) => Ok(ready > 0),
        Err(filedescriptor::Error::Poll(error)) if error.kind() == ErrorKind::Interrupted => {
            Ok(false)
        }
        Err(error) => Err(io::Error::other(error)),
    }
}
