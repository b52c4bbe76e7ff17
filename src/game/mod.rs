//! The `Game` state machine. Actions and the time come in, and a drawn buffer goes out.

mod adviser;
mod clock;
mod context;
mod cursor;
mod daily;
mod finish;
mod keeping;
pub mod level_text;
mod playback;
mod practice;
mod report;
mod review;
mod round;
mod screen;
mod screens;
mod task;
#[cfg(test)]
mod tests;
pub mod wording;

use std::time::Duration;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Size;

pub use context::{Context, Surroundings};
use screen::{Nav, Screen};
use screens::{BoardScreen, BreakoutScreen, Menu, Pause, ReplayScreen, Twenty48};

use crate::arcade::breakout::Level;
use crate::board::{self, Layout, Mode};
use crate::formats::Replay;
use crate::input::{Action, Gesture, Keymap, Point, Typing};
use crate::store::SavedGame;
use crate::ui::{Canvas, Note, Target, Targets, centred};

const SMALLEST: Size = Size::new(30, 12);

/// Where a run begins. The main menu is always behind it.
pub enum Start {
    Menu,
    Deal {
        size: board::Size,
        mode: Mode,
        seed: Option<u64>,
    },
    Layout(Layout),
    Daily(jiff::civil::Date),
    Resume(SavedGame),
    Replay(Replay),
    Twenty48 {
        side: usize,
        timed: bool,
    },
    /// With the player's own levels, if there are any.
    Breakout(Option<Vec<Level>>),
}

/// What the game needs its terminal to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    /// To the clipboard.
    Copy(String),
}

pub struct Game {
    screen: Screen,
    /// The screens that Back returns to, with the main menu first.
    covered: Vec<Screen>,
    cx: Context,
    /// What can be clicked, once this screen has been drawn.
    targets: Option<Targets>,
    size: Size,
}

impl Game {
    pub fn new(mut cx: Context, start: Start, size: Size) -> Self {
        let screen = Screen::Menu(Menu::new(&mut cx));
        let nav = match start {
            Start::Menu => Nav::Stay,
            Start::Deal { size, mode, seed } => {
                Nav::open(BoardScreen::deal(size, mode, seed, &mut cx))
            }
            Start::Layout(layout) => Nav::open(BoardScreen::given(layout, &mut cx)),
            Start::Daily(date) => BoardScreen::daily(date, &mut cx).map_or(Nav::Stay, Nav::open),
            Start::Replay(replay) => Nav::open(ReplayScreen::open(replay, &cx)),
            Start::Twenty48 { side, timed } => {
                Nav::open(Screen::Twenty48(Twenty48::new(side, timed, &mut cx)))
            }
            Start::Breakout(levels) => {
                BreakoutScreen::open(levels, &mut cx).map_or(Nav::Stay, Nav::open)
            }
            Start::Resume(saved) => Nav::open(BoardScreen::resume(saved, &mut cx)),
        };
        let mut game = Self {
            screen,
            covered: Vec::new(),
            cx,
            targets: None,
            size,
        };
        game.follow(nav);
        game
    }

    pub fn keymap(&self) -> &Keymap {
        &self.cx.settings.keymap
    }

    pub fn typing(&self) -> Typing {
        self.screen.view().typing()
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.settings.mouse
    }

    /// Does what the player asked for at `now`, which is counted from any fixed moment.
    pub fn handle(&mut self, action: Action, now: Duration) {
        self.cx.advance(now);
        let nav = match action {
            Action::Quit => Nav::Quit,
            Action::Redraw => return self.cx.requests.push(Request::Repaint),
            Action::Suspend => {
                self.cx.requests.push(Request::Suspend);
                if self.screen.view().can_pause() {
                    Nav::open(Screen::Pause(Pause::default()))
                } else {
                    Nav::Stay
                }
            }
            // The player cannot see what a key would do, but can always get out.
            _ if self.is_too_small()
                && (action != Action::Back || self.screen.view().smallest() == Size::ZERO) =>
            {
                Nav::Stay
            }
            Action::Mouse(gesture, point) => self.use_mouse(gesture, point),
            _ => {
                self.cx.drop_old_notices();
                self.screen.view_mut().act(action, &mut self.cx)
            }
        };
        self.follow(nav);
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Duration) {
        self.cx.advance(now);
        let nav = self.screen.view_mut().tick(&mut self.cx);
        self.follow(nav);
    }

    /// How long until the screen changes without a key, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.view().next_tick(self.cx.now)
    }

    pub fn resize(&mut self, size: Size, now: Duration) {
        self.cx.advance(now);
        self.size = size;
        self.follow(Nav::Stay);
    }

    /// Whether the screen has changed since it was last drawn.
    pub fn needs_frame(&self) -> bool {
        self.targets.is_none()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cx.requests)
    }

    /// Saves whatever is under way, and returns the notices that the player has not seen.
    pub fn close(mut self, now: Duration) -> Vec<String> {
        self.cx.advance(now);
        self.cx.notices.retain(|notice| !notice.drawn);
        self.leave_all();
        self.cx.save_unsaved();
        self.cx
            .notices
            .into_iter()
            .map(|notice| notice.text)
            .collect()
    }

    /// Draws on a blank buffer.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let look = self.cx.look();
        let notices = self.cx.notices.iter().map(|notice| notice.text.as_str());
        let mut canvas = Canvas::new(buffer, &look, &self.cx.settings.keymap, notices);
        if self.is_too_small() {
            let (has, needs) = (self.size, self.smallest());
            let notes = [
                Note::styled("Too small", look.theme.strong),
                Note::plain(format!("The terminal needs {needs} and has {has}.")),
            ];
            let rows = Note::all_lines(&notes, has.width).len() as u16;
            // With room for one line, the size is the one that matters.
            let brief = [Note::plain(format!("Needs {needs}"))];
            canvas.notes(
                if rows <= has.height { &notes } else { &brief },
                centred(canvas.area(), has.width, rows),
            );
            self.targets = Some(canvas.into_targets());
        } else {
            self.screen.view().draw(&mut canvas, &self.cx);
            self.targets = Some(canvas.into_targets());
            self.cx
                .notices
                .iter_mut()
                .for_each(|notice| notice.drawn = true);
        }
        if !self.cx.shows_unicode() {
            for cell in buffer
                .content
                .iter_mut()
                .filter(|cell| !cell.symbol().is_ascii())
            {
                cell.set_char('?');
            }
        }
    }

    fn smallest(&self) -> Size {
        let own = self.screen.view().smallest();
        Size::new(
            own.width.max(SMALLEST.width),
            own.height.max(SMALLEST.height),
        )
    }

    fn is_too_small(&self) -> bool {
        let needs = self.smallest();
        self.size.width < needs.width || self.size.height < needs.height
    }

    fn use_mouse(&mut self, gesture: Gesture, point: Point) -> Nav {
        if !self.wants_mouse() {
            return Nav::Stay;
        }
        if gesture == Gesture::Click {
            self.cx.drop_old_notices();
        }
        let (view, cx) = (self.screen.view_mut(), &mut self.cx);
        match (
            gesture,
            self.targets.as_ref().and_then(|targets| targets.at(point)),
        ) {
            (Gesture::Scroll(direction), _) => {
                if let Some((board, cursor)) = view.board() {
                    cursor.scroll(direction, board);
                } else if view.wheel_steps() {
                    return view.act(Action::Step(direction), cx);
                }
                Nav::Stay
            }
            (_, Some(Target::Cell(pos))) => {
                let made = view
                    .board()
                    .and_then(|(board, cursor)| cursor.point(gesture, pos, board));
                made.map_or(Nav::Stay, |made| view.play(made, cx))
            }
            (Gesture::Click, Some(Target::Key(action))) => view.act(action, cx),
            (Gesture::Click, Some(Target::Item(item))) => view.click(item, cx),
            (Gesture::Hover | Gesture::Aim, Some(Target::Item(item))) => {
                view.select(item);
                Nav::Stay
            }
            (_, Some(Target::Along(fraction))) => {
                view.slide(gesture, fraction, cx);
                Nav::Stay
            }
            (Gesture::Click, Some(Target::Tab(tab))) => {
                view.select_tab(tab);
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    /// Makes a transition. Time runs only on the screen that is in sight.
    fn follow(&mut self, nav: Nav) {
        if !matches!(nav, Nav::Stay) {
            self.targets = None;
        }
        match nav {
            Nav::Stay => {}
            Nav::Open(screen) => {
                self.screen.view_mut().set_running(false, self.cx.now);
                self.screen.view_mut().save(&mut self.cx);
                self.covered
                    .push(std::mem::replace(&mut self.screen, *screen));
            }
            Nav::Replace(screen) => self.screen = *screen,
            Nav::Back => self.uncover(),
            Nav::BackWith(action) => {
                self.uncover();
                let nav = self.screen.view_mut().confirmed(action, &mut self.cx);
                return self.follow(nav);
            }
            Nav::Another => {
                self.uncover();
                let nav = self.screen.view_mut().start_another(&mut self.cx);
                return self.follow(nav);
            }
            Nav::Menu => {
                self.leave_all();
                self.screen = Screen::Menu(Menu::new(&mut self.cx));
            }
            Nav::Quit => self.cx.requests.push(Request::Quit),
        }
        let in_sight = !self.is_too_small();
        self.screen.view_mut().set_running(in_sight, self.cx.now);
    }

    fn uncover(&mut self) {
        self.screen = match self.covered.pop() {
            // The menu is made anew, since its entries depend on what is saved.
            None | Some(Screen::Menu(_)) => Screen::Menu(Menu::new(&mut self.cx)),
            Some(screen) => screen,
        };
        self.screen.view_mut().uncovered(&mut self.cx);
    }

    fn leave_all(&mut self) {
        for screen in self.covered.iter_mut().chain([&mut self.screen]) {
            screen.view_mut().leave(&mut self.cx);
        }
        self.covered.clear();
    }
}
