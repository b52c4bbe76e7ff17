//! How likely each part of the board is to hold each count of mines, given the total.
//!
//! Counts of fillings overflow any float on a large board. So every mine is given the same
//! extra factor, which changes no ratio between layouts, since all have the same total. With
//! the factor that makes that total the typical one, each part becomes an ordinary probability
//! distribution whose far tails can be dropped, and a tree of products stays short and in range.

use rand::Rng;

use super::draw::pick;

/// A weight for each count of mines, from `least` up.
#[derive(Clone, Debug, Default)]
pub(super) struct Spread {
    pub least: u32,
    pub weights: Vec<f64>,
}

/// Weights this far below the largest are well beyond what an `f64` sum can hold.
const NEGLIGIBLE: f64 = 1e-40;

impl Spread {
    pub fn counts(&self) -> impl Iterator<Item = (u32, f64)> {
        (self.least..).zip(self.weights.iter().copied())
    }

    pub fn weight(&self, count: u32) -> f64 {
        count
            .checked_sub(self.least)
            .and_then(|index| self.weights.get(index as usize))
            .copied()
            .unwrap_or(0.0)
    }

    pub fn mean(&self) -> f64 {
        self.counts()
            .map(|(count, weight)| f64::from(count) * weight)
            .sum()
    }

    fn variance(&self) -> f64 {
        let mean = self.mean();
        self.counts()
            .map(|(count, weight)| (f64::from(count) - mean).powi(2) * weight)
            .sum()
    }

    /// The weights whose logarithms these are, times `e^tilt` for each mine, summing to 1; and
    /// the logarithm of what they summed to before.
    fn tilted(&self, tilt: f64) -> (Self, f64) {
        let logs = || {
            self.counts()
                .map(|(count, log)| log + tilt * f64::from(count - self.least))
        };
        let largest = logs().fold(f64::NEG_INFINITY, f64::max);
        let weights: Vec<f64> = logs().map(|log| (log - largest).exp()).collect();
        let log_sum = largest + weights.iter().sum::<f64>().ln() + tilt * f64::from(self.least);
        (
            Self {
                least: self.least,
                weights,
            }
            .normalised(),
            log_sum,
        )
    }

    fn normalised(mut self) -> Self {
        let sum: f64 = self.weights.iter().sum();
        for weight in &mut self.weights {
            *weight /= sum;
        }
        self
    }

    fn trimmed(mut self) -> Self {
        let matters = |weight: &f64| *weight > NEGLIGIBLE;
        self.weights.truncate(
            self.weights
                .iter()
                .rposition(matters)
                .map_or(1, |last| last + 1),
        );
        let first = self.weights.iter().position(matters).unwrap_or(0);
        self.weights.drain(..first);
        self.least += first as u32;
        self
    }

    /// The spread of the sum of two parts.
    fn plus(&self, other: &Self) -> Self {
        let mut weights = vec![0.0; self.weights.len() + other.weights.len() - 1];
        for (shift, a) in self.weights.iter().enumerate() {
            for (sum, b) in weights[shift..].iter_mut().zip(&other.weights) {
                *sum += a * b;
            }
        }
        Self {
            least: self.least + other.least,
            weights,
        }
        .trimmed()
    }

    /// What the rest of the board makes of each count here, given what it makes of the sum of
    /// this part and its sibling.
    fn outside(&self, sibling: &Self, outside_both: &Self) -> Self {
        let with_sibling = |count: u32| {
            sibling
                .counts()
                .map(|(more, weight)| weight * outside_both.weight(count + more))
                .sum()
        };
        Self {
            least: self.least,
            weights: self
                .counts()
                .map(|(count, _)| with_sibling(count))
                .collect(),
        }
    }
}

/// The chances of each part's counts, and the logarithm of the ways to reach `total`. `log_ways`
/// holds that logarithm for each part. `None` if the total is too unlikely to be represented.
pub(super) fn shares(
    log_ways: &[Spread],
    total: u32,
    first_tilt: f64,
) -> Option<(Vec<Spread>, f64)> {
    let (parts, log_factor) = tilted_to(log_ways, total, first_tilt);
    let levels = sums(parts);
    // Far enough above what was trimmed for the trimming not to show.
    let chance = Some(levels.last()?.first()?.weight(total))
        .filter(|&chance| chance >= NEGLIGIBLE.sqrt())?;
    let mut outsides = vec![Spread {
        least: total,
        weights: vec![1.0],
    }];
    for level in levels.iter().rev().skip(1) {
        let outside = |(index, part): (usize, &Spread)| match level.get(index ^ 1) {
            Some(sibling) => part.outside(sibling, &outsides[index / 2]),
            None => outsides[index / 2].clone(),
        };
        outsides = level.iter().enumerate().map(outside).collect();
    }
    let share = |(part, outside): (&Spread, &Spread)| {
        let weights = part
            .counts()
            .map(|(count, weight)| weight * outside.weight(count))
            .collect();
        Spread {
            least: part.least,
            weights,
        }
        .normalised()
    };
    Some((
        levels[0].iter().zip(&outsides).map(share).collect(),
        chance.ln() + log_factor,
    ))
}

/// Draws a count for each part, such that they add up to `total`. `log_ways` is as for [`shares`].
pub(super) fn draw_counts(
    log_ways: &[Spread],
    total: u32,
    dice: &mut impl Rng,
) -> Option<Vec<u32>> {
    let mut counts = vec![total];
    for level in sums(tilted_to(log_ways, total, 0.0).0).iter().rev().skip(1) {
        for (pair, sum) in level.chunks(2).zip(std::mem::take(&mut counts)) {
            let [first, second] = pair else {
                counts.push(sum);
                continue;
            };
            let with_the_rest =
                |(count, weight)| Some((count, weight * second.weight(sum.checked_sub(count)?)));
            let count = pick(first.counts().filter_map(with_the_rest), dice)?;
            counts.extend([count, sum - count]);
        }
    }
    Some(counts)
}

/// The `parts`, then the sums of their pairs, and so on up to the sum of all.
fn sums(parts: Vec<Spread>) -> Vec<Vec<Spread>> {
    let mut levels = vec![parts];
    while let Some(level) = levels.last().filter(|level| level.len() > 1) {
        let sum = |pair: &[Spread]| {
            pair.get(1)
                .map_or_else(|| pair[0].clone(), |second| pair[0].plus(second))
        };
        levels.push(level.chunks(2).map(sum).collect());
    }
    levels
}

/// Bisects for a tilt under which `total` is a typical sum. Also returns the logarithm of the
/// factor that turns the chance of `total` back into a number of ways.
fn tilted_to(log_ways: &[Spread], total: u32, mut tilt: f64) -> (Vec<Spread>, f64) {
    let (mut low, mut high) = (-40.0, 40.0);
    loop {
        let (parts, log_sums): (Vec<Spread>, Vec<f64>) =
            log_ways.iter().map(|part| part.tilted(tilt)).unzip();
        let excess = parts.iter().map(Spread::mean).sum::<f64>() - f64::from(total);
        let deviation = parts.iter().map(Spread::variance).sum::<f64>().sqrt();
        if excess.abs() <= 3.0 * deviation + 0.5 || high - low < 1e-6 {
            return (
                parts.into_iter().map(Spread::trimmed).collect(),
                log_sums.iter().sum::<f64>() - tilt * f64::from(total),
            );
        }
        *(if excess > 0.0 { &mut high } else { &mut low }) = tilt;
        tilt = (low + high) / 2.0;
    }
}
