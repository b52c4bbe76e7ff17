//! A game under way.

use std::time::Duration;

use jiff::civil::Date;

use super::{Confirm, Context, Ending, Help, Nav, Pause, Screen, View};
use crate::board::{Board, Layout, Mode, Move, Pos, Record, Size};
use crate::game::adviser::{Adviser, Scene};
use crate::game::cursor::Cursor;
use crate::game::daily;
use crate::game::round::Round;
use crate::game::task::Task;
use crate::input::Action;
use crate::placer::{self, Placer};
use crate::store::{GameId, Origin, SavedGame, Tag, Unranked};
use crate::ui::{Canvas, KeyHint, Note, key, words};

/// A game is saved this often, so that not even a power cut costs much of it.
const AUTOSAVE_MS: u64 = 30_000;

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
    cursor: Cursor,
    adviser: Adviser,
    /// The deal that the first dig waits for.
    dealing: Option<Task<Option<Layout>>>,
    /// The game as it was last saved.
    saved: Option<SavedGame>,
    /// Shown until the next key.
    remark: Option<String>,
}

impl BoardScreen {
    pub fn deal(size: Size, mode: Mode, seed: Option<u64>, cx: &mut Context) -> Screen {
        Self::begin(Round::undealt(GameId(cx.random()), size, mode, seed), cx)
    }

    pub fn given(layout: Layout, cx: &mut Context) -> Screen {
        Self::begin(
            Round::on(layout, GameId(cx.random()), Origin::Given, Unranked::Given),
            cx,
        )
    }

    /// A daily board that was left unfinished goes on where it was.
    pub fn daily(date: Date, cx: &mut Context) -> Option<Screen> {
        if let Some(saved) = cx
            .saved_games::<SavedGame>()
            .into_iter()
            .rfind(|saved| saved.tag.origin == Origin::Daily(date))
        {
            return Some(Self::resume(saved, cx));
        }
        Some(Self::begin(
            Round::on(
                placer::daily(date).ok()?,
                GameId(cx.random()),
                Origin::Daily(date),
                Unranked::Daily,
            ),
            cx,
        ))
    }

    /// Plays on from the end of `record`, which was reached at `ms`.
    pub fn take_over(record: Record, ms: u64, cursor: Pos, cx: &mut Context) -> Screen {
        if record.final_board().dug_cells() == 0 {
            return Self::given(record.layout, cx);
        }
        let tag = Tag {
            id: GameId(cx.random()),
            origin: Origin::Given,
            unranked: Some(Unranked::Given),
            recorded: false,
        };
        let round = Round::resume(SavedGame {
            tag,
            ms,
            cursor,
            record,
        });
        let cursor = Cursor::at(cursor, round.board());
        Self::new(round, cursor).into_screen(cx)
    }

    pub fn resume(saved: SavedGame, cx: &mut Context) -> Screen {
        let round = Round::resume(saved.clone());
        let cursor = Cursor::at(saved.cursor, round.board());
        Self {
            saved: Some(saved),
            ..Self::new(round, cursor)
        }
        .into_screen(cx)
    }

    /// A new game like `round` for New, or its board again for Retry.
    pub fn after(round: &Round, action: Action, cx: &mut Context) -> Screen {
        if action == Action::Retry {
            return Self::begin(
                Round::on(
                    round.board().layout().clone(),
                    GameId(cx.random()),
                    round.tag.origin,
                    Unranked::Retry,
                ),
                cx,
            );
        }
        let (size, mode) = round.kind();
        Self::deal(size.playable(), mode, None, cx)
    }

    pub fn new(round: Round, cursor: Cursor) -> Self {
        Self {
            round,
            cursor,
            adviser: Adviser::default(),
            dealing: None,
            saved: None,
            remark: None,
        }
    }

    #[cfg(test)]
    pub fn board_and_cursor(&self) -> (&Board, Pos) {
        (self.round.board(), self.cursor.pos)
    }

    fn begin(round: Round, cx: &mut Context) -> Screen {
        let cursor = Cursor::at_start(round.board());
        Self::new(round, cursor).into_screen(cx)
    }

    /// Start cells alone may win a board.
    fn into_screen(mut self, cx: &mut Context) -> Screen {
        if matches!(self.round.tag.origin, Origin::Daily(_)) {
            let counts = daily::counts(&self.round, cx);
            self.remark = Some(
                if counts {
                    "Today's board. This first attempt is the one that counts."
                } else {
                    "Practice: only the first attempt on the day counts."
                }
                .to_owned(),
            );
        }
        self.ending(cx).unwrap_or(Screen::Board(self))
    }

    fn ending(&mut self, cx: &mut Context) -> Option<Screen> {
        self.round.board().outcome()?;
        // Another process may have resumed the game, and asked for help.
        let stored = self.saved.as_ref().and_then(|own| {
            cx.saved_games::<SavedGame>()
                .into_iter()
                .find(|game| game.tag.id == own.tag.id)
        });
        self.round.tag.unranked = self
            .round
            .tag
            .unranked
            .or(stored.and_then(|game| game.tag.unranked));
        let ending = Ending::of(self.round.clone(), self.cursor.clone(), cx);
        // Last, so that a crash in between loses nothing.
        self.drop_save(cx);
        Some(ending)
    }

    fn drop_save(&mut self, cx: &mut Context) {
        if let Some(saved) = self.saved.take() {
            cx.drop_saved_game::<SavedGame>(saved.tag.id);
        }
    }

    fn make(&mut self, made: Option<Move>, cx: &mut Context) -> Nav {
        let Some(made) = made else { return Nav::Stay };
        if self.round.needs_deal_for(made)
            && let Origin::Dealt { size, mode, seed } = self.round.tag.origin
        {
            let seed = seed.unwrap_or_else(|| cx.random());
            self.dealing = Some(Task::start(size.grid(), move || {
                Some(Placer::new(size, mode, made.pos(), seed).ok()?.deal())
            }));
            return self.finish_deal(cx);
        }
        let was_under_way = self.round.is_under_way();
        if self.round.play(made, cx.now) {
            self.adviser.follow(made, self.round.board());
        }
        if !was_under_way {
            daily::begin(&self.round, cx);
        }
        self.ending(cx).map_or(Nav::Stay, Nav::replace)
    }

    fn finish_deal(&mut self, cx: &mut Context) -> Nav {
        self.dealing.iter_mut().for_each(Task::poll);
        match self.dealing.take_if(|task| task.next_tick().is_none()) {
            None => Nav::Stay,
            Some(Task::Done(Some(layout))) => {
                let first_dig = layout.starts().first().copied().map(Move::Dig);
                self.round.deal(layout);
                self.remark = Some(self.round.eaten())
                    .filter(|&eaten| eaten > 0)
                    .map(words::caterpillar);
                self.make(first_dig, cx)
            }
            Some(_) => {
                self.remark = Some("The board could not be dealt. Dig to try again.".to_owned());
                Nav::Stay
            }
        }
    }

    /// It is saved at once, so that killing the process does not undo it.
    fn note_help(&mut self, cx: &mut Context) {
        let before = self.round.tag;
        self.round.unrank(Unranked::Help);
        if self.round.tag != before {
            daily::begin(&self.round, cx);
            self.save(cx);
        }
    }

    fn undo(&mut self) {
        match self.round.undo() {
            Some(pos) => {
                self.cursor.pos = pos;
                self.adviser.refresh(self.round.board());
            }
            None => self.remark = Some("There is no move to take back.".to_owned()),
        }
    }
}

impl View for BoardScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.remark = None;
        match action {
            Action::Back | Action::Pause => return Nav::open(Screen::Pause(Pause::default())),
            Action::Help => return Nav::open(Screen::Help(Help::minesweeper())),
            _ if self.dealing.is_some() => {}
            Action::New | Action::Retry if self.round.is_under_way() => {
                let is_attempt = daily::counts(&self.round, cx);
                let confirm = Confirm::new(action);
                return Nav::open(Screen::Confirm(if is_attempt {
                    confirm.asking("Give up today's only attempt?")
                } else {
                    confirm
                }));
            }
            Action::Retry => {}
            Action::New => return self.confirmed(action, cx),
            Action::Undo => self.undo(),
            Action::Hint | Action::Odds if !self.round.is_dealt() => {
                self.remark = Some("The first dig is always safe. Dig anywhere.".to_owned())
            }
            _ if self
                .adviser
                .act(action, self.round.board(), &mut self.cursor) =>
            {
                self.note_help(cx)
            }
            _ => {
                let made = self.cursor.act(action, self.round.board());
                return self.make(made, cx);
            }
        }
        Nav::Stay
    }

    fn board(&mut self) -> Option<(&Board, &mut Cursor)> {
        self.dealing
            .is_none()
            .then(|| (self.round.board(), &mut self.cursor))
    }

    fn play(&mut self, made: Move, cx: &mut Context) -> Nav {
        self.remark = None;
        self.make(Some(made), cx)
    }

    fn confirmed(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.drop_save(cx);
        Nav::replace(Self::after(&self.round, action, cx))
    }

    fn start_another(&mut self, cx: &mut Context) -> Nav {
        let mut next = Self::after(&self.round, Action::New, cx);
        if let (Screen::Board(next), true) = (&mut next, self.round.is_under_way()) {
            next.remark = Some("The last game is saved, and in the main menu.".to_owned());
        }
        Nav::replace(next)
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        let (saved_ms, saved_moves) = self
            .saved
            .as_ref()
            .map_or((0, &[][..]), |saved| (saved.ms, &saved.record.moves));
        if self.round.clock.ms(cx.now).saturating_sub(saved_ms) >= AUTOSAVE_MS
            && saved_moves != self.round.record().moves
        {
            self.save(cx);
        }
        self.adviser.tick();
        self.finish_deal(cx)
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.dealing
            .as_ref()
            .and_then(Task::next_tick)
            .or(self.adviser.next_tick())
            .or(self.round.clock.next_second(now))
    }

    fn set_running(&mut self, running: bool, now: Duration) {
        self.round.clock.set_running(running, now);
    }

    fn can_pause(&self) -> bool {
        true
    }

    fn save(&mut self, cx: &mut Context) {
        if !self.round.is_under_way() {
            return self.drop_save(cx);
        }
        let game = self.round.saved(self.cursor.pos, cx.now);
        if self.saved.as_ref() != Some(&game) {
            cx.save_game(game.clone());
            self.saved = Some(game);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &Context) {
        let board = self.round.board();
        let remark = self
            .dealing
            .as_ref()
            .map(|_| "Dealing the mines...")
            .or(self.remark.as_deref());
        let heading =
            Vec::from_iter(remark.map(|remark| Note::styled(remark, canvas.theme.notice)));
        let status = self.round.status_of(board, canvas.theme, cx.now);
        self.adviser.draw(
            canvas,
            cx,
            Scene {
                board,
                cursor: &self.cursor,
                status,
                heading,
                notes: Vec::new(),
                keys: KEYS.to_vec(),
            },
        );
    }
}
