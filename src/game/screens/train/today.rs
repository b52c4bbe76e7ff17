//! Today's practice: the puzzles from the player's own games that are due, and then drills, for
//! about five minutes.

use super::attempt::{Attempt, Turn};
use super::ladder::Ladder;
use super::source::{PuzzleSource, Recipe};
use super::{Drill, OwnMistake};
use crate::game::screens::Context;
use crate::input::{Action, Command, key};
use crate::store::{Mistake, PracticeDay, Write};
use crate::ui::words::count;
use crate::ui::{Note, Theme};

/// It ends after so many puzzles, or with the one during which this time is up.
const PUZZLES: u32 = 15;
const LENGTH_MS: u64 = 300_000;
/// The rest are drills, however many puzzles are due.
const MOST_MISTAKES: usize = 8;
/// A puzzle that takes longer was left for a break, which does not count towards the time.
const LONGEST_PUZZLE_MS: u64 = 60_000;

pub struct Today {
    due: std::vec::IntoIter<Mistake>,
    ladder: Ladder,
    mistake: Option<OwnMistake>,
    drill: Drill,
    so_far: PracticeDay,
}

impl Today {
    pub fn new(cx: &Context) -> Self {
        let (snapshot, today) = (cx.snapshot(), cx.today());
        let mut due = snapshot.training.due(today);
        due.truncate(MOST_MISTAKES);
        Self {
            due: due.into_iter(),
            ladder: Ladder::new(&snapshot.training),
            mistake: None,
            drill: Drill::new(crate::solver::Technique::Single.into()),
            so_far: Some(snapshot.progress.practice(today))
                .filter(|day| !day.is_done)
                .unwrap_or_default(),
        }
    }
}

impl PuzzleSource for Today {
    fn title(&self) -> String {
        "Today's practice".to_owned()
    }

    fn next(&mut self, cx: &mut Context) -> Option<Recipe> {
        if self.so_far.is_done {
            return None;
        }
        if let Some(again) = self.mistake.as_mut().and_then(|it| it.next(cx)) {
            return Some(again);
        }
        self.mistake = self.due.next().map(OwnMistake::new);
        self.mistake
            .as_mut()
            .and_then(|it| it.next(cx))
            .or_else(|| {
                self.drill = Drill::new(self.ladder.next());
                self.drill.next(cx)
            })
    }

    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        match &mut self.mistake {
            Some(mistake) => mistake.record(turn, attempt, cx),
            None => self.drill.record(turn, attempt, cx),
        }
        if turn == Turn::Solved {
            self.ladder.record(attempt.slips == 0);
            let so_far = &mut self.so_far;
            so_far.solved += 1;
            so_far.at_first_try += u32::from(attempt.slips == 0);
            so_far.ms += attempt.clock.ms(cx.now).min(LONGEST_PUZZLE_MS);
            so_far.is_done = so_far.solved >= PUZZLES || so_far.ms >= LENGTH_MS;
            cx.profile.write(Write::Practised(cx.today(), *so_far));
        }
    }

    fn figures(&self, _: &Attempt, _: &Context) -> Vec<(&'static str, String)> {
        vec![("Solved", format!("{}/{PUZZLES}", self.so_far.solved))]
    }

    fn notes(&self, attempt: &Attempt, theme: &Theme) -> Vec<Note> {
        match &self.mistake {
            Some(mistake) => mistake.notes(attempt, theme),
            None if attempt.first_dig_ms.is_none() => {
                vec![Note::plain(format!(
                    "This one takes {}. {}",
                    attempt.topic.phrase(),
                    attempt.task()
                ))]
            }
            None => self.drill.notes(attempt, theme),
        }
    }

    fn summary(&self, theme: &Theme, cx: &Context) -> Vec<Note> {
        let streak = cx.snapshot().progress.practice_streak(cx.today());
        vec![
            Note::styled("Done for today", theme.good),
            Note::plain(format!(
                "{} of {} at the first try.",
                self.so_far.at_first_try, self.so_far.solved
            )),
            Note::plain(format!("Streak: {}.", count(streak, "day", "days"))),
        ]
    }

    fn offers(&self, _: &Context) -> Vec<Command> {
        vec![key(Action::Dig, "finish", "Go back")]
    }
}
