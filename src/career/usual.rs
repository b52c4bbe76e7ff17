//! The player's usual win at one table, which a report holds its game against.

use super::{Factors, study};
use crate::store::{Finished, Store};

/// It is taken from this many of the wins before a game, and needs at least the fewest.
const MOST_WINS: usize = 20;
const FEWEST_WINS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UsualWin {
    pub factors: Factors,
    /// The mean distance from click to click in a game, if any of the wins has its moves.
    pub distance: Option<u64>,
}

impl UsualWin {
    /// This may analyse games, so it is for a job.
    pub fn before(game: &Finished, store: &Store) -> Option<Self> {
        let is_wanted =
            |other: &Finished| other.is_won() && other.flags.is_fair() && other.figures().is_some();
        let wins = store.read(|database| database.before(game, MOST_WINS, is_wanted));
        let wins = wins.ok().filter(|wins| wins.len() >= FEWEST_WINS)?;
        let analyses =
            study::analyses(store, &Vec::from_iter(wins.iter().map(|win| win.id)), false);
        Some(Self {
            factors: Factors::typical(&Vec::from_iter(wins.iter().filter_map(Finished::figures)))?,
            distance: analyses
                .values()
                .map(|it| it.distance)
                .sum::<u64>()
                .checked_div(analyses.len() as u64),
        })
    }
}
