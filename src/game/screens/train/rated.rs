//! Endless puzzles that fit the player's rating, with their own mistakes among them. Ten make a day's set.

use super::attempt::{Attempt, Turn};
use super::source::{PuzzleSource, Recipe};
use super::{Drill, OnThePath, OwnMistake, PuzzleScreen};
use crate::coach::{PATH, Puzzle, Topic};
use crate::game::screens::{Context, Nav};
use crate::input::{Action, Command, key};
use crate::store::{Mistake, PracticeDay, PuzzleTry, Write};
use crate::ui::words::count;
use crate::ui::{Canvas, Note};

pub const A_DAYS_SET: u32 = 10;
/// A mistake is left out if it is this much easier than the puzzles that fit.
const FAR_BELOW: i32 = 800;
/// So many fresh puzzles of its kind follow one that was missed.
const FOLLOW_UPS: u32 = 2;
/// The rating's history is drawn with this many bars.
const BARS: usize = 20;

pub struct Rated {
    /// The player's own mistakes that are due, the next one last.
    due: Vec<Mistake>,
    mistake: Option<OwnMistake>,
    /// The puzzle that is shown, and its difficulty.
    puzzle: Option<(Puzzle, i32)>,
    is_retry: bool,
    wants_retry: bool,
    /// The topic that was missed last, and how many more puzzles of it are to come.
    follow_ups: Option<(Topic, u32)>,
    /// How the rating moved with this puzzle.
    change: Option<i32>,
    /// Whether an own mistake comes next. Those and new puzzles take turns.
    is_turn_of_a_mistake: bool,
    has_just_finished_the_set: bool,
}

/// The player's own mistakes that are due and not far below their level.
pub fn due_mistakes(cx: &Context) -> Vec<Mistake> {
    let least = cx.snapshot().rating().fitting_difficulty() - FAR_BELOW;
    let mut due = cx.snapshot().training.due(cx.today());
    due.retain(|mistake| {
        mistake
            .puzzle()
            .is_some_and(|puzzle| puzzle.topic.difficulty() >= least)
    });
    due
}

/// A small chart of the rating, from the first try that is kept to the last.
pub fn rating_history(cx: &Context) -> Option<String> {
    let tries = &cx.snapshot().path.tries;
    let points = Vec::from_iter(
        [tries.first()?.points_before]
            .into_iter()
            .chain(tries.iter().map(|it| it.rating.points())),
    );
    let (low, high, bars) = (
        points.iter().min()?,
        points.iter().max()?,
        points.len().min(BARS),
    );
    let glyphs = cx.look().glyphs.bars;
    let bar = |nth: usize| {
        glyphs[1
            + (7 * (points[nth * (points.len() - 1) / (bars - 1)] - low) / (high - low).max(1))
                as usize]
    };
    let over = count(tries.len() as u64, "puzzle", "puzzles");
    Some(format!(
        "Your rating over {over}: {} {} {}",
        points[0],
        String::from_iter((0..bars).map(bar)),
        points.last()?
    ))
}

fn today(cx: &Context) -> PracticeDay {
    cx.snapshot().progress.practice(cx.today())
}

/// The tries of the set that has just been finished.
fn last_set(cx: &Context) -> &[PuzzleTry] {
    let tries = &cx.snapshot().path.tries;
    &tries[tries.len().saturating_sub(A_DAYS_SET as usize)..]
}

/// The topic of that set that was missed most often, and of those the easiest.
fn weakest(cx: &Context) -> Option<Topic> {
    let missed = last_set(cx).iter().filter(|it| !it.is_solved);
    let misses = |topic: &str| missed.clone().filter(|it| it.topic == topic).count();
    Topic::with_key(
        &missed
            .clone()
            .max_by_key(|it| (misses(&it.topic), -it.difficulty))?
            .topic,
    )
}

impl Rated {
    pub fn new(cx: &Context) -> Self {
        Self {
            due: due_mistakes(cx).into_iter().rev().collect(),
            mistake: None,
            puzzle: None,
            is_retry: false,
            wants_retry: false,
            follow_ups: None,
            change: None,
            is_turn_of_a_mistake: true,
            has_just_finished_the_set: false,
        }
    }

    fn rate(&mut self, is_solved: bool, cx: &mut Context) {
        let Some((Puzzle { topic, .. }, difficulty)) = self.puzzle else {
            return;
        };
        let before = cx.snapshot().rating();
        let rating = before.after(difficulty, is_solved);
        self.change = Some(rating.points() - before.points());
        let tried = PuzzleTry {
            topic: topic.key(),
            difficulty,
            is_solved,
            points_before: before.points(),
            rating,
        };
        cx.profile
            .write(Write::PuzzleTry(cx.world().timestamp(), tried));
        // A miss among the follow-ups does not add to them, or one pattern could fill the set.
        self.follow_ups = self
            .follow_ups
            .or((!is_solved).then_some((topic, FOLLOW_UPS)));
        let mut day = today(cx);
        if !day.is_done {
            day.tried += 1;
            day.is_done = day.tried >= A_DAYS_SET;
            self.has_just_finished_the_set = day.is_done;
            cx.profile.write(Write::Practised(cx.today(), day));
        }
    }
}

impl PuzzleSource for Rated {
    fn title(&self) -> String {
        "Puzzles".to_owned()
    }

    fn next(&mut self, cx: &mut Context) -> Option<Recipe> {
        let seed = cx.random();
        (self.is_retry, self.change) = (std::mem::take(&mut self.wants_retry), None);
        if self.is_retry {
            let (puzzle, _) = self.puzzle.take()?;
            let own = self.mistake.as_mut().and_then(|mistake| mistake.next(cx));
            return own.or_else(|| Some(Box::new(move || Some(puzzle.turned(seed)))));
        }
        if self.has_just_finished_the_set {
            return None;
        }
        self.mistake = None;
        self.follow_ups = self
            .follow_ups
            .and_then(|(topic, left)| Some((topic, left.checked_sub(1)?)));
        if let Some((topic, _)) = self.follow_ups {
            return Some(Box::new(move || Puzzle::drill(topic, seed)));
        }
        self.mistake = self
            .due
            .pop_if(|_| self.is_turn_of_a_mistake)
            .map(OwnMistake::new);
        self.is_turn_of_a_mistake = self.mistake.is_none();
        let difficulty = cx.snapshot().rating().fitting_difficulty();
        let own = self.mistake.as_mut().and_then(|mistake| mistake.next(cx));
        own.or_else(|| Some(Box::new(move || Puzzle::near(difficulty, seed))))
    }

    fn begin(&mut self, puzzle: &Puzzle, _: &mut Attempt, _: &Context) {
        self.puzzle = Some((puzzle.clone(), puzzle.difficulty()));
    }

    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        if let Some(mistake) = &mut self.mistake {
            mistake.record(turn, attempt, cx);
        }
        self.wants_retry = !self.is_retry && turn == Turn::Solved && !attempt.is_clean();
        if turn == Turn::Skipped {
            self.follow_ups = None;
        } else if !self.is_retry && attempt.is_decided_by(turn) {
            self.rate(turn == Turn::Solved, cx);
            let ms = attempt
                .first_dig_ms
                .filter(|_| turn == Turn::Solved && self.mistake.is_none());
            cx.write_all(ms.map(|ms| Write::Drilled {
                topic: attempt.topic.key(),
                streak: 0,
                ms,
            }));
        }
    }

    fn figures(&self, _: &Attempt, cx: &Context) -> Vec<(&'static str, String)> {
        let change = self
            .change
            .map_or(String::new(), |change| format!(" ({change:+})"));
        let today = if today(cx).is_done {
            "done".to_owned()
        } else {
            format!("{}/{A_DAYS_SET}", today(cx).tried)
        };
        vec![
            (
                "Rating",
                format!("{}{change}", cx.snapshot().rating().points()),
            ),
            ("Today", today),
        ]
    }

    fn notes(&self, attempt: &Attempt, canvas: &Canvas<'_>, cx: &Context) -> Vec<Note> {
        if let Some(mistake) = &self.mistake {
            return mistake.notes(attempt, canvas, cx);
        }
        if attempt.is_over {
            let way = Note::plain(format!(
                "The simplest proof took {}.",
                attempt.topic.phrase()
            ));
            return vec![
                if attempt.is_clean() {
                    Note::styled("Right!", canvas.theme.good)
                } else {
                    Note::plain("Right.")
                },
                way,
            ];
        }
        let origin = match self.follow_ups {
            _ if attempt.first_dig_ms.is_some() || !attempt.is_clean() => "",
            _ if self.is_retry => "Here it is once more, turned. ",
            Some(_) => "Here is another of that kind. ",
            None => "",
        };
        vec![Note::plain(origin.to_owned() + &attempt.task())]
    }

    fn summary(&self, cx: &Context) -> Option<Vec<Note>> {
        let (theme, streak) = (
            cx.look().theme,
            cx.snapshot().progress.practice_streak(cx.today()),
        );
        let hardest = last_set(cx)
            .iter()
            .filter(|it| it.is_solved)
            .max_by_key(|it| it.difficulty);
        let hardest = hardest.and_then(|it| Topic::with_key(&it.topic));
        let hardest = hardest.map_or(String::new(), |topic| {
            format!(" The hardest of those took {}.", topic.phrase())
        });
        let weakest = match weakest(cx) {
            Some(topic) => format!(
                "You had most trouble with {}. {{practise}} practises that, and {{accept}} opens its chapter.",
                topic.full_phrase()
            ),
            None => "You missed none, so the next will be harder.".to_owned(),
        };
        let mut notes = vec![
            Note::styled(
                format!(
                    "Today's set is done. Streak: {}.",
                    count(streak, "day", "days")
                ),
                theme.good,
            ),
            Note::plain(format!(
                "You solved {} of {} at the first try.{hardest}",
                last_set(cx).iter().filter(|it| it.is_solved).count(),
                last_set(cx).len()
            )),
        ];
        notes.extend(rating_history(cx).map(Note::plain));
        notes.extend(["".to_owned(), cx.settings().keymap.fill_in(&weakest)].map(Note::plain));
        Some(notes)
    }

    fn commands(&self, attempt: Option<&Attempt>, cx: &Context) -> Vec<Command> {
        let commands = [
            key(Action::Dig, "more puzzles", "Go on with more puzzles"),
            key(
                Action::Practise,
                "practise",
                "Practise what you had most trouble with",
            )
            .when(weakest(cx).is_some()),
            key(Action::Accept, "chapter", "Open the chapter on it").when(weakest(cx).is_some()),
        ];
        commands.map(|it| it.when(attempt.is_none())).into()
    }

    fn act(&mut self, action: Action, _: Option<&mut Attempt>, cx: &mut Context) -> Option<Nav> {
        match action {
            Action::Practise => Some(PuzzleScreen::open(Drill::new(weakest(cx)?), cx)),
            Action::Accept => Some(Nav::open(OnThePath::screen(
                PATH.chapter_on(weakest(cx)?)?.steps.start,
                cx,
            ))),
            _ => {
                self.has_just_finished_the_set = false;
                None
            }
        }
    }
}
