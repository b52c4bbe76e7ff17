//! A board on which a dig without proof is explained, and never made. Lessons and drills use it.

use ratatui_core::text::Span;

use super::Context;
use super::adviser::{Adviser, Scene};
use super::cursor::Cursor;
use crate::board::{Board, Cell, Move};
use crate::coach::{Verdict, judge};
use crate::input::Action;
use crate::ui::{Canvas, KeyHint, Note, key, words};

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Proven,
    Refused,
    /// It dug nothing.
    Other,
}

pub struct Practice {
    pub board: Board,
    pub cursor: Cursor,
    pub adviser: Adviser,
    /// Why the last move was not made.
    pub refusal: Option<String>,
}

impl Practice {
    pub fn new(board: Board) -> Self {
        Self {
            cursor: Cursor::at_start(&board),
            board,
            adviser: Adviser::default(),
            refusal: None,
        }
    }

    /// The move that `action` asks for, if it is not one for the coach or the cursor.
    pub fn act(&mut self, action: Action) -> Option<Move> {
        self.refusal = None;
        if self.adviser.act(action, &self.board, &mut self.cursor) {
            None
        } else {
            self.cursor.act(action, &self.board)
        }
    }

    pub fn attempt(&mut self, made: Move) -> Attempt {
        let verdict = judge(&self.board, made);
        let subject = if matches!(made, Move::Chord(_)) {
            "a cell that this chord would dig"
        } else {
            "that cell"
        };
        self.refusal = match verdict {
            None | Some(Verdict::Proven) => None,
            Some(Verdict::CertainMine(mine)) => {
                self.adviser
                    .explain(&self.board, self.cursor.pos, Some(mine));
                Some(format!("There is a mine in {subject}."))
            }
            Some(Verdict::NeedlessGuess { odds } | Verdict::ForcedGuess { odds, .. }) => {
                Some(format!(
                    "Nothing proves {subject} safe: it has a {} chance of a mine.",
                    words::percent(odds)
                ))
            }
            Some(Verdict::Unclear) => Some(format!("Nothing proves {subject} safe.")),
        };
        if self.refusal.is_some() {
            return Attempt::Refused;
        }
        if self.board.play(made) {
            self.adviser.follow(made, &self.board);
        } else if self.board.cell(made.pos()) == Cell::Dug(0) {
            self.refusal = Some("That cell is open. Move to a hidden one.".to_owned());
        }
        verdict.map_or(Attempt::Other, |_| Attempt::Proven)
    }

    /// `keys` come after those for playing.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        cx: &Context,
        mut status: Vec<Span<'static>>,
        notes: Vec<Note>,
        keys: &[KeyHint],
    ) {
        status.extend(
            super::round::status_fields(&self.board, None, 0)
                .into_iter()
                .take(1),
        );
        let heading = Vec::from_iter(
            self.refusal
                .as_ref()
                .map(|refusal| Note::styled(refusal, canvas.theme.notice)),
        );
        let keys = if keys.iter().any(|hint| hint.is_for(Action::Dig)) {
            keys.to_vec()
        } else {
            [
                &[
                    KeyHint::MOVE,
                    key(Action::Dig, "dig"),
                    key(Action::Flag, "flag"),
                    key(Action::Hint, "hint"),
                ],
                keys,
            ]
            .concat()
        };
        self.adviser.draw(
            canvas,
            cx,
            Scene {
                board: &self.board,
                cursor: &self.cursor,
                status,
                heading,
                notes,
                keys,
            },
        );
    }
}
