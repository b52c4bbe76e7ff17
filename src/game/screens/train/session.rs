//! Today's practice: the puzzles from the player's own games that are due, and then drills, for
//! about five minutes. A puzzle that is missed comes back in the same sitting, and one that is
//! solved after some days.

use std::collections::VecDeque;

use super::attempt::{Attempt, Turn};
use super::ladder::Ladder;
use super::supply::Supply;
use crate::board::Board;
use crate::coach::{Cause, Puzzle, Topic};
use crate::game::board_view::BoardView;
use crate::game::screens::{Context, Nav, Screen, View};
use crate::input::Action;
use crate::round::Clock;
use crate::store::{Mistake, PracticeDay, Training, Write};
use crate::ui::words::count;
use crate::ui::{Canvas, KeyHint, Note, key};

/// How many others come before a missed puzzle comes back.
const OTHERS_BETWEEN: usize = 3;
/// It ends after so many positions, or with the one during which this time is up.
const POSITIONS: u32 = 15;
const LENGTH_MS: u64 = 300_000;
/// The rest are drills, however many puzzles are due.
const MOST_MISTAKES: usize = 8;
/// A position that takes longer was left for a break, which does not count towards the time.
const LONGEST_POSITION_MS: u64 = 60_000;

/// What a day's practice has beside its puzzles.
struct Day {
    ladder: Ladder,
    supply: Supply,
    so_far: PracticeDay,
}

/// The position that is on the screen.
struct Task {
    /// `None` for a drill.
    mistake: Option<Mistake>,
    topic: Topic,
    attempt: Attempt,
    clock: Clock,
    /// The time to its first dig.
    thought_ms: Option<u64>,
    /// The days until the puzzle comes back, once it is solved at the first try.
    gap: Option<i32>,
}

pub struct Session {
    /// `None` once the day's practice is done.
    task: Option<Task>,
    waiting: VecDeque<Mistake>,
    day: Option<Day>,
}

fn drill(topic: Topic, cx: &mut Context) -> impl FnOnce() -> Option<Puzzle> + use<> {
    let seed = cx.random();
    move || Puzzle::drill(topic, seed)
}

impl Session {
    pub fn of_today(training: &Training, cx: &mut Context) -> Nav {
        let mut ladder = Ladder::new(training);
        let stored = cx.snapshot().progress.practice(cx.today());
        let day = Day {
            supply: Supply::of(drill(ladder.next(), cx)),
            ladder,
            so_far: Some(stored).filter(|day| !day.is_done).unwrap_or_default(),
        };
        let due = training.due(cx.today()).into_iter().take(MOST_MISTAKES);
        Self::open(due.collect(), Some(day), cx)
    }

    /// With nothing but these.
    pub fn of_mistakes(mistakes: Vec<Mistake>, cx: &mut Context) -> Nav {
        Self::open(mistakes.into(), None, cx)
    }

    fn open(waiting: VecDeque<Mistake>, day: Option<Day>, cx: &mut Context) -> Nav {
        let mut session = Self {
            task: None,
            waiting,
            day,
        };
        session.task = session.next_task(cx);
        match session.task {
            Some(_) => Nav::open(Screen::Session(session)),
            None => Nav::Stay,
        }
    }

    fn next_task(&mut self, cx: &mut Context) -> Option<Task> {
        let mistake = self.waiting.pop_front();
        let puzzle = match (&mistake, &mut self.day) {
            (Some(mistake), _) => mistake.puzzle()?.turned(cx.random()),
            (None, day) => {
                let day = day.as_mut()?;
                day.supply.take(drill(day.ladder.next(), cx))?
            }
        };
        Some(Task {
            mistake,
            topic: puzzle.topic,
            attempt: Attempt::on(puzzle.board(), Puzzle::DIGS),
            clock: Clock::Ready,
            thought_ms: None,
            gap: None,
        })
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        let is_done = self.day.as_ref().is_some_and(|day| day.so_far.is_done);
        self.task = (!is_done).then(|| self.next_task(cx)).flatten();
        if self.task.is_some() || is_done {
            Nav::Stay
        } else {
            Nav::Back
        }
    }

    fn try_it(&mut self, action: Action, cx: &mut Context) -> Option<()> {
        let task = self.task.as_mut()?;
        let was_clean = task.attempt.is_clean;
        let turn = task.attempt.act(action, cx)?;
        let ms = *task.thought_ms.get_or_insert(task.clock.ms(cx.now));
        if let Some(day) = self.day.as_mut().filter(|_| turn == Turn::Solved) {
            day.ladder.hear(was_clean);
            let so_far = &mut day.so_far;
            so_far.solved += 1;
            so_far.at_first_try += u32::from(was_clean);
            so_far.ms += task.clock.ms(cx.now).min(LONGEST_POSITION_MS);
            so_far.is_done = so_far.solved >= POSITIONS || so_far.ms >= LENGTH_MS;
            let today = cx.today();
            cx.profile.write(Write::Practised(today, *so_far));
        }
        match (turn, &mut task.mistake) {
            _ if !was_clean || turn == Turn::Found => {}
            (Turn::Solved, None) => cx.profile.write(Write::Drilled {
                topic: task.topic.key(),
                streak: 1,
                ms,
            }),
            (Turn::Solved, Some(mistake)) => {
                task.gap = Some(mistake.solve(cx.today()));
                cx.profile.write(Write::Puzzle(mistake.clone()));
            }
            (_, Some(mistake)) => {
                mistake.miss(cx.today());
                self.waiting
                    .insert(OTHERS_BETWEEN.min(self.waiting.len()), mistake.clone());
                cx.profile.write(Write::Puzzle(mistake.clone()));
            }
            (_, None) => {}
        }
        Some(())
    }

    fn draw_end(day: &Day, canvas: &mut Canvas<'_>, cx: &Context) {
        let streak = cx.snapshot().progress.practice_streak(cx.today());
        let notes = [
            Note::styled("Done for today", canvas.theme.good),
            Note::plain(format!(
                "{} of {} at the first try.",
                day.so_far.at_first_try, day.so_far.solved
            )),
            Note::plain(format!("Streak: {}.", count(streak, "day", "days"))),
        ];
        canvas.text_page("Today's practice", &notes, &[key(Action::Dig, "finish")]);
    }
}

impl Task {
    fn notes(&self, canvas: &Canvas<'_>) -> Vec<Note> {
        if !self.attempt.is_solved {
            let origin = match self.mistake.as_ref().map(|mistake| mistake.cause) {
                _ if !self.attempt.is_fresh() => String::new(),
                Some(Cause::Loss) => "You lost a game here. ".to_owned(),
                Some(Cause::Guess) => "You guessed here, with no need. ".to_owned(),
                Some(Cause::Thought) => "You thought long here. ".to_owned(),
                None => format!("This one takes {}. ", self.topic.phrase()),
            };
            return vec![Note::plain(origin + self.attempt.task())];
        }
        let way = Note::plain(format!("The simplest proof took {}.", self.topic.phrase()));
        match (self.gap, &self.mistake) {
            (Some(days), _) => {
                let text = format!(
                    "Right! It comes back in {}.",
                    count(days.unsigned_abs(), "day", "days")
                );
                vec![Note::styled(text, canvas.theme.good), way]
            }
            (None, Some(_)) => vec![Note::plain("Right. It comes back soon."), way],
            (None, None) => vec![Note::styled("Right!", canvas.theme.good)],
        }
    }
}

impl View for Session {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (
            action,
            self.task.as_ref().map(|task| task.attempt.is_solved),
        ) {
            (Action::Back, _) | (Action::Dig, None) => return Nav::Back,
            (Action::New, Some(_)) | (Action::Dig, Some(true)) => return self.go_on(cx),
            _ => self.try_it(action, cx),
        };
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        self.task.as_mut()?.attempt.board_view()
    }

    /// The clock starts here, so that the time to make a position is not the player's.
    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let Some(task) = &mut self.task {
            task.clock.start(cx.now);
        }
        Nav::Stay
    }

    fn show(&mut self, cx: &mut Context) {
        if let Some(task) = &mut self.task {
            task.clock.set_running(true, cx.now);
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        if let Some(task) = &mut self.task {
            task.clock.set_running(false, cx.now);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let Some(task) = &self.task else {
            return self
                .day
                .iter()
                .for_each(|day| Self::draw_end(day, canvas, cx));
        };
        let practice = &task.attempt.practice;
        let title = if self.day.is_some() {
            "Today's practice"
        } else {
            "Your mistake"
        };
        let mut status = practice.status(title.to_owned());
        status.figures.extend(
            self.day
                .as_ref()
                .map(|day| ("Solved", format!("{}/{POSITIONS}", day.so_far.solved))),
        );
        let first_key = match (
            task.attempt.is_solved,
            self.waiting.is_empty() && self.day.is_none(),
        ) {
            (false, _) => key(Action::New, "skip"),
            (true, false) => key(Action::Dig, "next"),
            (true, true) => key(Action::Dig, "finish"),
        };
        practice.draw(
            canvas,
            status,
            task.notes(canvas),
            &[first_key, KeyHint::BACK],
        );
    }
}
