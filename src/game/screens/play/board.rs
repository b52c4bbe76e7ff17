//! A game under way.

use jiff::civil::Date;

use super::autosave::Autosave;
use super::round_status::{Best, status};
use crate::board::{Board, Layout, Mode, Move, Pos, Record, Size};
use crate::game::board_view::{BoardView, Response, Role, Scene};
use crate::game::job::Job;
use crate::game::screens::{
    Answer, Confirm, Context, Ending, Help, Nav, Needs, Pause, Screen, View,
};
use crate::input::Action;
use crate::placer::{self, Placer};
use crate::round::{DailyAttempt, Fact, Origin, Round, Standing, daily_counts};
use crate::store::SavedGame;
use crate::ui::{Canvas, KeyHint, Note, key, words};

const KEYS: &[KeyHint] = &[
    KeyHint::MOVE,
    key(Action::Dig, "dig"),
    key(Action::Flag, "flag"),
    key(Action::Hint, "hint"),
    key(Action::Odds, "odds"),
    key(Action::Pause, "pause"),
    key(Action::Undo, "undo"),
    key(Action::New, "new"),
    KeyHint::HELP,
];

pub struct BoardScreen {
    round: Round,
    view: BoardView,
    autosave: Autosave,
    best: Option<Best>,
    /// The deal that the first dig waits for.
    dealing: Option<Job<Option<Layout>>>,
    /// In UTC, for the daily rule.
    opened_on: Date,
    /// Shown until the next key.
    remark: Option<String>,
}

impl BoardScreen {
    pub fn deal(size: Size, mode: Mode, seed: Option<u64>, cx: &mut Context) -> Screen {
        Self::begin(Round::undealt(cx.new_id(), size, mode, seed), cx)
    }

    pub fn given(layout: Layout, cx: &mut Context) -> Screen {
        Self::begin(Round::on(cx.new_id(), Origin::Given, layout), cx)
    }

    /// A daily board that was left unfinished goes on where it was.
    pub fn daily(date: Date, cx: &mut Context) -> Option<Screen> {
        let saved: Vec<SavedGame> = cx.profile.saved_games();
        if let Some(saved) = saved
            .iter()
            .rfind(|saved| saved.origin == Origin::Daily(date))
        {
            return Self::resume(saved, cx);
        }
        let round = Round::on(cx.new_id(), Origin::Daily(date), placer::daily(date).ok()?);
        Some(Self::begin(round, cx))
    }

    /// Plays on from the end of `record`, which was reached at `ms`.
    pub fn take_over(record: Record, ms: u64, cursor: Pos, cx: &mut Context) -> Screen {
        let round = Round::resumed(
            cx.new_id(),
            Origin::Given,
            &Standing::default(),
            record,
            ms,
            0,
        );
        if round.board().dug_cells() == 0 {
            return Self::given(round.board().layout().clone(), cx);
        }
        let view = BoardView::at(cursor, Role::Playing, round.board());
        Self::new(round, view, cx).into_screen(cx)
    }

    /// `None`, and a notice, if the save is damaged.
    pub fn resume(saved: &SavedGame, cx: &mut Context) -> Option<Screen> {
        let round = match saved.round() {
            Ok(round) => round,
            Err(error) => {
                cx.notify(format!("That game is damaged: {error}."));
                return None;
            }
        };
        let view = BoardView::at(saved.cursor, Role::Playing, round.board());
        let mut screen = Self::new(round, view, cx);
        screen.autosave = Autosave::of_resumed(&screen.round, saved.cursor, cx.now);
        Some(screen.into_screen(cx))
    }

    /// A new game of the size and mode of `round`.
    pub fn another(round: &Round, cx: &mut Context) -> Screen {
        Self::deal(round.size().playable(), round.mode(), None, cx)
    }

    pub fn retry(round: &Round, cx: &mut Context) -> Screen {
        Self::begin(round.retried(cx.new_id()), cx)
    }

    pub fn new(round: Round, view: BoardView, cx: &mut Context) -> Self {
        Self {
            best: Best::of(&round, cx),
            round,
            view,
            autosave: Autosave::default(),
            dealing: None,
            opened_on: cx.utc_today(),
            remark: None,
        }
    }

    #[cfg(test)]
    pub fn board_and_cursor(&self) -> (&Board, Pos) {
        (self.round.board(), self.view.cursor.pos)
    }

    fn begin(round: Round, cx: &mut Context) -> Screen {
        let view = BoardView::new(Role::Playing, round.board());
        Self::new(round, view, cx).into_screen(cx)
    }

    /// Start cells alone may win a board.
    fn into_screen(mut self, cx: &mut Context) -> Screen {
        if self.round.daily_date().is_some() {
            let remark = match self.counting_daily(cx) {
                Some(_) => "Today's board. This first attempt is the one that counts.",
                None => "Practice: only the first attempt on the day counts.",
            };
            self.remark = Some(remark.to_owned());
        }
        self.ending(cx).unwrap_or(Screen::Board(self))
    }

    /// The date of the daily board, if this is the attempt that counts.
    fn counting_daily(&self, cx: &mut Context) -> Option<Date> {
        let date = self.round.daily_date()?;
        let first = cx.profile.progress().daily(date);
        daily_counts(self.round.id, date, self.opened_on, first).then_some(date)
    }

    fn ending(&mut self, cx: &mut Context) -> Option<Screen> {
        self.round.board().outcome()?;
        self.autosave.hear_from_other_windows(&mut self.round, cx);
        let (view, daily) = (
            self.view.handed_on(Role::Reviewing),
            self.counting_daily(cx),
        );
        Some(Ending::of(self.round.clone(), view, daily, cx))
    }

    fn make(&mut self, made: Move, cx: &mut Context) -> Nav {
        if self.round.needs_deal_for(made)
            && let Origin::Dealt { size, mode, seed } = self.round.origin
        {
            let seed = seed.unwrap_or_else(|| cx.random());
            let job =
                Job::start(move || Some(Placer::new(size, mode, made.pos(), seed).ok()?.deal()));
            self.dealing = Some(job.awaited_if_small(size.grid()));
            return self.finish_deal(cx);
        }
        if self.round.play(made, cx.now) {
            self.view.overlays.follow(made, self.round.board());
        }
        if let Some(ending) = self.ending(cx) {
            return Nav::replace(ending);
        }
        if self.round.daily_date().is_some() {
            self.save_at_once(cx);
        }
        Nav::Stay
    }

    fn finish_deal(&mut self, cx: &mut Context) -> Nav {
        let Some(job) = self.dealing.take_if(|job| !job.is_running()) else {
            return Nav::Stay;
        };
        let Some(Some(layout)) = job.answer() else {
            self.remark = Some("The board could not be dealt. Dig to try again.".to_owned());
            return Nav::Stay;
        };
        self.round.deal(layout.clone());
        if self.round.eaten() > 0 {
            self.remark = Some(words::caterpillar(self.round.eaten()));
        }
        match layout.starts().first() {
            Some(&start) => self.make(Move::Dig(start), cx),
            None => Nav::Stay,
        }
    }

    /// For what killing the process must neither cost nor undo: help, and any daily move.
    fn save_at_once(&mut self, cx: &mut Context) {
        self.autosave
            .save(&mut self.round, self.view.cursor.pos, cx);
        // An attempt begins with its first move or help, so giving up does not earn another.
        if let Some(date) = self.counting_daily(cx)
            && cx.profile.progress().daily(date).is_none()
        {
            let attempt = DailyAttempt {
                id: self.round.id,
                result: None,
            };
            cx.profile.add_daily(date, attempt);
        }
    }

    fn undo(&mut self) {
        match self.round.undo() {
            Some(pos) => {
                self.view.cursor.pos = pos;
                self.view.overlays.refresh(self.round.board());
            }
            None => self.remark = Some("There is no move to take back.".to_owned()),
        }
    }

    fn ask_first(&self, answer: Answer, cx: &mut Context) -> Nav {
        let mut confirm = Confirm::new(answer);
        if self.counting_daily(cx).is_some() {
            confirm.question = "Give up today's only attempt?";
        }
        Nav::open(Screen::Confirm(confirm))
    }
}

impl View for BoardScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        match action {
            Action::Back | Action::Pause => return Nav::open(Screen::Pause(Pause::default())),
            Action::Help => return Nav::open(Screen::Help(Help::minesweeper())),
            _ if self.dealing.is_some() => {}
            Action::New if self.round.is_under_way() => return self.ask_first(Answer::Restart, cx),
            Action::Retry if self.round.is_under_way() => return self.ask_first(Answer::Retry, cx),
            Action::New => return Nav::replace(Self::another(&self.round, cx)),
            Action::Undo => self.undo(),
            Action::Hint | Action::Odds if !self.round.is_dealt() => {
                self.remark = Some("The first dig is always safe. Dig anywhere.".to_owned());
            }
            _ => match self.view.act(action, self.round.board()) {
                Response::Play(made) => return self.make(made, cx),
                Response::Help if !self.round.standing.has(Fact::Help) => {
                    self.round.standing.add(Fact::Help);
                    self.save_at_once(cx);
                }
                Response::Help | Response::Nothing => {}
            },
        }
        Nav::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Nav {
        let mut next = match answer {
            Answer::Retry => Self::retry(&self.round, cx),
            _ => Self::another(&self.round, cx),
        };
        if answer != Answer::NewGame {
            self.autosave.give_up(&mut self.round, cx);
        } else if let Screen::Board(next) = &mut next
            && self.round.is_under_way()
        {
            next.remark = Some("The last game is saved, and in the main menu.".to_owned());
        }
        Nav::replace(next)
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((&mut self.view, self.round.board()))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let Some(job) = &mut self.dealing {
            job.poll(cx);
        }
        let nav = self.finish_deal(cx);
        self.autosave
            .tick(&mut self.round, self.view.cursor.pos, cx);
        if let Some(wait) = self.round.clock.next_second(cx.now) {
            cx.tick_after(wait);
        }
        nav
    }

    fn needs(&self) -> Needs {
        Needs {
            can_pause: true,
            ..Needs::default()
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.round.clock.set_running(true, cx.now);
    }

    fn hide(&mut self, cx: &mut Context) {
        self.round.clock.set_running(false, cx.now);
        self.autosave
            .save(&mut self.round, self.view.cursor.pos, cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let board = self.round.board();
        let remark = match self.dealing {
            Some(_) => Some("Dealing the mines..."),
            None => self.remark.as_deref(),
        };
        let mut scene = Scene::new(board, status(&self.round, board, cx.now), KEYS.to_vec());
        if let Some(best) = &self.best {
            scene.status.best_ms = Some(best.ms);
            scene.status.lead_ms = best.lead_ms(&self.round, cx.now);
        }
        scene
            .heading
            .extend(remark.map(|remark| Note::styled(remark, canvas.theme.notice)));
        self.view.draw(canvas, scene);
    }
}
