//! One puzzle after another, each solved by one technique or pattern, against the clock.

use super::attempt::{Attempt, Turn};
use super::source::{PuzzleSource, Recipe};
use crate::coach::{Puzzle, Topic};
use crate::game::screens::Context;
use crate::store::Write;
use crate::ui::words::{clock, or_dash, seconds};
use crate::ui::{Canvas, Note};

pub struct Drill {
    topic: Topic,
    streak: u32,
}

impl Drill {
    pub fn new(topic: Topic) -> Self {
        Self { topic, streak: 0 }
    }
}

impl PuzzleSource for Drill {
    fn title(&self) -> String {
        format!("Drill: {}", self.topic.title().to_lowercase())
    }

    fn next(&mut self, cx: &mut Context) -> Option<Recipe> {
        let (topic, seed) = (self.topic, cx.random());
        Some(Box::new(move || Puzzle::drill(topic, seed)))
    }

    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        match (turn, attempt.first_dig_ms) {
            (Turn::Solved, Some(ms)) if attempt.is_clean() => {
                self.streak += 1;
                cx.profile.write(Write::Drilled {
                    topic: self.topic.key(),
                    streak: self.streak,
                    ms,
                });
            }
            (Turn::Missed | Turn::Skipped, _) => self.streak = 0,
            _ => {}
        }
    }

    fn figures(&self, attempt: &Attempt, cx: &Context) -> Vec<(&'static str, String)> {
        let best = cx
            .snapshot()
            .progress
            .drills
            .get(&self.topic.key())
            .copied();
        let mean_ms = cx.snapshot().training.in_drills(self.topic).mean_ms();
        vec![
            (
                "Time",
                clock(attempt.first_dig_ms.unwrap_or(attempt.clock.ms(cx.now))),
            ),
            ("Streak", self.streak.to_string()),
            ("Best", best.unwrap_or(0).max(self.streak).to_string()),
            ("Average", or_dash(mean_ms, seconds)),
        ]
    }

    fn notes(&self, attempt: &Attempt, canvas: &Canvas<'_>, _: &Context) -> Vec<Note> {
        vec![match (
            attempt.first_dig_ms.filter(|_| attempt.is_over),
            attempt.is_clean(),
        ) {
            (None, _) => Note::plain(attempt.task()),
            (Some(ms), true) => Note::styled(format!("Right! {}", seconds(ms)), canvas.theme.good),
            _ => {
                Note::plain("Right. Only a first try without help is timed and adds to the streak.")
            }
        }]
    }
}
