//! The win and lose screens, which leave the board in view.

use std::sync::Arc;
use std::time::Duration;

use super::ending_text;
use super::ending_text::daily_line;
use super::judgement::Judgement;
use super::name_prompt::NamePrompt;
use super::next_step::{NextStep, is_early};
use super::round_status::status;
use super::tap::Tap;
use crate::board::{Board, Cell, Split};
use crate::formats::{Race, code, race_code};
use crate::game::board_view::{BoardView, MOVING, ODDS, Role, Scene};
use crate::game::job::{Job, Worker};
use crate::game::screens::{
    BoardScreen, Context, Controls, HighScores, Nav, OwnMistake, PuzzleScreen, ReplayScreen,
    Report, Screen, View,
};
use crate::input::{Action, Command, Gesture, Typing, key};
use crate::placer::{Grade, grade};
use crate::round::{Finish, GameId, Playback};
use crate::session::{GameResult, PlaySession};
use crate::store::{Mistake, Rules, Table};
use crate::ui::{Canvas, Note, Target, words};
use crate::wording::race_text::{challenge, win_line};

/// This many notes fit below a Hard board in a terminal of 80x24.
const NOTES_THAT_FIT: usize = 4;
/// A dig this soon after another key was meant for the game that has ended.
const BURST: Duration = Duration::from_millis(350);

/// Under tournament rules, a click that begins this long after the end starts a new game.
const FRESH_CLICK: Duration = Duration::from_millis(500);

pub struct Ending {
    session: PlaySession,
    view: BoardView,
    result: GameResult,
    /// The code, from when it is copied until the next key.
    code: Option<String>,
    judgement: Job<Judgement>,
    grade: Job<Option<Grade>>,
    /// After a loss, the board on which the coach shows what could have been known.
    before_the_mine: Option<Board>,
    /// A tap of the dig key starts a new game.
    tap: Tap,
    /// When the game ended, and when the left button went down if it is down.
    ended: Duration,
    pressed: Option<Duration>,
    /// Whether the last key was a dig that came too soon for that.
    was_too_soon: bool,
    /// How a race ended, and the player's leads on the way.
    race: Option<(Finish, Vec<i64>)>,
    /// Whether the player is new, and so gets plain words and a next step.
    is_early: bool,
    step_after_a_win: Option<NextStep>,
    name_prompt: Option<NamePrompt>,
}

impl Ending {
    pub fn of(
        session: PlaySession,
        result: GameResult,
        mut view: BoardView,
        cx: &mut Context,
    ) -> Screen {
        let round = &session.round;
        cx.newest_score = Some(round.id);
        let before_the_mine = (!round.is_won()).then(|| round.board_before_last_move());
        let (replay, look) = (result.replay.clone(), cx.look());
        // Both may be heavy on a tangled board, so they take turns.
        let mut worker = Worker::default();
        let judgement = worker.start(move || Judgement::of(&replay, &look));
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
            is_early: is_early(cx) && race.is_none() && cx.settings().rules == Rules::Friendly,
            ended: cx.now,
            pressed: None,
            race,
            step_after_a_win: round
                .is_won()
                .then(|| NextStep::after_a_win(round, cx))
                .flatten(),
            name_prompt: NamePrompt::of(round.id, cx),
            code: None,
            judgement: judgement.awaited_if_small(round.board().grid()),
            grade: grade.awaited_if_small(round.board().grid()),
            session,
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

    fn next_step(&self, cx: &Context) -> Option<NextStep> {
        let after_a_loss =
            || NextStep::after_a_loss(self.judgement.answer()?, cx).filter(|_| self.race.is_none());
        self.step_after_a_win
            .filter(|_| self.is_early)
            .or_else(after_a_loss)
    }

    /// A win and a daily attempt are shared as a line to race. Any other game has only its board.
    fn copy(&mut self, cx: &mut Context) {
        let line = |race: &Race| {
            daily_line(&self.result, cx).or(race
                .is_won
                .then(|| win_line(race, self.session.round.flags)))
        };
        let race = Race::of(&self.result.replay).ok();
        let (copied, code) = match race.and_then(|race| Some((line(&race)?, race))) {
            Some((line, race)) => (challenge(&line, &race), race_code::write(&race)),
            None => {
                let code = code::write(self.session.round.board().layout());
                (code.clone(), code)
            }
        };
        cx.copy(copied);
        self.code = Some(code);
        self.view.overlays.clear();
    }

    /// The most needed first.
    fn notes(&self, canvas: &Canvas<'_>, cx: &Context) -> Vec<Note> {
        let (round, theme, judgement) =
            (&self.session.round, canvas.theme, self.judgement.answer());
        let figures = ending_text::figures(theme, &self.result, cx.settings().rules)
            .filter(|_| !self.is_early);
        let mut notes = match round.is_won() {
            true => ending_text::win(theme, round, &self.result, figures, judgement, cx),
            false => ending_text::loss(canvas, round, &self.result, figures, judgement, cx),
        };
        if let Some((rival, (finish, leads))) = round.rival.as_ref().zip(self.race.as_ref()) {
            ending_text::add_race(&mut notes, canvas.look, round, &rival.race, *finish, leads);
        }
        let note = |text: &str, style| Note::styled(canvas.keymap.fill_in(text), style);
        notes.extend(
            (round.eaten() > 0).then(|| note(&words::caterpillar(round.eaten()), theme.warning)),
        );
        if self.was_too_soon {
            notes.push(note(
                "Wait a moment, and {dig} starts a new game.",
                theme.prompt,
            ));
        } else if let Some(step) = self.next_step(cx) {
            notes.push(note(&step.offer(), theme.invitation));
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

    fn play_on(&mut self, cx: &mut Context) -> Nav {
        let (mut session, mut view) = (self.session.clone(), self.view.with_role(Role::Playing));
        view.cursor.pos = session.undo(cx.world()).unwrap_or(view.cursor.pos);
        Nav::replace(BoardScreen::of(session, view, cx))
    }
}

impl View for Ending {
    fn controls(&self, cx: &Context) -> Controls {
        if self.name_prompt.is_some() {
            return Controls::untimed(NamePrompt::COMMANDS).typing(Typing::Text);
        }
        let (is_won, is_race) = (self.session.round.is_won(), self.race.is_some());
        let (is_explaining, is_fixed) = (
            self.view.overlays.is_showing(),
            !self.session.round.is_no_luck(),
        );
        let own = [
            key(
                Action::Copy,
                "send back",
                "Copy your game, for your rival to race",
            )
            .when(is_race && is_won),
            key(Action::Retry, "race again", "Race this game again").when(is_race),
            key(Action::New, "new", "Start a new board"),
            key(Action::Dig, "", "Start a new board, after a moment"),
            key(Action::Hint, "why", "Show what you could have known").when(!is_won),
            ODDS.when(!is_won).in_footer(is_explaining),
            key(Action::Report, "report", "Open the report on this game").in_footer(!is_explaining),
            key(
                Action::Practise,
                "practise",
                "Try your mistake again, as a puzzle",
            )
            .when(self.mistake().is_some())
            .in_footer(!is_race && !is_explaining),
            key(
                Action::Undo,
                "undo",
                "Take back the fatal move, and play on unranked",
            )
            .when(!is_won),
            key(Action::Replay, "replay", "Watch the game").in_footer(is_won),
            key(
                Action::Copy,
                "share",
                "Copy a code, for a friend to race or play",
            )
            .when(is_fixed && !(is_race && is_won))
            .in_footer(is_won),
            key(Action::Next, "scores", "Show the high scores")
                .when(is_won)
                .in_footer(Table::entered_by(&self.session.round).is_some()),
            key(Action::Retry, "", "Play this board again, unranked").when(is_fixed && !is_race),
            key(Action::Accept, "", "Take the step that is offered")
                .when(self.next_step(cx).is_some()),
            Command::TO_MENU,
        ];
        let moving = MOVING.map(|it| {
            it.in_footer(false)
                .when(!is_won || !it.is_for(Action::Next))
        });
        Controls::untimed(own.into_iter().chain(moving))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.tap
            .record_key(action == Action::Dig && self.name_prompt.is_none(), cx.now);
        // The button for a new game is a way to skip the question, too.
        if let Some(name_prompt) = self.name_prompt.take().filter(|_| action != Action::New) {
            self.name_prompt = name_prompt.act(action, cx);
            Arc::make_mut(&mut self.result.replay).player = cx.settings().name.clone();
            return Nav::Stay;
        }
        self.was_too_soon = action == Action::Dig && !self.tap.is_likely();
        self.code = None;
        match (action, &self.before_the_mine) {
            (Action::Dig, _) => return self.tick(cx),
            (Action::New, _) => {
                return Nav::replace(BoardScreen::another(&self.session.round, cx));
            }
            (Action::Retry, _) => return Nav::replace(BoardScreen::retry(&self.session.round, cx)),
            (Action::Back, _) => return Nav::Menu,
            (Action::Copy, _) => self.copy(cx),
            (Action::Replay, _) => {
                return Nav::open(ReplayScreen::open(self.result.replay.clone(), cx));
            }
            (Action::Report, _) => return Nav::open(Report::of(self.result.replay.clone(), cx)),
            (Action::Accept, _) => {
                return self
                    .next_step(cx)
                    .map_or(Nav::Stay, |step| step.take(&self.session.round, cx));
            }
            (Action::Practise, _) => {
                let mistake = self
                    .mistake()
                    .map(|it| cx.snapshot().training.as_stored(it));
                return mistake.map_or(Nav::Stay, |it| PuzzleScreen::open(OwnMistake::new(it), cx));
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
                let scores = HighScores::new(Table::entered_by(&self.session.round), cx);
                return Nav::open(Screen::HighScores(scores));
            }
            (_, None) => {
                self.view
                    .cursor
                    .travel(action, self.session.round.board(), cx.settings().wrap)
            }
        }
        Nav::Stay
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.view, self.session.round.board()))
    }

    fn point(
        &mut self,
        gesture: Gesture,
        target: Option<Target>,
        cx: &mut Context,
    ) -> Option<Action> {
        let pressed = self.pressed.take().unwrap_or(cx.now);
        self.pressed = (gesture == Gesture::Aim).then_some(pressed);
        let is_busy = self.name_prompt.is_some() || self.view.overlays.is_showing();
        let is_click_on_board =
            matches!((gesture, target), (Gesture::Click, Some(Target::Cell(_))));
        (cx.settings().rules == Rules::Tournament
            && is_click_on_board
            && !is_busy
            && pressed >= self.ended + FRESH_CLICK)
            .then_some(Action::New)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if self.tap.is_certain(cx) {
            return Nav::replace(BoardScreen::another(&self.session.round, cx));
        }
        Nav::Stay
    }

    fn game(&self) -> Option<GameId> {
        Some(self.session.round.id)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let theme = canvas.theme;
        if let Some(board) = &self.before_the_mine
            && self.view.overlays.is_showing()
        {
            let scene = Scene {
                may_cover: true,
                ..Scene::new(board, status(&self.session, board, cx))
            };
            return self.view.draw(canvas, scene);
        }
        let round = &self.session.round;
        let mut scene = Scene::new(round.board(), status(&self.session, round.board(), cx));
        scene.status.is_summed_up = round.is_won();
        scene.notes = self.notes(canvas, cx);
        if let Some(missed) = self.judgement.answer().and_then(|it| it.missed.as_ref()) {
            let marks = missed.marks.iter().map(|(&pos, &tile)| (pos, tile));
            scene
                .pointed_at
                .extend(marks.filter(|&(pos, _)| round.board().cell(pos) != Cell::Exploded));
        }
        (scene.button, scene.may_cover) = (Some(("New game", Action::New)), true);
        // For either of these the headline stays, and the rest makes room.
        if let Some(name_prompt) = &self.name_prompt {
            scene.notes.truncate(1);
            scene.notes.extend(name_prompt.notes(canvas));
        } else if let Some(code) = &self.code {
            let (message, code) = ending_text::copied_code(theme, code);
            scene.notes.truncate(1);
            scene.notes.push(message);
            scene.footnote = Some(code);
        }
        self.view.draw(canvas, scene);
    }
}
