//! Odds for regions too tangled to count, by belief propagation: numbers and cells pass each
//! other their opinions until these settle.

use rustc_hash::FxHashMap;

use super::frame::Spot;
use super::is_cancelled;
use super::knowledge::Knowledge;

/// Keeps opinions finite, and an estimate from passing for a proof.
const LEAST_CHANCE: f64 = 1e-3;
/// Opinions passed in all. A small region stops at `MOST_ROUNDS` long before.
const MOST_OPINIONS: usize = 12_000_000;
const MOST_ROUNDS: usize = 60;

pub(super) fn log_odds(chance: f64) -> f64 {
    let chance = chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
    (chance / (1.0 - chance)).ln()
}

fn chance(log_odds: f64) -> f64 {
    (1.0 / (1.0 + (-log_odds).exp())).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// The chance of a mine in each of `cells`, which lie around `clues`, and in each of `loose`
/// further cells that touch no number, such that all together hold about `mines`.
pub(super) fn estimate(
    knowledge: &Knowledge,
    clues: &[Spot],
    cells: &[Spot],
    loose: u32,
    mines: f64,
) -> (Vec<f64>, f64) {
    let index: FxHashMap<Spot, usize> = cells.iter().copied().zip(0..).collect();
    let around = |&clue| {
        knowledge
            .unknown_around(clue)
            .filter_map(|cell| Some((*index.get(&cell)?, 0.0)))
            .collect()
    };
    let mut opinions: Vec<Vec<(usize, f64)>> = clues.iter().map(around).collect();
    let mut beliefs = vec![0.0; cells.len()];
    let all_cells = cells.len() as f64 + f64::from(loose);
    let mut prior = log_odds(mines / all_cells);
    for _ in 0..(MOST_OPINIONS / (8 * clues.len()).max(1)).clamp(2, MOST_ROUNDS) {
        if is_cancelled() {
            break;
        }
        for (&clue, opinions) in clues.iter().zip(&mut opinions) {
            revise(
                knowledge.site(clue).need.unsigned_abs().into(),
                opinions,
                &mut beliefs,
                prior,
            );
        }
        let expected = beliefs
            .iter()
            .map(|belief| chance(prior + belief))
            .sum::<f64>()
            + f64::from(loose) * chance(prior);
        prior += log_odds(mines / all_cells) - log_odds(expected / all_cells);
    }
    (
        beliefs
            .iter()
            .map(|belief| chance(prior + belief))
            .collect(),
        chance(prior),
    )
}

/// One number tells each of its cells how likely the others are to leave a mine for it.
fn revise(need: usize, opinions: &mut [(usize, f64)], beliefs: &mut [f64], prior: f64) {
    let mut heard = [0.0; 8];
    for (heard, &(cell, opinion)) in heard.iter_mut().zip(opinions.iter()) {
        *heard = chance(prior + beliefs[cell] - opinion);
    }
    let heard = &heard[..opinions.len()];
    for (own, (cell, opinion)) in opinions.iter_mut().enumerate() {
        // `others[n + 1]` is the chance that the other cells hold `n` mines.
        let mut others = [0.0; 10];
        others[1] = 1.0;
        for (_, &mine) in heard.iter().enumerate().filter(|&(other, _)| other != own) {
            for n in (1..=need + 1).rev() {
                others[n] = others[n] * (1.0 - mine) + others[n - 1] * mine;
            }
        }
        // Half steps keep loops of numbers from swinging back and forth.
        let change = (log_odds(others[need] / (others[need] + others[need + 1])) - *opinion) / 2.0;
        *opinion += change;
        beliefs[*cell] += change;
    }
}
