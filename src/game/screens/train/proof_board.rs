//! A board on which a dig without proof is explained, and never made.

use crate::board::{Board, Cell, Move, Pos};
use crate::coach::{Idea, Risk, Verdict, explain_cell, judge};
use crate::game::Context;
use crate::game::board_view::{BoardView, Response, Role, Scene};
use crate::input::Action;
use crate::solver::analyse;
use crate::ui::{Canvas, Note, Status, words};

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Proven,
    Refused,
    DugNothing,
}

pub struct ProofBoard {
    pub board: Board,
    pub view: BoardView,
    /// Why the last move was not made.
    pub refusal: Option<String>,
    /// The latest idea that the player can be expected to know.
    level: Idea,
}

impl ProofBoard {
    pub fn new(board: Board, level: Idea) -> Self {
        Self {
            level,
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
            Some(Verdict::CertainMine(mine)) if !self.is_at_its_level(mine) => Some(format!(
                "Nothing proves {subject} safe. {{hint}} shows where to look."
            )),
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

    /// Where flags are the task, they need a proof as digs do.
    pub fn attempt_flag(&mut self, pos: Pos) -> Ruling {
        let is_proven =
            || analyse(&self.board.position()).is_ok_and(|it| it.odds(pos) == Some(1.0));
        if self.board.cell(pos) == Cell::Normal && !is_proven() {
            self.refusal = Some(
                "Nothing proves a mine in that cell. {hint} shows one that is proven.".to_owned(),
            );
            return Ruling::Refused;
        }
        self.attempt(Move::Flag(pos))
    }

    /// Whether the simplest proof for `cell` needs no idea that is still to come.
    fn is_at_its_level(&self, cell: Pos) -> bool {
        let idea = || Idea::of_proof(explain_cell(&self.board, cell)?.steps());
        self.level == Idea::Counting || idea().is_some_and(|idea| idea <= self.level)
    }

    pub fn has_a_move_at_its_level(&self) -> bool {
        analyse(&self.board.position())
            .is_ok_and(|it| it.safe().any(|cell| self.is_at_its_level(cell)))
    }

    /// `None` while a flag is wrong, which the usual hint points out.
    pub fn hint_at_a_mine(&mut self) -> Option<()> {
        let analysis = analyse(&self.board.position()).ok()?;
        let is_flagged = |&pos: &Pos| self.board.cell(pos) == Cell::Flagged;
        let mine = analysis.mines().find(|pos| !is_flagged(pos))?;
        if analysis.safe().any(|pos| is_flagged(&pos)) {
            return None;
        }
        (self.refusal, self.view.cursor.pos) = (None, mine);
        self.view.overlays.explain(&self.board, mine, Some(mine));
        Some(())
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
            .map(|refusal| Note::styled(canvas.keymap.fill_in(refusal), canvas.theme.warning));
        Scene {
            heading: Vec::from_iter(refusal),
            notes,
            ..Scene::new(&self.board, status)
        }
    }
}
