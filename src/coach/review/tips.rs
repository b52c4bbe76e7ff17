//! What a player should work on, by the time that it would save.

use std::cmp::Reverse;

use super::{Effect, Finding, Review, Subject, quantile};
use crate::board::Move;
use crate::coach::{Topic, Verdict};
use crate::solver::Technique;

/// A tip that would save less than this share of the game, or this time, is not worth giving.
const LEAST_SAVING: f64 = 0.03;
const LEAST_SAVING_MS: u64 = 500;
/// A move that is this many steps from the last leaves the area.
const JUMP: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    /// The fatal cell was provably a mine, by this topic if that is known.
    DugAMine(Option<Topic>),
    /// The fatal move was a chord that trusted a wrong flag.
    WrongFlag,
    /// On cells that logic would have settled. `risk` is the chance that one of them loses.
    RashGuesses {
        count: u32,
        risk: Option<f64>,
    },
    /// It took `mean_ms` a time, where one number took `usual_ms`.
    SlowTopic {
        topic: Topic,
        mean_ms: u64,
        usual_ms: u64,
    },
    /// Long thoughts on moves that one number proves.
    Stalls(u32),
    WastedChords(u32),
    WastedDigsAndFlags(u32),
    UnusedFlags(u32),
    /// Moves to a far part of the board.
    Jumps(u32),
}

impl Tip {
    /// The drill that would help.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::DugAMine(topic) => topic,
            Self::SlowTopic { topic, .. } => Some(topic),
            Self::Stalls(_) => Some(Technique::Single.into()),
            _ => None,
        }
    }
}

impl Review {
    /// Each with the most milliseconds that it can have cost, the costliest first.
    pub fn tips(&self) -> Vec<(Tip, u64)> {
        let mut tips = Vec::new();
        tips.extend(self.guessing_tip());
        tips.extend(self.slow_topic_tip());
        tips.push(self.stalls_tip());

        // Time to think is counted above, so a click is taken at the player's quickest.
        let gaps = self.moves.windows(2);
        let gaps = gaps.map(|pair| pair[1].timed.ms.saturating_sub(pair[0].timed.ms));
        let click_ms = quantile(gaps, 0.25).unwrap_or(0);
        let cost = |clicks: u32| click_ms.saturating_mul(clicks.into());
        let unused = self.count(Effect::Flagged { is_used: false });
        let is_wasted_chord =
            |it: &&Finding| it.effect == Effect::Wasted && matches!(it.timed.made, Move::Chord(_));
        let chords = self.moves.iter().filter(is_wasted_chord).count() as u32;
        let others = self.wasted() - chords;
        tips.push((Tip::WastedChords(chords), cost(chords)));
        tips.push((Tip::WastedDigsAndFlags(others), cost(others)));
        tips.push((Tip::UnusedFlags(unused), cost(unused)));
        let jumps = self.moves.iter().filter(|finding| finding.steps >= JUMP);
        let jumps_ms = jumps.clone().map(|finding| finding.travel_ms).sum();
        tips.push((Tip::Jumps(jumps.count() as u32), jumps_ms));

        let least = LEAST_SAVING * self.figures.ms as f64;
        tips.retain(|&(_, ms)| ms >= LEAST_SAVING_MS && ms as f64 >= least);
        tips.sort_by_key(|&(_, ms)| Reverse(ms));
        let fatal = self.fatal_tip().map(|tip| (tip, self.figures.ms));
        fatal.into_iter().chain(tips).collect()
    }

    /// The topic that took the most time beyond what one number takes.
    fn slow_topic_tip(&self) -> Option<(Tip, u64)> {
        let spent = self.time_spent();
        let timing_of = |topic| {
            let found = spent.iter().find(|&&(it, _)| it == Subject::Proof(topic));
            found.map(|&(_, timing)| timing)
        };
        let usual_ms = timing_of(Technique::Single.into())?.mean_ms()?;
        let slowness = |topic| {
            let timing = timing_of(topic)?;
            let mean_ms = timing.mean_ms()?;
            let tip = Tip::SlowTopic {
                topic,
                mean_ms,
                usual_ms,
            };
            Some((
                tip,
                mean_ms.checked_sub(usual_ms)? * u64::from(timing.times),
            ))
        };
        Topic::all().filter_map(slowness).max_by_key(|&(_, ms)| ms)
    }

    fn stalls_tip(&self) -> (Tip, u64) {
        let long_ms = self.long_thought_ms();
        let stalls = self.moves.iter().filter(|finding| {
            finding.subject() == Subject::Proof(Technique::Single.into())
                && finding.thought_ms >= long_ms
        });
        let ms = stalls.clone().map(|finding| finding.thought_ms).sum();
        (Tip::Stalls(stalls.count() as u32), ms)
    }

    fn fatal_tip(&self) -> Option<Tip> {
        let fatal = &self.moves[self.fatal_move()?];
        match (fatal.timed.made, fatal.verdict?) {
            (Move::Chord(_), verdict) if verdict.is_mistake() => Some(Tip::WrongFlag),
            (_, Verdict::CertainMine(_)) => Some(Tip::DugAMine(fatal.topic())),
            _ => None,
        }
    }

    /// A chord's guess is its flag's, and has a tip of its own if it loses.
    fn guessing_tip(&self) -> Option<(Tip, u64)> {
        let fatal = self.fatal_move();
        let is_fatal_chord = |number| {
            Some(number) == fatal && matches!(self.moves[number].timed.made, Move::Chord(_))
        };
        let guesses: Vec<usize> = (0..self.moves.len())
            .filter(|&number| self.moves[number].is_rash && !is_fatal_chord(number))
            .collect();
        let survival: Option<f64> = guesses
            .iter()
            .map(|&number| Some(1.0 - self.moves[number].risk?.odds))
            .product();
        let risk = survival.map(|survival| 1.0 - survival);
        let has_lost = Some(*guesses.last()?) == fatal;
        let share_lost = risk.filter(|_| !has_lost).unwrap_or(1.0);
        let tip = Tip::RashGuesses {
            count: guesses.len() as u32,
            risk,
        };
        Some((tip, (share_lost * self.figures.ms as f64) as u64))
    }
}
