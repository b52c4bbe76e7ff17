//! Fits the weights of the second look: plays on from each finalist of each guess, and finds by
//! least squares how their signs explain the differences between their scores.

use std::collections::{BTreeMap, BTreeSet};

use super::super::second_look::signs;
use super::super::what_if::WhatIf;
use super::super::{Effort, Reason, lookahead};
use super::playout::{Playouts, Stuck};
use super::trials::on_hard_deals;

/// How one finalist differs from the mean of those in its position.
#[derive(Default)]
struct Sample {
    signs: BTreeMap<&'static str, f64>,
    score: f64,
}

fn samples_at(stuck: &Stuck, playouts: &mut Playouts) -> Vec<Sample> {
    let mut what_if = WhatIf::new(&stuck.position, &stuck.analysis).unwrap();
    let candidates = lookahead::candidates(&mut what_if);
    let finalists = lookahead::finalists(&mut what_if, candidates, Effort::FULL.finalists);
    let mut samples: Vec<Sample> = finalists.iter().map(|_| Sample::default()).collect();
    for (index, finalist) in finalists.iter().enumerate() {
        let cell = what_if.known.frame().pos(finalist.cell);
        let score = playouts.after(stuck, cell) / stuck.stake();
        let signs = signs(&mut what_if, finalist);
        for (other, sample) in samples.iter_mut().enumerate() {
            let share = f64::from(other == index) - 1.0 / finalists.len() as f64;
            sample.score += share * score;
            for &((sign, _), amount) in &signs {
                *sample.signs.entry(sign).or_default() += share * amount;
            }
        }
    }
    samples
}

fn samples_of_a_game(stuck: Stuck) -> Vec<Sample> {
    let (mut samples, mut playouts) = (Vec::new(), Playouts::new(Effort::FULL));
    let mut state = Ok(stuck);
    while let Ok(stuck) = state {
        let choice = stuck.choice(Effort::FULL);
        if matches!(choice.reason, Reason::Lookahead { .. }) {
            samples.extend(samples_at(&stuck, &mut playouts));
        }
        state = stuck.after(choice.cell);
    }
    samples
}

fn least_squares(samples: &[Sample]) -> Vec<(&'static str, f64)> {
    let signs: BTreeSet<&str> = samples
        .iter()
        .flat_map(|sample| sample.signs.keys().copied())
        .collect();
    // The normal equations, each with its right-hand side last.
    let mut rows = vec![vec![0.0; signs.len() + 1]; signs.len()];
    for sample in samples {
        let amounts = signs
            .iter()
            .map(|sign| *sample.signs.get(sign).unwrap_or(&0.0));
        let terms: Vec<f64> = amounts.chain([sample.score]).collect();
        for (row, amount) in rows.iter_mut().zip(&terms) {
            for (sum, term) in row.iter_mut().zip(&terms) {
                *sum += amount * term;
            }
        }
    }
    for column in 0..signs.len() {
        let pivot: Vec<f64> = rows[column]
            .iter()
            .map(|sum| sum / rows[column][column])
            .collect();
        for row in &mut rows {
            let factor = row[column];
            for (sum, term) in row.iter_mut().zip(&pivot) {
                *sum -= factor * term;
            }
        }
        rows[column] = pivot;
    }
    let weights = rows.iter().map(|row| row[row.len() - 1]);
    signs.into_iter().zip(weights).collect()
}

#[test]
#[ignore = "takes minutes"]
fn fit_the_weights() {
    let (games, _) = on_hard_deals(samples_of_a_game);
    let samples: Vec<Sample> = games.into_iter().flatten().collect();
    for (sign, weight) in least_squares(&samples) {
        println!("{weight:7.4} {sign}");
    }
}

#[test]
fn least_squares_finds_the_weights_behind_exact_scores() {
    let samples = [(1.0, 2.0), (3.0, 1.0), (-1.0, 4.0)].map(|(a, b)| Sample {
        signs: BTreeMap::from([("a", a), ("b", b)]),
        score: 0.5 * a - 2.0 * b,
    });
    let weights = least_squares(&samples);
    assert_eq!((weights[0].0, weights[1].0), ("a", "b"));
    assert!((weights[0].1 - 0.5).abs() < 1e-9 && (weights[1].1 + 2.0).abs() < 1e-9);
}
