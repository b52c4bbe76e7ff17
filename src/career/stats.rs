//! What the history adds up to.

use jiff::civil::Date;
use serde::Serialize;

use crate::store::{End, Finished};

/// How many of the latest wins make the rolling average.
const AVERAGED_WINS: usize = 12;

/// Every game that ended counts as played, unless it was imported. Only some wins set times and
/// lengthen a streak.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    pub given_up: u32,
    /// How many of the played games, and of the won ones, had hints, odds or undo.
    pub helped: u32,
    pub helped_won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_ms: Option<u64>,
    pub median_ms: Option<u64>,
    /// The mean of the last twelve, or of all while there are fewer.
    pub last_twelve_ms: Option<u64>,
    pub best_bbbv_per_second: Option<f64>,
    pub mean_bbbv_per_second: Option<f64>,
    pub best_efficiency: Option<f64>,
    pub mean_efficiency: Option<f64>,
    pub played_today: u32,
    pub won_today: u32,
}

impl Stats {
    pub fn is_empty(&self) -> bool {
        self.played == 0 && self.given_up == 0
    }

    /// `games` are in the order in which they were played, and `is_timed` picks those wins.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a Finished>,
        is_timed: fn(&Finished) -> bool,
        today: Date,
    ) -> Self {
        let mut stats = Self::default();
        let (mut times, mut speeds, mut efficiencies) = (Vec::new(), Vec::new(), Vec::new());
        for game in games {
            let is_timed = is_timed(game) && !game.is_deleted();
            if !game.is_imported() {
                stats.count(game, is_timed, today);
            }
            if game.is_won() && is_timed {
                times.push(game.ms);
                speeds.extend(game.speed());
                efficiencies.extend(game.efficiency());
            }
        }
        let latest = &times[times.len().saturating_sub(AVERAGED_WINS)..];
        let sum: u128 = latest.iter().copied().map(u128::from).sum();
        stats.last_twelve_ms = sum.checked_div(latest.len() as u128).map(|ms| ms as u64);
        (stats.best_ms, stats.median_ms) = (times.iter().copied().min(), median(times));
        (stats.best_bbbv_per_second, stats.mean_bbbv_per_second) = best_and_mean(&speeds);
        (stats.best_efficiency, stats.mean_efficiency) = best_and_mean(&efficiencies);
        stats
    }

    fn count(&mut self, game: &Finished, is_timed: bool, today: Date) {
        let reached;
        (reached, self.streak) = game.streak(self.streak, is_timed);
        self.best_streak = self.best_streak.max(reached);
        // A deleted loss still counts, so that deleting never lifts the win rate.
        if game.is_deleted() && game.is_won() {
            return;
        }
        let (is_played, is_won) = (
            u32::from(game.end != End::GivenUp),
            u32::from(game.is_won()),
        );
        self.played += is_played;
        self.given_up += 1 - is_played;
        self.won += is_won;
        if game.flags.was_helped() {
            self.helped += is_played;
            self.helped_won += is_won;
        }
        if game.date == Some(today) {
            self.played_today += is_played;
            self.won_today += is_won;
        }
    }
}

pub(super) fn median(mut values: Vec<u64>) -> Option<u64> {
    let (count, middle) = (values.len(), values.len().checked_sub(1)? / 2);
    let (_, &mut lower, above) = values.select_nth_unstable(middle);
    Some(
        above
            .iter()
            .min()
            .filter(|_| count % 2 == 0)
            .map_or(lower, |&upper| lower.midpoint(upper)),
    )
}

fn best_and_mean(values: &[f64]) -> (Option<f64>, Option<f64>) {
    let best = values.iter().copied().reduce(f64::max);
    (
        best,
        best.map(|_| values.iter().sum::<f64>() / values.len() as f64),
    )
}
