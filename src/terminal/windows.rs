//! What only Windows has: a console that sends events, and that can be closed.

use std::future::poll_fn;
use std::io;
use std::task::Poll;

use crossterm::cursor::{MoveTo, position};
use crossterm::event::{self, Event};
use crossterm::execute;
use crossterm::style::Print;
pub use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

use super::events::{Events, Incoming};
use super::output::Output;
use super::{Answers, WIDTH_SAMPLE, is_sample_wide};
use crate::input::ConsoleKeys;

/// As long as one of these is listened for, Windows waits some seconds for the game to save.
pub fn catch_signals(events: &Events) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut interrupt, mut pause, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    let (mut logoff, mut shutdown) = (ctrl_logoff()?, ctrl_shutdown()?);
    events.feed(move |send| {
        loop {
            runtime.block_on(poll_fn(|cx| {
                let signals = [
                    interrupt.poll_recv(cx),
                    pause.poll_recv(cx),
                    close.poll_recv(cx),
                    logoff.poll_recv(cx),
                    shutdown.poll_recv(cx),
                ];
                let first = signals.into_iter().find(Poll::is_ready);
                first.unwrap_or(Poll::Pending)
            }));
            send(Incoming::End);
        }
    })
}

pub fn read_input(events: &Events, _: Option<String>) -> io::Result<()> {
    let mut keys = ConsoleKeys::default();
    events.feed(move |send| {
        loop {
            let within = |wait| event::poll(wait)?.then(event::read).transpose();
            for event in keys.gather(event::read()?, within)? {
                send(match event {
                    Event::Resize(..) => Incoming::Resized,
                    event => Incoming::Input(event),
                });
            }
        }
    })
}

/// The console tells where its cursor is. It would deliver other answers as keys, so it is not asked.
pub fn ask(output: &mut Output, shows_unicode: bool) -> io::Result<Answers> {
    let mut answers = Answers::default();
    if shows_unicode {
        execute!(output, MoveTo(0, 0), Print(WIDTH_SAMPLE))?;
        answers.capabilities.has_wide_symbols =
            position().is_ok_and(|(column, _)| is_sample_wide(column.into()));
    }
    Ok(answers)
}

/// A shell on Windows takes no notice of the mouse.
pub fn discard_input(_: &mut Output) {}

/// Windows has no job control.
pub fn is_in_foreground() -> bool {
    true
}

pub fn stop() {}
