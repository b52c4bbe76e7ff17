//! What the history adds up to.

use jiff::civil::Date;
use serde::Serialize;

use super::{End, Finished, Table};
use crate::board::Outcome;

/// How many of the latest wins make the rolling average.
const AVERAGED_WINS: usize = 12;
/// The speed of a shorter loss says more about its first opening than about the player.
const SHORTEST_LOSS_MS: u64 = 2000;

/// The games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Preset(Table),
    /// Custom sizes, and boards that were not dealt here.
    Custom,
}

impl Category {
    pub fn all() -> impl Iterator<Item = Self> {
        Table::of_minesweeper()
            .map(Self::Preset)
            .chain([Self::Custom])
    }

    pub fn of(game: &Finished) -> Self {
        game.table().map_or(Self::Custom, Self::Preset)
    }

    pub fn title(self) -> String {
        match self {
            Self::Preset(table) => table.title(),
            Self::Custom => "Other".to_owned(),
        }
    }

    pub fn key(self) -> String {
        match self {
            Self::Preset(table) => table.key(),
            Self::Custom => "custom".to_owned(),
        }
    }
}

/// Every game that ended counts as played. Only ranked wins set times and lengthen a streak.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    pub given_up: u32,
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
    /// Oldest first.
    #[serde(skip)]
    pub times: Vec<u64>,
    /// The 3BV/s of the ranked games, lost ones too, oldest first.
    #[serde(skip)]
    pub trend: Vec<(f64, Outcome)>,
}

impl Stats {
    pub fn is_empty(&self) -> bool {
        self.played == 0 && self.given_up == 0
    }

    pub fn of<'a>(
        history: impl IntoIterator<Item = &'a Finished>,
        category: Category,
        today: Date,
    ) -> Self {
        let mut stats = Self::default();
        let (mut speeds, mut efficiencies) = (Vec::new(), Vec::new());
        for game in history
            .into_iter()
            .filter(|game| Category::of(game) == category)
        {
            stats.played += u32::from(game.end != End::GivenUp);
            stats.given_up += u32::from(game.end == End::GivenUp);
            stats.won += u32::from(game.is_won());
            if game.date == Some(today) {
                stats.played_today += u32::from(game.end != End::GivenUp);
                stats.won_today += u32::from(game.is_won());
            }
            if !game.is_won() {
                stats.streak = 0;
                if game.ranked && game.end == End::Lost && game.ms >= SHORTEST_LOSS_MS {
                    stats.trend.extend(game.speed().zip(Some(Outcome::Lost)));
                }
            } else if game.ranked {
                stats.streak += 1;
                stats.best_streak = stats.best_streak.max(stats.streak);
                stats.times.push(game.ms);
                speeds.extend(game.speed());
                stats.trend.extend(game.speed().zip(Some(Outcome::Won)));
                efficiencies.extend(game.efficiency());
            }
        }
        let latest = &stats.times[stats.times.len().saturating_sub(AVERAGED_WINS)..];
        let sum: u128 = latest.iter().copied().map(u128::from).sum();
        stats.last_twelve_ms = sum.checked_div(latest.len() as u128).map(|ms| ms as u64);
        let mut sorted = stats.times.clone();
        sorted.sort_unstable();
        stats.best_ms = sorted.first().copied();
        stats.median_ms = sorted
            .get(sorted.len() / 2)
            .map(|&upper| sorted[(sorted.len() - 1) / 2].midpoint(upper));
        (stats.best_bbbv_per_second, stats.mean_bbbv_per_second) = best_and_mean(&speeds);
        (stats.best_efficiency, stats.mean_efficiency) = best_and_mean(&efficiencies);
        stats
    }
}

fn best_and_mean(values: &[f64]) -> (Option<f64>, Option<f64>) {
    let best = values.iter().copied().reduce(f64::max);
    (
        best,
        best.map(|_| values.iter().sum::<f64>() / values.len() as f64),
    )
}
