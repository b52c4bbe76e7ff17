//! The `Game` state machine. Actions and the time come in, and a drawn frame goes out.

mod board_view;
mod commands;
mod context;
mod job;
mod screen;
mod screens;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui_core::layout::Size;

use board_view::InputDevice;
pub use context::{Capabilities, Context, Environment};
use screen::{Activity, Answer, Controls, Nav, Screen};
pub use screens::level_text;
use screens::{
    BoardScreen, BreakoutScreen, Confirm, Help, Menu, OnThePath, Pause, ReplayScreen, Taken, Train,
    Twenty48,
};

use crate::arcade::breakout::Level;
use crate::board::{self, Layout, Mode};
use crate::formats::Replay;
use crate::input::{Action, Gesture, Keymap, Point, Typing};
use crate::round::{GameId, Rival};
use crate::store::Ownership;
use crate::ui::{Canvas, Note, Surface, Target, Targets, centred};

const SMALLEST: Size = Size::new(30, 12);
/// Two clicks on one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Where a run begins. The main menu is always behind it.
pub enum Start {
    Menu,
    Deal {
        size: board::Size,
        mode: Mode,
        seed: Option<u64>,
    },
    Layout(Layout),
    /// The next step of the path.
    Train,
    Daily(jiff::civil::Date),
    Resume(GameId),
    Replay(Replay),
    Race(Box<Rival>),
    Twenty48 {
        side: usize,
        timed: bool,
    },
    /// Breakout has the player's own levels, if there are any.
    Breakout(Option<Vec<Level>>),
}

/// What the game needs its terminal to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    /// Copy this text to the clipboard.
    Copy(String),
}

/// What is left to tell the player once the game has closed.
#[derive(Debug, Default)]
pub struct Farewell {
    /// The notices that the player has not seen.
    pub notices: Vec<String>,
    /// What could not be saved anywhere.
    pub lost: Option<String>,
}

pub struct Game {
    screen: Screen,
    /// The screens that Back returns to, with the main menu first. Each has the time at which it was covered.
    covered: Vec<(Screen, Duration)>,
    cx: Context,
    /// What can be clicked, once this screen has been drawn.
    targets: Option<Targets>,
    size: Size,
    device: InputDevice,
    /// Where the mouse was last.
    pointer: Option<Point>,
    /// The place and the time of the last click, and what was there.
    last_click: Option<(Point, Duration, Option<Target>)>,
}

impl Game {
    pub fn new(mut cx: Context, start: Start, size: Size) -> Self {
        let first = match start {
            Start::Menu => None,
            Start::Train => Some(Screen::Train(Train::new(&mut cx))),
            Start::Deal { size, mode, seed } => Some(BoardScreen::deal(size, mode, seed, &mut cx)),
            Start::Layout(layout) => Some(BoardScreen::given(layout, &mut cx)),
            Start::Daily(date) => BoardScreen::daily(date, None, &mut cx),
            Start::Resume(id) => BoardScreen::resume(id, &mut cx),
            Start::Replay(replay) => Some(ReplayScreen::open(replay, &mut cx)),
            Start::Race(rival) => BoardScreen::race(*rival, &mut cx),
            Start::Twenty48 { side, timed } => {
                Some(Screen::Twenty48(Twenty48::new(side, timed, &mut cx)))
            }
            Start::Breakout(levels) => BreakoutScreen::open(levels, &mut cx),
        };
        let mut game = Self {
            screen: Screen::Menu(Menu::default()),
            covered: Vec::new(),
            cx,
            targets: None,
            size,
            device: InputDevice::Keyboard,
            pointer: None,
            last_click: None,
        };
        game.follow(first.map_or(Nav::Stay, Nav::open));
        if let (Screen::Train(_), Some(step)) = (&game.screen, game.cx.snapshot().next_step()) {
            let step = OnThePath::screen(step, &mut game.cx);
            game.follow(Nav::open(step));
        }
        game
    }

    pub fn learn(&mut self, capabilities: Capabilities) {
        self.cx.learn(capabilities);
    }

    pub fn keymap(&self) -> &Keymap {
        &self.cx.settings().keymap
    }

    pub fn typing(&self) -> Typing {
        self.controls().typing
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.settings().mouse
    }

    /// Does what the player asked for at `now`, which is counted from any fixed moment.
    pub fn handle(&mut self, action: Action, now: Duration) {
        self.advance(now);
        let nav = match action {
            Action::Quit => return self.cx.requests.push(Request::Quit),
            Action::UnknownAlphabet => {
                let advice = "Letter keys need a Latin keyboard layout. The arrows, Enter and Space work with yours.";
                return self.cx.notify(advice.to_owned());
            }
            Action::Redraw => return self.cx.requests.push(Request::Repaint),
            Action::Suspend => {
                self.pause(now);
                return self.cx.requests.push(Request::Suspend);
            }
            Action::FocusLost => match self.controls().activity {
                Activity::Running if self.cx.settings().auto_pause => Nav::Pause,
                _ => Nav::Stay,
            },
            // The player cannot see what a key would do, but can always get out.
            _ if self.is_too_small()
                && (action != Action::Back || self.screen.view().smallest() == Size::ZERO) =>
            {
                Nav::Stay
            }
            Action::Mouse(gesture, point) => self.use_mouse(gesture, point, now),
            _ => {
                self.last_click = None;
                self.cx.drop_old_notices();
                let view = self.screen.view_mut();
                if let Some((board_view, _)) = view.board_view() {
                    board_view.end_effects();
                    if action.is_movement() {
                        self.device = InputDevice::Keyboard;
                    } else if matches!(action, Action::Hint | Action::Undo) {
                        // They may take the cursor out of view, and it must stay where they put it.
                        self.pointer = None;
                    }
                }
                self.act(action)
            }
        };
        self.follow(nav);
    }

    fn act(&mut self, action: Action) -> Nav {
        commands::follow(action, self.screen.view_mut(), &mut self.cx)
    }

    fn controls(&self) -> Controls {
        self.screen.view().controls(&self.cx)
    }

    fn advance(&mut self, now: Duration) {
        self.cx.advance(now, !self.is_too_small());
    }

    /// Gets ready to be without the terminal.
    pub fn pause(&mut self, now: Duration) {
        self.advance(now);
        if self.controls().activity != Activity::NoGame {
            self.follow(Nav::Pause);
        }
        // A stopped process writes nothing.
        self.cx.profile.flush();
    }

    /// Runs `stop`, which stops the process, at a moment when it holds no lock.
    pub fn stop_with(&self, stop: &mut dyn FnMut()) {
        self.cx.profile.keep_off_disk()(stop);
    }

    /// Lets time pass, and takes in what other threads have done. It comes before every frame.
    pub fn tick(&mut self, now: Duration) {
        self.advance(now);
        let has_news = self.cx.profile.take_fresh_snapshot();

        loop {
            self.cx.next_tick = None;
            if let Some(id) = self.screen.view().game()
                && (has_news || self.needs_frame())
                && self.cx.profile.ownership(id) != Ownership::Owned
            {
                self.follow(Nav::replace(Screen::Taken(Taken::new(id))));
            }
            let view = self.screen.view_mut();
            let nav = view.tick(&mut self.cx);
            if let Some((board_view, board)) = view.board_view() {
                board_view.tick(board, &mut self.cx);
            }
            let stays = matches!(nav, Nav::Stay);
            self.follow(nav);
            if stays {
                break;
            }
        }
        self.cx.take_profile_notices();
    }

    /// How long after the last tick the screen changes without a key, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        self.cx.next_tick
    }

    pub fn resize(&mut self, size: Size, now: Duration) {
        self.advance(now);
        let was_in_sight = !self.is_too_small();
        self.size = size;
        if was_in_sight && self.is_too_small() {
            self.screen.view_mut().hide(&mut self.cx);
        }
    }

    /// Whether the screen has changed since it was last drawn.
    pub fn needs_frame(&self) -> bool {
        self.targets.is_none()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cx.requests)
    }

    /// Saves whatever is under way.
    pub fn close(mut self, now: Duration) -> Farewell {
        self.advance(now);
        self.cx.notices.retain(|notice| !notice.drawn);
        self.leave_all();
        self.cx.profile.close();
        self.cx.take_profile_notices();
        Farewell {
            lost: self.cx.profile.unsaved(),
            notices: self
                .cx
                .notices
                .into_iter()
                .map(|notice| notice.text)
                .collect(),
        }
    }

    pub fn draw(&mut self, surface: &mut Surface) {
        let cell_at_pointer = |game: &Self| game.targets.as_ref()?.at(game.pointer?);
        let before = cell_at_pointer(self);
        self.draw_screen(surface);
        // A new board, a scroll or a resize has brought another cell under a mouse that lies still.
        let now = cell_at_pointer(self);
        if now != before
            && self.device == InputDevice::Mouse
            && let Some((view, board)) = self.screen.view_mut().board_view()
        {
            view.point(
                Gesture::Hover,
                now,
                board,
                self.device,
                self.cx.settings().rules,
            );
            self.draw_screen(surface);
        }
    }

    fn draw_screen(&mut self, surface: &mut Surface) {
        let (look, mut targets) = (self.cx.look(), None);
        surface.frame(&look, |surface| {
            let notices = Vec::from_iter(self.cx.notices.iter().map(
                |notice| match notice.is_warning {
                    true => Note::styled(&notice.text, look.theme.warning),
                    false => Note::plain(&notice.text),
                },
            ));
            let keymap = &self.cx.settings().keymap;
            let mut canvas = Canvas::new(surface, &look, keymap, notices);
            if self.is_too_small() {
                self.draw_too_small(&mut canvas);
            } else {
                self.screen.view().draw(&mut canvas, &self.cx);
                canvas.footer(&commands::all(self.screen.view_mut(), &self.cx));
            }
            targets = Some(canvas.into_targets());
        });
        self.targets = targets;
        if !self.cx.shows_unicode() {
            surface.keep_to_ascii();
        } else if self.cx.capabilities.has_wide_symbols {
            surface.keep_to_known_widths();
        }
        if !self.is_too_small() {
            for notice in &mut self.cx.notices {
                notice.drawn = true;
            }
        }
    }

    fn draw_too_small(&self, canvas: &mut Canvas<'_>) {
        let (has, needs) = (self.size, self.smallest());
        let notes = [
            Note::styled("Too small", canvas.theme.strong),
            Note::plain(format!("The terminal needs {needs} and has {has}.")),
        ];
        let mut lines = Note::all_lines(&notes, has.width);
        // With room for one line, the size is the one that matters.
        if lines.len() > has.height.into() {
            lines = Note::plain(format!("Needs {needs}")).lines(has.width);
        }
        let area = centred(canvas.area(), has.width, lines.len() as u16);
        canvas.centre_lines(lines, area);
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

    /// The second half of a double click must not act on what the first has brought up.
    fn is_stray_click(&mut self, point: Point, target: Option<Target>, now: Duration) -> bool {
        let last = self.last_click.replace((point, now, target));
        last.is_some_and(|(place, time, first)| {
            place == point
                && now < time + DOUBLE_CLICK
                && (first != target || self.screen.view().is_asking())
        })
    }

    fn use_mouse(&mut self, mut gesture: Gesture, point: Point, now: Duration) -> Nav {
        if !self.wants_mouse() {
            return Nav::Stay;
        }
        let target = self.targets.as_ref().and_then(|targets| targets.at(point));
        if gesture == Gesture::Click {
            self.cx.drop_old_notices();
            if self.is_stray_click(point, target, now) {
                gesture = Gesture::Hover;
            }
        }
        self.pointer = Some(point);
        if matches!(target, Some(Target::Cell(_)))
            && !matches!(gesture, Gesture::Hover | Gesture::Scroll(_))
        {
            self.device = InputDevice::Mouse;
        }
        let (view, rules) = (self.screen.view_mut(), self.cx.settings().rules);
        let on_board = view.board_view().and_then(|(board_view, board)| {
            board_view.point(gesture, target, board, self.device, rules)
        });
        match (on_board, gesture, target) {
            (Some(action), ..) | (_, Gesture::Click, Some(Target::Key(action))) => self.act(action),
            _ => view
                .point(gesture, target, &mut self.cx)
                .map_or(Nav::Stay, |action| self.act(action)),
        }
    }

    /// Makes a transition.
    fn follow(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => {}
            Nav::Open(screen) => {
                self.screen.view_mut().hide(&mut self.cx);
                let covered = self.switch_to(*screen);
                self.covered.push((covered, self.cx.now));
            }
            Nav::Pause => self.follow(Nav::open(Screen::Pause(Pause::default()))),
            Nav::Help => {
                let commands = commands::all(self.screen.view_mut(), &self.cx);
                let help = Help::on(&self.screen, &commands, self.keymap()).map(Screen::Help);
                self.follow(help.map_or(Nav::Back, Nav::open));
            }
            Nav::Replace(screen) => self.leave_for(*screen),
            Nav::Back => self.go_back(),
            Nav::Answer(Answer::Exit) => self.cx.requests.push(Request::Quit),
            Nav::Answer(answer) => {
                self.go_back();
                let nav = self.screen.view_mut().answer(answer, &mut self.cx);
                self.follow(nav);
            }
            Nav::Menu => self.leave_all(),
            Nav::Quit => match self.cx.profile.unsaved() {
                Some(loss) => self.follow(Nav::open(Screen::Confirm(Confirm::exit(&loss)))),
                None => self.cx.requests.push(Request::Quit),
            },
        }
    }

    /// Returns the screen that was up.
    fn switch_to(&mut self, screen: Screen) -> Screen {
        self.targets = None;
        std::mem::replace(&mut self.screen, screen)
    }

    fn leave_for(&mut self, screen: Screen) {
        self.switch_to(screen).view_mut().leave(&mut self.cx);
    }

    fn go_back(&mut self) {
        let menu = || (Screen::Menu(Menu::default()), self.cx.now);
        let (beneath, time) = self.covered.pop().unwrap_or_else(menu);
        self.leave_for(beneath);
        self.cx.now = time;
    }

    /// Ends at the main menu. The lowest screen goes first, so the top one's game is the last left.
    fn leave_all(&mut self) {
        let now = self.cx.now;
        for (mut screen, time) in self.covered.drain(self.covered.len().min(1)..) {
            self.cx.now = time;
            screen.view_mut().leave(&mut self.cx);
        }
        self.cx.now = now;
        self.go_back();
    }
}
