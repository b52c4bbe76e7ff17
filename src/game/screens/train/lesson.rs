//! One lesson.

use super::practice::{Practice, Ruling};
use crate::board::{Board, Cell, Move};
use crate::coach::{Lesson, LessonTask};
use crate::formats::layout_text;
use crate::game::board_view::BoardView;
use crate::game::screens::{Context, Help, Nav, Screen, View};
use crate::input::Action;
use crate::store::Write;
use crate::ui::{Canvas, KeyHint, Note, key};

pub struct LessonScreen {
    index: usize,
    lesson: Lesson,
    practice: Practice,
    clicks: u32,
}

impl LessonScreen {
    /// `None` after the last lesson.
    pub fn new(index: usize) -> Option<Self> {
        let lesson = *Lesson::ALL.get(index)?;
        Some(Self {
            index,
            lesson,
            practice: Practice::new(Board::new(layout_text::read(lesson.text).ok()?)),
            clicks: 0,
        })
    }

    fn is_cleared(&self) -> bool {
        self.practice.board.outcome().is_some()
    }

    fn is_done(&self) -> bool {
        let board = &self.practice.board;
        match self.lesson.task() {
            LessonTask::Clear | LessonTask::Chord => self.is_cleared(),
            LessonTask::Clicks(most) => self.is_cleared() && self.clicks <= most,
            LessonTask::Flag => board
                .grid()
                .cells()
                .all(|pos| (board.cell(pos) == Cell::Flagged) == board.layout().is_mine(pos)),
        }
    }

    fn attempt(&mut self, made: Option<Move>, cx: &mut Context) {
        let Some(made) = made else {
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
            _ => self.clicks += u32::from(self.practice.attempt(made) != Ruling::Refused),
        }
        if self.is_done() {
            self.practice.view.overlays.clear();
            cx.profile.write(Write::Lesson(self.lesson.id));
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
            Action::Dig if self.is_cleared() => return Self::go_to(self.index),
            _ if self.is_done() || self.is_cleared() => {}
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
        } else if self.is_cleared() {
            let text = format!("That took {} clicks.", self.clicks);
            (
                vec![Note::styled(text, canvas.theme.notice), words("way")],
                [
                    key(Action::Dig, "again"),
                    key(Action::New, "skip"),
                    KeyHint::BACK,
                ],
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
        let mut status = self.practice.status(title);
        if let LessonTask::Clicks(most) = self.lesson.task() {
            status
                .figures
                .push(("Clicks", format!("{}/{most}", self.clicks)));
        }
        self.practice.draw(canvas, status, notes, &keys);
    }
}
