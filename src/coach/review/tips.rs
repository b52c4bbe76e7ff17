//! What stands out in a game, against what is usual for its player.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Effect, Finding, Part, Review, Subject, Timing, Waiting, quantile};
use crate::board::{Move, Outcome};
use crate::coach::{Risk, Topic, Verdict};
use crate::solver::Technique;
use crate::sort::SortOn;

const MOST_TIPS: usize = 3;
/// A difference of less than this share of the game, or this time, does not stand out.
const LEAST_SHARE: f64 = 0.02;
const LEAST_MS: f64 = 500.0;
/// A forced guess was a poor one if another was this much safer.
const SAFER: f64 = 0.1;
/// With no other games to go by, a pattern may take this many times as long as one number.
const PATTERN_ALLOWANCE: u64 = 2;

/// What costs a little in nearly every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// On cells that logic would have settled.
    Guesses,
    LeftWork,
    Pauses,
    WastedClicks,
    UnusedFlags,
}

impl Habit {
    pub const ALL: [Self; 5] = [
        Self::Guesses,
        Self::LeftWork,
        Self::Pauses,
        Self::WastedClicks,
        Self::UnusedFlags,
    ];

    /// The share of a game that it takes, for a player with no other games to go by. These are the
    /// medians of 160 Expert wins by one practised player.
    fn common_share(self, is_classic: bool) -> f64 {
        match self {
            Self::Guesses if is_classic => 0.09,
            Self::Guesses | Self::UnusedFlags => 0.0,
            Self::Pauses => 0.015,
            Self::WastedClicks => 0.045,
            Self::LeftWork => 0.13,
        }
    }
}

/// What the player's recent games of one table are like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Usual {
    /// The share of a game that each habit takes.
    pub habits: BTreeMap<Habit, f64>,
    /// By the topic's key.
    pub topics: BTreeMap<String, Timing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Point {
    /// The fatal move was a mistake, and this safe cell could be proven.
    EasyMove(Finding),
    /// The fatal move was a chord that trusted a wrong flag.
    WrongFlag,
    /// The fatal move was a forced guess, and far from the safest.
    PoorGuess(Risk),
    LeftBehind(Waiting),
    /// With how often, and the milliseconds that the player's other games would lead one to expect.
    Habit(Habit, u32, Option<u64>),
    /// It took `mean_ms` a time, against the player's usual for it, or else for one number.
    SlowTopic {
        topic: Topic,
        mean_ms: u64,
        against_ms: u64,
        is_usual: bool,
    },
    /// The habit cost less than usual, by the tip's time.
    Better(Habit),
    /// Every dig of a win was proven or forced, and no click was wasted.
    Clean,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    pub point: Point,
    /// What it cost.
    pub ms: u64,
}

impl Tip {
    /// Its name in JSON output, which never changes.
    pub fn kind(self) -> &'static str {
        match self.point {
            Point::EasyMove(fatal) if fatal.verdict != Some(Verdict::NeedlessGuess) => "easy-move",
            Point::EasyMove(_) | Point::PoorGuess(_) | Point::Habit(Habit::Guesses, ..) => {
                "guesses"
            }
            Point::WrongFlag => "wrong-flag",
            Point::LeftBehind(_) => "left-behind",
            Point::Habit(Habit::LeftWork, ..) => "left-work",
            Point::Habit(Habit::Pauses, ..) => "pauses",
            Point::Habit(Habit::WastedClicks, ..) => "wasted-clicks",
            Point::Habit(Habit::UnusedFlags, ..) => "unused-flags",
            Point::SlowTopic { .. } => "slow-pattern",
            Point::Better(_) | Point::Clean => "went-well",
        }
    }

    pub fn is_praise(self) -> bool {
        matches!(self.point, Point::Better(_) | Point::Clean)
    }

    /// The drill that would help.
    pub fn topic(self) -> Option<Topic> {
        match self.point {
            Point::EasyMove(fatal) => fatal.easy_move.map(|(_, topic)| topic),
            Point::SlowTopic { topic, .. } => Some(topic),
            Point::Habit(Habit::Pauses, ..) => Some(Technique::Single.into()),
            _ => None,
        }
    }
}

impl Review {
    /// What lost the game comes first, then what was farthest from `usual`, and last what went well.
    pub fn tips(&self, usual: Option<&Usual>) -> Vec<Tip> {
        let whole = self.figures.ms as f64;
        let least = LEAST_MS.max(LEAST_SHARE * whole);
        let expected = |habit: Habit| match usual {
            Some(usual) => usual.habits.get(&habit).map_or(0.0, |share| share * whole),
            None => habit.common_share(self.is_classic) * whole,
        };
        let habits = Habit::ALL.map(|habit| {
            let Timing { times, ms } = self.cost_of(habit);
            let point = Point::Habit(habit, times, usual.map(|_| expected(habit) as u64));
            (habit, Tip { point, ms }, ms as f64 - expected(habit))
        });
        let mut ranked = Vec::from_iter(habits.iter().map(|&(_, tip, excess)| (tip, excess)));
        ranked.extend(self.left_behind().map(|(cell, ms)| {
            (
                Tip {
                    point: Point::LeftBehind(cell),
                    ms,
                },
                ms as f64,
            )
        }));
        ranked.extend(self.slow_topic(usual).map(|tip| (tip, tip.ms as f64)));
        ranked.retain(|&(_, excess)| excess >= least);
        ranked.sort_on(|&(_, excess)| Reverse(excess as u64));

        // Fewer needless guesses than usual are still no cause for praise.
        let best = habits
            .iter()
            .filter(|(habit, tip, _)| *habit != Habit::Guesses || tip.ms == 0)
            .min_by(|a, b| a.2.total_cmp(&b.2));
        let better = best.filter(|&&(.., excess)| usual.is_some() && -excess >= least);
        let better = better.map(|&(habit, _, excess)| Tip {
            point: Point::Better(habit),
            ms: -excess as u64,
        });
        let praise = better.or(self.clean().filter(|_| usual.is_none()));
        let faults = self
            .fatal_tip()
            .into_iter()
            .chain(ranked.into_iter().map(|(tip, _)| tip));
        faults
            .take(MOST_TIPS - usize::from(praise.is_some()))
            .chain(praise)
            .collect()
    }

    /// How often, and the time that it cost. The fatal move and the cell that was left behind
    /// longest have tips of their own.
    pub fn cost_of(&self, habit: Habit) -> Timing {
        let (usual_ms, click_ms) = (self.usual_move_ms(), self.click_ms());
        let (fatal, left) = (self.fatal_move(), self.left_behind().map(|(cell, _)| cell));
        let cost = |finding: &Finding| match habit {
            _ if left.is_some() && finding.left_behind == left => None,
            // It stakes the time played so far.
            Habit::Guesses if finding.is_rash => {
                Some((finding.risk.map_or(0.0, |risk| risk.odds) * finding.timed.ms as f64) as u64)
            }
            Habit::LeftWork if finding.part() == Part::LeftWork => {
                Some(finding.took_ms().saturating_sub(usual_ms))
            }
            Habit::Pauses if finding.part() == Part::Pauses => {
                Some(finding.thought_ms.saturating_sub(usual_ms))
            }
            Habit::WastedClicks if finding.effect == Effect::Wasted => Some(click_ms),
            Habit::UnusedFlags if finding.effect == (Effect::Flagged { is_used: false }) => {
                Some(click_ms)
            }
            _ => None,
        };
        let moves = self
            .moves
            .iter()
            .enumerate()
            .filter(|&(number, _)| Some(number) != fatal);
        let moves = moves.filter(|(_, finding)| finding.subject() != Subject::Breaks);
        moves
            .filter_map(|(_, finding)| {
                Some(Timing {
                    times: 1,
                    ms: cost(finding)?,
                })
            })
            .sum()
    }

    pub fn usual_move_ms(&self) -> u64 {
        let moves = self.moves.iter().filter(|finding| finding.has_effect());
        quantile(moves.map(Finding::took_ms), 0.5).unwrap_or(0)
    }

    /// Time to think is counted apart, so a click is taken at the player's quickest.
    fn click_ms(&self) -> u64 {
        let gaps = self.moves.windows(2);
        quantile(
            gaps.map(|pair| pair[1].timed.ms.saturating_sub(pair[0].timed.ms)),
            0.25,
        )
        .unwrap_or(0)
    }

    /// The cell that took longest to find again, and how long.
    fn left_behind(&self) -> Option<(Waiting, u64)> {
        let moves = self
            .moves
            .iter()
            .filter(|it| it.has_effect() && it.subject() != Subject::Breaks);
        let found = moves.filter_map(|finding| Some((finding.left_behind?, finding.thought_ms)));
        found
            .max_by_key(|&(_, ms)| ms)
            .filter(|&(_, ms)| ms >= self.long_thought_ms())
    }

    fn slow_topic(&self, usual: Option<&Usual>) -> Option<Tip> {
        let spent = self.time_spent();
        let single = Subject::Proof(Technique::Single.into());
        let single_ms = spent
            .iter()
            .find(|&&(subject, _)| subject == single)?
            .1
            .mean_ms()?;
        let slowness = |&(subject, timing): &(Subject, Timing)| {
            let Subject::Proof(topic) = subject else {
                return None;
            };
            let known = usual.and_then(|usual| usual.topics.get(&topic.key()).copied());
            let usual_ms = known
                .filter(|it| it.has_enough_uses())
                .and_then(Timing::mean_ms);
            let mean_ms = timing
                .mean_ms()
                .filter(|_| timing.has_enough_uses() && subject != single)?;
            let excess = mean_ms.checked_sub(usual_ms.unwrap_or(PATTERN_ALLOWANCE * single_ms))?;
            let (against_ms, is_usual) = (usual_ms.unwrap_or(single_ms), usual_ms.is_some());
            Some(Tip {
                point: Point::SlowTopic {
                    topic,
                    mean_ms,
                    against_ms,
                    is_usual,
                },
                ms: excess * u64::from(timing.times),
            })
        };
        spent.iter().filter_map(slowness).max_by_key(|tip| tip.ms)
    }

    fn fatal_tip(&self) -> Option<Tip> {
        let fatal = Some(self.moves[self.fatal_move()?]).filter(|it| !it.seeks_opening)?;
        let point = match (fatal.timed.made, fatal.verdict?, fatal.risk) {
            (Move::Chord(_), Verdict::CertainMine(_) | Verdict::NeedlessGuess, _) => {
                Point::WrongFlag
            }
            (_, Verdict::CertainMine(_) | Verdict::NeedlessGuess, _) => Point::EasyMove(fatal),
            (_, Verdict::ForcedGuess, Some(risk)) if risk.odds >= risk.best + SAFER => {
                Point::PoorGuess(risk)
            }
            _ => return None,
        };
        Some(Tip {
            point,
            ms: self.figures.ms,
        })
    }

    fn clean(&self) -> Option<Tip> {
        let is_slip = |it: &Finding| {
            it.effect == Effect::Wasted || it.verdict.is_some_and(Verdict::is_mistake)
        };
        let is_clean = self.outcome == Some(Outcome::Won)
            && self.moves.len() >= 10
            && !self.moves.iter().any(is_slip);
        is_clean.then_some(Tip {
            point: Point::Clean,
            ms: 0,
        })
    }
}
