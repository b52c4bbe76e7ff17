//! Tells the time spent getting to a cell from the time spent thinking.
//!
//! A record does not say whether keys or a mouse made it, so the player's speed across the board
//! is read from the game itself: from the quickest of its long ways, on which there was least
//! to think about.

use super::{Finding, quantile};

/// A way of up to this many steps is part of making the move.
const SHORT_WAY: usize = 1;
const LONG_WAY: usize = 4;
/// Nobody who knows where to go taps an arrow key more slowly.
const SLOWEST_STEP_MS: u64 = 250;

/// From one change of the board to the next.
struct Way {
    number: usize,
    ms: u64,
    steps: usize,
}

pub fn split_travel_from_thought(moves: &mut [Finding]) {
    let mut ways: Vec<Way> = Vec::new();
    for (number, finding) in moves.iter().enumerate().filter(|(_, it)| it.has_effect()) {
        let (to, from) = (
            finding.timed,
            ways.last().map(|way| moves[way.number].timed),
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
    let step_ms = quantile(step_times, 0.25).map_or(0, |ms| ms.min(SLOWEST_STEP_MS));
    for way in &ways {
        let finding = &mut moves[way.number];
        finding.steps = way.steps;
        finding.travel_ms = way.ms.min(step_ms * beyond_short(way));
        finding.thought_ms = way.ms - finding.travel_ms;
    }
}
