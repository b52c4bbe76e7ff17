//! Stored figures in words, the same on screen and on the command line.

use crate::store::{ScoreValue, Stats, Table};
use crate::ui::words::{exact_time, minutes, or_dash};

pub fn score_text(table: Table, value: ScoreValue) -> String {
    match value {
        ScoreValue::Points(points) => points.to_string(),
        ScoreValue::Ms(ms) if table == Table::Timed2048 => {
            format!("{}.{:03}", minutes(ms), ms % 1000)
        }
        ScoreValue::Ms(ms) => exact_time(ms),
    }
}

/// Labels and values.
pub fn stats_text(stats: &Stats) -> [(&'static str, String); 10] {
    let rate = 100.0 * f64::from(stats.won) / f64::from(stats.played.max(1));
    let speeds = stats.mean_bbbv_per_second.zip(stats.best_bbbv_per_second);
    let efficiencies = stats.mean_efficiency.zip(stats.best_efficiency);
    let today = match stats.played_today {
        0 => "no games".to_owned(),
        played => format!("{} of {played} won", stats.won_today),
    };
    [
        ("Played", stats.played.to_string()),
        ("Won", format!("{} ({rate:.0}%)", stats.won)),
        ("Given up", stats.given_up.to_string()),
        (
            "Streak",
            format!("{}, best {}", stats.streak, stats.best_streak),
        ),
        ("Today", today),
        ("Best time", or_dash(stats.best_ms, exact_time)),
        ("Median time", or_dash(stats.median_ms, exact_time)),
        ("Last 12 wins", or_dash(stats.last_twelve_ms, exact_time)),
        (
            "3BV/s",
            or_dash(speeds, |(mean, best)| format!("{mean:.2}, best {best:.2}")),
        ),
        (
            "Efficiency",
            or_dash(efficiencies, |(mean, best)| {
                format!("{mean:.0}%, best {best:.0}%")
            }),
        ),
    ]
}
