//! A puzzle from one of the player's games. If it is missed, it comes once more, turned another way.

use super::attempt::{Attempt, Turn};
use super::source::{PuzzleSource, Recipe};
use crate::coach::Cause;
use crate::game::screens::Context;
use crate::store::{Mistake, Write};
use crate::ui::words::count;
use crate::ui::{Canvas, Note};

pub struct OwnMistake {
    mistake: Mistake,
    tries: u32,
    is_wanted: bool,
    /// The days until it comes back, once it is solved with no miss.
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
        std::mem::take(&mut self.is_wanted).then(|| {
            self.tries += 1;
            let (mistake, choice) = (self.mistake.clone(), cx.random());
            Box::new(move || Some(mistake.puzzle()?.turned(choice))) as Recipe
        })
    }

    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        self.is_wanted = self.tries == 1 && turn == Turn::Solved && !attempt.is_clean();
        match turn {
            Turn::Skipped => self.mistake.put_off(cx.today()),
            _ if !attempt.is_decided_by(turn) => return,
            Turn::Solved => self.gap = Some(self.mistake.solve(cx.today())),
            _ if self.tries == 1 => self.mistake.miss(cx.today()),
            _ => self.mistake.put_off(cx.today()),
        }
        cx.profile.write(Write::Puzzle(self.mistake.clone()));
    }

    fn notes(&self, attempt: &Attempt, canvas: &Canvas<'_>, _: &Context) -> Vec<Note> {
        if !attempt.is_over {
            let origin = match self.mistake.cause {
                _ if attempt.first_dig_ms.is_some() => "",
                _ if self.tries > 1 => "Here it is once more, turned. ",
                Cause::Loss => "You lost a game here. ",
                Cause::Guess => "You guessed here, with no need. ",
                Cause::Thought => "You paused for long here. ",
            };
            return vec![Note::plain(origin.to_owned() + &attempt.task())];
        }
        let verdict = match self.gap {
            Some(days) => {
                let days = count(days.unsigned_abs(), "day", "days");
                Note::styled(
                    format!("Right! It comes back in {days}."),
                    canvas.theme.good,
                )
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
