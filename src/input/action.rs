//! What a player can ask for.

use super::{Binding, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Columns to the right and rows down.
    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}

/// A place on the screen, as opposed to a cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub column: u16,
    pub row: u16,
}

/// What the mouse did, with presses and releases already put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It moved with no button down.
    Hover,
    /// The left button went down, or it moved with that down.
    Aim,
    /// The buttons of a chord went down, or the mouse moved with those down.
    AimChord,
    Click,
    /// The right button went down alone.
    RightPress,
    /// The right button came up alone.
    RightRelease,
    Chord,
    Scroll(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Jump(Direction),
    Edge(Direction),
    /// Dig a cell, or confirm in a menu.
    Dig,
    Flag,
    Back,
    Pause,
    New,
    Retry,
    Undo,
    Hint,
    Odds,
    Next,
    Previous,
    Help,
    Copy,
    Replay,
    Report,
    /// Play against the game that is shown.
    Race,
    /// Practise what the screen points out.
    Practise,
    /// Take the next step that an ending offers.
    Accept,
    /// Delete or remove what is selected.
    Delete,
    /// Show another kind of board.
    Boards,
    LargerCells,
    SmallerCells,
    CheatLevel,
    CheatLife,
    CheatBall,
    CheatPower,

    /// The middle button, or both of the others, on the cell at the cursor.
    Chord,
    Quit,
    Suspend,
    Redraw,
    /// A character for a text field.
    Type(char),
    Erase,
    /// The characters between these two were pasted, or are the path of a dropped file.
    PasteBegins,
    PasteEnds,
    /// A key for a step was let go, which only some terminals tell.
    Release(Direction),
    /// The key that the player wants to bind.
    Bind(Key),
    Mouse(Gesture, Point),
    /// The player has turned to another window.
    FocusLost,
    /// The first letter of an alphabet whose keys cannot be matched with the Latin ones.
    UnknownAlphabet,
}

impl Action {
    /// Whether it comes through the keymap, as opposed to a text field, the mouse or the terminal.
    pub fn is_bound(self) -> bool {
        Binding::all().any(|binding| binding.action == self)
    }

    /// Whether it moves a board's cursor.
    pub fn is_movement(self) -> bool {
        matches!(
            self,
            Self::Step(_) | Self::Jump(_) | Self::Edge(_) | Self::Next | Self::Previous
        )
    }

    /// The one of `count` choices that this goes to from `index`: the one before for Previous or a step to
    /// the left, and else the next, going round.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        let by = if matches!(self, Self::Step(Direction::Left) | Self::Previous) {
            count - 1
        } else {
            1
        };
        (index + by) % count
    }
}
