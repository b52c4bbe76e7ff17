//! The auto-player on classic Hard boards, with its reason for each move.

use std::time::Duration;

use ratatui_core::text::Span;

use super::{Context, Nav, View};
use crate::board::{Board, Outcome, Preset};
use crate::coach::{Advice, AutoPlayer, series_deal};
use crate::game::adviser::{Adviser, Scene};
use crate::game::cursor::Cursor;
use crate::game::round::status_fields;
use crate::input::{Action, Direction};
use crate::placer::FirstDig;
use crate::ui::{Canvas, KeyHint, Note, key};

/// How long each reason stays up, from the slowest pace to the fastest.
const PACES_MS: [u64; 6] = [4000, 2000, 1000, 400, 150, 40];
/// A guess and an ending are what is worth watching, so they stay longer.
const LEAST_FOR_A_GUESS: Duration = Duration::from_secs(3);

pub struct Watch {
    player: AutoPlayer,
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
    pub fn new(cx: &mut Context) -> Option<Self> {
        let player = deal(cx)?;
        let mut watch = Self {
            cursor: Cursor::at_start(player.board()),
            player,
            adviser: Adviser::default(),
            pace: 1,
            playing: true,
            since: cx.now,
            played: 0,
            won: 0,
        };
        watch.think(cx);
        Some(watch)
    }

    fn think(&mut self, cx: &Context) {
        self.since = cx.now;
        self.adviser = Adviser::default();
        if self.player.board().outcome().is_none() {
            self.adviser
                .explain(self.player.board(), self.cursor.pos, None);
        } else {
            self.played += 1;
            self.won += u32::from(self.player.has_won());
        }
    }

    fn step(&mut self, cx: &mut Context) {
        if self.player.board().outcome().is_some() {
            self.next_game(cx);
        } else if let Some(advice) = self.adviser.advice() {
            self.cursor.pos = advice.cell();
            self.player.follow(advice);
            self.think(cx);
        }
    }

    fn skip_to_guess(&mut self, cx: &mut Context) {
        self.step(cx);
        if self.player.board().outcome().is_none() {
            self.player.play_to_the_next_guess();
            self.think(cx);
        }
    }

    fn next_game(&mut self, cx: &mut Context) {
        if let Some(player) = deal(cx) {
            self.cursor = Cursor::at_start(player.board());
            self.player = player;
            self.think(cx);
        }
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

fn deal(cx: &mut Context) -> Option<AutoPlayer> {
    let layout = series_deal(Preset::Hard.size(), FirstDig::Opening, cx.random(), 0);
    layout.ok().map(AutoPlayer::new)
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
        Some((self.player.board(), &mut self.cursor))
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
        let mut status = status_fields(self.player.board(), None, 0);
        status.pop();
        status.extend([
            format!("Won {}/{}", self.won, self.played).into(),
            Span::styled(format!("Speed {}", self.pace + 1), canvas.theme.dim),
        ]);
        let ending = match self.player.board().outcome() {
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
                board: self.player.board(),
                cursor: &self.cursor,
                status,
                heading: Vec::new(),
                notes: vec![ending],
                keys,
            },
        );
    }
}
