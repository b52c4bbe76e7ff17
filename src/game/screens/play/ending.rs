//! The win and lose screens, which leave the board in view.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::ending_text;
use super::game_result::GameResult;
use super::judgement::Judgement;
use super::next_step::{NextStep, is_early};
use super::round_status::status;
use super::signing::Signing;
use super::tap::Tap;
use crate::board::{Board, Split};
use crate::formats::{Race, code, race_code};
use crate::game::board_view::{BoardView, Role, Scene};
use crate::game::job::{Job, Worker};
use crate::game::screens::{
    BoardScreen, Context, HighScores, Nav, Needs, ReplayScreen, Report, Screen, Session, View,
};
use crate::input::{Action, Typing};
use crate::placer::{Grade, grade};
use crate::round::{Finish, Playback, Round};
use crate::store::{Mistake, Table};
use crate::ui::{Canvas, KeyHint, Note, key, words};
use crate::wording::race_text::{boast, challenge};

/// Below a Hard board in a terminal of 80x24.
const NOTES_THAT_FIT: usize = 4;
/// A dig this soon after another key was meant for the game that has ended.
const BURST: Duration = Duration::from_millis(350);

pub struct Ending {
    round: Round,
    view: BoardView,
    result: GameResult,
    /// The code, from when it is copied until the next key.
    code: Option<String>,
    judgement: Job<Judgement>,
    grade: Job<Option<Grade>>,
    /// After a loss, the board on which the coach shows what could have been known.
    before_the_mine: Option<Board>,
    /// Of the dig key, for a new game.
    tap: Tap,
    /// Whether the last key was a dig that came too soon for that.
    was_too_soon: bool,
    /// How a race ended, and the player's leads on the way.
    race: Option<(Finish, Vec<i64>)>,
    /// Whether the player is new, and so gets plain words and a next step.
    is_early: bool,
    step_after_a_win: Option<NextStep>,
    signing: Option<Signing>,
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
        let race = round.rival.as_ref().map(|rival| {
            let end = Split {
                ms: result.game.ms,
                dug: round.board().dug_cells(),
            };
            let finish = rival.finish(end, round.is_won());
            (
                finish,
                rival.leads(&Playback::of(round.record(), end.ms), finish),
            )
        });
        state(Self {
            is_early: is_early(cx) && race.is_none(),
            race,
            step_after_a_win: round
                .is_won()
                .then(|| NextStep::after_a_win(&round, cx))
                .flatten(),
            signing: Signing::of(round.id, cx),
            code: None,
            judgement: judgement.awaited_if_small(round.board().grid()),
            grade: grade.awaited_if_small(round.board().grid()),
            round,
            view,
            result,
            before_the_mine,
            tap: Tap::after(BURST, cx.now),
            was_too_soon: false,
        })
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.judgement.answer()?.mistake.as_ref()
    }

    fn next_step(&self) -> Option<NextStep> {
        let step = self
            .step_after_a_win
            .or_else(|| NextStep::after_a_loss(self.judgement.answer()?));
        step.filter(|_| self.is_early)
    }

    /// A win and a daily attempt are shared as a line to race. Any other game has only its board.
    fn copy(&mut self, cx: &mut Context) {
        let line = |race: &Race| {
            self.result
                .daily_line
                .clone()
                .or(race.is_won.then(|| boast(race, self.round.flags)))
        };
        let race = Race::of(&self.result.replay).ok();
        let (copied, code) = match race.and_then(|race| Some((line(&race)?, race))) {
            Some((line, race)) => (challenge(&line, &race), race_code::write(&race)),
            None => {
                let code = code::write(self.round.board().layout());
                (code.clone(), code)
            }
        };
        cx.copy(copied);
        self.code = Some(code);
        self.view.overlays.clear();
    }

    /// The most needed first.
    fn notes(&self, canvas: &Canvas<'_>, cx: &Context) -> Vec<Note> {
        let (round, theme, judgement) = (&self.round, canvas.theme, self.judgement.answer());
        let figures = ending_text::figures(theme, &self.result).filter(|_| !self.is_early);
        let mut notes = match round.is_won() {
            true => ending_text::win(theme, round, &self.result, figures, judgement),
            false => ending_text::loss(canvas, round, &self.result, figures, judgement),
        };
        if let Some((rival, (finish, leads))) = round.rival.as_ref().zip(self.race.as_ref()) {
            ending_text::add_race(&mut notes, canvas.look, round, &rival.race, *finish, leads);
        }
        let notice = |text: &str| Note::styled(canvas.keymap.fill_in(text), theme.notice);
        notes.extend((round.eaten() > 0).then(|| notice(&words::caterpillar(round.eaten()))));
        if self.was_too_soon {
            notes.push(notice("Wait a moment, and {dig} starts a new game."));
        } else if let Some(step) = self.next_step() {
            notes.push(notice(&step.offer()));
        }
        // The grade is shown only where it crowds out no other note or notice.
        if let Some(Some(grade)) = self.grade.answer()
            && notes.len() < NOTES_THAT_FIT
            && cx.notices.is_empty()
            && !self.is_early
            && self.race.is_none()
        {
            notes.push(Note::styled(
                format!("The board needed {grade}."),
                theme.dim,
            ));
        }
        notes
    }

    fn keys(&self) -> Vec<KeyHint> {
        let (is_won, is_race) = (self.round.is_won(), self.race.is_some());
        let keys = [
            (is_race && is_won, Action::Copy, "send back"),
            (is_race, Action::Retry, "race again"),
            (true, Action::New, "new"),
            (true, Action::Report, "report"),
            (
                self.mistake().is_some() && !is_race,
                Action::Practise,
                "puzzle",
            ),
            (
                is_won && Table::entered_by(&self.round).is_some(),
                Action::Next,
                "scores",
            ),
            (!is_won, Action::Hint, "why"),
            (!is_won, Action::Undo, "undo"),
            (true, Action::Replay, "replay"),
            (!(is_race && is_won), Action::Copy, "code"),
            (!is_race, Action::Retry, "retry"),
            (true, Action::Back, "menu"),
        ];
        let shown = keys.into_iter().filter(|&(is_shown, ..)| is_shown);
        shown.map(|(_, action, label)| key(action, label)).collect()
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
        self.tap
            .hear(action == Action::Dig && self.signing.is_none(), cx.now);
        // The button for a new game is a way to skip the question, too.
        if let Some(signing) = self.signing.take().filter(|_| action != Action::New) {
            self.signing = signing.act(action, cx);
            Arc::make_mut(&mut self.result.replay).player = cx.settings().name.clone();
            return Nav::Stay;
        }
        self.was_too_soon = action == Action::Dig && !self.tap.is_likely();
        self.code = None;
        match (action, &self.before_the_mine) {
            (Action::Dig, _) => return self.tick(cx),
            (Action::New, _) => {
                return Nav::replace(BoardScreen::another(&self.round, cx));
            }
            (Action::Retry, _) => return Nav::replace(BoardScreen::retry(&self.round, cx)),
            (Action::Back, _) if self.view.overlays.is_showing() => self.view.overlays.clear(),
            (Action::Back, _) => return Nav::Menu,
            (Action::Copy, _) => self.copy(cx),
            (Action::Replay, _) => {
                return Nav::open(ReplayScreen::open(self.result.replay.clone(), cx));
            }
            (Action::Report, _) => return Nav::open(Report::of(self.result.replay.clone(), cx)),
            (Action::Accept, _) => {
                return self
                    .next_step()
                    .map_or(Nav::Stay, |step| step.take(&self.round, cx));
            }
            (Action::Practise, _) => {
                let mistake = self
                    .mistake()
                    .map(|it| cx.snapshot().training.as_stored(it));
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
        if self.tap.is_certain(cx) {
            return Nav::replace(BoardScreen::another(&self.round, cx));
        }
        Nav::Stay
    }

    fn needs(&self) -> Needs {
        Needs {
            game: Some(self.round.id),
            typing: self
                .signing
                .as_ref()
                .map_or(Typing::Nothing, |_| Typing::Text),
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
            self.keys(),
        );
        scene.status.is_summed_up = round.is_won();
        scene.notes = self.notes(canvas, cx);
        (scene.button, scene.may_cover) = (Some(("New game", Action::New)), true);
        // For either of these the headline stays, and the rest makes room.
        if let Some(signing) = &self.signing {
            scene.notes.truncate(1);
            scene.notes.extend(signing.notes(canvas));
            scene.keys = Signing::KEYS.into();
        } else if let Some(code) = &self.code {
            let (message, code) = ending_text::copied_code(theme, code);
            scene.notes.truncate(1);
            scene.notes.push(message);
            scene.footnote = code;
        }
        self.view.draw(canvas, scene);
    }
}
