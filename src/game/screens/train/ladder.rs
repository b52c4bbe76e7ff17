//! The drills of a day's practice: the player's slowest topics in turn, and harder ones as they
//! get those right.

use crate::coach::Topic;
use crate::store::Training;

const TOPICS: usize = 3;
/// So many right in a row go one step harder, and a miss goes one back.
const RIGHT_FOR_A_STEP: usize = 3;

pub struct Ladder {
    slowest: Vec<Topic>,
    turn: usize,
    right: usize,
}

impl Ladder {
    /// A player with no times yet starts with the easiest.
    pub fn new(training: &Training) -> Self {
        let slowest = training.slowest_first().into_iter().take(TOPICS);
        Self {
            slowest: slowest.map(|(topic, _)| topic).collect(),
            turn: 0,
            right: 0,
        }
    }

    pub fn next(&mut self) -> Topic {
        let base = self.slowest[self.turn % self.slowest.len()];
        self.turn += 1;
        let harder = Topic::all().skip_while(|&topic| topic != base);
        harder
            .take(1 + self.right / RIGHT_FOR_A_STEP)
            .last()
            .unwrap_or(base)
    }

    pub fn record(&mut self, was_right: bool) {
        self.right = match was_right {
            true => self.right + 1,
            false => (self.right / RIGHT_FOR_A_STEP).saturating_sub(1) * RIGHT_FOR_A_STEP,
        };
    }
}
