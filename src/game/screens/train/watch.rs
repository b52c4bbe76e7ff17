//! The auto-player on classic Hard boards, with its reason for each move.

use std::time::Duration;

use crate::board::{Board, Outcome, Preset};
use crate::coach::{Advice, AutoPlayer, series_deal};
use crate::game::board_view::{BoardView, Role, Scene};
use crate::game::screens::{Context, Controls, Nav, View};
use crate::input::{Action, Direction, UP_AND_DOWN, key, keys};
use crate::placer::FirstDig;
use crate::ui::{Canvas, Note, Status};

/// How long each reason stays up, from the slowest pace to the fastest.
const PACES_MS: [u64; 6] = [4000, 2000, 1000, 400, 150, 40];
/// A guess and an ending are what is worth watching, so they stay longer.
const LEAST_FOR_A_GUESS: Duration = Duration::from_secs(3);

pub struct Watch {
    player: AutoPlayer,
    view: BoardView,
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
            view: BoardView::new(Role::Watching, player.board()),
            player,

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
        self.view.overlays.clear();
        if self.player.board().outcome().is_none() {
            self.view
                .overlays
                .explain(self.player.board(), self.view.cursor.pos, None);
        } else {
            self.played += 1;
            self.won += u32::from(self.player.has_won());
        }
    }

    fn step(&mut self, cx: &mut Context) {
        if self.player.board().outcome().is_some() {
            self.next_game(cx);
        } else if let Some(advice) = self.view.overlays.advice() {
            self.view.cursor.pos = advice.cell();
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
            self.view = BoardView::new(Role::Watching, player.board());
            self.player = player;
            self.think(cx);
        }
    }

    fn due(&self) -> Duration {
        let pace = Duration::from_millis(PACES_MS[self.pace]);
        self.since
            + if matches!(self.view.overlays.advice(), Some(Advice::Safe { .. })) {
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
    fn controls(&self, _: &Context) -> Controls {
        Controls::untimed([
            key(
                Action::Dig,
                if self.playing { "pause" } else { "play" },
                "Play or pause",
            ),
            key(Action::Pause, "", "Play or pause"),
            key(Action::Next, "next guess", "Go to the next guess"),
            key(Action::Step(Direction::Right), "step", "Make one move"),
            keys(UP_AND_DOWN, "speed", "Play faster or slower"),
            key(Action::New, "new game", "Start a new game"),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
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

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.view, self.player.board()))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if self.playing && cx.now >= self.due() {
            self.step(cx);
        }
        if self.playing {
            cx.tick_after(self.due().saturating_sub(cx.now));
        }
        Nav::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let status = Status {
            title: "The auto-player".to_owned(),
            figures: vec![("Won", format!("{}/{}", self.won, self.played))],
            tags: vec![format!("Speed {}", self.pace + 1)],
            ..Status::of(self.player.board())
        };
        let ending = match self.player.board().outcome() {
            Some(Outcome::Won) => Note::styled("It won.", canvas.theme.good),
            _ => Note::styled(
                "The guess was a mine. On classic boards, even the best guess can be.",
                canvas.theme.bad,
            ),
        };
        self.view.draw(
            canvas,
            Scene {
                notes: vec![ending],
                ..Scene::new(self.player.board(), status)
            },
        );
    }
}
