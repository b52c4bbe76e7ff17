//! Puzzles from the player's own games. One that is missed comes back in the same sitting, and one
//! that is solved after some days.

use std::collections::VecDeque;

use super::attempt::{Attempt, TASK, Turn};
use crate::board::Board;
use crate::coach::{Cause, Topic};
use crate::game::board_view::BoardView;
use crate::game::screens::{Context, Help, Nav, Screen, View};
use crate::input::Action;
use crate::store::{Mistake, Write};
use crate::ui::words::count;
use crate::ui::{Canvas, KeyHint, Note, key};

/// How many others come before a missed puzzle comes back.
const OTHERS_BETWEEN: usize = 3;

pub struct Mistakes {
    mistake: Mistake,
    topic: Topic,
    attempt: Attempt,
    /// The days until this one comes back, once it is solved at the first try.
    gap: Option<i32>,
    waiting: VecDeque<Mistake>,
}

impl Mistakes {
    pub fn open(due: Vec<Mistake>, cx: &mut Context) -> Nav {
        Self::first_of(due.into(), cx).map_or(Nav::Stay, |first| Nav::open(Screen::Mistakes(first)))
    }

    fn first_of(mut waiting: VecDeque<Mistake>, cx: &mut Context) -> Option<Self> {
        let mistake = waiting.pop_front()?;
        let puzzle = mistake.puzzle()?.turned(cx.random());
        Some(Self {
            mistake,
            topic: puzzle.topic,
            attempt: Attempt::on(puzzle.board()),
            gap: None,
            waiting,
        })
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        match Self::first_of(std::mem::take(&mut self.waiting), cx) {
            Some(next) => Nav::replace(Screen::Mistakes(next)),
            None => Nav::Back,
        }
    }

    fn try_it(&mut self, action: Action, cx: &mut Context) {
        let was_clean = self.attempt.is_clean;
        match self.attempt.act(action, cx).filter(|_| was_clean) {
            Some(Turn::Solved) => self.gap = Some(self.mistake.solve(cx.today())),
            Some(Turn::Missed(_) | Turn::Helped) => {
                self.mistake.miss(cx.today());
                let place = OTHERS_BETWEEN.min(self.waiting.len());
                self.waiting.insert(place, self.mistake.clone());
            }
            None => return,
        }
        cx.profile.write(Write::Puzzle(self.mistake.clone()));
    }

    fn notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        if !self.attempt.is_solved {
            let origin = match self.mistake.cause {
                Cause::Loss => "You lost a game here.",
                Cause::Guess => "You guessed here, with no need.",
                Cause::Thought => "You thought long here.",
            };
            return vec![Note::plain(format!("{origin} {TASK}"))];
        }
        let way = Note::plain(format!("The simplest proof took {}.", self.topic.phrase()));
        match self.gap {
            Some(days) => {
                let gap = count(days.unsigned_abs(), "day", "days");
                let text = format!("Right! It comes back in {gap}.");
                vec![Note::styled(text, canvas.theme.good), way]
            }
            None => vec![Note::plain("Right. It comes back soon."), way],
        }
    }
}

impl View for Mistakes {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Help => return Nav::open(Screen::Help(Help::minesweeper())),
            Action::New => return self.go_on(cx),
            Action::Dig if self.attempt.is_solved => return self.go_on(cx),
            _ => self.try_it(action, cx),
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        self.attempt.board_view()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let practice = &self.attempt.practice;
        let mut status = practice.status("Your mistakes".to_owned());
        status.figures = vec![("To come", self.waiting.len().to_string())];
        let first_key = match (self.attempt.is_solved, self.waiting.is_empty()) {
            (false, _) => key(Action::New, "skip"),
            (true, false) => key(Action::Dig, "next"),
            (true, true) => key(Action::Dig, "finish"),
        };
        practice.draw(
            canvas,
            status,
            self.notes(canvas),
            &[first_key, KeyHint::BACK],
        );
    }
}
