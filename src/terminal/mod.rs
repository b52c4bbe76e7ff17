//! The real terminal: raw mode, signals, painting and the event loop.

mod events;
mod guard;
mod output;
mod paint;

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use ratatui_core::layout::Size;

use events::{Events, Incoming};
use guard::Guard;
use paint::Painter;
pub use paint::ansi_line;

use crate::game::{Context, Game, Request, Start};
use crate::input::{BACKGROUND_QUERY, InputHandler, Typing};

/// How often an idle game looks whether its terminal is still there.
const IDLE: Duration = Duration::from_secs(1);
/// A flood of input still gets a frame this often.
const EVENTS_PER_FRAME: usize = 512;
/// No more of a terminal than this is used, so that a wrong size cannot exhaust memory.
const LARGEST: Size = Size::new(1000, 500);

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error(
        "the game needs a terminal; run it in one, or see --help for the commands that need none"
    )]
    Missing,
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
}

/// Plays until the player or the system ends it, and returns the notices that were not shown.
pub fn play(context: impl FnOnce() -> Context, start: Start) -> Result<Vec<String>, TerminalError> {
    if !io::stdout().is_terminal() {
        return Err(TerminalError::Missing);
    }
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let events = Events::catch_signals()?;
    let guard = Guard::enter().map_err(|_| TerminalError::Missing)?;
    events.read_input()?;
    let mut game = Game::new(context(), start, size());
    let mut run = Run {
        guard,
        events,
        painter: Painter::new(size()),
        input: InputHandler::default(),
        began: Instant::now(),
    };
    // An error here means that the terminal is gone, which ends a game like any hang-up.
    let ended = catch_unwind(AssertUnwindSafe(|| run.until_quit(&mut game)));
    let mut notices = game.close(run.began.elapsed());
    run.guard.give_back();
    // To print them on a terminal that has stopped reading would never end.
    if run.guard.output.is_behind() {
        notices.clear();
    }
    ended.map(|_| notices).map_err(|panic| resume_unwind(panic))
}

fn size() -> Size {
    // A serial line or a fresh pseudo-terminal may not know its size.
    let (width, height) = crossterm::terminal::size()
        .ok()
        .filter(|&(width, height)| width > 0 && height > 0)
        .unwrap_or((80, 24));
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}

struct Run {
    guard: Guard,
    events: Events,
    painter: Painter,
    input: InputHandler,
    began: Instant,
}

impl Run {
    fn until_quit(&mut self, game: &mut Game) -> io::Result<()> {
        // The Windows console would deliver an answer as other events.
        if cfg!(unix) && game.follows_background() {
            self.guard.output.write_all(BACKGROUND_QUERY.as_bytes())?;
        }
        loop {
            game.tick(self.began.elapsed());
            self.guard.set_mouse(game.wants_mouse())?;
            // A terminal that does not know the request may have printed part of it.
            if self
                .guard
                .set_key_releases(game.typing() == Typing::HeldKeys)
            {
                self.repaint(game);
            }
            let output = &mut self.guard.output;
            output.flush()?;
            if !output.is_behind() {
                self.painter.paint(output, |surface| game.draw(surface))?;
            }
            let longest = if output.is_behind() {
                output::RETRY
            } else {
                IDLE
            };
            let mut wait = game.next_tick().map_or(longest, |tick| tick.min(longest));
            for _ in 0..EVENTS_PER_FRAME {
                let Some((incoming, at)) = self.events.next(wait) else {
                    break;
                };
                let now = at.saturating_duration_since(self.began);
                match incoming {
                    Incoming::End => return Ok(()),
                    Incoming::Input(Event::Resize(..)) => self.repaint(game),
                    Incoming::Continued => self.take_terminal_back(game)?,
                    Incoming::Input(event) => {
                        for action in self.input.actions(event, game.keymap(), game.typing()) {
                            game.handle(action, now);
                        }
                    }
                }
                for request in game.take_requests() {
                    match request {
                        Request::Quit => return Ok(()),
                        Request::Repaint => self.repaint(game),
                        Request::Copy(text) => crossterm::execute!(
                            self.guard.output,
                            CopyToClipboard::to_clipboard_from(text)
                        )?,
                        Request::Suspend => {
                            self.guard.suspend();
                            self.take_terminal_back(game)?;
                        }
                    }
                }
                // A click needs the frame of the screen that it lands on.
                if game.needs_frame() {
                    break;
                }
                wait = Duration::ZERO;
            }
        }
    }

    fn take_terminal_back(&mut self, game: &mut Game) -> io::Result<()> {
        self.guard.enter_again()?;
        self.repaint(game);
        Ok(())
    }

    fn repaint(&mut self, game: &mut Game) {
        let size = size();
        self.painter = Painter::new(size);
        game.resize(size, self.began.elapsed());
    }
}
