//! A player's progress in words.

use super::figures_text::COUNTS;
use super::report_text::{PartRow, part_rows};
use super::stats_text;
use crate::career::{Baseline, BestImprovement, Comparison, FEWEST_WINS, History, Stretch};
use crate::coach::{Topic, Weakness};
use crate::ui::words::{count, seconds, time};

/// Labels and values. Those that count the player's own games are left out if there are none.
pub fn figures(history: &History) -> Vec<(&'static str, String)> {
    let skipped = if history.stats.is_empty() { COUNTS } else { 0 };
    let mut figures = Vec::from_iter(stats_text(&history.stats).into_iter().skip(skipped));
    figures.extend((history.imported > 0).then(|| ("Imported", history.imported.to_string())));
    figures
}

/// `Apr 2018`, `Apr to Nov 2018` or `Nov 2018 to Feb 2019`.
fn months(stretch: &Stretch) -> Option<String> {
    let (first, last) = (stretch.wins.first()?.date?, stretch.wins.last()?.date?);
    let end = last.strftime("%b %Y");
    Some(
        match (first.year() == last.year(), first.month() == last.month()) {
            (true, true) => end.to_string(),
            (true, false) => format!("{} to {end}", first.strftime("%b")),
            _ => format!("{} to {end}", first.strftime("%b %Y")),
        },
    )
}

/// What has changed, or else how many wins it takes to tell.
pub fn change(history: &History, comparison: Option<&Comparison>) -> String {
    let Some(comparison) = comparison else {
        return encouragement(history);
    };
    let now = &comparison.now;
    let typical = format!(
        "Your last {} wins take about {}",
        now.wins.len(),
        time(now.typical.ms)
    );
    let Some(((baseline, earlier), parts)) = comparison.earlier.as_ref().zip(comparison.parts())
    else {
        return format!(
            "{typical}. It takes {} dated wins to tell what has changed.",
            2 * FEWEST_WINS
        );
    };
    let months = months(earlier).unwrap_or_default();
    let when = match baseline {
        Baseline::YearBefore => format!("a year before ({months})"),
        Baseline::First => format!("your first {} ({months})", earlier.wins.len()),
        Baseline::Year(_) => format!("in {months}"),
    };
    let slower = if parts.total_ms() > 0 {
        "slower"
    } else {
        "faster"
    };
    let doubt = if comparison.has_changed() {
        ""
    } else {
        ", which may be chance"
    };
    let style = match (earlier.is_without_flags(), now.is_without_flags()) {
        (Some(true), Some(false)) => " You played without flags then, and use them now.",
        (Some(false), Some(true)) => " You used flags then, and play without them now.",
        _ => "",
    };
    format!(
        "{typical}: {} {slower} than {when}{doubt}.{style}",
        seconds(parts.total_ms().unsigned_abs())
    )
}

pub fn change_rows(comparison: &Comparison) -> [PartRow; 3] {
    part_rows(
        comparison.now.typical,
        comparison.earlier.as_ref().map(|(_, it)| it.typical),
        "was",
    )
}

fn encouragement(history: &History) -> String {
    let so_far = match (
        history.wins.first().map(|first| first.figures.ms),
        history.stats.best_ms,
    ) {
        (Some(first), Some(best)) if best + 100 <= first => {
            format!(
                "You have come from {} to {} already.",
                time(first),
                time(best)
            )
        }
        (Some(first), best) => format!("Your time to beat is {}.", time(best.unwrap_or(first))),
        _ if history.stats.won > 0 => {
            "No win here was on a fresh board without help, so none is timed.".to_owned()
        }
        _ => "Your first win here will set a time to beat.".to_owned(),
    };
    match FEWEST_WINS.saturating_sub(history.wins.len()) as u64 {
        0 => so_far,
        lacking => format!(
            "{so_far} After {}, this page shows where your time goes.",
            count(lacking, "more win", "more wins")
        ),
    }
}

pub fn advice(best: &BestImprovement) -> String {
    let often = match best.times_a_game.round() as u64 {
        0 => "now and then".to_owned(),
        1 => "about once a game".to_owned(),
        times => match best
            .times_before
            .map(|it| it.round() as u64)
            .filter(|&before| before != times)
        {
            Some(before) => format!(
                "{times} times a game ({} from {before})",
                if before < times { "up" } else { "down" }
            ),
            None => format!("{times} times a game"),
        },
    };
    let (each, usual) = (seconds(best.mean_ms), seconds(best.usual_move_ms));
    let what = match best.weakness {
        Weakness::Pauses => {
            format!("fewer pauses. You stop {often} where no pattern is needed, for {each} each.")
        }
        Weakness::Patterns => format!(
            "patterns. You need {} {often}. It takes you {each}, and your usual move {usual}.",
            best.drill.map(Topic::full_phrase).unwrap_or_default()
        ),
        Weakness::Clicks => format!(
            "fewer clicks. You click with no effect, or set a flag that no chord uses, {often}."
        ),
        Weakness::Jumps => format!(
            "less distance. You jump far {often}, and cover {} cells in all. Finish each area before you leave it.",
            best.distance
        ),
    };
    format!("Biggest gain: {what}")
}
