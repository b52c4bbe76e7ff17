//! What is remembered of a game that has ended, or was given up.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::board::{Figures, Mode, Preset, Solved};
use crate::round::{GameId, Origin, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    /// The format writes this itself. It is read here, since serde's `flatten` would triple the
    /// time to parse a long history.
    #[serde(skip_serializing)]
    pub version: u64,
    pub id: GameId,
    pub date: Date,
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    /// `None` for a custom size, or a board that was not dealt here.
    pub preset: Option<Preset>,
    pub mode: Mode,
    pub won: bool,
    /// It was neither won nor lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_up: bool,
    pub ranked: bool,
    pub ms: u64,
    pub bbbv: u32,
    /// For a game that was not won. The first release did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solved_bbbv: Option<u32>,
    pub clicks: u32,
}

impl Finished {
    pub fn of(round: &Round, date: Date, now: Duration) -> Self {
        let layout = round.board().layout();
        let was_dealt = matches!(round.origin, Origin::Dealt { .. });
        let given_up = round.board().outcome().is_none();
        let solved = Solved::of(round.board());
        Self {
            version: if given_up || round.mode().is_level() {
                2
            } else {
                1
            },
            id: round.id,
            date,
            width: layout.grid().width(),
            height: layout.grid().height(),
            mines: round.size().mines() - round.eaten(),
            preset: round.size().preset().filter(|_| was_dealt),
            mode: round.mode(),
            won: round.is_won(),
            given_up,
            ranked: round.standing.is_ranked(),
            ms: round.clock.ms(now),
            bbbv: solved.total_bbbv(),
            solved_bbbv: (!round.is_won()).then(|| solved.solved_bbbv()),
            clicks: round.record().moves.len() as u32,
        }
    }

    /// `None` if it is not known how far the game got.
    pub fn figures(&self) -> Option<Figures> {
        Some(Figures {
            bbbv: self.bbbv,
            solved_bbbv: self.won.then_some(self.bbbv).or(self.solved_bbbv)?,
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
