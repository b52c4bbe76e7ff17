//! The one screen for puzzles, wherever they come from.

use std::time::Duration;

use super::attempt::{Attempt, Turn};
use super::source::{PuzzleSource, Rules};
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

    pub(super) fn of(source: Box<dyn PuzzleSource>, cx: &mut Context) -> Screen {
        let mut screen = Self {
            source,
            stage: PuzzleStage::Summary,
        };
        screen.go_on(cx);
        Screen::Puzzle(screen)
    }

    pub fn rules(&self) -> Rules {
        self.source.rules()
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
            self.stage = PuzzleStage::Solving(Box::new(Attempt::on(puzzle, self.rules(), cx.now)));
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
        let is_rush = self.rules().is_rush;
        let leave = Command::BACK.when(!is_rush);
        match &self.stage {
            PuzzleStage::Making(_) => Controls::timed(Activity::Waiting, [Command::BACK]),
            PuzzleStage::Summary => Controls::untimed(self.source.offers(cx)),
            PuzzleStage::Solving(attempt) if attempt.is_over => Controls::timed(
                Activity::Waiting,
                [
                    key(Action::Dig, "next", "Go on"),
                    Command::PAUSE.in_footer(is_rush),
                    leave,
                ],
            ),
            PuzzleStage::Solving(_) => {
                let own = [
                    DIG,
                    FLAG,
                    HINT.when(!is_rush),
                    ODDS.when(!is_rush).in_footer(false),
                    key(Action::New, "skip", "Skip this puzzle").when(!is_rush),
                    Command::PAUSE,
                    leave,
                ];
                Controls::timed(Activity::Running, MOVING.into_iter().chain(own))
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.tick(cx);
        match (&mut self.stage, action) {
            (_, Action::Back) => return Nav::Back,
            (PuzzleStage::Summary, _)
                if self.source.offers(cx).iter().any(|it| it.is_for(action)) =>
            {
                return self.source.take_offer(action, cx);
            }
            (PuzzleStage::Making(_) | PuzzleStage::Summary, _) => {}
            (PuzzleStage::Solving(attempt), Action::Dig) if attempt.is_over => self.go_on(cx),
            (PuzzleStage::Solving(_), Action::New) => self.skip(cx),
            (PuzzleStage::Solving(attempt), _) => {
                if let Some(turn) = attempt.act(action, cx) {
                    self.source.record(turn, attempt, cx);
                    if turn == Turn::Solved && self.rules().is_rush {
                        self.go_on(cx);
                    }
                }
            }
        }
        Nav::Stay
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        if let Some(source) = self.source.restarted(cx) {
            return Nav::replace(Self::of(source, cx));
        }
        self.skip(cx);
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        let PuzzleStage::Solving(attempt) = &mut self.stage else {
            return None;
        };
        Some((&mut attempt.practice.view, &attempt.practice.board))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.take_puzzle(cx);
        match &self.stage {
            PuzzleStage::Solving(attempt) if !attempt.is_over => {
                match self.source.time_left_ms(attempt, cx) {
                    Some(0) => self.stage = PuzzleStage::Summary,
                    Some(ms) => cx.tick_after(Duration::from_millis((ms - 1) % 1000 + 1)),
                    None => cx.tick_with(attempt.clock),
                }
            }
            PuzzleStage::Summary if self.source.summary(&cx.look().theme, cx).is_empty() => {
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
            PuzzleStage::Summary => canvas.text_page(&title, &self.source.summary(theme, cx)),
            PuzzleStage::Solving(attempt) => {
                let mut status = attempt.practice.status(title);
                status.figures = self.source.figures(attempt, cx);
                let scene =
                    attempt
                        .practice
                        .scene(canvas, status, self.source.notes(attempt, theme));
                attempt.practice.view.draw(canvas, scene);
            }
        }
    }
}
