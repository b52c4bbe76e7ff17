//! The win and lose screens, which leave the board in view.

use jiff::civil::Date;

use super::ending_text;
use super::game_result::GameResult;
use super::judgement::Judgement;
use super::restart_tap::RestartTap;
use super::round_status::status;
use crate::board::Board;
use crate::formats::code;
use crate::game::board_view::{BoardView, Role, Scene};
use crate::game::job::{Job, Worker};
use crate::game::screens::{
    BoardScreen, Context, Help, HighScores, Nav, Needs, ReplayScreen, Report, Screen, Session, View,
};
use crate::input::Action;
use crate::placer::{Grade, grade};
use crate::round::Round;
use crate::store::{Database, Mistake, Table};
use crate::ui::{Canvas, Note, key, words};

/// Below a Hard board in a terminal of 80x24.
const NOTES_THAT_FIT: usize = 4;

pub struct Ending {
    round: Round,
    view: BoardView,
    result: GameResult,
    /// The share code, from when it is copied until the next key.
    code: Option<String>,
    judgement: Job<Judgement>,
    grade: Job<Option<Grade>>,
    /// After a loss, the board on which the coach shows what could have been known.
    before_the_mine: Option<Board>,
    tap: RestartTap,
}

impl Ending {
    /// Stores a round that has just ended. `daily` is the date of a daily attempt that counts.
    pub fn of(
        mut round: Round,
        mut view: BoardView,
        daily: Option<Date>,
        cx: &mut Context,
    ) -> Screen {
        let result = GameResult::record(&mut round, daily, cx);
        let before_the_mine = (!round.is_won()).then(|| round.board_before_last_move());
        let replay = result.replay.clone();
        // Both may be heavy on a tangled board, so they take turns.
        let mut worker = Worker::default();
        let judgement = worker.start(move || Judgement::of(&replay));
        let layout = round.board().layout().clone();
        let grade = worker.start(move || grade(&layout));
        view.celebrate(round.board());
        let state = if round.is_won() {
            Screen::Win
        } else {
            Screen::Lose
        };
        state(Self {
            code: None,
            judgement: judgement.awaited_if_small(round.board().grid()),
            grade: grade.awaited_if_small(round.board().grid()),
            round,
            view,
            result,
            before_the_mine,
            tap: RestartTap::new(cx.now),
        })
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.judgement.answer()?.mistake.as_ref()
    }

    /// A daily board's line and its code together still work as a code.
    fn copy(&mut self, cx: &mut Context) {
        let code = code::write(self.round.board().layout());
        cx.copy(match &self.result.daily_line {
            Some(line) => format!("{line}\n{code}"),
            None => code.clone(),
        });
        self.code = Some(code);
        self.view.overlays.clear();
    }

    fn play_on(&mut self, cx: &mut Context) -> Nav {
        let mut view = self.view.handed_on(Role::Playing);
        view.cursor.pos = self.round.undo().unwrap_or(view.cursor.pos);
        Nav::replace(Screen::Board(BoardScreen::new(
            self.round.clone(),
            view,
            cx,
        )))
    }
}

impl View for Ending {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.tap.hear(action == Action::Dig, cx.now);
        self.code = None;
        match (action, &self.before_the_mine) {
            (Action::Dig, _) => return self.tick(cx),
            (Action::New, _) => {
                return Nav::replace(BoardScreen::another(&self.round, cx));
            }
            (Action::Retry, _) => return Nav::replace(BoardScreen::retry(&self.round, cx)),
            (Action::Back, _) if self.view.overlays.is_showing() => self.view.overlays.clear(),
            (Action::Back, _) => return Nav::Menu,
            (Action::Help, _) => return Nav::open(Screen::Help(Help::minesweeper())),
            (Action::Copy, _) => self.copy(cx),
            (Action::Replay, _) => {
                return Nav::open(ReplayScreen::open(self.result.replay.clone(), cx));
            }
            (Action::Report, _) => return Nav::open(Report::of(self.result.replay.clone(), cx)),
            (Action::Practise, _) => {
                let mistake = self
                    .mistake()
                    .map(|it| cx.profile.read(Database::training).as_stored(it));
                return Session::of_mistakes(Vec::from_iter(mistake), cx);
            }
            (Action::Undo, Some(_)) => return self.play_on(cx),
            (Action::Hint, Some(board)) => {
                let fatal = self
                    .judgement
                    .answer()
                    .and_then(|judgement| judgement.fatal);
                let cell = fatal.and_then(|fatal| fatal.proven_cell());
                self.view
                    .overlays
                    .explain_move(cell, board, &mut self.view.cursor.pos);
            }
            (_, Some(board)) => {
                self.view.act(action, board, cx);
            }
            (Action::Next, None) => {
                let scores = HighScores::new(Table::entered_by(&self.round), cx);
                return Nav::open(Screen::HighScores(scores));
            }
            (_, None) => self
                .view
                .cursor
                .travel(action, self.round.board(), cx.settings().wrap),
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.view, self.round.board()))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.judgement.poll(cx);
        self.grade.poll(cx);
        if self.tap.is_due(cx) {
            return Nav::replace(BoardScreen::another(&self.round, cx));
        }
        Nav::Stay
    }

    fn needs(&self) -> Needs {
        Needs {
            game: Some(self.round.id),
            ..Needs::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let (round, theme, counts) = (&self.round, canvas.theme, self.result.daily_line.is_some());
        if let Some(board) = &self.before_the_mine
            && self.view.overlays.is_showing()
        {
            let keys = vec![
                key(Action::Odds, "odds"),
                key(Action::Undo, "play on"),
                key(Action::New, "new game"),
                key(Action::Back, "back"),
            ];
            return self.view.draw(
                canvas,
                Scene {
                    may_cover: true,
                    ..Scene::new(board, status(round, board, counts, cx.now), keys)
                },
            );
        }
        let mut scene = Scene::new(
            round.board(),
            status(round, round.board(), counts, cx.now),
            vec![key(Action::New, "new game"), key(Action::Report, "report")],
        );
        scene.keys.extend(
            self.mistake()
                .map(|_| key(Action::Practise, "try it again")),
        );
        if round.is_won() {
            scene.status.is_summed_up = true;
            scene
                .keys
                .extend(Table::entered_by(round).map(|_| key(Action::Next, "scores")));
            scene.notes = ending_text::win(theme, round, &self.result, self.judgement.answer());
        } else {
            scene
                .keys
                .extend([key(Action::Hint, "why"), key(Action::Undo, "undo")]);
            scene.notes = ending_text::loss(canvas, round, &self.result, self.judgement.answer());
        }
        if round.eaten() > 0 {
            scene.notes.push(Note::styled(
                words::caterpillar(round.eaten()),
                theme.notice,
            ));
        }
        if self.tap.was_too_soon {
            let text = "Wait a moment, and {dig} starts a new game.";
            scene
                .notes
                .push(Note::styled(canvas.keymap.fill_in(text), theme.notice));
        }
        // The grade is shown only where it crowds out no other note or notice.
        if let Some(Some(grade)) = self.grade.answer()
            && scene.notes.len() < NOTES_THAT_FIT
            && cx.notices.is_empty()
        {
            let text = format!("The board needed {grade}.");
            scene.notes.push(Note::styled(text, theme.dim));
        }
        (scene.button, scene.may_cover) = (Some(("New game", Action::New)), true);
        if let Some(code) = &self.code {
            let (message, code) = ending_text::copied_code(theme, code);
            // The headline stays, and the rest makes room.
            scene.notes.truncate(1);
            scene.notes.push(message);
            scene.footnote = code;
        }
        scene.keys.extend([
            key(Action::Replay, "replay"),
            key(Action::Copy, "code"),
            key(Action::Retry, "retry"),
            key(Action::Back, "menu"),
        ]);
        self.view.draw(canvas, scene);
    }
}
