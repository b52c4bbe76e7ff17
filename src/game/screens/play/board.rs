//! A game under way. The rules are the session's; this draws it and passes it the player's moves.

use super::Ending;
use super::autosave::Autosave;
use super::deal::Deal;
use super::round_status::{Best, RIVAL_TICK, rival_status, status};
use super::tap::{BOUNCE, Tap};
use crate::board::{Board, Move};
use crate::game::board_view::{BoardView, DIG, FLAG, HINT, MOVING, ODDS, Response, Role, Scene};
use crate::game::job::Job;
use crate::game::screens::{Activity, Answer, Confirm, Context, Controls, Nav, Screen, View};
use crate::input::{Action, Command, key};
use crate::placer::Guess;
use crate::round::{GameFlag, GameId, Origin, Round};
use crate::session::{Phase, PlaySession, Stake};
use crate::store::{BoardHash, Rules};
use crate::ui::words::count;
use crate::ui::{Canvas, Note};
use crate::wording::race_text::invitation;

pub struct BoardScreen {
    session: PlaySession,
    view: BoardView,
    autosave: Autosave,
    best: Option<Best>,
    /// The board with nothing dug, which is shown while the game is covered.
    cover: Option<Board>,
    /// Whether the player knows the board, which only the disk can tell.
    seen: Job<bool>,
    dealing: Job<Option<Deal>>,
    /// It is shown until the next key.
    remark: Option<String>,
    unconfirmed: Option<Unconfirmed>,
}

/// A key that would cost something has been pressed once, and must be pressed again.
struct Unconfirmed {
    action: Action,
    tap: Tap,
}

impl BoardScreen {
    /// Gives the ending if the game is over already.
    pub(super) fn of(session: PlaySession, mut view: BoardView, cx: &mut Context) -> Screen {
        let round = &session.round;
        view.overlays.is_no_luck = round.is_no_luck();
        let is_covered = matches!(session.phase(), Phase::Covered);
        let screen = Self {
            best: Best::of(round, cx),
            cover: is_covered.then(|| Board::hidden(round.board().layout().clone())),
            seen: look_up(round, cx),
            session,
            view,
            autosave: Autosave::default(),
            dealing: Job::done(None),
            remark: None,
            unconfirmed: None,
        };
        screen.ending(cx).unwrap_or(Screen::Board(screen))
    }

    #[cfg(test)]
    pub fn board_and_cursor(&self) -> (&Board, crate::board::Pos) {
        (self.session.round.board(), self.view.cursor.pos)
    }

    pub fn is_a_race(&self) -> bool {
        self.session.round.rival.is_some()
    }

    fn is_dealing(&self) -> bool {
        matches!(self.session.phase(), Phase::Dealing(_))
    }

    fn ending(&self, cx: &mut Context) -> Option<Screen> {
        let Phase::Ended(result) = self.session.phase() else {
            return None;
        };
        let view = self.view.with_role(Role::Reviewing);
        Some(Ending::of(
            self.session.clone(),
            (**result).clone(),
            view,
            cx,
        ))
    }

    fn make(&mut self, made: Move, cx: &mut Context) -> Nav {
        let last_change = self.session.round.last_change();
        cx.write_all(self.session.play(made, cx.world()));
        if self.session.last_guess.take() == Some(Guess::Forced) {
            self.remark = Some("That guess was forced, so it was safe.".to_owned());
        }
        let round = &self.session.round;
        if round.last_change() != last_change {
            self.view.overlays.follow(made, round.board());
        }
        if let (&Phase::Dealing(start), Origin::Dealt { size, mode, seed }) =
            (self.session.phase(), round.origin)
        {
            let (seed, first_dig) = (
                seed.unwrap_or_else(|| cx.random()),
                self.session.first_dig(cx.world()),
            );
            self.dealing = Job::start(move || Deal::of(size, mode, first_dig, start, seed))
                .awaited_if_small(size.grid());
        }
        self.catch_up(cx)
    }

    /// Takes the deal once it is ready, and goes to the ending once there is one.
    fn catch_up(&mut self, cx: &mut Context) -> Nav {
        if self.is_dealing() && !self.dealing.is_running() {
            let deal = self.dealing.answer().and_then(Option::as_ref);
            let failure = || Some("The board could not be dealt. Dig to try again.".to_owned());
            self.remark = deal.map_or_else(failure, |deal| deal.shortfall.clone());
            cx.write_all(
                self.session
                    .deal(deal.map(|deal| deal.layout.clone()), cx.world()),
            );
        }
        self.ending(cx).map_or(Nav::Stay, Nav::replace)
    }

    fn save(&mut self, cx: &mut Context) {
        self.session.cursor = self.view.cursor.pos;
        cx.write_all(self.session.save(cx.world()));
    }

    fn uncover(&mut self, cx: &mut Context) -> Nav {
        // Another window may have shown the board since this one opened it.
        self.seen = look_up(&self.session.round, cx);
        self.view = BoardView::new(Role::Playing, self.session.round.board());
        match self.session.uncover(cx.world()) {
            Ok(writes) => cx.write_all(writes),
            Err(date) => {
                let attempt = Self::daily(date, self.session.round.rival.clone(), cx);
                return attempt.map_or(Nav::Back, Nav::replace);
            }
        }
        self.cover = None;
        Nav::Stay
    }

    fn undo(&mut self, cx: &Context) {
        match self.session.undo(cx.world()) {
            Some(pos) => {
                self.view.cursor.pos = pos;
                self.view.overlays.refresh(self.session.round.board());
            }
            None => self.remark = Some("There is no move to take back.".to_owned()),
        }
    }

    /// What to tell a player who has to press the key of `action` again. `None` if once is enough.
    fn warning(&self, action: Action, cx: &Context) -> Option<String> {
        let (round, world) = (&self.session.round, cx.world());
        let key = match action {
            Action::New => "{new}",
            Action::Retry => "{retry}",
            Action::Hint => "{hint}",
            Action::Odds => "{odds}",
            Action::Undo if round.last_change().is_some() => "{undo}",
            _ => return None,
        };
        if !matches!(action, Action::New | Action::Retry) {
            let is_spoilt = self.session.would_help_spoil_the_attempt(world);
            return is_spoilt.then(|| {
                format!("{key} again takes help, and today's only attempt is marked as helped.")
            });
        }
        let dug = count(round.board().dug_cells(), "cell", "cells");
        let cost = match self.session.stake(world)? {
            Stake::DailyAttempt => "today's only attempt".to_owned(),
            _ if action == Action::New && cx.settings().rules == Rules::Tournament => return None,
            Stake::Streak => format!("{dug} dug and your streak"),
            Stake::Time => format!("{dug} dug"),
        };
        Some(format!("{key} again gives up this game: you lose {cost}."))
    }

    /// Does what a key asks for, with no more questions about that key.
    fn perform(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::New | Action::Retry => {
                cx.write_all(self.session.give_up(cx.world()));
                let start = if action == Action::New {
                    Self::another
                } else {
                    Self::retry
                };
                return Nav::replace(start(&self.session.round, cx));
            }
            Action::Undo => self.undo(cx),
            _ => match self.view.act(action, self.session.round.board(), cx) {
                Response::Play(made) => {
                    return match self.session.streak_ended_by_first_dig(cx.world()) {
                        Some((table, id)) if self.session.round.needs_deal_for(made) => {
                            Nav::open(Screen::Confirm(Confirm::unfinished(table, id)))
                        }
                        _ => self.make(made, cx),
                    };
                }
                Response::Help => cx.write_all(self.session.note_help(cx.world())),
                Response::Nothing => {}
            },
        }
        Nav::Stay
    }

    /// The pause menu has asked for a new game, and this one stays saved. The first dig there asks about a streak.
    fn leave_for_another(&mut self, cx: &mut Context) -> Nav {
        let is_kept = self.session.round.is_past_first_dig();
        if !is_kept {
            cx.write_all(self.session.give_up(cx.world()));
        }
        let mut next = Self::another(&self.session.round, cx);
        if let Screen::Board(next) = &mut next
            && is_kept
        {
            next.remark =
                Some("The last game is saved. Continue in the main menu resumes it.".to_owned());
        }
        Nav::replace(next)
    }

    fn heading(&self, cx: &Context) -> Option<String> {
        match &self.unconfirmed {
            _ if self.is_dealing() => Some("Dealing the mines...".to_owned()),
            Some(press) => self.warning(press.action, cx),
            None => self.remark.clone(),
        }
    }

    fn draw_cover(&self, cover: &Board, canvas: &mut Canvas<'_>, cx: &Context) {
        let rival = self.session.round.rival.as_ref();
        let mut sentences = Vec::from_iter(rival.map(|it| invitation(&it.race)));
        if self.session.daily_attempt(cx.world()).is_some() {
            sentences.push("This is today's board, and your first attempt counts.".to_owned());
        }
        sentences.push(
            canvas
                .keymap
                .fill_in("{dig} uncovers the board and starts the clock."),
        );
        let scene = Scene {
            notes: vec![Note::styled(sentences.join(" "), canvas.theme.prompt)],
            may_cover: true,
            button: Some(("Start", Action::Dig)),
            ..Scene::new(cover, status(&self.session, cover, cx))
        };
        self.view.draw(canvas, scene);
    }
}

/// Finds whether the player has played or watched the board of `round` before. A deal is always new.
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
    fn controls(&self, cx: &Context) -> Controls {
        if self.cover.is_some() {
            let start = key(
                Action::Dig,
                "start",
                "Uncover the board and start the clock",
            );
            return Controls::timed(
                Activity::Waiting,
                [start, Command::BACK, Command::PAUSE.in_footer(false)],
            );
        }
        let (round, allows_help) = (&self.session.round, self.session.allows_help(cx.world()));
        let own = [
            DIG,
            FLAG,
            HINT.in_footer(allows_help),
            ODDS.in_footer(allows_help),
            key(
                Action::Pause,
                "pause",
                "Pause. A game that you leave is saved",
            ),
            key(Action::Undo, "undo", "Take back a move").in_footer(allows_help),
            key(Action::New, "new", "Give up, and start a new board"),
            key(Action::Retry, "", "Give up, and start this board again").when(!round.is_no_luck()),
            key(Action::Back, "", "Go on as before").when(self.unconfirmed.is_some()),
        ];
        let activity = match round.clock.is_running() || self.is_dealing() {
            true => Activity::Running,
            false => Activity::Waiting,
        };
        Controls::timed(activity, MOVING.into_iter().chain(own))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        (self.remark, self.session.cursor) = (None, self.view.cursor.pos);
        match self.unconfirmed.take() {
            Some(mut press) if press.action == action => {
                press.tap.record_key(true, cx.now);
                self.unconfirmed = Some(press);
                return Nav::Stay;
            }
            // Another key shows that this one is not held.
            Some(press) if press.tap.is_likely() => return self.perform(press.action, cx),
            Some(_) if action == Action::Back => return Nav::Stay,
            _ => {}
        }
        let round = &self.session.round;
        match action {
            Action::Back => return Nav::Back,
            Action::Dig if self.cover.is_some() => return self.uncover(cx),
            _ if self.cover.is_some() => {}
            _ if self.is_dealing() => {
                self.view
                    .cursor
                    .travel(action, round.board(), cx.settings().wrap)
            }
            Action::Retry if !round.is_dealt() || !round.is_under_way() => {}
            Action::Hint | Action::Odds | Action::Undo if !self.session.allows_help(cx.world()) => {
                self.remark =
                    Some("Hints, odds and undo are off. Settings turns them on.".to_owned());
            }
            Action::Hint | Action::Odds if !round.is_dealt() => {
                self.remark = Some("The first dig is always safe. Dig anywhere.".to_owned());
            }
            _ if self.warning(action, cx).is_some() => {
                self.unconfirmed = Some(Unconfirmed {
                    action,
                    tap: Tap::after(BOUNCE, cx.now),
                });
            }
            _ => return self.perform(action, cx),
        }
        Nav::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Nav {
        match answer {
            Answer::Resume(id) => Self::resume(id, cx).map_or(Nav::Stay, Nav::replace),
            Answer::EndStreak => self.make(Move::Dig(self.view.cursor.pos), cx),
            _ => self.leave_for_another(cx),
        }
    }

    fn board_view(&mut self) -> Option<(&mut BoardView, &Board)> {
        Some((
            &mut self.view,
            self.cover.as_ref().unwrap_or(self.session.round.board()),
        ))
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        if let Some(press) = self.unconfirmed.take_if(|press| press.tap.is_certain(cx)) {
            return self.perform(press.action, cx);
        }
        if self.seen.answer() == Some(&true) {
            self.session.round.flags.add(GameFlag::Seen);
        }
        let (nav, clock) = (self.catch_up(cx), self.session.round.clock);
        if clock.is_running() && self.is_a_race() {
            cx.tick_after(RIVAL_TICK);
        }
        if clock.is_running() && self.autosave.is_due(cx) {
            self.save(cx);
        }
        cx.tick_with(clock);
        nav
    }

    fn game(&self) -> Option<GameId> {
        Some(self.session.round.id)
    }

    fn is_asking(&self) -> bool {
        self.unconfirmed.is_some()
    }

    fn hide(&mut self, cx: &mut Context) {
        self.unconfirmed = None;
        self.save(cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        if let Some(cover) = &self.cover {
            return self.draw_cover(cover, canvas, cx);
        }
        let round = &self.session.round;
        let mut scene = Scene::new(round.board(), status(&self.session, round.board(), cx));
        scene.may_cover = true;
        scene.status.rival = rival_status(round, cx.now);
        if let Some(best) = &self.best {
            scene.status.best_ms = Some(best.ms);
            scene.status.lead_ms = best.lead_ms(round, cx.now);
        }
        let style = if self.unconfirmed.is_some() {
            canvas.theme.warning
        } else {
            canvas.theme.strong
        };
        let heading = self.heading(cx).map(|text| canvas.keymap.fill_in(&text));
        scene
            .heading
            .extend(heading.map(|text| Note::styled(text, style)));
        let label = match &self.unconfirmed {
            Some(press) if press.action == Action::New => "Give up?",
            _ => "New game",
        };
        (scene.button, scene.marks_of) = (Some((label, Action::New)), Some(round));
        self.view.draw(canvas, scene);
    }
}
