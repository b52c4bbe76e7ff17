//! The replay viewer, which judges each move. It shows the board as the player saw it, with the
//! cursor on the move that comes next.

use ratatui_core::text::Span;

use super::playback::Playback;
use super::review::Review;
use crate::board::Board;
use crate::formats::{Name, Replay};
use crate::game::board_view::{BoardView, Role, Scene};
use crate::game::screens::{BoardScreen, Context, Help, Nav, Screen, View};
use crate::input::Direction::{Down, Left, Right, Up};
use crate::input::{Action, Gesture};
use crate::round::GameId;
use crate::ui::words::{count, fit};
use crate::ui::{Canvas, KeyHint, Note, Status, Target, key};

const SEEKS_ACROSS: f64 = 10.0;

const HELP: &[&str] = &[
    "The cursor is on the move that comes next, and the line below says whether it was proven. On the timeline, a cross is a mistake and a question mark a forced guess. Click on it to seek.",
];
const HELP_KEYS: [(&str, Action); 15] = [
    ("Play, pause", Action::Dig),
    ("Step back", Action::Step(Left)),
    ("Step on", Action::Step(Right)),
    ("Faster", Action::Step(Up)),
    ("Slower", Action::Step(Down)),
    ("Seek back", Action::Jump(Left)),
    ("Seek on", Action::Jump(Right)),
    ("To the start", Action::Edge(Left)),
    ("To the end", Action::Edge(Right)),
    ("Next mistake", Action::Next),
    ("Last mistake", Action::Previous),
    ("Longest pauses", Action::Flag),
    ("Proof", Action::Hint),
    ("Odds map", Action::Odds),
    ("Take over here", Action::Retry),
];

pub struct ReplayScreen {
    player: Name,
    review: Review,
    view: BoardView,
    remark: Option<&'static str>,
}

impl ReplayScreen {
    pub fn open(
        Replay {
            player, ms, record, ..
        }: Replay,
        cx: &Context,
    ) -> Screen {
        let mut review = Review::new(record, ms);
        review.playback.playing_since = Some(cx.now);
        let mut screen = Self {
            player,
            view: BoardView::new(Role::Reviewing, review.playback.board()),
            review,

            remark: None,
        };
        screen.follow();
        Screen::Replay(screen)
    }

    /// Opens the replay that is kept of a game, or says why not.
    pub fn of_game(id: GameId, cx: &mut Context) -> Nav {
        match cx.profile.replay(id) {
            Ok(Some(replay)) => return Nav::open(Self::open(replay, cx)),
            Ok(None) => cx.notify("No replay of that game is kept.".to_owned()),
            Err(error) => cx.notify(format!("Replay not loaded: {error}.")),
        }
        Nav::Stay
    }

    /// Brings the cursor and the coach to the step that is now shown.
    fn follow(&mut self) {
        let step = self
            .review
            .playback
            .step()
            .min(self.review.playback.step_count().saturating_sub(1));
        self.view.cursor.pos = self
            .review
            .playback
            .move_at(step)
            .map_or(self.view.cursor.pos, |(_, timed)| timed.made.pos());
        self.view.overlays.refresh(self.review.playback.board());
    }

    fn moving(&mut self, change: impl FnOnce(&mut Playback)) {
        let before = self.review.playback.step();
        change(&mut self.review.playback);
        if self.review.playback.step() != before {
            self.follow();
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.review.playback.playing_since = None;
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
        let ended = self.review.playback.board().outcome().is_some();
        self.stop_at(self.review.playback.step().saturating_sub(ended.into()));
    }

    fn take_over(&mut self, cx: &mut Context) -> Nav {
        self.rewind_from_ending();
        let mut record = self.review.playback.record.clone();
        record.moves.truncate(
            self.review
                .playback
                .move_at(self.review.playback.step())
                .map_or(usize::MAX, |(number, _)| number),
        );
        Nav::replace(BoardScreen::take_over(
            record,
            self.review.playback.ms(),
            self.view.cursor.pos,
            cx,
        ))
    }
}

impl View for ReplayScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        let (step, steps) = (
            self.review.playback.step(),
            self.review.playback.step_count(),
        );
        if matches!(action, Action::Hint | Action::Odds) {
            self.rewind_from_ending();
        }
        match action {
            Action::Back if self.view.overlays.is_showing() => self.view.overlays.clear(),
            Action::Back => return Nav::Back,
            Action::Help => return Nav::open(Screen::Help(Help::new(HELP, HELP_KEYS.into()))),
            Action::Retry => return self.take_over(cx),
            Action::Hint => self.view.overlays.review(
                self.review.verdict(self.review.playback.step()),
                self.review.playback.board(),
                &mut self.view.cursor.pos,
            ),
            _ if self.view.overlays.act(
                action,
                self.review.playback.board(),
                &mut self.view.cursor.pos,
            ) => {}
            Action::Dig | Action::Pause if self.review.playback.playing_since.is_some() => {
                self.review.playback.playing_since = None
            }
            Action::Dig | Action::Pause => {
                if step == steps {
                    self.stop_at(0);
                }
                self.review.playback.playing_since = Some(cx.now);
            }
            Action::Step(Left) => self.stop_at(step.saturating_sub(1)),
            Action::Step(Right) => self.stop_at(step + 1),
            Action::Step(vertical) => self
                .review
                .playback
                .change_speed(-vertical.delta().1 as isize),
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
                self.review.next_mistake(action == Action::Next),
                "No mistakes.",
            ),
            Action::Flag => {
                self.remark = Some("One of the longest hesitations");
                self.stop_at_one_of(self.review.next_hesitation(), "No hesitations.");
            }
            _ => {}
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.view, self.review.playback.board()))
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>, _: &mut Context) -> Nav {
        if let (Gesture::Aim | Gesture::Click, Some(Target::Along(fraction))) = (gesture, target) {
            self.moving(|playback| playback.seek(fraction * playback.total_ms as f64));
        }
        Nav::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.review.verdicts.poll(cx);
        self.moving(|playback| playback.advance(cx.now));
        if let Some(wait) = self.review.playback.next_tick() {
            cx.tick_after(wait);
        }
        Nav::Stay
    }

    fn hide(&mut self, _: &mut Context) {
        self.review.playback.playing_since = None;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: &Context) {
        let (theme, board, playing) = (
            canvas.theme,
            self.review.playback.board(),
            self.review.playback.playing_since.is_some(),
        );
        let state = if playing { "Playing" } else { "Paused" };
        let status = Status {
            title: board.layout().size().preset().map_or_else(
                || board.layout().size().to_string(),
                |preset| preset.title().to_owned(),
            ),
            ms: Some(self.review.playback.ms()),
            tags: vec![format!("{state} {}x", self.review.playback.speed())],
            ..Status::of(board)
        };
        let tally = self.review.verdicts.answer().map_or_else(
            || "Judging...".to_owned(),
            |_| count(self.review.mistakes().count() as u64, "mistake", "mistakes"),
        );
        let about = [
            format!(
                "Replay of {}",
                fit(self.player.as_str(), 24, canvas.glyphs.ellipsis).trim_end()
            ),
            self.remark.map_or(tally, str::to_owned),
        ];
        let footnote = Some(Note::Timeline(self.review.timeline(canvas)));
        let notes = vec![
            Note::Fields(self.review.move_notes(canvas)),
            Note::Fields(about.map(|text| Span::styled(text, theme.dim)).into()),
        ];
        let keys = vec![
            key(Action::Dig, if playing { "pause" } else { "play" }),
            KeyHint::sideways("step"),
            key(Action::Back, "back"),
            key(Action::Next, "mistake"),
            key(Action::Hint, "proof"),
            key(Action::Retry, "take over"),
            KeyHint::vertical("speed"),
            key(Action::Flag, "long pause"),
            KeyHint::HELP,
        ];
        self.view.draw(
            canvas,
            Scene {
                notes,
                footnote,
                ..Scene::new(board, status, keys)
            },
        );
    }
}
