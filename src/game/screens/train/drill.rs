//! One position after another, each solved by one technique.

use super::practice::{Practice, Ruling};
use crate::board::{Board, Move};
use crate::coach::drill;
use crate::game::board_view::BoardView;
use crate::game::screens::{Context, Help, Nav, Screen, View};
use crate::input::Action;
use crate::solver::Technique;
use crate::ui::{Canvas, KeyHint, Note, key};

pub struct DrillScreen {
    technique: Technique,
    practice: Practice,
    streak: u32,
    best: u32,
    /// Whether this position can still lengthen the streak: no help and no wrong dig so far.
    counts: bool,
    solved: bool,
}

impl DrillScreen {
    pub fn new(technique: Technique, cx: &mut Context) -> Option<Self> {
        let best = cx
            .profile
            .progress()
            .drills
            .get(technique.name())
            .copied()
            .unwrap_or(0);
        Some(Self {
            technique,
            practice: Practice::new(drill(technique, cx.random())?),
            streak: 0,
            best,
            counts: true,
            solved: false,
        })
    }

    pub fn title(technique: Technique) -> &'static str {
        match technique {
            Technique::Single => "Drill: one number",
            Technique::Pair => "Drill: two numbers",
            Technique::Group => "Drill: many numbers",
            Technique::Count => "Drill: counting",
        }
    }

    #[cfg(test)]
    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    fn next_position(&mut self, cx: &mut Context) {
        if let Some(board) = drill(self.technique, cx.random()) {
            (self.practice, self.counts, self.solved) = (Practice::new(board), true, false);
        }
    }

    fn attempt(&mut self, made: Option<Move>, cx: &mut Context) {
        match made
            .filter(|_| !self.solved)
            .map(|made| self.practice.attempt(made))
        {
            Some(Ruling::Refused) => (self.streak, self.counts) = (0, false),
            Some(Ruling::Proven) => {
                self.solved = true;
                self.practice.view.overlays.clear();
                self.streak += u32::from(self.counts);
                if self.streak > self.best {
                    self.best = self.streak;
                    cx.profile.make_progress(|progress| {
                        progress.reach_streak(self.technique.name(), self.best)
                    });
                }
            }
            Some(Ruling::DugNothing) | None => {}
        }
    }
}

impl View for DrillScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Help => return Nav::open(Screen::Help(Help::minesweeper())),
            Action::Dig | Action::New if self.solved => self.next_position(cx),
            Action::New => {
                self.streak = 0;
                self.next_position(cx);
            }
            _ if self.solved => {}
            _ => {
                let made = self.practice.act(action, cx);
                self.counts &= !self.practice.view.overlays.is_showing();
                self.attempt(made, cx);
            }
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.practice.view, &self.practice.board))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let mut status = self.practice.status(Self::title(self.technique).to_owned());
        status.figures = vec![
            ("Streak", self.streak.to_string()),
            ("Best", self.best.to_string()),
        ];
        let (note, first_key) = match (self.solved, self.counts) {
            (false, _) => (
                Note::plain("Dig one cell that you can prove safe."),
                key(Action::New, "skip"),
            ),
            (true, true) => (
                Note::styled("Right!", canvas.theme.good),
                key(Action::Dig, "next"),
            ),
            (true, false) => (
                Note::plain("Right. Only a first try without help adds to the streak."),
                key(Action::Dig, "next"),
            ),
        };
        self.practice
            .draw(canvas, status, vec![note], &[first_key, KeyHint::BACK]);
    }
}
