//! The states of the game, and the transitions that they can ask for.

use ratatui_core::layout::Size;

use super::Context;
use super::board_view::BoardView;
use super::screens::*;
use crate::board::Board;
use crate::input::{Action, Command, Gesture, Typing};
use crate::round::GameId;
use crate::ui::{Canvas, Scrollable, Target};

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
        Puzzle(PuzzleScreen),
        Drills(Drills),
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
    /// Open a screen on top of this one, which Back returns to.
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
    /// Go on with this unfinished game.
    Resume(GameId),
    /// Make the first dig of a new game, though that ends a streak.
    EndStreak,
    /// Throw the selected save away.
    Discard,
    /// Delete the selected game, which has ended.
    Delete,
    /// Leave the game, though something is not saved.
    Exit,
}

/// Whether a screen has a game to pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    NoGame,
    /// The game waits for the player. P and Ctrl-Z pause it.
    Waiting,
    /// A clock runs or a ball flies, so losing the focus pauses the game too.
    Running,
}

/// What the player can do on a screen at this moment.
#[derive(Clone, Debug)]
pub struct Controls {
    /// A screen gets no key that is not listed here. The game adds those that all screens share:
    /// to scroll, to pause, to go back and to get help.
    pub commands: Vec<Command>,
    pub activity: Activity,
    pub typing: Typing,
}

impl Controls {
    /// The controls of a screen with nothing to pause.
    pub fn untimed(commands: impl IntoIterator<Item = Command>) -> Self {
        Self::timed(Activity::NoGame, commands)
    }

    pub fn timed(activity: Activity, commands: impl IntoIterator<Item = Command>) -> Self {
        let commands = commands.into_iter().filter(|it| it.is_offered).collect();
        Self {
            commands,
            activity,
            typing: Typing::Nothing,
        }
    }

    pub fn typing(self, typing: Typing) -> Self {
        Self { typing, ..self }
    }

    pub fn has(&self, action: Action) -> bool {
        self.commands.iter().any(|command| command.is_for(action))
    }
}

/// What a screen does. It keeps no copy of the profile, but reads `cx.snapshot()` when it needs to.
pub trait View {
    fn controls(&self, cx: &Context) -> Controls;

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav;

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context);

    /// The game moves this list or text for the screen, by keys and by the mouse.
    fn scrollable(&mut self, _cx: &Context) -> Option<Scrollable<'_>> {
        None
    }

    /// The game passes the mouse and the ticks to this view of the screen's board.
    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        None
    }

    /// Follows the mouse where neither the footer nor a board has, and returns the action that it stands for.
    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        self.scrollable(cx)?.point(gesture, target)
    }

    /// A dialog on top of the screen has closed with an answer.
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// This is called before every frame. A screen that will change by itself calls `cx.tick_after`.
    fn tick(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// The size of terminal that the screen needs, if that is more than every screen needs.
    fn smallest(&self) -> Size {
        Size::ZERO
    }

    /// The screen is closed when another window takes this game over.
    fn game(&self) -> Option<GameId> {
        None
    }

    /// Whether it waits for the player to confirm something that cannot be undone.
    fn is_asking(&self) -> bool {
        false
    }

    /// The screen has gone out of sight, so it stores what the player would miss.
    fn hide(&mut self, _cx: &mut Context) {}

    /// The screen is being left for good.
    fn leave(&mut self, cx: &mut Context) {
        self.hide(cx);
    }
}
