//! Searches for the cheapest set of chords, by simulated annealing.
//!
//! One cooling gets most of the board right, and a different part each time. So there are many
//! short ones, and the best set takes from each the patches in which it is no worse.

use std::mem::take;

use rand::{Rng, SeedableRng};

use super::chords::Chords;
use super::map::{CellIndex, ChordMap, Kind};

/// A sweep tries to toggle each cell once. On a preset, more than these gain next to nothing.
const MOST_SWEEPS: usize = 2000;
/// With fewer, a greedy choice of chords would do better.
const FEWEST_SWEEPS: usize = 8;
/// The toggles to try in all, which leaves a large board fewer sweeps.
const TRIES: usize = 2_000_000;
const SWEEPS_PER_COOLING: usize = 50;
/// The last sweeps of a cooling take no step for the worse.
const FROZEN_SWEEPS: usize = 2;
/// The chance of a toggle that adds one click, out of 2^32, as a cooling begins: one in 14.
const HOTTEST: u64 = (1 << 32) / 14;

type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn cheapest_chords(map: &ChordMap) -> Chords<'_> {
    let spots = map.worth_chording();
    let sweeps = (TRIES / spots.len().max(1)).clamp(FEWEST_SWEEPS, MOST_SWEEPS);
    let coolings = sweeps.div_ceil(SWEEPS_PER_COOLING);
    let mut dice = Random::seed_from_u64(0);
    let mut best = Chords::none(map);
    cool(&mut best, &spots, sweeps / coolings, &mut dice);
    let mut trial = Chords::none(map);
    for _ in 1..coolings {
        cool(&mut trial, &spots, sweeps / coolings, &mut dice);
        for patch in patches_that_differ(map, &spots, &best, &trial) {
            best.toggle_unless_dearer(&patch);
        }
    }
    best
}

fn cool(chords: &mut Chords, spots: &[CellIndex], sweeps: usize, dice: &mut Random) {
    for left in (1..=sweeps).rev() {
        // Integers, since `exp` differs from one platform to the next.
        let one_click = HOTTEST * left.saturating_sub(FROZEN_SWEEPS) as u64 / sweeps as u64;
        let two_clicks = (one_click * one_click) >> 32;
        for &spot in spots {
            let roll = u64::from(dice.next_u32());
            let allowed = i32::from(roll < one_click) + i32::from(roll < two_clicks);
            if chords.toggle_adds_at_most(spot, allowed) {
                chords.toggle(spot);
            }
        }
    }
}

/// The cells that only one of two sets chords. Two are in the same patch if they touch, or if they
/// share a mine or a lone cell.
fn patches_that_differ(
    map: &ChordMap,
    spots: &[CellIndex],
    one: &Chords,
    other: &Chords,
) -> Vec<Vec<CellIndex>> {
    let mut unclaimed = vec![false; map.spot_count()];
    for &spot in spots {
        unclaimed[spot] = one.has(spot) != other.has(spot);
    }
    let mut patches = Vec::new();
    for &first in spots {
        if !take(&mut unclaimed[first]) {
            continue;
        }
        let (mut patch, mut pending) = (Vec::new(), vec![first]);
        while let Some(spot) = pending.pop() {
            patch.push(spot);
            let around = map.around(spot).into_iter();
            let beyond = around
                .clone()
                .filter(|&near| matches!(map.kind(near), Kind::Mine | Kind::Lone))
                .flat_map(|shared| map.around(shared));
            pending.extend(
                around
                    .chain(beyond)
                    .filter(|&cell| take(&mut unclaimed[cell])),
            );
        }
        patches.push(patch);
    }
    patches
}
