//! A game under way.

use super::autosave::Autosave;
use super::daily_game::DailyGame;
use super::deal::Deal;
use super::game_result::give_up;
use super::round_status::{Best, RIVAL_TICK, rival_status, status};
use super::stakes::{Restart, streak_at_stake, streak_left_behind};
use crate::board::{Board, Move};
use crate::game::board_view::{BoardView, Response, Role, Scene};
use crate::game::job::Job;
use crate::game::screens::{Activity, Answer, Context, Ending, Nav, Needs, Screen, View};
use crate::input::Action;
use crate::round::{GameFlag, Origin, Round};
use crate::store::{BoardHash, Save, Table, Write};
use crate::ui::{Canvas, KeyHint, Note, key};
use crate::wording::race_text::invitation;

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
/// The actions that unrank a game.
const AIDS: [Action; 3] = [Action::Hint, Action::Odds, Action::Undo];

pub struct BoardScreen {
    round: Round,
    view: BoardView,
    autosave: Autosave,
    is_given_up: bool,
    best: Option<Best>,
    daily: Option<DailyGame>,
    /// The board with nothing dug, to show until the player starts.
    cover: Option<Board>,
    /// Whether the player knows the board, which only the disk can tell.
    seen: Job<bool>,
    /// The deal that the first dig waits for.
    dealing: Option<Job<Option<Deal>>>,
    /// The table whose streak the first dig would end.
    left_behind: Option<Table>,
    /// Shown until the next key.
    remark: Option<String>,
    unconfirmed: Option<Restart>,
}

impl BoardScreen {
    pub(super) fn new(round: Round, view: BoardView, cx: &mut Context) -> Self {
        Self {
            best: Best::of(&round, cx),
            daily: DailyGame::of(&round, cx),
            cover: round
                .awaits_start()
                .then(|| Board::hidden(round.board().layout().clone())),
            seen: look_up(&round, cx),
            round,
            view,
            autosave: Autosave::default(),
            is_given_up: false,
            dealing: None,
            left_behind: None,
            remark: None,
            unconfirmed: None,
        }
    }

    /// Start cells alone may win a board.
    pub(super) fn into_screen(mut self, cx: &mut Context) -> Screen {
        self.ending(cx).unwrap_or(Screen::Board(self))
    }

    #[cfg(test)]
    pub fn board_and_cursor(&self) -> (&Board, crate::board::Pos) {
        (self.round.board(), self.view.cursor.pos)
    }

    pub fn is_a_race(&self) -> bool {
        self.round.rival.is_some()
    }

    fn is_counting_daily(&self) -> bool {
        self.daily.as_ref().is_some_and(|daily| daily.counts)
    }

    fn allows_aids(&self, cx: &Context) -> bool {
        cx.settings().aids || !(self.round.flags.is_ranked() || self.is_counting_daily())
    }

    fn ending(&mut self, cx: &mut Context) -> Option<Screen> {
        self.round.board().outcome()?;
        let daily = self
            .daily
            .as_mut()
            .and_then(|daily| daily.check(&self.round, cx));
        Some(Ending::of(
            self.round.clone(),
            self.view.handed_on(Role::Reviewing),
            daily,
            cx,
        ))
    }

    fn make(&mut self, made: Move, cx: &mut Context) -> Nav {
        if self.round.needs_deal_for(made)
            && let Origin::Dealt { size, mode, seed } = self.round.origin
        {
            let seed = seed.unwrap_or_else(|| cx.random());
            let job = Job::start(move || Deal::of(size, mode, made.pos(), seed));
            self.dealing = Some(job.awaited_if_small(size.grid()));
            return self.finish_deal(cx);
        }
        if matches!(made, Move::Flag(_))
            && cx.settings().marks
            && !self.round.cycle_mark(made.pos())
        {
            return Nav::Stay;
        }
        if self.round.play(made, cx.now) {
            self.view.overlays.follow(made, self.round.board());
        }
        if let Some(ending) = self.ending(cx) {
            return Nav::replace(ending);
        }
        // There is no second attempt, so not even a kill may cost a move.
        if self.is_counting_daily() {
            self.save(cx);
        }
        Nav::Stay
    }

    fn finish_deal(&mut self, cx: &mut Context) -> Nav {
        let Some(job) = self.dealing.take_if(|job| !job.is_running()) else {
            return Nav::Stay;
        };
        let Some(Some(Deal { layout, shortfall })) = job.answer() else {
            self.remark = Some("The board could not be dealt. Dig to try again.".to_owned());
            return Nav::Stay;
        };
        if let Some(table) = streak_left_behind(&self.round, cx) {
            cx.profile.write(Write::EndStreak(table));
        }
        self.round.deal(layout.clone());
        self.remark.clone_from(shortfall);
        match layout.starts().first() {
            Some(&start) => self.make(Move::Dig(start), cx),
            None => Nav::Stay,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.round.is_under_way() && !self.is_given_up {
            let save = Save::of(&self.round, self.view.cursor.pos, cx.now);
            let daily = self.round.daily_date().filter(|_| self.is_counting_daily());
            let daily = daily.map(|date| (date, cx.timestamp()));
            cx.profile.write(Write::Save(save, daily));
        }
    }

    fn uncover(&mut self, cx: &mut Context) -> Nav {
        // Another window has begun the attempt meanwhile, so this one joins it.
        if let Some(date) = self.round.daily_date().filter(|_| self.is_counting_daily())
            && let Some(daily) = &mut self.daily
            && daily.check(&self.round, cx).is_none()
        {
            return Self::daily(date, self.round.rival.clone(), cx).map_or(Nav::Back, Nav::replace);
        }
        self.view = BoardView::new(Role::Playing, self.round.board());
        self.round.clock.start(cx.now);
        self.cover = None;
        // This uses a day's attempt up, so giving up does not earn another.
        self.save(cx);
        if let Some(rival) = &self.round.rival {
            cx.profile.write(Write::Rival(self.round.id, rival.clone()));
        }
        Nav::Stay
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

    /// `action` is New or Retry.
    fn ask_to_restart(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.unconfirmed = Restart::asked(action, &self.round, self.is_counting_daily(), cx);
        match self.unconfirmed {
            Some(_) => Nav::Stay,
            None => self.restart(action, cx),
        }
    }

    fn restart(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.is_given_up = true;
        give_up(&self.round, cx);
        Nav::replace(match action {
            Action::Retry => Self::retry(&self.round, cx),
            _ => Self::another(&self.round, cx),
        })
    }

    fn draw_cover(&self, cover: &Board, canvas: &mut Canvas<'_>, cx: &Context) {
        let status = status(&self.round, cover, self.is_counting_daily(), cx.now);
        let keys = vec![key(Action::Dig, "start"), KeyHint::BACK, KeyHint::HELP];
        let mut sentences =
            Vec::from_iter(self.round.rival.as_ref().map(|it| invitation(&it.race)));
        if self.is_counting_daily() {
            sentences.push("This is today's board, and your first attempt counts.".to_owned());
        }
        sentences.push(
            canvas
                .keymap
                .fill_in("{dig} uncovers the board and starts the clock."),
        );
        let scene = Scene {
            notes: vec![Note::styled(sentences.join(" "), canvas.theme.notice)],
            may_cover: true,
            button: Some(("Start", Action::Dig)),
            ..Scene::new(cover, status, keys)
        };
        self.view.draw(canvas, scene);
    }
}

/// Whether the player has played or watched the board of `round` before. A deal is always new.
fn look_up(round: &Round, cx: &Context) -> Job<bool> {
    if !matches!(round.origin, Origin::Given | Origin::Daily(_)) || round.flags.has(GameFlag::Retry)
    {
        return Job::done(false);
    }
    let (id, board) = (round.id, BoardHash::of(round.board().layout()));
    cx.job_on_disk(move |store| {
        store
            .read(|database| database.has_seen(board, id))
            .unwrap_or(false)
    })
    .awaited_briefly()
}

impl View for BoardScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        match self.unconfirmed.take() {
            Some(mut press) if press.action == action => {
                press.tap.hear(true, cx.now);
                self.unconfirmed = Some(press);
                return Nav::Stay;
            }
            // Another key shows that this one is not held.
            Some(press) if press.tap.is_likely() => return self.restart(press.action, cx),
            Some(_) if action == Action::Back => return Nav::Stay,
            _ => {}
        }
        match action {
            Action::Back if self.cover.is_some() => return Nav::Back,
            Action::Dig if self.cover.is_some() => return self.uncover(cx),
            _ if self.cover.is_some() => {}
            Action::Back | Action::Pause => return Nav::Pause,
            _ if self.dealing.is_some() => {
                self.view
                    .cursor
                    .travel(action, self.round.board(), cx.settings().wrap)
            }
            Action::Retry if !self.round.is_dealt() || !self.round.is_under_way() => {}
            Action::New | Action::Retry => return self.ask_to_restart(action, cx),
            _ if AIDS.contains(&action) && !self.allows_aids(cx) => {
                self.remark =
                    Some("Aids are off in a ranked game; Settings turns them on.".to_owned());
            }
            Action::Undo => self.undo(),
            Action::JoinChord => self.round.forget_idle_flag(),
            Action::Hint | Action::Odds if !self.round.is_dealt() => {
                self.remark = Some("The first dig is always safe. Dig anywhere.".to_owned());
            }
            _ => match self.view.act(action, self.round.board(), cx) {
                Response::Play(made) => return self.make(made, cx),
                // It is saved at once, so that killing the process does not undo it.
                Response::Help if !self.round.flags.has(GameFlag::Help) => {
                    self.round.flags.add(GameFlag::Help);
                    self.save(cx);
                }
                Response::Help | Response::Nothing => {}
            },
        }
        Nav::Stay
    }

    /// The pause menu has asked for a new game, and this one stays saved.
    fn answer(&mut self, _: Answer, cx: &mut Context) -> Nav {
        if let Some(table) = streak_at_stake(&self.round, cx) {
            cx.profile.write(Write::EndStreak(table));
        }
        let mut next = Self::another(&self.round, cx);
        if let Screen::Board(next) = &mut next
            && self.round.is_past_first_dig()
        {
            next.remark = Some("The last game is saved, and in the main menu.".to_owned());
        }
        Nav::replace(next)
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((
            &mut self.view,
            self.cover.as_ref().unwrap_or(self.round.board()),
        ))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let Some(press) = self.unconfirmed.take_if(|press| press.tap.is_certain(cx)) {
            return self.restart(press.action, cx);
        }
        if let Some(job) = &mut self.dealing {
            job.poll(cx);
        }
        self.seen.poll(cx);
        if self.seen.answer() == Some(&true) {
            self.round.flags.add(GameFlag::Seen);
        }
        if self.round.rival.is_some() && self.round.clock.is_running() {
            cx.tick_after(RIVAL_TICK);
        }
        let nav = self.finish_deal(cx);
        if self.round.clock.is_running() && self.autosave.is_due(cx) {
            self.save(cx);
        }
        cx.tick_with(self.round.clock);
        nav
    }

    fn needs(&self) -> Needs {
        Needs {
            activity: if self.round.clock.is_running() || self.dealing.is_some() {
                Activity::Running
            } else {
                Activity::Waiting
            },
            game: Some(self.round.id),
            ..Needs::default()
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.round.clock.set_running(true, cx.now);
        let barely_begun = cx
            .snapshot()
            .saved_games()
            .filter(|(game, _)| game.only_first_dig && !self.round.is_under_way());
        for id in Vec::from_iter(barely_begun.map(|(game, _)| game.id)) {
            cx.profile.write(Write::RemoveBarelyBegun(id));
        }
        self.left_behind = streak_left_behind(&self.round, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A covered attempt that another window has begun is joined when it is uncovered.
        if let (Some(daily), None) = (&mut self.daily, &self.cover) {
            daily.check(&self.round, cx);
        }
        if self.cover.is_some() {
            self.seen = look_up(&self.round, cx);
        }
    }

    fn cost_of_new_game(&self, cx: &Context) -> Option<&'static str> {
        streak_at_stake(&self.round, cx)
            .map(|_| "A new game ends your streak. This one stays saved.")
    }

    fn hide(&mut self, cx: &mut Context) {
        self.unconfirmed = None;
        self.round.clock.set_running(false, cx.now);
        self.save(cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        if let Some(cover) = &self.cover {
            return self.draw_cover(cover, canvas, cx);
        }
        let board = self.round.board();
        let mut scene = Scene::new(
            board,
            status(&self.round, board, self.is_counting_daily(), cx.now),
            KEYS.to_vec(),
        );
        scene.may_cover = true;
        scene.status.rival = rival_status(&self.round, cx.now);
        if !self.allows_aids(cx) {
            scene
                .keys
                .retain(|hint| !AIDS.into_iter().any(|aid| hint.is_for(aid)));
        }
        if let Some(best) = &self.best {
            scene.status.best_ms = Some(best.ms);
            scene.status.lead_ms = best.lead_ms(&self.round, cx.now);
        }
        let remark = match (&self.dealing, &self.unconfirmed) {
            (Some(_), _) => Some("Dealing the mines...".to_owned()),
            (_, Some(press)) => Some(press.warning.clone()),
            _ => self.remark.clone().or_else(|| {
                let table = self.left_behind.filter(|_| !self.round.is_dealt())?.title();
                Some(format!(
                    "A game of {table} is unfinished, so a dig here ends your streak."
                ))
            }),
        };
        scene
            .heading
            .extend(remark.map(|remark| Note::styled(remark, canvas.theme.notice)));
        let label = match &self.unconfirmed {
            Some(press) if press.action == Action::New => "Give up?",
            _ => "New game",
        };
        (scene.button, scene.marks_of) = (Some((label, Action::New)), Some(&self.round));
        self.view.draw(canvas, scene);
    }
}
