//! The states of the game, and the transitions that they can ask for.

use ratatui_core::layout::Size;

use super::Context;
use super::board_view::BoardView;
use super::screens::*;
use crate::board::Board;
use crate::input::{Action, Gesture, Typing};
use crate::round::GameId;
use crate::ui::{Canvas, List, Target};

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
        Taken(Taken),
        Progress(ProgressScreen),
        Settings(SettingsScreen),
        Keys(KeysScreen),
        Help(Help),
        Daily(Daily),
        Open(Open),
        Fetching(Fetching),
        Replay(ReplayScreen),
        GameList(GameList),
        Importing(Importing),
        Position(PositionScreen),
        Report(Report),

        Train(Train),
        Lessons(Lessons),
        Lesson(LessonScreen),
        Session(Session),
        Rush(Rush),
        Drills(Drills),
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
    /// The pause menu, on top of this screen.
    Pause,
    /// What explains this screen, on top of it.
    Help,
    Back,
    /// Back, with a dialog's answer for the screen beneath.
    Answer(Answer),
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

/// What the player chose in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Start another game, and keep this one.
    NewGame,
    /// Give this game up for another.
    Restart,
    /// Throw the selected save away.
    Discard,
    /// Delete the selected game, which has ended.
    Delete,
    /// Leave the game, though something is not saved.
    Exit,
}

/// Whether a screen has a game to pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    NoGame,
    /// Its game waits for the player. Ctrl-Z pauses it.
    Waiting,
    /// Its clock runs or its ball flies, so losing the focus pauses it too.
    Running,
}

/// What a screen asks of the game around it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub typing: Typing,
    /// The terminal's size, if that is more than every screen needs.
    pub smallest: Size,
    pub activity: Activity,
    /// The game that it shows, for as long as no other window takes that over.
    pub game: Option<GameId>,
}

impl Needs {
    pub fn typing(typing: Typing) -> Self {
        Self {
            typing,
            ..Self::default()
        }
    }
}

/// What a screen does. Most need only the first two, and one of the next two.
pub trait View {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav;

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context);

    /// Its list, which then follows the mouse.
    fn list(&mut self) -> Option<&mut List> {
        None
    }

    /// Its board and the view of it, which then gets the mouse and the ticks.
    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        None
    }

    /// The mouse has done something that neither the key line nor a board has taken.
    fn point(&mut self, gesture: Gesture, target: Option<Target>, cx: &mut Context) -> Nav {
        match self.list().and_then(|list| list.point(gesture, target)) {
            Some(action) => self.act(action, cx),
            None => Nav::Stay,
        }
    }

    /// A dialog on top of it has closed with an answer.
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// Comes before every frame. A screen that will change by itself calls `cx.tick_after`.
    fn tick(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// What the pause menu should warn of.
    fn cost_of_new_game(&self, _cx: &Context) -> Option<&'static str> {
        None
    }

    /// It has come into sight, so its time runs.
    fn show(&mut self, _cx: &mut Context) {}

    /// Another window may have changed the profile.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// It has gone out of sight, so it stops its time and stores what the player would miss.
    fn hide(&mut self, _cx: &mut Context) {}

    /// It is being left for good, by whichever way.
    fn leave(&mut self, cx: &mut Context) {
        self.hide(cx);
    }
}
