//! The auto-player on classic Hard boards, with its reason for each move.

use std::time::Duration;

use ratatui::text::Span;

use super::{Context, Nav, View};
use crate::board::{Board, Cell, Move, Outcome, Preset};
use crate::coach::{Advice, FirstDig, advise, random_deal};
use crate::game::adviser::{Adviser, Scene};
use crate::game::cursor::Cursor;
use crate::game::round::status_fields;
use crate::input::{Action, Direction};
use crate::ui::{Canvas, KeyHint, Note, key};

/// How long each reason stays up, from the slowest pace to the fastest.
const PACES_MS: [u64; 6] = [4000, 2000, 1000, 400, 150, 40];
/// A guess and an ending are what is worth watching, so they stay longer.
const LEAST_FOR_A_GUESS: Duration = Duration::from_secs(3);

pub struct Watch {
    board: Board,
    cursor: Cursor,
    adviser: Adviser,
    pace: usize,
    playing: bool,
    /// When the move that is shown came up.
    since: Duration,
    played: u32,
    won: u32,
}

impl Watch {
    pub fn new(cx: &mut Context) -> Self {
        let board = deal(cx);
        let mut watch = Self {
            cursor: Cursor::at_start(&board),
            board,
            adviser: Adviser::default(),
            pace: 1,
            playing: true,
            since: cx.now,
            played: 0,
            won: 0,
        };
        watch.think(cx);
        watch
    }

    fn think(&mut self, cx: &Context) {
        self.since = cx.now;
        self.adviser = Adviser::default();
        if self.board.outcome().is_none() {
            self.adviser.explain(&self.board, self.cursor.pos, None);
        }
    }

    fn follow(&mut self, advice: &Advice) {
        // With its mines flagged, later proofs are short.
        for &mine in advice.steps().iter().flat_map(|step| &step.mines) {
            if self.board.cell(mine) == Cell::Normal {
                self.board.play(Move::Flag(mine));
            }
        }
        self.cursor.pos = advice.cell();
        for &cell in advice
            .steps()
            .last()
            .map_or(&[advice.cell()][..], |last| &last.safe)
        {
            self.board.play(Move::Dig(cell));
        }
        self.played += u32::from(self.board.outcome().is_some());
        self.won += u32::from(self.board.outcome() == Some(Outcome::Won));
    }

    fn step(&mut self, cx: &mut Context) {
        match self.adviser.advice().cloned() {
            Some(advice) => self.follow(&advice),
            None if self.board.outcome().is_some() => return self.next_game(cx),
            None => return,
        }
        self.think(cx);
    }

    fn skip_to_guess(&mut self, cx: &mut Context) {
        self.step(cx);
        while let Some(advice @ Advice::Safe { .. }) = self
            .board
            .outcome()
            .is_none()
            .then(|| advise(&self.board, self.cursor.pos))
            .flatten()
        {
            self.follow(&advice);
        }
        self.think(cx);
    }

    fn next_game(&mut self, cx: &mut Context) {
        self.board = deal(cx);
        self.cursor = Cursor::at_start(&self.board);
        self.think(cx);
    }

    fn due(&self) -> Duration {
        let pace = Duration::from_millis(PACES_MS[self.pace]);
        self.since
            + if matches!(self.adviser.advice(), Some(Advice::Safe { .. })) {
                pace
            } else {
                pace.max(LEAST_FOR_A_GUESS)
            }
    }
}

fn deal(cx: &mut Context) -> Board {
    Board::new(random_deal(
        Preset::Hard.size(),
        FirstDig::Opening,
        cx.random(),
        0,
    ))
}

impl View for Watch {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Back,
            Action::Dig | Action::Pause => (self.playing, self.since) = (!self.playing, cx.now),
            Action::Step(Direction::Up) => self.pace = (self.pace + 1).min(PACES_MS.len() - 1),
            Action::Step(Direction::Down) => self.pace = self.pace.saturating_sub(1),
            Action::Step(Direction::Right) => {
                self.playing = false;
                self.step(cx);
            }
            Action::Next => {
                self.playing = false;
                self.skip_to_guess(cx);
            }
            Action::New => self.next_game(cx),
            _ => {}
        }
        Nav::Stay
    }

    fn board(&mut self) -> Option<(&Board, &mut Cursor)> {
        Some((&self.board, &mut self.cursor))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.adviser.tick();
        if self.playing && cx.now >= self.due() {
            self.step(cx);
        }
        Nav::Stay
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.adviser
            .next_tick()
            .or(self.playing.then(|| self.due().saturating_sub(now)))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let mut status = status_fields(&self.board, None, 0);
        status.pop();
        status.extend([
            format!("Won {}/{}", self.won, self.played).into(),
            Span::styled(format!("Speed {}", self.pace + 1), canvas.theme.dim),
        ]);
        let ending = match self.board.outcome() {
            Some(Outcome::Won) => Note::styled("It won.", canvas.theme.good),
            _ => Note::styled(
                "The guess was a mine. On classic boards, even the best guess can be.",
                canvas.theme.bad,
            ),
        };
        let keys = vec![
            key(Action::Dig, if self.playing { "pause" } else { "play" }),
            key(Action::Next, "next guess"),
            key(Action::Step(Direction::Right), "step"),
            KeyHint::vertical("speed"),
            key(Action::New, "new game"),
            KeyHint::BACK,
        ];
        self.adviser.draw_for_onlooker(
            canvas,
            cx,
            Scene {
                board: &self.board,
                cursor: &self.cursor,
                status,
                heading: Vec::new(),
                notes: vec![ending],
                keys,
            },
        );
    }
}
