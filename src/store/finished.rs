//! What is remembered of a game that has ended, or was given up.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::board::{Figures, Mode, Outcome, Preset, Solved};
use crate::formats::Name;
use crate::round::{GameId, Origin, Round, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Won,
    Lost,
    GivenUp,
}

impl End {
    pub fn title(self) -> &'static str {
        match self {
            Self::Won => "Won",
            Self::Lost => "Lost",
            Self::GivenUp => "Given up",
        }
    }
}

/// An `Option` without a comment is `None` only for a game from the old files, which held less.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub id: GameId,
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
            standing: Some(round.standing.clone()),
            ms: round.clock.ms(now),
            bbbv: solved.total_bbbv(),
            solved_bbbv: Some(solved.solved_bbbv()),
            clicks: round.record().moves.len() as u32,
            no_flags: Some(!round.record().uses_flags()),
        }
    }

    pub fn is_won(&self) -> bool {
        self.end == End::Won
    }

    /// Only its moves tell whether a game had flags.
    pub fn has_replay(&self) -> bool {
        self.no_flags.is_some()
    }

    /// The table of the preset that it was dealt at.
    pub fn table(&self) -> Option<Table> {
        Some(Table::Mines(self.mode?, self.preset?))
    }

    /// Its table's key, `daily`, or its size.
    pub fn table_key(&self) -> String {
        match self.table() {
            Some(table) => table.key(),
            None if self.is_daily => "daily".to_owned(),
            None => format!("{}x{}/{}", self.width, self.height, self.mines),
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
