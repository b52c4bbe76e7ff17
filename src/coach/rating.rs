//! How hard a puzzle is, and how good a player is, on one scale.
//!
//! As with Elo, a player solves half of the puzzles at their rating, and ten in eleven of those 400
//! below it. The rating is the mean of a normal belief about the player's skill, which each first
//! try updates by Bayes' rule. So it moves far while little is known, and less and less after that.

use serde::{Deserialize, Serialize};

use super::{Step, Topic};
use crate::solver::Technique;

/// A player solves three in four of the puzzles that lie this far below their rating.
const MARGIN: i32 = 190;
const FIRST_DOUBT: f64 = 600.0;
/// Skill may change by about this much from one puzzle to the next.
const DRIFT: f64 = 20.0;
/// One puzzle moves the rating by no more than this. What is held back stays in the doubt.
const LONGEST_STEP: f64 = 200.0;
const LOWEST: f64 = 300.0;
const HIGHEST: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    mean: f64,
    /// The standard deviation of the belief.
    doubt: f64,
}

impl Rating {
    pub fn first(points: i32) -> Self {
        Self {
            mean: points.into(),
            doubt: FIRST_DOUBT,
        }
    }

    pub fn points(self) -> i32 {
        self.mean.clamp(LOWEST, HIGHEST).round() as i32
    }

    /// The difficulty that the next puzzle should have.
    pub fn fitting_difficulty(self) -> i32 {
        self.points() - MARGIN
    }

    pub fn after(self, difficulty: i32, is_solved: bool) -> Self {
        let doubt = self.doubt.hypot(DRIFT).min(FIRST_DOUBT);
        let weighed = (-40..=40).map(|tenths| {
            let (z, mean) = (f64::from(tenths) / 10.0, f64::from(self.points()));
            let chance = chance_to_solve(mean + z * doubt, difficulty);
            (
                mean + z * doubt,
                (-z * z / 2.0).exp() * if is_solved { chance } else { 1.0 - chance },
            )
        });
        let moment = |power: i32| {
            weighed
                .clone()
                .map(|(skill, weight)| skill.powi(power) * weight)
                .sum::<f64>()
        };
        let mean = moment(1) / moment(0);
        let variance = (moment(2) / moment(0) - mean * mean).max(0.0);
        let before = f64::from(self.points());
        let stepped = mean.clamp(before - LONGEST_STEP, before + LONGEST_STEP);
        Self {
            mean: stepped,
            doubt: variance.sqrt().hypot(mean - stepped),
        }
    }
}

pub(super) fn chance_to_solve(skill: f64, difficulty: i32) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - skill) / 400.0))
}

impl Topic {
    /// The difficulty of a proof that takes only this.
    pub fn difficulty(self) -> i32 {
        let plain = match (self.technique, self.pattern.map(|it| it.name)) {
            (Technique::Single, _) => 350,
            (_, Some("1-1")) => 750,
            (_, Some("1-2-1")) => 800,
            (_, Some("1-2")) => 850,
            (_, Some("1-2-2-1")) => 900,
            (_, Some("hole")) => 1000,
            (_, Some("1-1+")) => 1050,
            (_, Some("1-2+")) => 1150,
            (_, Some("triangle")) => 1200,
            (Technique::Pair, _) => 1300,
            (Technique::Group, Some(_)) => 1400,
            (Technique::Group, None) => 1550,
            (Technique::Count, _) => 1400,
        };
        plain + 120 * i32::from(self.pattern.is_some_and(|it| it.reduced))
    }
}

/// The hardest step counts in full, with each number beyond the fewest that its technique takes.
/// Every other step adds a little.
pub(super) fn difficulty(proof: &[Step]) -> Option<i32> {
    let of_step = |step: &Step| {
        let fewest = [1, 2, 3, 0][step.technique as usize];
        Topic::from(step).difficulty() + 140 * step.because.len().saturating_sub(fewest) as i32
    };
    Some(proof.iter().map(of_step).max()? + 90 * (proof.len() as i32 - 1))
}
