//! Figures in words.

use crate::board::{Figures, Size};
use crate::career::Stats;
use crate::coach::Timing;
use crate::store::ScoreValue;
use crate::ui::words::{or_dash, seconds, time};

pub const SPEED: &str = "3BV/s";
pub const EFFICIENCY: &str = "Efficiency";

pub fn score_text(value: ScoreValue) -> String {
    match value {
        ScoreValue::Points(points) => points.to_string(),
        ScoreValue::Ms(ms) => time(ms),
    }
}

/// How many of the rows of [`stats_text`] count games, and so know nothing of imported ones.
pub(super) const COUNTS: usize = 5;

/// Labels and values, with the counts first.
pub fn stats_text(stats: &Stats) -> [(&'static str, String); 10] {
    let (played, won) = (stats.played - stats.helped, stats.won - stats.helped_won);
    let rate = (played > 0).then(|| 100.0 * f64::from(won) / f64::from(played));
    let rate = rate.map_or(String::new(), |rate| format!(" ({rate:.0}%)"));
    let helped = match stats.helped {
        0 => String::new(),
        helped => format!(", and {helped} with help"),
    };
    let speeds = stats.mean_bbbv_per_second.zip(stats.best_bbbv_per_second);
    let efficiencies = stats.mean_efficiency.zip(stats.best_efficiency);
    let today = match stats.played_today {
        0 => "no games".to_owned(),
        played => format!("{} of {played} won", stats.won_today),
    };
    [
        ("Played", format!("{played}{helped}")),
        ("Won", format!("{won}{rate}")),
        ("Given up", stats.given_up.to_string()),
        (
            "Streak",
            format!("{}, best {}", stats.streak, stats.best_streak),
        ),
        ("Today", today),
        ("Best time", or_dash(stats.best_ms, time)),
        ("Median time", or_dash(stats.median_ms, time)),
        ("Last 12 wins", or_dash(stats.last_twelve_ms, time)),
        (
            SPEED,
            or_dash(speeds, |(mean, best)| format!("{mean:.2}, best {best:.2}")),
        ),
        (
            EFFICIENCY,
            or_dash(efficiencies, |(mean, best)| {
                format!("{mean:.0}%, best {best:.0}%")
            }),
        ),
    ]
}

pub fn size_text(size: Size) -> String {
    size.preset()
        .map_or_else(|| size.to_string(), |preset| preset.title().to_owned())
}

/// Labels and values. A game that is not cleared also has the time that it was heading for.
pub fn speed_figures(figures: Figures) -> Vec<(&'static str, String)> {
    let Figures {
        bbbv, solved_bbbv, ..
    } = figures;
    let is_cleared = solved_bbbv == bbbv;
    let mut shown = vec![match is_cleared {
        true => ("3BV", bbbv.to_string()),
        false => ("3BV", format!("{solved_bbbv}/{bbbv}")),
    }];
    shown.extend(figures.speed().map(|it| (SPEED, format!("{it:.2}"))));
    let projected = figures.projected_ms().filter(|_| !is_cleared);
    shown.extend(projected.map(|ms| ("On pace for", time(ms))));
    shown.extend(
        figures
            .efficiency()
            .map(|it| (EFFICIENCY, format!("{it:.0}%"))),
    );
    shown
}

/// `4 times, 1.4 s each`
pub fn timing_text(timing: Timing) -> String {
    let mean = or_dash(timing.mean_ms(), seconds);
    match timing.times {
        1 => format!("once, {mean}"),
        times => format!("{times} times, {mean} each"),
    }
}
