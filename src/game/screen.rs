//! The states of the game, and the transitions that they can ask for.

use std::time::Duration;

use ratatui_core::layout::Size;

use super::Context;
use super::cursor::Cursor;
use super::screens::*;
use crate::board::{Board, Move};
use crate::input::{Action, Gesture, Typing};
use crate::ui::Canvas;

/// Declares the enum along with the one `match` that every call on a screen goes through.
macro_rules! screens {
    ($(#[$doc:meta])* pub enum Screen { $($state:ident($view:ty),)* }) => {
        $(#[$doc])*
        pub enum Screen {
            $($state($view),)*
        }

        impl Screen {
            #[cfg(test)]
            pub const COUNT: usize = [$(stringify!($state)),*].len();

            pub fn view(&self) -> &dyn View {
                match self {
                    $(Self::$state(view) => view,)*
                }
            }

            pub fn view_mut(&mut self) -> &mut dyn View {
                match self {
                    $(Self::$state(view) => view,)*
                }
            }
        }
    };
}

screens! {
    /// Every state that the game can be in. Each has a file in `screens/`.
    pub enum Screen {
        Menu(Menu),
        Difficulty(Difficulty),
        Board(BoardScreen),
        Win(Ending),
        Lose(Ending),
        HighScores(HighScores),

        Custom(Custom),
        Pause(Pause),
        Confirm(Confirm),
        SavedGames(SavedGames),
        Statistics(Statistics),
        Settings(SettingsScreen),
        Help(Help),
        Daily(Daily),
        Replay(ReplayScreen),
        RecentGames(RecentGames),
        Learn(Learn),
        Lesson(LessonScreen),
        Drill(DrillScreen),
        Watch(Watch),

        MoreGames(MoreGames),
        Twenty48Start(Twenty48Start),
        Twenty48(Twenty48),
        Breakout(BreakoutScreen),
    }
}

/// Where to go next.
pub enum Nav {
    Stay,
    /// On top of this screen, which Back returns to.
    Open(Box<Screen>),
    Replace(Box<Screen>),
    Back,
    /// Back, to do what the player has just confirmed.
    BackWith(Action),
    /// Back, to start another game like the one there.
    Another,
    Menu,
    Quit,
}

impl Nav {
    pub fn open(screen: Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: Screen) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// What a screen does. Most need only the first two, and `select` if they have a list.
pub trait View {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav;

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context);

    /// The mouse is on an entry of its list.
    fn select(&mut self, _item: usize) {}

    fn click(&mut self, item: usize, cx: &mut Context) -> Nav {
        self.select(item);
        self.act(Action::Dig, cx)
    }

    fn select_tab(&mut self, _tab: usize) {}

    /// The mouse is this far along its timeline or its field.
    fn slide(&mut self, _gesture: Gesture, _fraction: f64, _cx: &mut Context) {}

    /// The board that it shows and the cursor on that, for the mouse to move.
    fn board(&mut self) -> Option<(&Board, &mut Cursor)> {
        None
    }

    /// The mouse has asked for a move on its board.
    fn play(&mut self, _made: Move, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// Whether the wheel moves up and down, if it has no board to scroll.
    fn wheel_steps(&self) -> bool {
        true
    }

    fn typing(&self) -> Typing {
        Typing::Nothing
    }

    /// The screen on top of this one has closed.
    fn uncovered(&mut self, _cx: &mut Context) {}

    /// A screen on top of this one has asked whether the player means `action`.
    fn confirmed(&mut self, _action: Action, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// The pause menu has asked for a new game. This one was saved when it was paused.
    fn start_another(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn tick(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn next_tick(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Whether its time should pass.
    fn set_running(&mut self, _running: bool, _now: Duration) {}

    fn can_pause(&self) -> bool {
        false
    }

    /// The terminal that it needs, if that is more than every screen does.
    fn smallest(&self) -> Size {
        Size::ZERO
    }

    /// It is being covered or left, so it stores what the player would miss.
    fn save(&mut self, _cx: &mut Context) {}

    /// It is being left for good.
    fn leave(&mut self, cx: &mut Context) {
        self.save(cx);
    }
}
