//! What the coach makes of a whole game: each move's verdict, proof and time, and what they add
//! up to.

mod moments;
mod proofs;
#[cfg(test)]
mod tests;
mod time_spent;
mod tips;
mod travel;

use rustc_hash::FxHashMap;
use serde::Serialize;

pub use moments::{Cause, Moment};
use proofs::{Proofs, Proved};
pub use time_spent::{Subject, Timing};
pub use tips::Tip;

use super::verdict::{Judge, logic_would_settle};
use super::{Risk, Topic, Verdict};
use crate::board::{Cell, Figures, Move, Outcome, Pos, Record, Solved, TimedMove};
use crate::solver::is_cancelled;

/// The odds of a guess take an analysis of the whole board, so only the first guesses get them:
/// up to this many, and fewer once they have covered this many cells. A fatal guess always does.
const GUESSES_WITH_ODDS: usize = 40;
const CELLS_FOR_ODDS: usize = 200_000;
/// On up to this many cells, such a guess is also followed up by playing on without it.
const LARGEST_TO_PLAY_ON: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Dug,
    /// With whether a chord has made use of it.
    Flagged {
        is_used: bool,
    },
    Unflagged,
    Wasted,
    AfterTheEnd,
}

/// What is found about one move.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub timed: TimedMove,
    pub effect: Effect,
    pub verdict: Option<Verdict>,
    pub risk: Option<Risk>,
    /// It was a needless guess, and is not known to be one that would have been forced later.
    is_rash: bool,
    /// Of the cells that the move dug or flagged, if they were certain.
    proof: Option<Proved>,
    solved_bbbv: u32,
    /// These two make up the time since the board last changed.
    pub thought_ms: u64,
    travel_ms: u64,
    /// How far it is from the last move that changed the board.
    steps: usize,
}

impl Finding {
    /// What it took to prove the move right, or wrong.
    pub fn topic(&self) -> Option<Topic> {
        self.proof.map(|proof| proof.topic)
    }

    /// The cell that this proof is about.
    pub fn proven_cell(&self) -> Option<Pos> {
        self.proof.map(|proof| proof.cell)
    }

    fn has_effect(&self) -> bool {
        !matches!(self.effect, Effect::Wasted | Effect::AfterTheEnd)
    }
}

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

#[derive(Clone, Debug)]
pub struct Review {
    /// One for each move of the record.
    pub moves: Vec<Finding>,
    pub outcome: Option<Outcome>,
    pub figures: Figures,
    pub clicks: Clicks,
    /// The start cells that were dug for the player.
    pub given_digs: u32,
    solved_at_start: u32,
}

impl Review {
    /// `ms` is the game's time.
    pub fn of(record: &Record, ms: u64) -> Self {
        let mut judge = Judge::new(record.board_before(0));
        let (mut proofs, mut solved) = (Proofs::new(&judge.board), Solved::of(&judge.board));
        let solved_at_start = solved.solved_bbbv();
        let area = judge.board.grid().area();
        let mut odds_left = GUESSES_WITH_ODDS.min(CELLS_FOR_ODDS / area);
        let is_small = area <= LARGEST_TO_PLAY_ON;
        let mut moves = Vec::with_capacity(record.moves.len());
        for &timed in record.moves.iter().take_while(|_| !is_cancelled()) {
            let (made, is_over) = (timed.made, judge.board.outcome().is_some());
            let verdict = judge.verdict_in_game(made);
            let dug = judge.board.cells_dug_by(made);
            let is_fatal = dug.iter().any(|&cell| record.layout.is_mine(cell));
            let (mut risk, mut is_rash) = (None, verdict == Some(Verdict::NeedlessGuess));
            if verdict.is_some_and(Verdict::is_guess) && (odds_left > 0 || is_fatal) {
                odds_left = odds_left.saturating_sub(1);
                risk = Risk::of(&judge.board, made);
                is_rash = is_rash && (!is_small || logic_would_settle(&judge.board, made));
            }
            let mut proof = match verdict {
                Some(Verdict::Proven) => proofs.of_safe_cells(&dug, &judge),
                Some(Verdict::CertainMine(mine)) => proofs.of_mines(&[mine], &mut judge),
                _ => None,
            };
            let changed = judge.play(made);
            let effect = match changed.first().map(|&pos| judge.board.cell(pos)) {
                None if is_over => Effect::AfterTheEnd,
                None => Effect::Wasted,
                Some(Cell::Flagged) => Effect::Flagged { is_used: false },
                Some(Cell::Normal) => Effect::Unflagged,
                Some(_) => Effect::Dug,
            };
            if matches!(effect, Effect::Flagged { .. }) {
                proof = proofs.of_mines(&changed, &mut judge);
            }
            for &pos in &changed {
                proofs.follow(pos, &judge.board);
                solved.follow(pos, &judge.board);
            }
            moves.push(Finding {
                timed,
                effect,
                verdict,
                risk,
                is_rash,
                proof,
                solved_bbbv: solved.solved_bbbv(),
                thought_ms: 0,
                travel_ms: 0,
                steps: 0,
            });
        }
        mark_used_flags(record, &mut moves);
        travel::split_travel_from_thought(&mut moves);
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
            solved_at_start,
            moves,
        }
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
                _ if finding.effect == Effect::AfterTheEnd => {}
                Move::Dig(_) => clicks.dig += 1,
                Move::Flag(_) | Move::FlagAround(_) => clicks.flag += 1,
                Move::Chord(_) => clicks.chord += 1,
            }
        }
        clicks
    }
}

fn mark_used_flags(record: &Record, moves: &mut [Finding]) {
    let mut board = record.board_before(0);
    let mut last_changed_by: FxHashMap<Pos, usize> = FxHashMap::default();
    for number in 0..moves.len() {
        let Finding { timed, effect, .. } = moves[number];
        board.play_and_tell(timed.made, &mut |pos| {
            if effect != Effect::Dug {
                last_changed_by.insert(pos, number);
            }
        });
        if let (Move::Chord(pos), Effect::Dug) = (timed.made, effect) {
            for near in board.grid().neighbours(pos) {
                if let Some(flagging) = last_changed_by.remove(&near)
                    && let Effect::Flagged { is_used } = &mut moves[flagging].effect
                {
                    *is_used = true;
                }
            }
        }
    }
}

/// The value that a `share` of `values` lie below.
fn quantile(values: impl Iterator<Item = u64>, share: f64) -> Option<u64> {
    let mut values: Vec<u64> = values.collect();
    let index = (values.len().checked_sub(1)? as f64 * share) as usize;
    Some(*values.select_nth_unstable(index).1)
}
