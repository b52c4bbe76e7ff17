//! The replay viewer, which judges each move. It shows the board as the player saw it, with the
//! cursor on the move that comes next.

use std::sync::Arc;

use ratatui_core::text::Span;

use super::commentary::Commentary;
use crate::board::{Board, Move, Record, TimedMove};
use crate::career::study;
use crate::coach::Review;
use crate::formats::Replay;
use crate::game::board_view::{BoardView, ODDS, Role, Scene};
use crate::game::job::Job;
use crate::game::screens::{BoardScreen, Context, Controls, Nav, Report, Screen, View};
use crate::input::Direction::{Down, Left, Right, Up};
use crate::input::{
    Action, EDGES, Gesture, LEFT_AND_RIGHT, NEXT_AND_PREVIOUS, UP_AND_DOWN, key, keys,
};
use crate::round::Playback;
use crate::store::{BoardHash, Write};
use crate::ui::words::{count, fit};
use crate::ui::{Canvas, Note, Status, Target};
use crate::wording::size_text;

const SEEKS_ACROSS: f64 = 10.0;
const PAR_MS_PER_CLICK: u64 = 600;

pub struct ReplayScreen {
    replay: Arc<Replay>,
    playback: Playback,
    /// Par has none, and no clock, since no player made its moves.
    review: Option<Job<Arc<Review>>>,
    /// Whether the report is the screen beneath.
    is_over_report: bool,
    view: BoardView,
    remark: Option<&'static str>,
}

impl ReplayScreen {
    pub fn open(replay: impl Into<Arc<Replay>>, cx: &mut Context) -> Screen {
        let replay = replay.into();
        cx.profile
            .write(Write::Seen(BoardHash::of(&replay.record.layout)));
        let (game, grid) = (replay.clone(), replay.record.layout.grid());
        let review = Job::start(move || Arc::new(study::review(&game)));
        let mut screen = Self::new(replay, Some(review.awaited_if_small(grid)), false);
        screen.playback.playing_since = Some(cx.now);
        Screen::Replay(screen)
    }

    /// Opens over the report, stopped before the move with this number and showing its proof.
    pub fn at_move(replay: Arc<Replay>, review: Arc<Review>, number: usize) -> Screen {
        let mut screen = Self::new(replay, Some(Job::done(review)), true);
        screen.stop_at(screen.playback.step_of(number));
        screen.show_proof();
        screen.view.overlays.is_pinned = true;
        Screen::Replay(screen)
    }

    /// Opens over the report, and plays the clicks of par on the board of `game`.
    pub fn of_par(game: &Replay, par: &[Move], cx: &mut Context) -> Screen {
        let timed = |(nth, &made): (u64, &Move)| TimedMove {
            ms: nth * PAR_MS_PER_CLICK,
            made,
        };
        let record = Record {
            layout: game.record.layout.clone(),
            starts_dug: game.record.starts_dug,
            moves: (1..).zip(par).map(timed).collect(),
        };
        let replay = Replay::new(game.player.clone(), record, 0);
        let mut screen = Self::new(Arc::new(replay), None, true);
        screen.playback.playing_since = Some(cx.now);
        Screen::Replay(screen)
    }

    fn new(replay: Arc<Replay>, review: Option<Job<Arc<Review>>>, is_over_report: bool) -> Self {
        let playback = Playback::of(&replay.record, replay.ms);
        let mut screen = Self {
            view: BoardView::new(Role::Reviewing, playback.board()),
            replay,
            playback,
            review,
            is_over_report,
            remark: None,
        };
        screen.follow();
        screen
    }

    fn review(&self) -> Option<&Arc<Review>> {
        self.review.as_ref()?.answer()
    }

    fn commentary(&self) -> Commentary<'_> {
        Commentary {
            playback: &self.playback,
            review: self.review().map(Arc::as_ref),
        }
    }

    fn show_proof(&mut self) {
        let finding = self.commentary().finding(self.playback.step());
        self.view.overlays.explain_move(
            finding.and_then(|finding| finding.proven_cell()),
            self.playback.board(),
            &mut self.view.cursor.pos,
        );
    }

    /// Whose game it is, and what is made of it.
    fn about(&self, canvas: &Canvas<'_>) -> Vec<String> {
        let Some(review) = &self.review else {
            return vec!["Par, played with the mines known".to_owned()];
        };
        let tally = match review.answer() {
            Some(_) => count(
                self.commentary().mistakes().count() as u64,
                "mistake",
                "mistakes",
            ),
            None if review.is_running() => "Judging...".to_owned(),
            None => "Not judged".to_owned(),
        };
        let player = fit(self.replay.player.as_str(), 24, canvas.glyphs.ellipsis);
        vec![
            format!("Replay of {}", player.trim_end()),
            self.remark.map_or(tally, str::to_owned),
        ]
    }

    /// Brings the cursor and the coach to the step that is now shown.
    fn follow(&mut self) {
        let step = self
            .playback
            .step()
            .min(self.playback.step_count().saturating_sub(1));
        self.view.cursor.pos = self
            .playback
            .move_at(step)
            .map_or(self.view.cursor.pos, |(_, timed)| timed.made.pos());
        self.view.overlays.refresh(self.playback.board());
    }

    fn moving(&mut self, change: impl FnOnce(&mut Playback)) {
        let before = self.playback.step();
        change(&mut self.playback);
        if self.playback.step() != before {
            self.follow();
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.playback.playing_since = None;
        self.moving(|playback| playback.go_to(step));
    }

    fn stop_at_one_of(&mut self, step: Option<usize>, if_none: &'static str) {
        match step {
            Some(step) => self.stop_at(step),
            None => self.remark = Some(if_none),
        }
    }

    /// The last step before the game ended: nothing can be proven or played after it.
    fn rewind_from_ending(&mut self) {
        let ended = self.playback.board().outcome().is_some();
        self.stop_at(self.playback.step().saturating_sub(ended.into()));
    }

    fn take_over(&mut self, cx: &mut Context) -> Nav {
        self.rewind_from_ending();
        let mut record = self.replay.record.clone();
        record.moves.truncate(
            self.playback
                .move_at(self.playback.step())
                .map_or(usize::MAX, |(number, _)| number),
        );
        Nav::replace(BoardScreen::take_over(
            record,
            self.playback.ms(),
            self.view.cursor.pos,
            cx,
        ))
    }
}

impl View for ReplayScreen {
    fn controls(&self, _: &Context) -> Controls {
        let play = if self.playback.playing_since.is_some() {
            "pause"
        } else {
            "play"
        };
        let (is_a_game, is_fixed) = (self.review.is_some(), !self.replay.is_no_luck());
        Controls::untimed([
            key(Action::Dig, play, "Play or pause"),
            key(Action::Pause, "", "Play or pause"),
            keys(LEFT_AND_RIGHT, "step", "Go one move back or on"),
            keys(
                NEXT_AND_PREVIOUS,
                "mistake",
                "Go to the next or the previous mistake",
            )
            .when(is_a_game),
            key(Action::Hint, "proof", "Show the proof for this move").in_footer(is_a_game),
            key(Action::Report, "report", "Open the report").in_footer(!self.is_over_report),
            key(Action::Race, "race", "Race this game").when(is_a_game && is_fixed),
            key(Action::Retry, "take over", "Play on from here, unranked").when(is_fixed),
            keys(UP_AND_DOWN, "speed", "Play faster or slower"),
            keys(
                &[Action::Jump(Left), Action::Jump(Right)],
                "",
                "Go a tenth of the game back or on",
            ),
            keys(EDGES, "", "Go to the start or the end"),
            key(Action::Accept, "", "Go through the longest pauses").when(is_a_game),
            ODDS.in_footer(false),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        let (step, steps) = (self.playback.step(), self.playback.step_count());
        if matches!(action, Action::Hint | Action::Odds) {
            self.rewind_from_ending();
        }
        match action {
            Action::Report if self.is_over_report => return Nav::Back,
            Action::Report => {
                return Nav::open(Report::of(self.replay.clone(), cx));
            }
            Action::Race if self.review.is_some() => {
                return BoardScreen::race_replay(&self.replay, cx).map_or(Nav::Stay, Nav::replace);
            }
            Action::Retry => return self.take_over(cx),
            Action::Hint => self.show_proof(),
            _ if self.view.overlays.act(
                action,
                self.playback.board(),
                &mut self.view.cursor.pos,
            ) => {}
            Action::Dig | Action::Pause if self.playback.playing_since.is_some() => {
                self.playback.playing_since = None
            }
            Action::Dig | Action::Pause => {
                if step == steps {
                    self.stop_at(0);
                }
                self.playback.playing_since = Some(cx.now);
            }
            Action::Step(Left) => self.stop_at(step.saturating_sub(1)),
            Action::Step(Right) => self.stop_at(step + 1),
            Action::Step(vertical) => self.playback.change_speed(-vertical.delta().1 as isize),
            Action::Jump(side @ (Left | Right)) => {
                self.moving(|playback| {
                    playback.seek(
                        playback.ms() as f64
                            + f64::from(side.delta().0) * playback.total_ms as f64 / SEEKS_ACROSS,
                    )
                });
            }
            Action::Edge(Left | Up) => self.stop_at(0),
            Action::Edge(Right | Down) => self.stop_at(steps),
            Action::Next | Action::Previous => self.stop_at_one_of(
                self.commentary().next_mistake(action == Action::Next),
                "No mistakes.",
            ),
            Action::Accept => {
                self.remark = Some("One of the longest pauses");
                self.stop_at_one_of(self.commentary().next_pause(), "No pauses.");
            }
            _ => {}
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.view, self.playback.board()))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        _: &mut Context,
    ) -> Option<Action> {
        if let (Gesture::Aim | Gesture::Click, Some(Target::Along(fraction))) = (gesture, target) {
            self.moving(|playback| playback.seek(fraction * playback.total_ms as f64));
        }
        None
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.moving(|playback| playback.advance(cx.now));
        if let Some(wait) = self.playback.next_tick() {
            cx.tick_after(wait);
        }
        Nav::Stay
    }

    fn hide(&mut self, _: &mut Context) {
        self.playback.playing_since = None;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let (theme, board, playing) = (
            canvas.theme,
            self.playback.board(),
            self.playback.playing_since.is_some(),
        );
        let state = if playing { "Playing" } else { "Paused" };
        let status = Status {
            title: size_text(board.layout().size()),
            ms: self.review.as_ref().map(|_| self.playback.ms()),
            tags: vec![format!("{state} {}x", self.playback.speed())],
            ..Status::of(board)
        };
        let footnote = Some(Note::Timeline(self.commentary().timeline(canvas)));
        let dimmed = |text| Span::styled(text, theme.dim);
        let about = vec![Note::Fields(
            self.about(canvas).into_iter().map(dimmed).collect(),
        )];
        let (notes, asides) = match self.remark {
            Some(_) => (about, Vec::new()),
            None => (Vec::new(), about),
        };
        self.view.draw(
            canvas,
            Scene {
                heading: vec![Note::Fields(self.commentary().move_notes(theme))],
                notes,
                asides,
                may_cover: true,
                footnote,
                ..Scene::new(board, status)
            },
        );
    }
}
