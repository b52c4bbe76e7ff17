//! A board on which a dig without proof is explained, and never made. Lessons and puzzles use it.

use crate::board::{Board, Cell, Move};
use crate::coach::{Risk, Verdict, judge};
use crate::game::Context;
use crate::game::board_view::{BoardView, Response, Role, Scene};
use crate::input::Action;
use crate::ui::{Canvas, Note, Status, words};

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Proven,
    Refused,
    DugNothing,
}

pub struct Practice {
    pub board: Board,
    pub view: BoardView,
    /// Why the last move was not made.
    pub refusal: Option<String>,
}

impl Practice {
    pub fn new(board: Board) -> Self {
        Self {
            view: BoardView::new(Role::Playing, &board),
            board,
            refusal: None,
        }
    }

    /// The move that `action` asks for, if it is not one for the coach or the cursor.
    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Move> {
        self.refusal = None;
        match self.view.act(action, &self.board, cx) {
            Response::Play(made) => Some(made),
            Response::Help | Response::Nothing => None,
        }
    }

    pub fn attempt(&mut self, made: Move) -> Ruling {
        let verdict = judge(&self.board, made);
        let subject = if matches!(made, Move::Chord(_)) {
            "a cell that this chord would dig"
        } else {
            "that cell"
        };
        self.refusal = match verdict {
            None | Some(Verdict::Proven) => None,
            Some(Verdict::CertainMine(mine)) => {
                self.view
                    .overlays
                    .explain(&self.board, self.view.cursor.pos, Some(mine));
                Some(format!("There is a mine in {subject}."))
            }
            Some(_) => Some(match Risk::of(&self.board, made) {
                Some(Risk { odds, .. }) => format!(
                    "Nothing proves {subject} safe: it has {} of a mine.",
                    words::a_chance(odds)
                ),
                None => format!("Nothing proves {subject} safe."),
            }),
        };
        if self.refusal.is_some() {
            return Ruling::Refused;
        }
        if self.board.play(made) {
            self.view.overlays.follow(made, &self.board);
        } else if self.board.cell(made.pos()) == Cell::Dug(0) {
            self.refusal = Some("That cell is open. Move to a hidden one.".to_owned());
        }
        verdict.map_or(Ruling::DugNothing, |_| Ruling::Proven)
    }

    pub fn status(&self, title: String) -> Status {
        Status {
            title,
            is_title_needed: true,
            dug: None,
            ..Status::of(&self.board)
        }
    }

    /// Shows the simplest proof near a dig that was refused, unless the proof of a mine is shown already.
    pub fn show_the_way(&mut self, made: Move) {
        if !self.view.overlays.is_showing() {
            self.view.overlays.explain(&self.board, made.pos(), None);
        }
        self.view.overlays.is_pinned = true;
    }

    pub fn scene(&self, canvas: &Canvas<'_>, status: Status, notes: Vec<Note>) -> Scene<'_> {
        let refusal = self
            .refusal
            .as_ref()
            .map(|refusal| Note::styled(canvas.keymap.fill_in(refusal), canvas.theme.notice));
        Scene {
            heading: Vec::from_iter(refusal),
            notes,
            ..Scene::new(&self.board, status)
        }
    }
}
