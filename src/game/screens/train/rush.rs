//! As many positions as the player can solve in three minutes, or until the third miss.

use ratatui_core::text::Span;

use super::attempt::{Attempt, Turn};
use super::supply::Supply;
use crate::board::{Board, Move};
use crate::coach::Puzzle;
use crate::game::board_view::{BoardView, Scene};
use crate::game::screens::{Activity, Answer, Context, HighScores, Nav, Needs, Screen, View};
use crate::input::Action;
use crate::round::{Clock, GameId};
use crate::store::{ScoreValue, Table};
use crate::ui::words::{clock, count};
use crate::ui::{Canvas, KeyHint, Note, Status, key};

const LENGTH_MS: u64 = 3 * 60 * 1000;
const MOST_MISSES: usize = 3;

pub struct Rush {
    id: GameId,
    attempt: Attempt,
    supply: Supply,
    clock: Clock,
    points: u32,
    /// Each board has the player's flags, on which a chord may have relied.
    misses: Vec<(Board, Move)>,
    /// In the score table.
    rank: Option<usize>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// With how the last position went.
    Running(Option<Turn>),
    Over,
    /// With the number of the miss, from 0.
    Studying(usize),
}

impl Rush {
    pub fn new(cx: &mut Context) -> Option<Self> {
        let puzzle = position(0, cx)()?;
        Some(Self {
            attempt: Attempt::on(puzzle.board(), 1),
            supply: Supply::of(position(1, cx)),
            id: cx.new_id(),
            clock: Clock::Ready,
            points: 0,
            misses: Vec::new(),
            rank: None,
            state: State::Running(None),
        })
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    fn board(&self) -> Board {
        self.attempt.practice.board.clone()
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        let turn = self.attempt.act(action, cx);
        match turn {
            Some(Turn::Solved) => {
                // Each point is entered as it is earned, however the rush may end.
                self.points += 1;
                self.rank =
                    cx.enter_score(Table::Rush, ScoreValue::Points(self.points.into()), self.id);
            }
            Some(Turn::Missed(made)) => self.misses.push((self.board(), made)),
            Some(Turn::Found | Turn::Helped) | None => return,
        }
        if self.misses.len() == MOST_MISSES {
            return self.end(cx);
        }
        let done = self.points + self.misses.len() as u32;
        match self.supply.take(position(done + 1, cx)) {
            Some(puzzle) => {
                self.attempt = Attempt::on(puzzle.board(), 1);
                self.state = State::Running(turn);
            }
            None => self.end(cx),
        }
    }

    fn end(&mut self, cx: &mut Context) {
        if !self.is_running() {
            return;
        }
        self.clock.set_running(false, cx.now);
        self.show_result();
    }

    /// Shows a miss with its dig made again, or after the last one the result.
    fn study(&mut self, miss: usize) {
        let Some((board, made)) = self.misses.get(miss) else {
            return self.show_result();
        };
        self.attempt = Attempt::on(board.clone(), 1);
        self.attempt.practice.view.cursor.pos = made.pos();
        self.attempt.make(*made);
        self.state = State::Studying(miss);
    }

    fn show_result(&mut self) {
        (self.attempt, self.state) = (Attempt::on(self.board(), 1), State::Over);
    }

    fn status(&self, cx: &Context) -> Status {
        let left_ms = LENGTH_MS.saturating_sub(self.clock.ms(cx.now));
        Status {
            figures: vec![
                ("Time left", clock(left_ms.next_multiple_of(1000))),
                ("Solved", self.points.to_string()),
                ("Misses", format!("{}/{MOST_MISSES}", self.misses.len())),
            ],
            ..self.attempt.practice.status("Rush".to_owned())
        }
    }

    fn draw_result(&self, canvas: &mut Canvas<'_>, status: Status) {
        let (theme, practice) = (canvas.theme, &self.attempt.practice);
        let (why, badge) = match self.misses.len() {
            MOST_MISSES => ("Three misses", theme.losing_badge()),
            _ => ("Time is up", theme.badge),
        };
        let points = count(self.points, "point", "points");
        let headline = Note::Headline {
            badge: vec![Span::styled(why, badge), Span::styled(points, badge)],
            fields: Vec::from_iter(
                self.rank
                    .map(|rank| Span::styled(format!("Rank {rank} in Rush"), theme.strong)),
            ),
        };
        let mut keys = vec![key(Action::New, "again")];
        keys.extend((!self.misses.is_empty()).then_some(key(Action::Practise, "study the misses")));
        keys.extend([key(Action::Next, "scores"), KeyHint::BACK]);
        let scene = Scene {
            notes: vec![headline],
            button: Some(("Again", Action::New)),
            ..Scene::new(&practice.board, status, keys)
        };
        practice.view.draw(canvas, scene);
    }
}

fn position(number: u32, cx: &mut Context) -> impl FnOnce() -> Option<Puzzle> + use<> {
    let seed = cx.random();
    move || Puzzle::rush(number, seed)
}

impl View for Rush {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.tick(cx);
        match (self.state, action) {
            (State::Running(_), Action::Back | Action::Pause) => {
                return Nav::Pause;
            }
            (State::Running(_), Action::Hint | Action::Odds) => {}
            (State::Running(_), _) => self.play(action, cx),
            (State::Studying(miss), Action::Practise) => self.study(miss + 1),
            (State::Studying(miss), Action::Dig) if self.attempt.is_solved => self.study(miss + 1),
            (State::Studying(_), Action::Back) => self.show_result(),
            (State::Studying(_), _) => {
                self.attempt.act(action, cx);
            }
            (State::Over, Action::Practise) => self.study(0),
            (State::Over, Action::Back) => return Nav::Back,
            (State::Over, Action::New) => return self.answer(Answer::NewGame, cx),
            (State::Over, Action::Next) => {
                return Nav::open(Screen::HighScores(HighScores::new(Some(Table::Rush), cx)));
            }
            (State::Over, _) => {}
        }
        Nav::Stay
    }

    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        Self::new(cx).map_or(Nav::Stay, |rush| Nav::replace(Screen::Rush(rush)))
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        self.attempt.board_view()
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.clock.start(cx.now);
        if self.clock.ms(cx.now) >= LENGTH_MS {
            self.end(cx);
        }
        cx.tick_with(self.clock);
        Nav::Stay
    }

    fn needs(&self) -> Needs {
        Needs {
            activity: match self.state {
                State::Running(_) => Activity::Running,
                State::Over | State::Studying(_) => Activity::NoGame,
            },
            ..Needs::default()
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.clock.set_running(self.is_running(), cx.now);
    }

    fn hide(&mut self, cx: &mut Context) {
        self.clock.set_running(false, cx.now);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let (theme, practice, mut status) = (canvas.theme, &self.attempt.practice, self.status(cx));
        match self.state {
            State::Running(last) => {
                let last = last.map(|turn| match turn {
                    Turn::Solved => Note::styled("The last one was right.", theme.good),
                    _ => Note::styled("The last one was a miss.", theme.bad),
                });
                let keys = vec![
                    KeyHint::MOVE,
                    key(Action::Dig, "dig"),
                    key(Action::Flag, "flag"),
                    key(Action::Pause, "pause"),
                ];
                let scene = Scene {
                    notes: last
                        .into_iter()
                        .chain([Note::plain(self.attempt.task())])
                        .collect(),
                    ..Scene::new(&practice.board, status, keys)
                };
                practice.view.draw(canvas, scene);
            }
            State::Over => self.draw_result(canvas, status),
            State::Studying(miss) => {
                status.title = format!("Miss {} of {}", miss + 1, self.misses.len());
                status.figures.clear();
                let (note, next) = match self.attempt.is_solved {
                    true => (Note::styled("Right!", theme.good), Action::Dig),
                    false => (Note::plain(self.attempt.task()), Action::Practise),
                };
                practice.draw(
                    canvas,
                    status,
                    vec![note],
                    &[key(next, "next"), KeyHint::BACK],
                );
            }
        }
    }
}
