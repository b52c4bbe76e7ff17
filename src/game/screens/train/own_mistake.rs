//! A puzzle from one of the player's games. If it is missed, it comes once more, turned another way.

use super::attempt::{Attempt, Turn};
use super::source::{PuzzleSource, Recipe};
use crate::coach::Cause;
use crate::game::screens::Context;
use crate::store::{Mistake, Write};
use crate::ui::words::count;
use crate::ui::{Note, Theme};

const MOST_TRIES: u32 = 2;

pub struct OwnMistake {
    mistake: Mistake,
    tries: u32,
    /// Whether the last try was missed, or none has been made.
    is_wanted: bool,
    /// The days until it comes back, once it is solved at the first try.
    gap: Option<i32>,
}

impl OwnMistake {
    pub fn new(mistake: Mistake) -> Self {
        Self {
            mistake,
            tries: 0,
            is_wanted: true,
            gap: None,
        }
    }
}

impl PuzzleSource for OwnMistake {
    fn title(&self) -> String {
        "Your mistake".to_owned()
    }

    fn next(&mut self, cx: &mut Context) -> Option<Recipe> {
        if !std::mem::take(&mut self.is_wanted) || self.tries == MOST_TRIES {
            return None;
        }
        self.tries += 1;
        let (mistake, choice) = (self.mistake.clone(), cx.random());
        Some(Box::new(move || Some(mistake.puzzle()?.turned(choice))))
    }

    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        self.is_wanted = attempt.slips > 0 && turn != Turn::Skipped;
        match turn {
            _ if !attempt.is_decided_by(turn) => return,
            Turn::Skipped => return,
            Turn::Solved => self.gap = Some(self.mistake.solve(cx.today())),
            _ => self.mistake.miss(cx.today()),
        }
        cx.profile.write(Write::Puzzle(self.mistake.clone()));
    }

    fn figures(&self, _: &Attempt, _: &Context) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn notes(&self, attempt: &Attempt, theme: &Theme) -> Vec<Note> {
        if !attempt.is_over {
            let origin = match self.mistake.cause {
                _ if attempt.first_dig_ms.is_some() => "",
                Cause::Loss => "You lost a game here. ",
                Cause::Guess => "You guessed here, with no need. ",
                Cause::Thought => "You paused for long here. ",
            };
            return vec![Note::plain(origin.to_owned() + attempt.task())];
        }
        let verdict = match self.gap {
            Some(days) => {
                let days = count(days.unsigned_abs(), "day", "days");
                Note::styled(format!("Right! It comes back in {days}."), theme.good)
            }
            None => Note::plain("Right. It comes back soon."),
        };
        vec![
            verdict,
            Note::plain(format!(
                "The simplest proof took {}.",
                attempt.topic.phrase()
            )),
        ]
    }
}
