//! The one screen for puzzles, wherever they come from.

use std::time::Duration;

use super::attempt::{Attempt, Turn};
use super::source::{Pace, PuzzleSource};
use crate::board::Board;
use crate::coach::Puzzle;
use crate::game::board_view::{BoardView, DIG, FLAG, HINT, MOVING, ODDS};
use crate::game::job::{FAILED, Job};
use crate::game::screens::{Activity, Answer, Context, Controls, Nav, Screen, View};
use crate::input::{Action, Command, key};
use crate::ui::{Canvas, Note};

enum PuzzleStage {
    Making(Job<Option<Puzzle>>),
    Solving(Box<Attempt>),
    Summary,
}

pub struct PuzzleScreen {
    source: Box<dyn PuzzleSource>,
    stage: PuzzleStage,
}

impl PuzzleScreen {
    pub fn open(source: impl PuzzleSource + 'static, cx: &mut Context) -> Nav {
        Nav::open(Self::of(Box::new(source), cx))
    }

    pub fn of(source: Box<dyn PuzzleSource>, cx: &mut Context) -> Screen {
        let mut screen = Self {
            source,
            stage: PuzzleStage::Summary,
        };
        screen.go_on(cx);
        Screen::Puzzle(screen)
    }

    pub fn pace(&self) -> Pace {
        self.source.rules().pace
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.stage = match self.source.next(cx) {
            Some(recipe) => PuzzleStage::Making(Job::start(recipe).awaited_briefly()),
            None => PuzzleStage::Summary,
        };
        self.take_puzzle(cx);
    }

    /// The clock starts here, so that the time to make a puzzle is not the player's.
    fn take_puzzle(&mut self, cx: &Context) {
        if let PuzzleStage::Making(job) = &self.stage
            && let Some(Some(puzzle)) = job.answer()
        {
            let mut attempt = Attempt::on(puzzle, self.source.rules(), cx.now);
            self.source.begin(puzzle, &mut attempt, cx);
            self.stage = PuzzleStage::Solving(Box::new(attempt));
        }
    }

    fn skip(&mut self, cx: &mut Context) {
        if let PuzzleStage::Solving(attempt) = &self.stage
            && !attempt.is_over
        {
            self.source.record(Turn::Skipped, attempt, cx);
        }
        self.go_on(cx);
    }
}

impl View for PuzzleScreen {
    fn controls(&self, cx: &Context) -> Controls {
        let is_rush = self.pace() == Pace::Rush;
        let (activity, attempt, shared) = match &self.stage {
            PuzzleStage::Making(_) => (Activity::Waiting, None, vec![Command::BACK]),
            PuzzleStage::Summary => return Controls::untimed(self.source.commands(None, cx)),
            PuzzleStage::Solving(attempt) if attempt.is_over => (
                Activity::Waiting,
                Some(attempt),
                vec![
                    key(Action::Dig, "next", "Go on"),
                    Command::BACK.when(!is_rush),
                ],
            ),
            PuzzleStage::Solving(attempt) => {
                let playing = [
                    DIG,
                    FLAG,
                    HINT.when(!is_rush),
                    ODDS.when(!is_rush).in_footer(false),
                    key(Action::New, "skip", "Skip this one").when(!is_rush),
                    Command::BACK.when(!is_rush),
                ];
                (
                    Activity::Running,
                    Some(attempt),
                    MOVING.into_iter().chain(playing).collect(),
                )
            }
        };
        let own =
            Controls::untimed(attempt.map_or(Vec::new(), |it| self.source.commands(Some(it), cx)));
        let shared = shared.into_iter().filter(|it| !own.has(it.actions()[0]));
        let (back, mut all): (Vec<_>, Vec<_>) = shared.partition(|it| it.is_for(Action::Back));
        let is_timed = self.pace() != Pace::Free;
        all.extend(
            own.commands
                .into_iter()
                .chain([Command::PAUSE.when(is_timed)])
                .chain(back),
        );
        Controls::timed(if is_timed { activity } else { Activity::NoGame }, all)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.tick(cx);
        let attempt = match &mut self.stage {
            _ if action == Action::Back => return Nav::Back,
            PuzzleStage::Making(_) => return Nav::Stay,
            PuzzleStage::Solving(attempt) => Some(&mut **attempt),
            PuzzleStage::Summary => None,
        };
        let is_own = self
            .source
            .commands(attempt.as_deref(), cx)
            .iter()
            .any(|it| it.is_offered && it.is_for(action));
        if is_own && let Some(nav) = self.source.act(action, attempt, cx) {
            return nav;
        }
        match (&mut self.stage, action) {
            (PuzzleStage::Summary, _) if is_own => self.go_on(cx),
            (PuzzleStage::Making(_) | PuzzleStage::Summary, _) => {}
            (PuzzleStage::Solving(attempt), Action::Dig) if attempt.is_over => self.go_on(cx),
            (PuzzleStage::Solving(_), Action::New) => self.skip(cx),
            (PuzzleStage::Solving(attempt), _) => {
                if let Some(turn) = attempt.act(action, cx) {
                    self.source.record(turn, attempt, cx);
                    if turn == Turn::Solved && self.pace() == Pace::Rush {
                        self.go_on(cx);
                    }
                }
            }
        }
        Nav::Stay
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        match self.source.start_over(cx) {
            true => self.go_on(cx),
            false => self.skip(cx),
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        let PuzzleStage::Solving(attempt) = &mut self.stage else {
            return None;
        };
        Some((&mut attempt.proof_board.view, &attempt.proof_board.board))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.take_puzzle(cx);
        match &self.stage {
            PuzzleStage::Solving(attempt) if !attempt.is_over => {
                match self.source.time_left_ms(attempt, cx) {
                    Some(0) => self.stage = PuzzleStage::Summary,
                    Some(ms) => cx.tick_after(Duration::from_millis((ms - 1) % 1000 + 1)),
                    None if self.pace() == Pace::Timed => cx.tick_with(attempt.clock),
                    None => {}
                }
            }
            PuzzleStage::Summary if self.source.summary(cx).is_none() => {
                return Nav::Back;
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let (theme, title) = (canvas.theme, self.source.title());
        match &self.stage {
            PuzzleStage::Making(job) => {
                let text = job.answer_or("Making a puzzle...").err().unwrap_or(FAILED);
                canvas.text_page(&title, &[Note::styled(text, theme.dim)]);
            }
            PuzzleStage::Summary => {
                canvas.text_page(&title, &self.source.summary(cx).unwrap_or_default())
            }
            PuzzleStage::Solving(attempt) => {
                let mut status = attempt.proof_board.status(title);
                status.figures = self.source.figures(attempt, cx);
                let mut scene = attempt.proof_board.scene(
                    canvas,
                    status,
                    self.source.notes(attempt, canvas, cx),
                );
                scene.pointed_at = self.source.marks(attempt);
                attempt.proof_board.view.draw(canvas, scene);
            }
        }
    }
}
