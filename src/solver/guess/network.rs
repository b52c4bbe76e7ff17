//! A small neural network, which tells from an area's features how likely it is to be cleared.

use super::features::{FEATURES, Features};

pub(super) const UNITS: usize = 32;
pub(super) type Row = [f32; UNITS];

/// For each feature, its weight in each unit; and last, the weight of each unit in the answer.
pub(super) struct Network(pub [Row; FEATURES + 1]);

/// The test `train_the_network` writes this file.
#[allow(clippy::approx_constant)]
pub(super) static TRAINED: Network = Network(include!("weights.in"));

impl Network {
    /// The logarithm of the chance.
    pub fn log_chance(&self, features: &Features) -> f32 {
        let (sums, weights) = (self.sums(features), &self.0[FEATURES]);
        (0..UNITS)
            .map(|unit| bend(sums[unit]) * weights[unit])
            .sum()
    }

    pub fn sums(&self, features: &Features) -> Row {
        let mut sums = [0.0; UNITS];
        for (feature, row) in features.iter().zip(&self.0) {
            for (unit, sum) in sums.iter_mut().enumerate() {
                *sum += feature * row[unit];
            }
        }
        sums
    }
}

/// Nearly flat far below 0, and nearly straight far above it.
pub(super) fn bend(sum: f32) -> f32 {
    0.1 * (sum + (sum * sum + 1.0).sqrt())
}
