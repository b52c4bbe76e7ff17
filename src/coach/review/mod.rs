//! What the coach makes of a whole game: each move's verdict, proof and time, and what they add
//! up to.

mod detour;
mod finding;
mod moments;
mod path;
mod proofs;
mod reviewer;
#[cfg(test)]
mod tests;
mod time_spent;
mod tips;
mod travel;

use serde::Serialize;

pub use detour::Detour;
pub use finding::{Effect, Finding};
pub use moments::{Cause, Moment};
pub use path::{Path, Waiting};
use reviewer::Reviewer;
pub use time_spent::{Part, Subject, Timing};
pub use tips::{Habit, Point, Tip, Usual};

use super::Verdict;
use crate::board::{Figures, Move, Outcome, Record};
use crate::solver::is_cancelled;

/// Useless clicks count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Clicks {
    pub dig: u32,
    pub flag: u32,
    pub chord: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    /// Solved 3BV per second.
    pub speed: f64,
    pub has_mistake: bool,
}

/// What a record does not tell of its game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// Whether the board was dealt at random, so that it may need a guess.
    pub is_classic: bool,
    /// How many of the first moves are another player's.
    pub inherited: usize,
}

#[derive(Clone, Debug)]
pub struct Review {
    /// One for each move of the record.
    pub moves: Vec<Finding>,
    pub outcome: Option<Outcome>,
    pub figures: Figures,
    pub clicks: Clicks,
    /// The start cells that were dug for the player.
    pub given_digs: u32,
    pub is_by_a_flagger: bool,
    is_classic: bool,
    solved_at_start: u32,
    /// The time to cross one cell, if the game has enough long ways to tell it.
    pub step_ms: Option<u64>,
}

impl Review {
    /// `ms` is the game's time.
    pub fn of(record: &Record, ms: u64, circumstances: Circumstances) -> Self {
        let mut reviewer = Reviewer::new(record.board_before(0), circumstances);
        let solved_at_start = reviewer.solved.solved_bbbv();
        for &timed in record.moves.iter().take_while(|_| !is_cancelled()) {
            reviewer.follow(timed);
        }
        let Reviewer {
            judge,
            solved,
            mut moves,
            ..
        } = reviewer;
        let step_ms = travel::split_travel_from_thought(&mut moves, None);
        let clicks = Clicks::of(&moves);
        let starts = record.layout.starts().len() as u32;
        Self {
            outcome: judge.board.outcome(),
            figures: Figures {
                bbbv: solved.total_bbbv(),
                solved_bbbv: solved.solved_bbbv(),
                ms,
                clicks: clicks.dig + clicks.flag + clicks.chord,
            },
            clicks,
            given_digs: if record.starts_dug { starts } else { 0 },
            is_by_a_flagger: record.is_by_a_flagger(),
            is_classic: circumstances.is_classic,
            solved_at_start,
            step_ms,
            moves,
        }
    }

    /// With the speed of travel that the player has in their other games.
    pub fn with_step_ms(mut self, step_ms: Option<u64>) -> Self {
        travel::split_travel_from_thought(&mut self.moves, step_ms);
        self
    }

    /// The clicks that changed nothing.
    pub fn wasted(&self) -> u32 {
        self.count(Effect::Wasted)
    }

    /// The game in `parts` equal stretches, of which there is at least one.
    pub fn pace(&self, parts: usize) -> Vec<Stretch> {
        let part_ms = self.figures.ms.max(1) as f64 / parts as f64;
        let (mut stretches, mut solved) = (vec![Stretch::default(); parts], self.solved_at_start);
        for finding in &self.moves {
            let part = ((finding.timed.ms as f64 / part_ms) as usize).min(parts - 1);
            stretches[part].speed += f64::from(finding.solved_bbbv - solved) * 1000.0 / part_ms;
            stretches[part].has_mistake |= finding.verdict.is_some_and(Verdict::is_mistake);
            solved = finding.solved_bbbv;
        }
        stretches
    }

    fn count(&self, effect: Effect) -> u32 {
        let has_it = |finding: &&Finding| finding.effect == effect;
        self.moves.iter().filter(has_it).count() as u32
    }
}

impl Clicks {
    fn of(moves: &[Finding]) -> Self {
        let mut clicks = Self::default();
        for finding in moves {
            match finding.timed.made {
                _ if finding.effect == Effect::NotCounted => {}
                Move::Dig(_) => clicks.dig += 1,
                Move::Flag(_) | Move::FlagAround(_) => clicks.flag += 1,
                Move::Chord(_) => clicks.chord += 1,
            }
        }
        clicks
    }
}

/// The value that a `share` of `values` lie below.
fn quantile(values: impl Iterator<Item = u64>, share: f64) -> Option<u64> {
    let mut values: Vec<u64> = values.collect();
    let index = (values.len().checked_sub(1)? as f64 * share) as usize;
    Some(*values.select_nth_unstable(index).1)
}
