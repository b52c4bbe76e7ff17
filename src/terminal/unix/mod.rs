//! What only Unix has: signals, job control, and keys that come as bytes.

mod keyboard;
mod late_answers;
mod questions;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH};
use signal_hook::iterator::Signals;

pub use keyboard::{disable_raw_mode, enable_raw_mode, is_in_foreground, read_input};
pub use questions::{ask, discard_input};

use super::events::{Events, Incoming};

pub fn catch_signals(events: &Events) -> io::Result<()> {
    // A read that was under way at a stop goes on in the background, and must not stop a game
    // that is being killed.
    signal_hook::flag::register(SIGTTIN, Arc::default())?;
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    events.feed(move |send| {
        for signal in signals.forever() {
            if signal == SIGINT {
                keyboard::let_keys_through();
            }
            send(match signal {
                SIGCONT => Incoming::Continued,
                SIGTSTP => Incoming::Suspend,
                SIGWINCH => Incoming::Resized,
                _ => Incoming::End,
            });
        }
        Ok(())
    })
}

/// Stops the process as Ctrl-Z would outside raw mode, and returns when it is continued.
pub fn stop() {
    // The group that leads a session has no shell above it to continue it.
    if getsid(None) != Ok(getpgrp()) {
        // The whole group, or a script that started the game would keep the shell waiting.
        let _ = kill_current_process_group(Signal::STOP);
    }
}
