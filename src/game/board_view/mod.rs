//! A board as the player handles it: the cursor, the mouse and the coach's overlays.
//!
//! A screen that shows a board keeps one of these beside it. The `Game` passes it the mouse and
//! the ticks, so the screen has only its keys to see to.

mod cursor;
mod feedback;
mod hint;
pub mod odds_map;
mod overlays;
mod trail;

pub use cursor::Cursor;
use feedback::{Feedback, Pointer};
pub use hint::HintView;
use overlays::Overlays;

use crate::board::{Board, Cell, Move, Pos};
use crate::game::Context;
use crate::input::{Action, Command, EDGES, Gesture, JUMPS, NEXT_AND_PREVIOUS, STEPS, key, keys};
use crate::round::Round;
use crate::store::Rules;
use crate::ui::{BoardPage, Canvas, Note, Status, Symbol, Target, Tile};

/// The commands that [`BoardView::act`] takes.
pub const MOVING: [Command; 4] = [
    keys(STEPS, "move", "Move one cell"),
    keys(JUMPS, "", "Move five cells"),
    keys(EDGES, "", "Move to an edge"),
    keys(
        NEXT_AND_PREVIOUS,
        "",
        "Move to the next or the previous unfinished number",
    ),
];
pub const DIG: Command = key(
    Action::Dig,
    "dig",
    "Dig. On a number that has all its flags, dig the cells around it",
);
pub const FLAG: Command = key(
    Action::Flag,
    "flag",
    "Set or remove a flag. On a number with only mines left, flag them all",
);
pub const HINT: Command = key(
    Action::Hint,
    "hint",
    "Show where to look. Press again to see why, and again to go there",
);
pub const ODDS: Command = key(Action::Odds, "odds", "Show each cell's chance of a mine");

/// What the player can do with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Playing,
    /// Look around and ask the coach. A click only selects.
    Reviewing,
    /// The player can only watch, while the coach shows its own moves.
    Watching,
}

/// What the player last chose a cell with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    Keyboard,
    /// The selection follows the pointer, so that the other hand can dig and flag.
    Mouse,
}

/// What a key meant to the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Nothing,
    /// It asked the coach.
    Help,
    Play(Move),
}

/// A board, and what a screen shows around it.
pub struct Scene<'a> {
    pub board: &'a Board,
    /// The game whose question marks are shown.
    pub marks_of: Option<&'a Round>,
    pub status: Status,
    /// These are shown above the coach's words.
    pub heading: Vec<Note>,
    /// These are shown while the coach has nothing to say.
    pub notes: Vec<Note>,
    /// The cells that the notes point at.
    pub pointed_at: Vec<(Pos, Tile)>,
    /// The same, and left out where they would cover the board.
    pub asides: Vec<Note>,
    /// Whether its notes come and go, and so may lie over the board.
    pub may_cover: bool,
    /// A line that is too long for a panel. Like `notes`, it is shown while the coach has nothing to
    /// say.
    pub footnote: Option<Note>,
    pub button: Option<(&'static str, Action)>,
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board, status: Status) -> Self {
        Self {
            board,
            status,
            heading: Vec::new(),
            notes: Vec::new(),
            pointed_at: Vec::new(),
            asides: Vec::new(),
            may_cover: false,
            footnote: None,
            button: None,
            marks_of: None,
        }
    }
}

pub struct BoardView {
    role: Role,
    pub cursor: Cursor,
    pub overlays: Overlays,
    feedback: Feedback,
}

impl BoardView {
    /// Puts the cursor at the first start cell, or else at the centre.
    pub fn new(role: Role, board: &Board) -> Self {
        let start = board.layout().starts().first().copied();
        Self::at(start.unwrap_or(board.grid().centre()), role, board)
    }

    pub fn at(pos: Pos, role: Role, board: &Board) -> Self {
        Self {
            role,
            cursor: Cursor::at(pos, board),
            overlays: Overlays::default(),
            feedback: Feedback::default(),
        }
    }

    /// A view of the same part of the same board, for the next screen.
    pub fn with_role(&self, role: Role) -> Self {
        Self {
            role,
            cursor: self.cursor.clone(),
            overlays: Overlays::default(),
            feedback: Feedback::default(),
        }
    }

    pub fn act(&mut self, action: Action, board: &Board, cx: &Context) -> Response {
        if self.overlays.act(action, board, &mut self.cursor.pos) {
            return Response::Help;
        }
        self.cursor.travel(action, board, cx.settings().wrap);
        let pos = self.cursor.pos;
        // A key has ended the pointer's effects, so the pointer is there only for a click.
        let is_plain_click =
            cx.settings().rules == Rules::Tournament && self.feedback.pointer != Pointer::Away;
        let made = match (action, board.is_open(pos) && !is_plain_click) {
            (Action::Dig, false) => Move::Dig(pos),
            (Action::Dig, true) | (Action::Chord, _) => Move::Chord(pos),
            (Action::Flag, false) => Move::Flag(pos),
            (Action::Flag, true) => Move::FlagAround(pos),
            _ => return Response::Nothing,
        };
        if self.role == Role::Playing {
            self.feedback.explain(made, board);
        }
        Response::Play(made)
    }

    /// Puts the commands of a hint or of the odds first, while one is shown.
    pub fn add_commands(&self, commands: &mut Vec<Command>) {
        if self.role == Role::Watching {
            return;
        }
        let close = key(Action::Back, "close", "Close the hint or the odds")
            .when(self.overlays.can_be_closed());
        for own in self
            .overlays
            .commands()
            .into_iter()
            .filter(|it| it.is_offered)
        {
            commands.retain(|other| !other.is_for(own.actions()[0]));
            commands.insert(0, own);
        }
        for back in commands
            .iter_mut()
            .filter(|it| close.is_offered && it.is_for(Action::Back))
        {
            *back = close;
        }
    }

    /// Closes a hint or the odds, and says whether one was open.
    pub fn close_overlays(&mut self) -> bool {
        let closes = self.role != Role::Watching && self.overlays.can_be_closed();
        if closes {
            self.overlays.clear();
        }
        closes
    }

    /// Any key ends what shows for a moment, and takes over from the pointer.
    pub fn end_effects(&mut self) {
        self.feedback = Feedback::default();
    }

    /// Sends a wave out from the cursor over a board that has just been won or lost.
    pub fn celebrate(&mut self, board: &Board) {
        if let Some(outcome) = board.outcome() {
            self.feedback.start_wave(self.cursor.pos, outcome);
        }
    }

    /// Follows the mouse, and returns the action that it asks for at the cursor.
    pub fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        board: &Board,
        device: InputDevice,
        rules: Rules,
    ) -> Option<Action> {
        let (gesture, target) = match (gesture, self.feedback.right_pressed) {
            (Gesture::RightRelease, Some(number)) => (gesture, Some(Target::Cell(number))),
            (Gesture::RightRelease, None) => (Gesture::Hover, target),
            _ => (gesture, target),
        };
        self.feedback.pointer = Pointer::Away;
        if gesture != Gesture::Hover {
            self.feedback.end_effect();
            self.feedback.right_pressed = None;
        }
        let pos = match (gesture, target) {
            (Gesture::Scroll(direction), _) => {
                self.cursor.scroll(direction, board);
                return None;
            }
            (_, Some(Target::Cell(pos))) if board.cell(pos) != Cell::Wall => pos,
            _ => return None,
        };
        // A mouse that is only nudged must not take the cursor from a player on the keys.
        if gesture != Gesture::Hover || (device == InputDevice::Mouse && self.role == Role::Playing)
        {
            self.cursor.point_at(pos);
        }
        let (pointer, action) = match gesture {
            _ if self.role != Role::Playing => (Pointer::Over(pos), None),
            Gesture::Aim if !board.is_open(pos) || rules == Rules::Tournament => {
                (Pointer::Pressing(pos), None)
            }
            Gesture::Aim | Gesture::AimChord => (Pointer::PressingAround(pos), None),
            Gesture::Click => (Pointer::Over(pos), Some(Action::Dig)),
            Gesture::RightPress if board.is_open(pos) => {
                self.feedback.right_pressed = Some(pos);
                (Pointer::Over(pos), None)
            }
            Gesture::RightPress | Gesture::RightRelease => (Pointer::Over(pos), Some(Action::Flag)),
            Gesture::Chord => (Pointer::Over(pos), Some(Action::Chord)),
            Gesture::Hover | Gesture::Scroll(_) => (Pointer::Over(pos), None),
        };
        self.feedback.pointer = pointer;

        action
    }

    pub fn tick(&mut self, board: &Board, cx: &mut Context) {
        self.feedback.tick(board, cx);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mut scene: Scene<'_>) {
        let (board, cursor) = (scene.board, self.cursor.pos);
        let hovered = match self.feedback.pointer {
            Pointer::Over(pos) => Some(pos),
            _ => None,
        };
        let overlay = self.overlays.shown(canvas.look, board, cursor, hovered);

        if !overlay.notes.is_empty() {
            (scene.notes, scene.footnote) = (overlay.notes.clone(), None);
            scene.asides.clone_from(&overlay.asides);
            scene.pointed_at.clear();
        }
        if let Some(why) = self.feedback.refusal() {
            scene.heading = vec![Note::styled(why, canvas.theme.warning)];
        }
        let page = BoardPage {
            status: scene.status,
            grid: board.grid(),
            viewport: &self.cursor.viewport,
            focus: overlay.focus.unwrap_or(cursor),
            notes: [scene.heading, scene.notes].concat(),
            asides: scene.asides,
            may_cover: scene.may_cover,
            spoken_of: overlay.marked().unwrap_or_else(|| {
                scene
                    .pointed_at
                    .iter()
                    .map(|it| it.0)
                    .chain(hovered)
                    .chain([cursor])
                    .collect()
            }),
            footnote: scene.footnote,
            button: scene.button,
        };
        // A hint has question marks of its own.
        let marks_of = scene.marks_of.filter(|_| self.overlays.advice().is_none());
        let symbol = |pos| match marks_of {
            Some(round) if round.is_marked(pos) => Symbol::Question,
            _ => Symbol::at(pos, board),
        };
        let pointer = |pos| Some(scene.pointed_at.iter().find(|it| it.0 == pos)?.1);
        page.draw(canvas, |pos| Tile {
            light: self.feedback.light(pos, cursor, board),
            ..overlay
                .tile(board, pos)
                .or_else(|| pointer(pos))
                .unwrap_or_else(|| Tile::of(symbol(pos)))
        });
    }
}
