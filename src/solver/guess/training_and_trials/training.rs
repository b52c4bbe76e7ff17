//! Trains the network on played games, and writes `weights.in`. It takes 11 CPU minutes and about
//! 3 GB. The same weights come out each time, unless the system's maths library rounds differently.
//!
//! `cargo test --release --lib train_the_network -- --ignored`

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::super::features::{FEATURES, Features};
use super::super::network::{Network, Row, TRAINED, UNITS, bend};
use super::lines::{Line, lines_of_a_game};
use crate::placer::Random;

const GAMES: u64 = 280_000;
const PASSES: usize = 14;
const BATCH: usize = 256;
const FIRST_STEP: f32 = 0.004;
/// A position is taught to forecast a blend of the next one's forecast, which has little luck in
/// it, and of what the next one is taught. This is the share of the second.
const FORESIGHT: f32 = 0.6;

/// The features of a position's areas, and its chance of winning.
type Example<'a> = (&'a [Features], f32);

fn forecast(network: &Network, areas: &[Features]) -> f32 {
    areas
        .iter()
        .map(|features| network.log_chance(features))
        .sum::<f32>()
        .exp()
}

fn examples<'a>(network: &Network, line: &'a Line, foresight: f32) -> Vec<Example<'a>> {
    let mut later = line
        .wins
        .unwrap_or_else(|| forecast(network, &line.last).min(1.0));
    let mut examples = Vec::from_iter(line.wins.map(|wins| (&line.last[..], wins)));
    for (areas, safety) in line.steps.iter().rev() {
        let wins = safety * later;
        examples.push((areas, wins));
        later = foresight * wins + (1.0 - foresight) * forecast(network, areas).min(1.0);
    }
    examples
}

/// The slope of the Poisson loss, which is least where the forecast is the mean of the outcomes.
fn slopes(network: &Network, batch: &[Example<'_>]) -> [Row; FEATURES + 1] {
    let mut slopes = [[0.0; UNITS]; FEATURES + 1];
    for &(areas, wins) in batch {
        let error = forecast(network, areas).min(2.0) - wins;
        for features in areas {
            let (sums, mut by_sum) = (network.sums(features), [0.0; UNITS]);
            for (unit, sum) in sums.into_iter().enumerate() {
                slopes[FEATURES][unit] += error * bend(sum);
                by_sum[unit] =
                    error * network.0[FEATURES][unit] * bend(sum) / (sum * sum + 1.0).sqrt();
            }
            for (row, feature) in slopes.iter_mut().zip(features) {
                for (slope, by_sum) in row.iter_mut().zip(by_sum) {
                    *slope += feature * by_sum;
                }
            }
        }
    }
    slopes
}

/// Adam, with steps that shrink to nothing.
fn train(lines: &[Line]) -> Network {
    let mut dice = Random::seed_from_u64(0);
    let mut network =
        Network([(); FEATURES + 1].map(|_| [(); UNITS].map(|_| dice.random_range(-0.3..0.3))));
    network.0[FEATURES] = [-0.1; UNITS];
    let mut moments = [(0.0, 100.0); (FEATURES + 1) * UNITS];
    for pass in 0..PASSES {
        // At first the forecasts are worthless.
        let foresight = FORESIGHT.max(1.0 - pass as f32 / 8.0);
        let mut all: Vec<Example<'_>> = lines
            .par_iter()
            .flat_map_iter(|line| examples(&network, line, foresight))
            .collect();
        all.shuffle(&mut dice);
        for (index, batch) in all.chunks(BATCH).enumerate() {
            let done = (pass as f32 + (index * BATCH) as f32 / all.len() as f32) / PASSES as f32;
            let (step, slopes) = (FIRST_STEP * (1.0 - done).powi(2), slopes(&network, batch));
            let weights = network.0.as_flattened_mut().iter_mut().zip(&mut moments);
            for ((weight, (mean, square)), slope) in weights.zip(slopes.as_flattened()) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                *weight -= step * *mean / (square.sqrt() + 1e-6);
            }
        }
    }
    network
}

#[test]
#[ignore = "takes minutes"]
fn train_the_network() {
    let lines: Vec<Line> = (0..GAMES)
        .into_par_iter()
        .flat_map_iter(lines_of_a_game)
        .collect();
    let network = train(&lines);
    assert!(
        network
            .0
            .as_flattened()
            .iter()
            .all(|weight| weight.is_finite())
    );
    let rows = network.0.map(|row| format!("    {row:.3?},\n")).concat();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/guess/weights.in");
    std::fs::write(path, format!("[\n{rows}]\n")).unwrap();
}

#[test]
fn the_slopes_are_those_of_the_loss() {
    let lines = lines_of_a_game(GAMES + 20);
    let batch = examples(&TRAINED, &lines[0], 1.0);
    let batch = Vec::from_iter(batch.into_iter().map(|(areas, _)| (areas, 1.0)));
    let slopes = slopes(&TRAINED, &batch);
    for (row, unit) in (0..=FEATURES).zip((0..UNITS).cycle()) {
        let loss = |nudge: f32| {
            let mut network = Network(TRAINED.0);
            network.0[row][unit] += nudge;
            let forecasts = batch.iter().map(|(areas, _)| forecast(&network, areas));
            forecasts
                .map(|forecast| forecast - forecast.ln())
                .sum::<f32>()
        };
        let (measured, slope) = ((loss(0.01) - loss(-0.01)) / 0.02, slopes[row][unit]);
        assert!(
            (measured - slope).abs() < 0.002 + 0.01 * slope.abs(),
            "{measured} {slope}"
        );
    }
}

/// The error is 0.017. It grows if the features are changed and the network is not trained again.
#[test]
fn the_network_forecasts_endgames_that_it_has_not_seen() {
    let lines = (GAMES..GAMES + 300).flat_map(lines_of_a_game);
    let errors = lines.filter_map(|line| Some((forecast(&TRAINED, &line.last) - line.wins?).abs()));
    let errors: Vec<f32> = errors.collect();
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(
        errors.len() > 100 && mean < 0.021,
        "{mean} over {}",
        errors.len()
    );
}
