//! One lesson.

use super::practice::Practice;
use crate::board::{Board, Cell, Move};
use crate::coach::{Lesson, LessonTask};
use crate::formats::layout_text;
use crate::game::board_view::BoardView;
use crate::game::screens::{Context, Help, Nav, Screen, View};
use crate::input::Action;
use crate::ui::{Canvas, KeyHint, Note, key};

pub struct LessonScreen {
    index: usize,
    lesson: Lesson,
    practice: Practice,
}

impl LessonScreen {
    /// `None` after the last lesson.
    pub fn new(index: usize) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        Some(Self {
            index,
            lesson,
            practice: Practice::new(Board::new(layout_text::read(lesson.text).ok()?)),
        })
    }

    fn is_done(&self) -> bool {
        let board = &self.practice.board;
        match self.lesson.task() {
            LessonTask::Clear | LessonTask::Chord => board.outcome().is_some(),
            LessonTask::Flag => board
                .grid()
                .cells()
                .all(|pos| (board.cell(pos) == Cell::Flagged) == board.layout().is_mine(pos)),
        }
    }

    fn attempt(&mut self, made: Option<Move>, cx: &mut Context) {
        let Some(made) = made.filter(|_| !self.is_done()) else {
            return;
        };
        let digs = !self.practice.board.cells_dug_by(made).is_empty();
        match (self.lesson.task(), made) {
            (LessonTask::Flag, _) if digs => {
                self.practice.refusal = Some("This lesson needs flags only.".to_owned())
            }
            (LessonTask::Chord, Move::Dig(_)) if digs => {
                self.practice.refusal = Some("In this lesson, dig on numbers only.".to_owned())
            }
            _ => {
                self.practice.attempt(made);
            }
        }
        if self.is_done() {
            self.practice.view.overlays.clear();
            cx.profile
                .make_progress(|progress| progress.lessons.extend([self.lesson.id.to_owned()]));
        }
    }

    fn go_to(index: usize) -> Nav {
        Self::new(index).map_or(Nav::Back, |lesson| Nav::replace(Screen::Lesson(lesson)))
    }
}

impl View for LessonScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Help => return Nav::open(Screen::Help(Help::minesweeper())),
            Action::Retry => return Self::go_to(self.index),
            Action::New => return Self::go_to(self.index + 1),
            Action::Dig if self.is_done() => return Self::go_to(self.index + 1),
            _ if self.is_done() => {}
            _ => {
                let made = self.practice.act(action, cx);
                self.attempt(made, cx);
            }
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.practice.view, &self.practice.board))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let title = format!(
            "{}/{} {}",
            self.index + 1,
            Lesson::ALL.len(),
            self.lesson.field("title")
        );
        let words = |field| Note::plain(canvas.keymap.fill_in(&self.lesson.field(field)));
        let (notes, keys) = if self.is_done() {
            let next = key(
                Action::Dig,
                if self.index + 1 < Lesson::ALL.len() {
                    "next lesson"
                } else {
                    "finish"
                },
            );
            (
                vec![Note::styled("Well done", canvas.theme.good), words("after")],
                [next, key(Action::Retry, "again"), KeyHint::BACK],
            )
        } else {
            (
                vec![words("words")],
                [
                    key(Action::Retry, "restart"),
                    key(Action::New, "skip"),
                    KeyHint::BACK,
                ],
            )
        };
        self.practice
            .draw(canvas, self.practice.status(title), notes, &keys);
    }
}
