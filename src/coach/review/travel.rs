//! Tells the time spent getting to a cell from the time spent thinking.
//!
//! A record does not say whether keys or a mouse made it, so the player's speed across the board
//! is read from the quickest of their long ways, on which there was least to think about.

use super::{Effect, Finding, quantile};

/// A way of up to this many steps is part of making the move.
const SHORT_WAY: usize = 1;
const LONG_WAY: usize = 4;
/// Nobody who knows where to go taps an arrow key more slowly.
const SLOWEST_STEP_MS: u64 = 250;

/// With fewer long ways, the quickest may well have had a pause in it. Then a step is taken to be
/// no slower than an unhurried hand's.
const ENOUGH_WAYS: usize = 5;
const UNHURRIED_STEP_MS: u64 = 60;

/// From one change of the board to the next.
struct Way {
    number: usize,
    ms: u64,
    steps: usize,
}

/// `known_step_ms` is from other games. Returns what this game alone tells, if it tells enough.
pub fn split_travel_from_thought(moves: &mut [Finding], known_step_ms: Option<u64>) -> Option<u64> {
    let mut ways: Vec<Way> = Vec::new();
    for (number, finding) in moves.iter().enumerate().filter(|(_, it)| it.has_effect()) {
        let (to, from) = (
            finding.timed,
            (ways.last().map(|way| way.number))
                // A replay that is taken over is at its last move.
                .or(number
                    .checked_sub(1)
                    .filter(|&last| moves[last].effect == Effect::NotCounted))
                .map(|last| moves[last].timed),
        );
        ways.push(Way {
            number,
            ms: to.ms.saturating_sub(from.map_or(0, |from| from.ms)),
            steps: from.map_or(0, |from| from.made.pos().steps_to(to.made.pos())),
        });
    }
    let beyond_short = |way: &Way| way.steps.saturating_sub(SHORT_WAY) as u64;
    let short = ways.iter().filter(|way| way.steps <= SHORT_WAY);
    let quick_move_ms = quantile(short.map(|way| way.ms), 0.25).unwrap_or(0);
    let step_times = ways
        .iter()
        .filter(|way| way.steps >= LONG_WAY)
        .map(|way| way.ms.saturating_sub(quick_move_ms) / beyond_short(way));
    let is_enough = step_times.clone().count() >= ENOUGH_WAYS;
    let slowest = if is_enough {
        SLOWEST_STEP_MS
    } else {
        UNHURRIED_STEP_MS
    };
    let own_step_ms = quantile(step_times, 0.25).map_or(0, |ms| ms.min(slowest));
    let step_ms = known_step_ms.unwrap_or(own_step_ms);
    for way in &ways {
        let finding = &mut moves[way.number];
        finding.travel_ms = way.ms.min(step_ms * beyond_short(way));
        finding.thought_ms = way.ms - finding.travel_ms;
    }
    is_enough.then_some(own_step_ms)
}
