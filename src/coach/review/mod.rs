//! What the coach makes of a whole game: each move's verdict, proof and time, and what they add
//! up to.

mod detour;
mod finding;
mod moments;
mod proofs;
mod reviewer;
#[cfg(test)]
mod tests;
mod timing;
mod tips;

use crate::board::{Figures, Mode, Move, Outcome, Record, Solved};
use serde::Serialize;

pub use detour::Detour;
pub use finding::{Effect, Finding};
pub use moments::{Cause, Moment};
use reviewer::Reviewer;
pub use timing::{Timing, Weakness};
pub use tips::Tip;

use crate::solver::is_cancelled;

/// Clicks that change nothing count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Clicks {
    pub dig: u32,
    pub flag: u32,
    pub chord: u32,
}

/// What a record does not tell of its game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// The kind of board that was dealt, if that is known.
    pub mode: Option<Mode>,
    /// How many of the first moves are another player's.
    pub inherited: usize,
}

#[derive(Clone, Debug)]
pub struct Review {
    /// Each move of the record has one.
    pub moves: Vec<Finding>,
    pub outcome: Option<Outcome>,
    pub figures: Figures,
    pub clicks: Clicks,
    /// The clicks that opened a safe cell, or flagged a mine for the first time.
    pub useful_clicks: u32,
    /// The start cells that were dug for the player.
    pub given_digs: u32,
    pub is_by_a_flagger: bool,
    /// The median time of the moves that changed the board.
    pub usual_move_ms: u64,
}

impl Review {
    /// `ms` is the game's time.
    pub fn of(record: &Record, ms: u64, circumstances: Circumstances) -> Self {
        let mut reviewer = Reviewer::new(record.board_before(0), circumstances);
        for &timed in record.moves.iter().take_while(|_| !is_cancelled()) {
            reviewer.follow(timed);
        }
        let Reviewer {
            judge,
            moves,
            useful_clicks,
            ..
        } = reviewer;
        let (clicks, solved) = (Clicks::of(&moves), Solved::of(&judge.board));
        Self {
            outcome: judge.board.outcome(),
            figures: Figures {
                bbbv: solved.total_bbbv(),
                solved_bbbv: solved.solved_bbbv(),
                given_bbbv: record.given_bbbv(),
                ms,
                clicks: clicks.dig + clicks.flag + clicks.chord,
            },
            clicks,
            useful_clicks,
            given_digs: if record.starts_dug {
                record.layout.starts().len() as u32
            } else {
                0
            },
            is_by_a_flagger: record.is_by_a_flagger(),
            usual_move_ms: timing::median_ms(moves.iter().filter(|it| it.is_timed())).unwrap_or(0),
            moves,
        }
    }

    /// The clicks that changed nothing.
    pub fn wasted(&self) -> u32 {
        self.moves
            .iter()
            .filter(|finding| finding.effect == Effect::Wasted)
            .count() as u32
    }

    /// The straight lines from each click to the next, in cells.
    pub fn distance(&self) -> f64 {
        self.moves.iter().map(|finding| finding.distance).sum()
    }

    /// The share of the clicks that were useful.
    pub fn correctness(&self) -> Option<f64> {
        (self.figures.clicks > 0)
            .then(|| f64::from(self.useful_clicks) / f64::from(self.figures.clicks))
    }

    /// The solved 3BV for each useful click.
    pub fn throughput(&self) -> Option<f64> {
        (self.useful_clicks > 0)
            .then(|| f64::from(self.figures.work()) / f64::from(self.useful_clicks))
    }

    pub fn fatal_move(&self) -> Option<usize> {
        let last = self.moves.iter().rposition(Finding::has_effect);
        last.filter(|_| self.outcome == Some(Outcome::Lost))
    }
}

impl Clicks {
    fn of(moves: &[Finding]) -> Self {
        let mut clicks = Self::default();
        for finding in moves {
            match finding.timed.made {
                _ if finding.effect == Effect::AfterTheEnd => {}
                Move::Dig(_) => clicks.dig += 1,
                Move::Flag(_) | Move::FlagAround(_) => clicks.flag += 1,
                Move::Chord(_) => clicks.chord += 1,
            }
        }
        clicks
    }
}
