//! A board as the player handles it: the cursor, the mouse and the coach's overlays.
//!
//! A screen that shows a board keeps one of these beside it. The `Game` passes it the mouse and
//! the ticks, so the screen has only its keys to see to.

mod cursor;
mod hint;
mod odds_map;
mod overlays;

use cursor::Cursor;
use overlays::Overlays;

use crate::board::{Board, Cell, Move, Pos};
use crate::input::{Action, Gesture};
use crate::ui::{Canvas, KeyHint, Note, Stage, Status, Target};

/// What the player can do with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Playing,
    /// Look around and ask the coach. A click only selects.
    Reviewing,
    /// Neither: the coach shows its own moves.
    Watching,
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
    pub status: Status,
    /// Shown above the coach's words.
    pub heading: Vec<Note>,
    /// Shown while the coach has nothing to say.
    pub notes: Vec<Note>,
    pub keys: Vec<KeyHint>,
}

pub struct BoardView {
    role: Role,
    pub cursor: Cursor,
    pub overlays: Overlays,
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
        }
    }

    /// The same part of the same board, for the next screen.
    pub fn handed_on(&self, role: Role) -> Self {
        Self {
            role,
            cursor: self.cursor.clone(),
            overlays: Overlays::default(),
        }
    }

    pub fn act(&mut self, action: Action, board: &Board) -> Response {
        if self.overlays.act(action, board, &mut self.cursor.pos) {
            return Response::Help;
        }
        self.cursor.travel(action, board);
        let pos = self.cursor.pos;
        let is_open = matches!(board.cell(pos), Cell::Dug(_));
        Response::Play(match (action, is_open) {
            (Action::Dig, false) => Move::Dig(pos),
            (Action::Dig, true) | (Action::Chord, _) => Move::Chord(pos),
            (Action::Flag, false) => Move::Flag(pos),
            (Action::Flag, true) => Move::FlagAround(pos),
            _ => return Response::Nothing,
        })
    }

    /// Follows the mouse, and returns the action that it asks for at the cursor.
    pub fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        board: &Board,
    ) -> Option<Action> {
        match (gesture, target) {
            (Gesture::Scroll(direction), _) => self.cursor.scroll(direction, board),
            // A mouse that is only nudged must not take the cursor from a player on the keys.
            (Gesture::Hover, _) => {}
            (_, Some(Target::Cell(pos))) if board.cell(pos) != Cell::Wall => {
                self.cursor.point_at(pos);
                return match gesture {
                    _ if self.role != Role::Playing => None,
                    Gesture::Click => Some(Action::Dig),
                    Gesture::Flag => Some(Action::Flag),
                    Gesture::Chord => Some(Action::Chord),
                    _ => None,
                };
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, scene: Scene<'_>) {
        let Scene {
            board,
            status,
            mut heading,
            notes,
            mut keys,
        } = scene;
        let (look, cursor) = (canvas.look, self.cursor.pos);
        let overlay = self.overlays.shown(look, board, cursor);
        if self.role != Role::Watching {
            self.overlays.add_keys(&mut keys);
        }
        heading.extend(if overlay.notes.is_empty() {
            notes
        } else {
            overlay.notes.clone()
        });
        let stage = Stage {
            status,
            grid: board.grid(),
            viewport: &self.cursor.viewport,
            focus: overlay.focus.unwrap_or(cursor),
            notes: heading,
            keys: &keys,
        };
        stage.draw(canvas, |pos| {
            let tile = overlay
                .tile(look, board, pos)
                .unwrap_or_else(|| look.tile(board, pos));
            // The cursor would hide the colour of an explosion.
            look.selected_if(pos == cursor && board.cell(pos) != Cell::Exploded, tile)
        });
    }
}
