//! What is remembered of a game that has ended, or was given up.

use std::fmt;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::board::{Figures, Layout, Mode, Outcome, Preset, Solved};
use crate::formats::{Name, PlayedMode, Replay};
use crate::round::{Fact, GameId, Origin, Round, Standing};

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
    pub fn title(self) -> &'static str {
        match self {
            Self::Won => "Won",
            Self::Lost => "Lost",
            Self::GivenUp => "Given up",
            Self::Unfinished => "Unfinished",
        }
    }
}

/// The games that are alike enough to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Preset(Table),
    Daily,
    /// Width, height and mines.
    Size(u16, u16, u32),
}

impl Group {
    pub fn title(self) -> String {
        match self {
            Self::Preset(table) => table.title(),
            Self::Daily => "Daily".to_owned(),
            Self::Size(..) => self.to_string(),
        }
    }
}

/// Its name in commands and their output, where it is called a table.
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Preset(table) => f.pad(&table.key()),
            Self::Daily => f.pad("daily"),
            Self::Size(width, height, mines) => f.pad(&format!("{width}x{height}/{mines}")),
        }
    }
}

/// Tells the mines of one board from those of any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub id: GameId,
    /// `None` for an imported replay that gives none.
    pub date: Option<Date>,
    pub player: Option<Name>,
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    /// `None` for a custom size, or a board that was not dealt for this game.
    pub preset: Option<Preset>,
    /// `None` for a board from outside.
    pub mode: Option<Mode>,
    pub is_daily: bool,
    pub end: End,
    pub ranked: bool,
    pub standing: Option<Standing>,
    pub ms: u64,
    pub bbbv: u32,
    pub solved_bbbv: Option<u32>,
    pub clicks: u32,
    pub no_flags: Option<bool>,
    pub imported: bool,
    pub board: Option<BoardHash>,
}

impl Finished {
    pub fn of(round: &Round, player: Name, date: Option<Date>, now: Duration) -> Self {
        let (grid, solved) = (round.board().grid(), Solved::of(round.board()));
        let was_dealt = matches!(round.origin, Origin::Dealt { .. });
        Self {
            id: round.id,
            date,
            player: Some(player),
            width: grid.width(),
            height: grid.height(),
            mines: round.size().mines() - round.eaten(),
            preset: round.size().preset().filter(|_| was_dealt),
            mode: round.mode(),
            is_daily: round.daily_date().is_some(),
            end: match round.board().outcome() {
                Some(Outcome::Won) => End::Won,
                Some(Outcome::Lost) => End::Lost,
                None => End::GivenUp,
            },
            ranked: round.standing.is_ranked(),
            standing: Some(round.standing),
            ms: round.clock.ms(now),
            bbbv: solved.total_bbbv(),
            solved_bbbv: Some(solved.solved_bbbv()),
            clicks: round.record().moves.len() as u32,
            no_flags: Some(!round.record().uses_flags()),
            imported: false,
            board: Some(BoardHash::of(round.board().layout())),
        }
    }

    /// What the moves of a replay tell.
    pub(super) fn replayed(id: GameId, replay: &Replay) -> Self {
        let round = Round::resumed(
            id,
            Origin::Given,
            Standing::default(),
            replay.record.clone(),
            replay.ms,
        );
        let date = replay.local_time().map(|time| time.date());
        Self::of(&round, replay.player.clone(), date, Duration::ZERO)
    }

    /// Its id comes from what makes it the game that it is, which is the same in every format: the
    /// board, the time and how far it got.
    pub fn imported(replay: &Replay) -> Self {
        let (game, mode) = (Self::replayed(GameId(0), replay), replay.dealt_mode());
        let fact = match replay.mode {
            _ if replay.inherited > 0 => Some(Fact::TakenOver),
            Some(PlayedMode::HELPED) => Some(Fact::Help),
            Some(PlayedMode::REPLAYED_BOARD) => Some(Fact::Retry),
            _ => replay.assisted.then_some(Fact::Help),
        };
        let identity = [
            game.board.map_or(0, |board| board.0),
            replay.ms.cast_signed(),
            game.solved_bbbv.map_or(0, i64::from),
        ];
        Self {
            id: GameId::of_content(identity.map(i64::to_be_bytes).as_flattened()),
            preset: mode.and(replay.record.layout.size().preset()),
            mode,
            end: if game.end == End::GivenUp {
                End::Unfinished
            } else {
                game.end
            },
            standing: Some(Standing::of(fact.into_iter().chain([Fact::Given]))),
            imported: true,
            ..game
        }
    }

    /// Whether its time belongs in the player's progress.
    pub fn is_fair(&self) -> bool {
        self.ranked
            || self
                .standing
                .map_or(self.preset.is_none(), Standing::is_fair)
    }

    pub fn is_won(&self) -> bool {
        self.end == End::Won
    }

    /// `no_flags` is worked out from the moves, so it is known exactly where those are kept.
    pub fn has_replay(&self) -> bool {
        self.no_flags.is_some()
    }

    /// The table of the preset that it was dealt at.
    pub fn table(&self) -> Option<Table> {
        Some(Table::Mines(self.mode?, self.preset?))
    }

    pub fn group(&self) -> Group {
        match self.table() {
            Some(table) => Group::Preset(table),
            None if self.is_daily => Group::Daily,
            None => Group::Size(self.width, self.height, self.mines),
        }
    }

    /// `None` if it is not known how far the game got.
    pub fn figures(&self) -> Option<Figures> {
        Some(Figures {
            bbbv: self.bbbv,
            solved_bbbv: self.solved_bbbv?,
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
