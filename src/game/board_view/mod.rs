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
use overlays::Overlays;

use crate::board::{Board, Cell, Move, Pos};
use crate::game::Context;
use crate::input::{Action, Gesture};
use crate::round::Round;
use crate::ui::{Canvas, KeyHint, Note, Sign, Stage, Status, Target, Tile};

/// What the player can do with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Playing,
    /// Look around and ask the coach. A click only selects.
    Reviewing,
    /// Neither: the coach shows its own moves.
    Watching,
}

/// What the player last chose a cell with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    OnKeys,
    /// The selection follows the pointer, so that the other hand can dig and flag.
    OnMouse,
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
    /// Shown above the coach's words.
    pub heading: Vec<Note>,
    /// Shown while the coach has nothing to say.
    pub notes: Vec<Note>,
    /// The cells that the notes point at.
    pub pointed_at: Vec<(Pos, Tile)>,
    /// The same, and left out where they would cover the board.
    pub asides: Vec<Note>,
    /// Whether its notes come and go, and so may lie over the board.
    pub may_cover: bool,
    /// The same as `notes`, for a line that is too long for a panel.
    pub footnote: Option<Note>,
    pub button: Option<(&'static str, Action)>,
    pub keys: Vec<KeyHint>,
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board, status: Status, keys: Vec<KeyHint>) -> Self {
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
            keys,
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
    /// With the cursor at the first start cell, or else at the centre.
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

    /// The same part of the same board, for the next screen.
    pub fn handed_on(&self, role: Role) -> Self {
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
        let made = match (action, board.is_open(pos)) {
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

    /// Any key ends what shows for a moment, and takes over from the pointer.
    pub fn hear_key(&mut self) {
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
        hand: Hand,
    ) -> Option<Action> {
        self.feedback.pointer = Pointer::Away;
        let has_just_flagged = self.feedback.has_just_flagged;
        if gesture != Gesture::Hover {
            self.feedback.end_effect();
            self.feedback.has_just_flagged = false;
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
        if gesture != Gesture::Hover || (hand == Hand::OnMouse && self.role == Role::Playing) {
            self.cursor.point_at(pos);
        }
        let (pointer, action) = match gesture {
            _ if self.role != Role::Playing => (Pointer::Over(pos), None),
            Gesture::Aim => (Pointer::Pressing(pos), None),
            Gesture::AimChord => (Pointer::PressingAround(pos), None),
            Gesture::JoinChord => (
                Pointer::PressingAround(pos),
                has_just_flagged.then_some(Action::JoinChord),
            ),
            Gesture::Click => (Pointer::Over(pos), Some(Action::Dig)),
            Gesture::Flag => (Pointer::Over(pos), Some(Action::Flag)),
            Gesture::Chord => (Pointer::Over(pos), Some(Action::Chord)),
            Gesture::Hover | Gesture::Scroll(_) => (Pointer::Over(pos), None),
        };
        self.feedback.pointer = pointer;
        self.feedback.has_just_flagged |= action == Some(Action::Flag);
        action
    }

    pub fn tick(&mut self, board: &Board, cx: &mut Context) {
        self.overlays.tick(cx);
        self.feedback.tick(board, cx);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mut scene: Scene<'_>) {
        let (board, cursor) = (scene.board, self.cursor.pos);
        let hovered = match self.feedback.pointer {
            Pointer::Over(pos) => Some(pos),
            _ => None,
        };
        let overlay = self.overlays.shown(canvas.look, board, cursor, hovered);
        if self.role != Role::Watching {
            self.overlays.add_keys(&mut scene.keys);
        }
        if !overlay.notes.is_empty() {
            (scene.notes, scene.footnote) = (overlay.notes.clone(), None);
            scene.asides.clear();
            scene.pointed_at.clear();
        }
        if let Some(why) = self.feedback.refusal() {
            scene.heading = vec![Note::styled(why, canvas.theme.notice)];
        }
        let stage = Stage {
            status: scene.status,
            grid: board.grid(),
            viewport: &self.cursor.viewport,
            focus: overlay.focus.unwrap_or(cursor),
            notes: [scene.heading, scene.notes].concat(),
            asides: scene.asides,
            may_cover: scene.may_cover,
            spoken_of: overlay
                .marked()
                .unwrap_or(vec![hovered.unwrap_or(cursor), cursor]),
            footnote: scene.footnote,
            button: scene.button,
            keys: &scene.keys,
        };
        // A hint has question marks of its own.
        let marks_of = scene.marks_of.filter(|_| self.overlays.advice().is_none());
        let sign = |pos| match marks_of {
            Some(round) if round.is_marked(pos) => Sign::Question,
            _ => Sign::at(pos, board),
        };
        let pointer = |pos| Some(scene.pointed_at.iter().find(|it| it.0 == pos)?.1);
        stage.draw(canvas, |pos| Tile {
            light: self.feedback.light(pos, cursor, board),
            ..overlay
                .tile(board, pos)
                .or_else(|| pointer(pos))
                .unwrap_or_else(|| Tile::of(sign(pos)))
        });
    }
}
