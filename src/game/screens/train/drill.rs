//! One position after another, each solved by one technique or pattern, against the clock.

use super::attempt::{Attempt, Turn};
use super::supply::Supply;
use crate::board::Board;
use crate::coach::{Puzzle, Topic};
use crate::game::board_view::BoardView;
use crate::game::screens::{Activity, Answer, Context, Nav, Needs, Screen, View};
use crate::input::Action;
use crate::round::Clock;
use crate::store::Write;
use crate::ui::words::{clock, or_dash, seconds};
use crate::ui::{Canvas, KeyHint, Note, key};

pub struct DrillScreen {
    topic: Topic,
    attempt: Attempt,
    supply: Supply,
    clock: Clock,
    streak: u32,
    best: u32,
}

impl DrillScreen {
    pub fn open(topic: Topic, cx: &mut Context) -> Nav {
        let Some(puzzle) = position(topic, cx)() else {
            return Nav::Stay;
        };
        let best = cx.snapshot().progress.drills.get(&topic.key()).copied();
        Nav::open(Screen::Drill(Self {
            topic,
            attempt: Attempt::on(puzzle.board(), Puzzle::DIGS),
            supply: Supply::of(position(topic, cx)),
            clock: Clock::Ready,
            streak: 0,
            best: best.unwrap_or(0),
        }))
    }

    fn next_position(&mut self, cx: &mut Context) {
        if let Some(puzzle) = self.supply.take(position(self.topic, cx)) {
            (self.attempt, self.clock) = (Attempt::on(puzzle.board(), Puzzle::DIGS), Clock::Ready);
        }
    }

    fn count_solved(&mut self, cx: &mut Context) {
        self.streak += 1;
        self.best = self.best.max(self.streak);
        let (topic, streak, ms) = (self.topic.key(), self.streak, self.clock.ms(cx.now));
        cx.profile.write(Write::Drilled { topic, streak, ms });
    }
}

fn position(topic: Topic, cx: &mut Context) -> impl FnOnce() -> Option<Puzzle> + use<> {
    let seed = cx.random();
    move || Puzzle::drill(topic, seed)
}

impl View for DrillScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Dig if self.attempt.is_solved => self.next_position(cx),
            Action::New => return self.answer(Answer::NewGame, cx),
            Action::Pause => return Nav::Pause,
            _ => match self.attempt.act(action, cx) {
                Some(Turn::Solved) => {
                    self.clock.set_running(false, cx.now);
                    if self.attempt.is_clean {
                        self.count_solved(cx);
                    }
                }
                // The first dig is the one that takes the topic, and so the one that is timed.
                Some(Turn::Found) => self.clock.set_running(false, cx.now),
                Some(Turn::Missed(_)) => self.streak = 0,
                Some(Turn::Helped) | None => {}
            },
        }
        Nav::Stay
    }

    /// To skip a position ends the streak.
    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        if !self.attempt.is_solved {
            self.streak = 0;
        }
        self.next_position(cx);
        Nav::Stay
    }

    fn needs(&self) -> Needs {
        Needs {
            activity: match self.attempt.is_solved {
                true => Activity::NoGame,
                false => Activity::Running,
            },
            ..Needs::default()
        }
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        self.attempt.board_view()
    }

    /// The clock starts here, so that the time to make a position is not the player's.
    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.clock.start(cx.now);
        cx.tick_with(self.clock);
        Nav::Stay
    }

    fn show(&mut self, cx: &mut Context) {
        self.clock.set_running(self.attempt.is_fresh(), cx.now);
    }

    fn hide(&mut self, cx: &mut Context) {
        self.clock.set_running(false, cx.now);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let (practice, ms) = (&self.attempt.practice, self.clock.ms(cx.now));
        let mut status = practice.status(format!("Drill: {}", self.topic.title().to_lowercase()));
        status.figures = vec![
            ("Time", clock(ms)),
            ("Streak", self.streak.to_string()),
            ("Best", self.best.to_string()),
            (
                "Average",
                or_dash(
                    cx.snapshot().training.in_drills(self.topic).mean_ms(),
                    seconds,
                ),
            ),
        ];
        let (note, first_key) = match (self.attempt.is_solved, self.attempt.is_clean) {
            (false, _) => (Note::plain(self.attempt.task()), key(Action::New, "skip")),
            (true, true) => (
                Note::styled(format!("Right! {}", seconds(ms)), canvas.theme.good),
                key(Action::Dig, "next"),
            ),
            (true, false) => (
                Note::plain(
                    "Right. Only a first try without help is timed and adds to the streak.",
                ),
                key(Action::Dig, "next"),
            ),
        };
        practice.draw(canvas, status, vec![note], &[first_key, KeyHint::BACK]);
    }
}
