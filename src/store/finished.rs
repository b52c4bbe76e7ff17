//! What is remembered of a game that has ended, or was given up.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::board::{Figures, Layout, Mode, Outcome, Solved};
use crate::formats::{Name, PlayedMode, Replay};
use crate::round::{DailyResult, GameFlag, GameFlags, GameId, Origin, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Won,
    Lost,
    GivenUp,
    /// An imported replay that stops early.
    Unfinished,
}

impl End {
    /// The result's name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::GivenUp => "given-up",
            Self::Unfinished => "unfinished",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Won => "Won",
            Self::Lost => "Lost",
            Self::GivenUp => "Given up",
            Self::Unfinished => "Unfinished",
        }
    }
}

/// Tells the mines of one board from those of any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardHash(pub(super) i64);

impl BoardHash {
    pub fn of(layout: &Layout) -> Self {
        let mut bytes = Vec::from(layout.grid().width().to_be_bytes());
        bytes.extend(
            layout
                .grid()
                .cells()
                .map(|pos| u8::from(layout.is_mine(pos))),
        );
        Self(GameId::of_content(&bytes).0.cast_signed())
    }
}

/// An `Option` without a comment is `None` only for a game from the old files, which held less.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub id: GameId,
    /// `None` for an imported replay that gives none.
    pub date: Option<Date>,
    pub player: Option<Name>,
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    pub table: Table,
    /// `None` for a board from outside.
    pub mode: Option<Mode>,
    pub end: End,
    pub flags: GameFlags,
    pub ms: u64,
    pub bbbv: u32,
    pub solved_bbbv: Option<u32>,
    /// The 3BV that was open before the first move.
    pub given_bbbv: u32,
    pub clicks: u32,
    /// Whether it was played without flagging a mine. `None` if its moves are not kept.
    pub no_flags: Option<bool>,
    pub board: Option<BoardHash>,
}

impl Finished {
    pub fn of(round: &Round, player: Name, date: Option<Date>, now: Duration) -> Self {
        let (grid, solved) = (round.board().grid(), Solved::of(round.board()));
        let mines = round.size().mines() - round.eaten();
        Self {
            id: round.id,
            date,
            player: Some(player),
            width: grid.width(),
            height: grid.height(),
            mines,
            table: (Table::dealt_at(round.origin).or(round.daily_date().map(|_| Table::Daily)))
                .unwrap_or(Table::Custom(grid.width(), grid.height(), mines)),
            mode: round.mode(),
            end: match round.board().outcome() {
                Some(Outcome::Won) => End::Won,
                Some(Outcome::Lost) => End::Lost,
                None => End::GivenUp,
            },
            flags: round.flags,
            ms: round.clock.ms(now),
            bbbv: solved.total_bbbv(),
            solved_bbbv: Some(solved.solved_bbbv()),
            given_bbbv: round.record().given_bbbv(),
            clicks: round.record().moves.len() as u32,
            no_flags: Some(!round.record().uses_flags()),
            board: Some(BoardHash::of(round.board().layout())),
        }
    }

    /// What the moves of a replay tell.
    pub(super) fn replayed(id: GameId, replay: &Replay) -> Self {
        let (flags, record) = (GameFlags::default(), replay.record.clone());
        let round = Round::resumed(id, Origin::Given, flags, record, replay.ms);
        let date = replay.local_time().map(|time| time.date());
        Self::of(&round, replay.player.clone(), date, Duration::ZERO)
    }

    /// The game of a replay file. Its id comes from its content, so it is the same on every machine.
    pub fn imported(replay: &Replay) -> Self {
        let mut game = Self::replayed(GameId(0), replay);
        let identity = (
            game.board,
            game.ms,
            game.solved_bbbv,
            game.clicks,
            replay.player.without_tag(),
        );
        game.id = GameId::of_content(&serde_json::to_vec(&identity).unwrap_or_default());
        game.flags.merge(GameFlags::of(match replay.mode {
            _ if replay.inherited > 0 => Some(GameFlag::TakenOver),
            Some(PlayedMode::HELPED) => Some(GameFlag::Help),
            Some(PlayedMode::REPLAYED_BOARD) => Some(GameFlag::Retry),
            _ => replay.assisted.then_some(GameFlag::Help),
        }));
        game.flags.add(GameFlag::Imported);
        let preset = replay.record.layout.size().preset();
        (game.table, game.mode) = match replay.table.as_deref().and_then(Table::with_key) {
            Some(Table::Preset(mode, size)) if preset == Some(size) => {
                (Table::Preset(mode, size), Some(mode))
            }
            Some(Table::Daily) => (Table::Daily, Some(Mode::NoGuess)),
            Some(_) => (game.table, replay.dealt_mode()),
            None => {
                let dealt = replay.dealt_mode().zip(preset);
                let table = dealt.map(|(mode, preset)| Table::Preset(mode, preset));
                (table.unwrap_or(game.table), replay.dealt_mode())
            }
        };
        if game.end == End::GivenUp && replay.result.as_deref() != Some(End::GivenUp.key()) {
            game.end = End::Unfinished;
        }
        game
    }

    /// The rules of a game that was played here, as a replay gives them.
    pub fn played_mode(&self) -> Option<PlayedMode> {
        match self.mode {
            _ if self.flags.has(GameFlag::Retry) || self.flags.has(GameFlag::Seen) => {
                Some(PlayedMode::REPLAYED_BOARD)
            }
            Some(Mode::Classic) if self.flags.has(GameFlag::NoSureOpening) => {
                Some(PlayedMode::STANDARD)
            }
            mode => mode.map(PlayedMode::from),
        }
    }

    pub fn is_won(&self) -> bool {
        self.end == End::Won
    }

    pub fn is_imported(&self) -> bool {
        self.flags.has(GameFlag::Imported)
    }

    pub fn is_deleted(&self) -> bool {
        self.flags.has(GameFlag::Deleted)
    }

    pub fn has_replay(&self) -> bool {
        self.no_flags.is_some()
    }

    /// The one rule of streaks: the length that a streak of `before` wins reaches with this game,
    /// and the length that it goes on with. A win that does not count leaves a streak as it is.
    pub fn streak(&self, before: u32, counts: bool) -> (u32, u32) {
        let reached = match self.is_won() {
            true => before + u32::from(counts),
            false => 0,
        };
        (
            reached,
            if self.flags.has(GameFlag::LastOfStreak) {
                0
            } else {
                reached
            },
        )
    }

    /// What it comes to as the attempt at a daily board. `None` if it was given up.
    pub fn daily_result(&self) -> Option<DailyResult> {
        (self.end != End::GivenUp).then(|| DailyResult {
            won: self.is_won(),
            ms: self.ms,
            helped: self.flags.was_helped(),
            seen: self.flags.has(GameFlag::Seen),
        })
    }

    /// `None` if it is not known how far the game got.
    pub fn figures(&self) -> Option<Figures> {
        Some(Figures {
            bbbv: self.bbbv,
            solved_bbbv: self.solved_bbbv?,
            given_bbbv: self.given_bbbv,
            ms: self.ms,
            clicks: self.clicks,
        })
    }

    pub fn speed(&self) -> Option<f64> {
        self.figures()?.speed()
    }

    pub fn efficiency(&self) -> Option<f64> {
        self.figures()?.efficiency()
    }
}
