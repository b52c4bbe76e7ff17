//! A game of 2048.

use std::time::Duration;

use ratatui_core::text::Span;

use crate::arcade::twenty48::{Tiles, draw};
use crate::game::screens::{
    Activity, Answer, Autosave, Confirm, Context, Controls, HighScores, Nav, Screen, View,
};
use crate::input::{Action, Command, Direction, STEPS, key, keys};
use crate::round::{Clock, GameId};
use crate::store::{Save, Saved2048, ScoreValue, Table, Write};
use crate::ui::{Canvas, Note, words};
use crate::wording::score_text;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Playing,
    /// A standard game waits here until the player goes on.
    Won,
    Stuck,
}

pub struct Twenty48 {
    id: GameId,
    tiles: Tiles,
    timed: bool,
    clock: Clock,
    phase: Phase,
    autosave: Autosave,
    has_unsaved_move: bool,
    /// The time on the clock at the last save, or when the game was resumed.
    saved_ms: u64,
    is_given_up: bool,
    best: Option<ScoreValue>,
    rank: Option<usize>,
}

impl Twenty48 {
    pub const RANKED_SIDE: usize = 4;

    pub fn new(side: usize, timed: bool, cx: &mut Context) -> Self {
        Self::with(
            cx.new_id(),
            Tiles::new(side, cx.random()),
            timed,
            Clock::Ready,
            cx,
        )
    }

    /// `None` if there is no such game of 2048, or it holds no real grid.
    pub fn resume(id: GameId, cx: &mut Context) -> Option<Screen> {
        let Save::Twenty48(Saved2048 {
            tiles,
            points,
            timed,
            ms,
            ..
        }) = cx.profile.take_over(id)?
        else {
            return None;
        };
        let tiles = Tiles::from_values(tiles, points, cx.random())?;
        let clock = Clock::Stopped(Duration::from_millis(ms));
        Some(Screen::Twenty48(Self::with(id, tiles, timed, clock, cx)))
    }

    fn with(id: GameId, tiles: Tiles, timed: bool, clock: Clock, cx: &mut Context) -> Self {
        let phase = if tiles.can_move() {
            Phase::Playing
        } else {
            Phase::Stuck
        };
        let mut game = Self {
            id,
            tiles,
            timed,
            clock,
            phase,
            autosave: Autosave::default(),
            has_unsaved_move: false,
            saved_ms: clock.ms(cx.now),
            is_given_up: false,
            best: None,
            rank: None,
        };
        game.run_clock(cx);
        game.best = game
            .table()
            .and_then(|table| Some(cx.snapshot().scores.table(table).first()?.value));
        game
    }

    fn table(&self) -> Option<Table> {
        (self.tiles.side() == Self::RANKED_SIDE).then_some(if self.timed {
            Table::Timed2048
        } else {
            Table::Standard2048
        })
    }

    fn run_clock(&mut self, cx: &Context) {
        self.clock.set_running(self.phase == Phase::Playing, cx.now);
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Stuck || (self.timed && self.phase == Phase::Won)
    }

    fn slide(&mut self, direction: Direction, cx: &mut Context) {
        let had_won = self.tiles.has_reached_goal();
        if !self.tiles.slide(direction) {
            return;
        }
        self.has_unsaved_move = true;
        self.clock.start(cx.now);
        if self.tiles.has_reached_goal() && !had_won {
            self.phase = Phase::Won;
        } else if !self.tiles.can_move() {
            self.phase = Phase::Stuck;
        }
        self.run_clock(cx);
        if self.phase != Phase::Playing {
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if !self.has_changed(cx) || self.is_given_up {
            return;
        }
        let ms = self.clock.ms(cx.now);
        (self.has_unsaved_move, self.saved_ms) = (false, ms);
        self.enter_score(cx);
        cx.profile.write(match self.is_over() {
            true => Write::RemoveSave(self.id),
            false => Write::Save(
                Save::Twenty48(Saved2048 {
                    id: self.id,
                    tiles: self.tiles.values().into(),
                    points: self.tiles.points(),
                    timed: self.timed,
                    ms,
                }),
                None,
            ),
        });
    }

    /// In a timed game, thinking is as much a change as a move.
    fn has_changed(&self, cx: &Context) -> bool {
        self.has_unsaved_move || (self.timed && self.clock.ms(cx.now) != self.saved_ms)
    }

    fn enter_score(&mut self, cx: &mut Context) {
        let value = match self.timed {
            true => (self.phase == Phase::Won).then(|| ScoreValue::Ms(self.clock.ms(cx.now))),
            false => (self.tiles.points() > 0).then(|| ScoreValue::Points(self.tiles.points())),
        };
        if let Some((table, value)) = self.table().zip(value) {
            self.rank = cx.enter_score(table, value, self.id);
        }
    }

    fn status(&self, canvas: &Canvas<'_>, now: Duration) -> Vec<Span<'static>> {
        let points = self.tiles.points();
        let mut status = vec![Span::from(format!("Score {points}"))];
        status.extend(self.timed.then(|| words::clock(self.clock.ms(now)).into()));
        status.push(match (self.table(), self.best) {
            (None, _) => Span::styled("Unranked", canvas.theme.dim),
            (Some(_), best) if self.timed => {
                format!("Best {}", words::or_dash(best, score_text)).into()
            }
            (_, Some(ScoreValue::Points(best))) => format!("Best {}", best.max(points)).into(),
            _ => format!("Best {points}").into(),
        });
        status
    }
}

impl View for Twenty48 {
    fn controls(&self, _: &Context) -> Controls {
        let activity = match self.clock {
            _ if self.is_over() => Activity::NoGame,
            Clock::Running { .. } if self.timed => Activity::Running,
            _ => Activity::Waiting,
        };
        Controls::timed(
            activity,
            [
                keys(STEPS, "slide", "Slide the tiles").when(self.phase == Phase::Playing),
                key(Action::Dig, "go on", "Go on after 2048")
                    .when(self.phase == Phase::Won && !self.timed),
                key(Action::New, "new game", "Start a new game"),
                key(Action::Next, "scores", "Show the high scores").when(self.is_over()),
                Command::TO_MENU,
            ],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Back => return Nav::Menu,
            Action::New if self.is_over() || self.clock == Clock::Ready => {
                return self.answer(Answer::Restart, cx);
            }
            Action::New => return Nav::open(Screen::Confirm(Confirm::new(Answer::Restart))),
            Action::Next if self.is_over() => {
                return Nav::open(Screen::HighScores(HighScores::of_side_games(cx)));
            }
            _ if self.is_over() => {}

            Action::Dig if self.phase == Phase::Won => {
                self.phase = if self.tiles.can_move() {
                    Phase::Playing
                } else {
                    Phase::Stuck
                };
                self.run_clock(cx);
            }
            Action::Step(direction) if self.phase == Phase::Playing => self.slide(direction, cx),
            _ => {}
        }
        Nav::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Nav {
        if answer == Answer::Restart {
            self.is_given_up = true;
            cx.profile.write(Write::RemoveSave(self.id));
        }
        Nav::replace(Screen::Twenty48(Self::new(
            self.tiles.side(),
            self.timed,
            cx,
        )))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        let is_racing = self.timed && self.clock.is_running();
        if (is_racing || self.has_unsaved_move) && self.autosave.is_due(cx) {
            self.save(cx);
        }
        if is_racing {
            cx.tick_with(self.clock);
        }
        Nav::Stay
    }

    fn game(&self) -> Option<GameId> {
        Some(self.id)
    }

    fn hide(&mut self, cx: &mut Context) {
        self.save(cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let ending = match self.phase {
            Phase::Playing => None,
            Phase::Won => Some(Span::styled("You win", canvas.theme.good)),
            Phase::Stuck => Some(Span::styled("Game over", canvas.theme.bad)),
        };
        let notes = Vec::from_iter(ending.map(|ending| {
            Note::Fields(
                [ending]
                    .into_iter()
                    .chain(self.rank.map(|rank| format!("Rank {rank}").into()))
                    .collect(),
            )
        }));
        let status = self.status(canvas, cx.now);
        draw(canvas, &self.tiles, status, &notes);
    }
}
