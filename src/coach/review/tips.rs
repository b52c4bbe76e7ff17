//! What a player can act on in one game.

use std::cmp::Reverse;

use super::{Detour, Finding, Review, Timing};
use crate::board::{Move, Outcome, Pos};
use crate::coach::{Topic, Verdict};
use crate::sort::SortOn;

const MOST_PAUSES: usize = 3;
/// A pattern is slow if it takes more than so many of the game's usual moves.
const MOVES_TO_A_PATTERN: u64 = 2;

/// Each `usize` is the number of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    /// This move lost the game.
    Loss(usize),
    /// The player stopped before this move.
    Pause(usize),
    /// The move is the slowest use of the pattern.
    SlowPattern(usize, Topic, Timing),
    OverPar(Detour),
    /// The move is the riskiest of so many needless guesses that came off.
    Guesses(usize, u32),
}

impl Tip {
    pub fn number(self) -> usize {
        let (Self::Loss(number)
        | Self::Pause(number)
        | Self::SlowPattern(number, ..)
        | Self::OverPar(Detour { number, .. })
        | Self::Guesses(number, _)) = self;
        number
    }

    /// The cell to mark.
    pub fn place(self, review: &Review) -> Pos {
        match self {
            Self::OverPar(detour) => detour.centre,
            _ => review.moves[self.number()].timed.made.pos(),
        }
    }

    /// The tip's name in JSON output.
    pub fn kind(self, review: &Review) -> &'static str {
        let finding = &review.moves[self.number()];
        match self {
            Self::Loss(_) if finding.trusts_a_wrong_flag() => "wrong-flag",
            Self::Loss(_) if matches!(finding.verdict, Some(Verdict::CertainMine(_))) => {
                "easy-move"
            }
            Self::Loss(_) | Self::Guesses(..) => "guesses",
            Self::Pause(_) => "pauses",
            Self::SlowPattern(..) => "slow-pattern",
            Self::OverPar(_) => "over-par",
        }
    }

    /// The time that the tip speaks of. Clicks and guesses have none.
    pub fn ms(self, review: &Review) -> u64 {
        match self {
            Self::Loss(_) => review.figures.ms,
            Self::Pause(number) => review.moves[number].thought_ms,
            Self::SlowPattern(.., timing) => timing.ms,
            Self::OverPar(_) | Self::Guesses(..) => 0,
        }
    }

    /// The drill that would help.
    pub fn topic(self, review: &Review) -> Option<Topic> {
        let finding = &review.moves[self.number()];
        match self {
            Self::Loss(_) | Self::Pause(_) => finding
                .topic()
                .or(finding.easy_move.map(|(_, topic)| topic)),
            Self::SlowPattern(_, topic, _) => Some(topic),
            Self::OverPar(_) | Self::Guesses(..) => None,
        }
    }
}

impl Finding {
    pub fn trusts_a_wrong_flag(&self) -> bool {
        matches!(self.timed.made, Move::Chord(_)) && self.verdict.is_some_and(Verdict::is_mistake)
    }
}

impl Review {
    /// What lost the game comes first, then what took most time, and last a remark on risk. Clicks over
    /// `par` come before the time if `clicks_cost_most`, as a comparison with other games may show.
    pub fn tips(&self, par: &[Move], clicks_cost_most: bool) -> Vec<Tip> {
        let fatal = self.fatal_move();
        let pauses = self
            .pauses()
            .filter(|&(number, finding)| Some(number) != fatal && !finding.follows_a_break());
        let mut tips = Vec::from_iter(pauses.map(|(number, _)| Tip::Pause(number)));
        tips.sort_on(|tip| Reverse(tip.ms(self)));
        tips.truncate(MOST_PAUSES);
        tips.extend(
            self.slowest_pattern()
                .into_iter()
                .chain(self.detour(par).map(Tip::OverPar)),
        );
        tips.sort_on(|&tip| {
            Reverse((
                clicks_cost_most && matches!(tip, Tip::OverPar(_)),
                self.extra_ms(tip),
            ))
        });
        fatal
            .map(Tip::Loss)
            .into_iter()
            .chain(tips)
            .chain(self.lucky_guesses())
            .collect()
    }

    /// How much longer it took than usual moves would have.
    fn extra_ms(&self, tip: Tip) -> u64 {
        let beyond = |moves: u64| {
            tip.ms(self)
                .saturating_sub(self.usual_move_ms.saturating_mul(moves))
        };
        match tip {
            Tip::SlowPattern(.., timing) => beyond(MOVES_TO_A_PATTERN * u64::from(timing.times)),
            Tip::OverPar(detour) => {
                self.usual_move_ms
                    .saturating_mul((detour.clicks - detour.par) as u64)
                    / 2
            }
            _ => beyond(1),
        }
    }

    fn slowest_pattern(&self) -> Option<Tip> {
        let tip = |(topic, timing): (Topic, Timing)| {
            let uses = self
                .moves
                .iter()
                .enumerate()
                .filter(|(_, it)| it.takes_a_pattern() && it.timed_topic() == Some(topic));
            let (number, _) = uses.max_by_key(|(_, finding)| finding.thought_ms)?;
            timing
                .has_enough_uses()
                .then_some(Tip::SlowPattern(number, topic, timing))
        };
        let tips = self.topic_times().into_iter().filter_map(tip);
        tips.filter(|&tip| self.extra_ms(tip) > self.usual_move_ms)
            .max_by_key(|&tip| self.extra_ms(tip))
    }

    fn lucky_guesses(&self) -> Option<Tip> {
        let guesses = self
            .moves
            .iter()
            .enumerate()
            .filter(|(_, it)| it.verdict == Some(Verdict::NeedlessGuess));
        let odds = |finding: &Finding| finding.risk.map_or(0.0, |risk| risk.odds);
        let (riskiest, _) = guesses
            .clone()
            .max_by(|a, b| odds(a.1).total_cmp(&odds(b.1)))?;
        (self.outcome == Some(Outcome::Won)).then(|| Tip::Guesses(riskiest, guesses.count() as u32))
    }
}
