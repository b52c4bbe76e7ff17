//! The real terminal: raw mode, signals, painting and the event loop.

mod events;
mod graphics;
mod guard;
mod output;
mod paint;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::task::Waker;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use ratatui_core::layout::Size;

use events::{Events, Incoming};
use graphics::PixelSize;
use guard::Guard;
use paint::Painter;
pub use paint::ansi_line;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::game::{Capabilities, Context, Farewell, Game, Request, Start};
use crate::input::{Action, InputHandler, Typing};

/// How often a game in the background looks whether it has the terminal again. No signal says so.
const FOREGROUND_CHECK: Duration = Duration::from_millis(50);
/// Symbols of ambiguous width, which some terminals draw two columns wide.
const WIDTH_SAMPLE: &str = "■─▀";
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
    #[error(
        "the game needs a terminal that can move its cursor; run it in one, or set TERM if this is one"
    )]
    Dumb,
    #[error("cannot use the terminal: {}", crate::formats::text::in_words(.0))]
    Io(#[from] io::Error),
}

/// What the terminal said when it was asked.
#[derive(Debug, Default)]
pub struct Answers {
    capabilities: Capabilities,
    character: Option<PixelSize>,
    /// What it has said so far, if more may come among the keys.
    unfinished: Option<String>,
    typed_ahead: Vec<Event>,
}

/// Plays until the player or the system ends it.
pub fn play(
    context: impl FnOnce(Waker) -> Context,
    start: Start,
) -> Result<Farewell, TerminalError> {
    if !io::stdout().is_terminal() {
        return Err(TerminalError::Missing);
    }
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let events = Events::new();
    system::catch_signals(&events)?;
    if wait_for_foreground(&events).is_break() {
        return Ok(Farewell::default());
    }
    let mut guard = Guard::enter().map_err(|_| TerminalError::Missing)?;
    let cx = context(events.waker());
    let mut answers = system::ask(&mut guard.output, cx.shows_unicode())?;
    events.put_back(std::mem::take(&mut answers.typed_ahead));
    system::read_input(&events, answers.unfinished.take())?;
    let mut game = Game::new(cx, start, size());
    let mut run = Run {
        guard,
        events,
        painter: Painter::new(size(), None),
        input: InputHandler::default(),
        began: Instant::now(),
        character: None,
    };
    run.learn(&answers, &mut game);
    // An error here means that the terminal is gone, which ends a game like any hang-up.
    let ended = catch_unwind(AssertUnwindSafe(|| run.until_quit(&mut game)));
    let mut farewell = game.close(run.began.elapsed());
    run.guard.give_back();
    // Printing the notices on a terminal that has stopped reading would never end.
    if run.guard.output.is_behind() {
        farewell.notices.clear();
    }
    ended
        .map(|_| farewell)
        .map_err(|panic| resume_unwind(panic))
}

/// Breaks if the game is told to end first.
fn wait_for_foreground(events: &Events) -> ControlFlow<()> {
    while !system::is_in_foreground() {
        if let Some((Incoming::End, _)) = events.next(FOREGROUND_CHECK) {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}

fn is_sample_wide(columns: usize) -> bool {
    columns > WIDTH_SAMPLE.chars().count()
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
    /// The size of a character, as last known, on a terminal that shows images.
    character: Option<PixelSize>,
}

impl Run {
    fn until_quit(&mut self, game: &mut Game) -> io::Result<()> {
        loop {
            game.tick(self.began.elapsed());
            self.show(game)?;
            let retry = self.guard.output.is_behind().then_some(output::RETRY);
            let soonest = game.next_tick().into_iter().chain(retry).min();
            let mut wait = soonest.unwrap_or(Duration::MAX);
            for _ in 0..EVENTS_PER_FRAME {
                let Some((incoming, at)) = self.events.next(wait) else {
                    break;
                };
                if self.handle(incoming, at, game)?.is_break() {
                    return Ok(());
                }
                // A click needs the frame of the screen that it lands on.
                if game.needs_frame() {
                    break;
                }
                wait = Duration::ZERO;
            }
        }
    }

    fn show(&mut self, game: &mut Game) -> io::Result<()> {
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
        if output.is_behind() {
            return Ok(());
        }
        self.painter.paint(output, |surface| game.draw(surface))
    }

    /// Breaks when the game is to end.
    fn handle(
        &mut self,
        incoming: Incoming,
        at: Instant,
        game: &mut Game,
    ) -> io::Result<ControlFlow<()>> {
        let now = at.saturating_duration_since(self.began);
        match incoming {
            Incoming::End => return Ok(ControlFlow::Break(())),
            Incoming::Continued => return self.take_terminal_back(game),
            Incoming::Woken => {}
            Incoming::Answered(answers) => self.learn(&answers, game),
            Incoming::Resized => self.repaint(game),
            Incoming::Suspend => game.handle(Action::Suspend, now),
            Incoming::Input(event) => {
                for action in self.input.actions(event, game.keymap(), game.typing()) {
                    game.handle(action, now);
                }
            }
        }
        for request in game.take_requests() {
            match request {
                Request::Quit => return Ok(ControlFlow::Break(())),
                Request::Repaint => self.repaint(game),
                Request::Copy(text) => crossterm::execute!(
                    self.guard.output,
                    CopyToClipboard::to_clipboard_from(text)
                )?,
                Request::Suspend => {
                    self.guard.give_back();
                    game.stop_with(&mut system::stop);
                    return self.take_terminal_back(game);
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A job that is continued by `bg` or `kill` does not have the terminal.
    fn take_terminal_back(&mut self, game: &mut Game) -> io::Result<ControlFlow<()>> {
        if !system::is_in_foreground() {
            game.pause(self.began.elapsed());
            self.guard.give_back();
        }
        let flow = wait_for_foreground(&self.events);
        if flow.is_continue() {
            self.guard.enter_again()?;
            self.repaint(game);
        }
        Ok(flow)
    }

    fn learn(&mut self, answers: &Answers, game: &mut Game) {
        let mut capabilities = answers.capabilities;
        if self.character.is_some() {
            // The terminal's name may have come only now, and rule its images out.
            let _ = self.guard.output.write_all(graphics::FORGET_ALL.as_bytes());
        }
        self.character = PixelSize::of_character()
            .or(answers.character)
            .filter(|_| capabilities.has_graphics);
        capabilities.has_graphics = self.character.is_some();
        if capabilities.has_graphics {
            self.guard.expect_graphics();
        }
        game.learn(capabilities);
        self.repaint(game);
    }

    fn repaint(&mut self, game: &mut Game) {
        let size = size();
        // A zoom changes it.
        self.character = self
            .character
            .map(|last| PixelSize::of_character().unwrap_or(last));
        self.painter = Painter::new(size, self.character);
        game.resize(size, self.began.elapsed());
    }
}
