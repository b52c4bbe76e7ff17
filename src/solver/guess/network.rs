//! A small neural network, which tells from an area's signs how likely it is to be cleared.

use super::signs::{SIGNS, Signs};

pub(super) const UNITS: usize = 32;
pub(super) type Row = [f32; UNITS];

/// For each sign, its weight in each unit; and last, the weight of each unit in the answer.
pub(super) struct Network(pub [Row; SIGNS + 1]);

/// The test `train_the_network` writes this file.
#[allow(clippy::approx_constant)]
pub(super) static TRAINED: Network = Network(include!("weights.in"));

impl Network {
    /// The logarithm of the chance.
    pub fn log_chance(&self, signs: &Signs) -> f32 {
        let (sums, weights) = (self.sums(signs), &self.0[SIGNS]);
        (0..UNITS)
            .map(|unit| bend(sums[unit]) * weights[unit])
            .sum()
    }

    pub fn sums(&self, signs: &Signs) -> Row {
        let mut sums = [0.0; UNITS];
        for (sign, row) in signs.iter().zip(&self.0) {
            for (unit, sum) in sums.iter_mut().enumerate() {
                *sum += sign * row[unit];
            }
        }
        sums
    }
}

/// Nearly flat far below 0, and nearly straight far above it.
pub(super) fn bend(sum: f32) -> f32 {
    0.1 * (sum + (sum * sum + 1.0).sqrt())
}
