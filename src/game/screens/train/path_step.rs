//! The steps of the path, one after another, with a stop at the end of each chapter.

use super::PuzzleScreen;
use super::attempt::{Attempt, Turn};
use super::lesson_pages::{LessonPages, doubt_about_flag, words};
use super::proof_board::ProofBoard;
use super::source::{Pace, PuzzleRules, PuzzleSource, Recipe};
use crate::board::{Cell, Pos};
use crate::coach::{PATH, PathStep, Puzzle, StepKind, Task};
use crate::game::screens::{BoardScreen, Context, Nav, Screen};
use crate::input::{Action, Command, NEXT_AND_PREVIOUS, key, keys};
use crate::store::{StepState, Table, UnfinishedStep, Write};
use crate::ui::words::count;
use crate::ui::{Canvas, Note, Tile};

pub struct OnThePath {
    /// The place of the step that is shown.
    place: usize,
    /// The place of the step that comes next, if that is decided. Otherwise a chapter ends with its summary.
    chosen: Option<usize>,
    lesson: Option<LessonPages>,
}

impl OnThePath {
    /// Opens the step at `place`.
    pub fn screen(place: usize, cx: &mut Context) -> Screen {
        PuzzleScreen::of(
            Box::new(Self {
                place,
                chosen: Some(place),
                lesson: None,
            }),
            cx,
        )
    }

    fn step(&self) -> &'static PathStep {
        &PATH.steps[self.place]
    }

    fn restart(&mut self, attempt: &mut Attempt, cx: &mut Context) {
        // The misses and the hints of this try still count, or a restart would wipe them out.
        let (misses, has_had_help) = if attempt.is_task_done() {
            (0, false)
        } else {
            (attempt.misses, attempt.has_had_help)
        };
        *attempt = Attempt::on(&self.step().puzzle(), self.rules(), cx.now);
        (attempt.misses, attempt.has_had_help) = (misses, has_had_help);
        self.record(Turn::Moved, attempt, cx);
    }

    fn verdict(&self, attempt: &Attempt, canvas: &Canvas<'_>) -> Vec<Note> {
        if !attempt.is_task_done() {
            let text = match attempt.rules.task {
                Task::Clicks(most) => format!(
                    "That took {} clicks, and {most} are enough.",
                    attempt.moves.len()
                ),
                _ => "That cleared it, but with no chord.".to_owned(),
            };
            return vec![Note::styled(text, canvas.theme.warning)];
        }
        let how = match (&self.lesson, attempt.misses) {
            (Some(pages), _) => words(&pages.lesson.field("after"), canvas),
            _ if attempt.is_clean() => Note::plain(format!(
                "No miss and no hint: it gets a {} on the map.",
                canvas.glyphs.perfect
            )),
            (_, 0) => Note::plain("You had a hint."),
            (_, misses) => Note::plain(format!("You had {}.", count(misses, "miss", "misses"))),
        };
        vec![Note::styled("Well done", canvas.theme.good), how]
    }
}

/// Such as `Puzzle 2 of 3`.
pub fn step_title(place: usize) -> String {
    let step = &PATH.steps[place];
    let alike = Vec::from_iter(
        step.chapter()
            .steps
            .clone()
            .filter(|&other| PATH.steps[other].kind == step.kind),
    );
    let kind = match step.kind {
        StepKind::Lesson => "Lesson",
        StepKind::Puzzle => "Puzzle",
        StepKind::Board => "Board",
    };
    match alike.len() {
        1 => format!("The {}", kind.to_lowercase()),
        all => format!("{kind} {} of {all}", place - alike[0] + 1),
    }
}

impl PuzzleSource for OnThePath {
    fn title(&self) -> String {
        self.step().chapter().title.clone()
    }

    fn rules(&self) -> PuzzleRules {
        PuzzleRules {
            task: self.step().task,
            pace: Pace::Free,
            level: self.step().chapter().idea,
        }
    }

    fn next(&mut self, _: &mut Context) -> Option<Recipe> {
        let following =
            Some(self.place + 1).filter(|next| self.step().chapter().steps.contains(next));
        self.place = self.chosen.take().or(following)?;
        let step = self.step();
        self.lesson = step
            .chapter()
            .lesson
            .filter(|_| step.kind == StepKind::Lesson)
            .map(LessonPages::of);
        Some(Box::new(|| Some(step.puzzle())))
    }

    /// The stored moves are made again by the rules, so an edited file can only fall short.
    fn begin(&mut self, _: &Puzzle, attempt: &mut Attempt, cx: &Context) {
        if let Some(so_far) = cx.snapshot().step_state(self.step()).unfinished {
            for made in so_far
                .moves
                .into_iter()
                .filter(|made| self.step().layout.grid().contains(made.pos()))
            {
                attempt.make(made, cx.now);
                attempt.proof_board.view.cursor.pos = made.pos();
            }
            (
                attempt.misses,
                attempt.has_had_help,
                attempt.proof_board.refusal,
            ) = (so_far.misses, so_far.has_had_help, None);
        }
    }

    fn record(&mut self, turn: Turn, attempt: &Attempt, cx: &mut Context) {
        if let Some(pages) = &mut self.lesson {
            pages.follow(&attempt.proof_board.board);
        }
        let state = match turn {
            Turn::Skipped => return,
            Turn::Solved => StepState {
                misses: Some(attempt.misses),
                is_perfect: attempt.is_clean(),
                unfinished: None,
            },
            _ => {
                // A lesson's pages speak of its first position, so it always begins there.
                let keeps_moves = turn != Turn::Failed && self.lesson.is_none();
                let moves = if keeps_moves {
                    attempt.moves.clone()
                } else {
                    Vec::new()
                };
                let so_far = UnfinishedStep {
                    moves,
                    misses: attempt.misses,
                    has_had_help: attempt.has_had_help,
                };
                StepState {
                    unfinished: Some(so_far),
                    ..StepState::default()
                }
            }
        };
        cx.profile
            .write(Write::Step(self.step().key.clone(), state));
    }

    fn figures(&self, attempt: &Attempt, _: &Context) -> Vec<(&'static str, String)> {
        let clicks = match attempt.rules.task {
            Task::Clicks(most) => Some(("Clicks", format!("{}/{most}", attempt.moves.len()))),
            _ => None,
        };
        clicks
            .into_iter()
            .chain((attempt.misses > 0).then(|| ("Misses", attempt.misses.to_string())))
            .collect()
    }

    fn notes(&self, attempt: &Attempt, canvas: &Canvas<'_>, _: &Context) -> Vec<Note> {
        match &self.lesson {
            _ if attempt.is_over => self.verdict(attempt, canvas),
            Some(pages) => {
                let doubt = attempt
                    .moves
                    .last()
                    .and_then(|made| doubt_about_flag(&attempt.proof_board.board, made.pos()));
                let doubt = doubt
                    .map(|text| Note::styled(canvas.keymap.fill_in(text), canvas.theme.warning));
                doubt.into_iter().chain(pages.notes(canvas)).collect()
            }
            None => vec![
                Note::styled(step_title(self.place), canvas.theme.accent),
                Note::plain(attempt.task()),
            ],
        }
    }

    fn marks(&self, attempt: &Attempt) -> Vec<(Pos, Tile)> {
        let pages = self.lesson.as_ref().filter(|_| !attempt.is_over);
        pages.map_or(Vec::new(), |pages| pages.marks(&attempt.proof_board.board))
    }

    fn summary(&self, cx: &Context) -> Option<Vec<Note>> {
        let (chapter, snapshot, theme) = (self.step().chapter(), cx.snapshot(), cx.look().theme);
        let steps = &PATH.steps[chapter.steps.clone()];
        let done = steps.iter().filter(|step| snapshot.is_done(step)).count();
        let perfect = steps
            .iter()
            .filter(|step| snapshot.step_state(step).is_perfect)
            .count();
        let (preset, mode) = chapter.fitting_game();
        let next = match PATH.chapters.get(self.step().chapter + 1) {
            Some(next) => format!("{{dig}} goes on to the next chapter: {}.", next.title),
            None => "This is the end of the path. Puzzles, under Train, go on for ever.".to_owned(),
        };
        let game = format!(
            "{{accept}} starts a real game on a board that suits this chapter ({}).",
            Table::Preset(mode, preset).title()
        );
        Some(vec![
            Note::styled(
                if done == steps.len() {
                    "Chapter done"
                } else {
                    "End of the chapter"
                },
                theme.good,
            ),
            Note::plain(format!(
                "You have done {done} of its {} steps, {perfect} with no miss and no hint.",
                steps.len()
            )),
            Note::plain(""),
            Note::plain(cx.settings().keymap.fill_in(&next)),
            Note::plain(cx.settings().keymap.fill_in(&game)),
        ])
    }

    fn commands(&self, attempt: Option<&Attempt>, _: &Context) -> Vec<Command> {
        let Some(attempt) = attempt else {
            return vec![
                key(Action::Dig, "next chapter", "Go on to the next chapter")
                    .when(self.place + 1 < PATH.steps.len()),
                key(
                    Action::Accept,
                    "play a game",
                    "Start a real game that suits this chapter",
                ),
            ];
        };
        let ProofBoard { board, view, .. } = &attempt.proof_board;
        let is_reading = self.lesson.is_some() && !attempt.is_over;
        // A lesson's cursor starts on a blank cell, where the dig key has no other use.
        let turns_page = is_reading
            && board.cell(view.cursor.pos) == Cell::Dug(0)
            && self.lesson.as_ref().is_some_and(LessonPages::has_next_page);
        let again = if self.lesson.is_some() {
            "show me how"
        } else {
            "try again"
        };
        vec![
            key(Action::Dig, "next page", "Turn the page").when(turns_page),
            key(Action::Dig, again, "Start this step again")
                .when(attempt.is_over && !attempt.is_task_done()),
            keys(NEXT_AND_PREVIOUS, "", "Turn the pages")
                .when(is_reading && !view.overlays.is_showing()),
            key(Action::Retry, "restart", "Start this step again"),
            key(Action::New, "skip", "Go on")
                .when(attempt.is_over)
                .in_footer(!attempt.is_task_done()),
        ]
    }

    fn act(
        &mut self,
        action: Action,
        attempt: Option<&mut Attempt>,
        cx: &mut Context,
    ) -> Option<Nav> {
        let Some(attempt) = attempt else {
            let (preset, mode) = self.step().chapter().fitting_game();
            self.chosen = Some(self.place + 1);
            return (action == Action::Accept)
                .then(|| Nav::replace(BoardScreen::deal(preset.size(), mode, None, cx)));
        };
        let restarts = action == Action::Retry || (action == Action::Dig && attempt.is_over);
        if let Some(pages) = &mut self.lesson {
            pages.page = match action {
                Action::Retry => 0,
                // The last page shows the way.
                _ if restarts => pages.pages.len() - 1,
                _ => action.cycle(pages.page, pages.pages.len()),
            };
        }
        attempt.proof_board.refusal = None;
        if restarts {
            self.restart(attempt, cx);
        }
        (action != Action::New).then_some(Nav::Stay)
    }
}
