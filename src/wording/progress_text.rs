//! A player's progress in words.

use super::figures_text::COUNTS;
use super::stats_text;
use crate::career::{BestImprovement, Change, Comparison, History, Typical};
use crate::coach::{Part, Topic};
use crate::sort::SortOn;
use crate::ui::words::{count, seconds, time};

/// At most this many changes are named.
const MOST_CHANGES: usize = 3;
/// Boards whose mean 3BV differs by this share are not alike.
const OTHER_BOARDS: f64 = 0.05;

pub struct Sentence {
    pub text: String,
    pub drill: Option<Topic>,
}

/// Labels and values. Those that count the player's own games are left out if there are none.
pub fn figures(history: &History) -> Vec<(&'static str, String)> {
    let skipped = if history.stats.is_empty() { COUNTS } else { 0 };
    let mut figures = Vec::from_iter(stats_text(&history.stats).into_iter().skip(skipped));
    figures.extend((history.imported > 0).then(|| ("Imported", history.imported.to_string())));
    figures
}

pub fn part_title(part: Part) -> &'static str {
    match part {
        Part::Singles => "One number",
        Part::LeftWork => "Work left behind",
        Part::Pauses => "Pauses over 1 s",
        Part::Patterns => "Patterns",
        Part::Guesses => "Guesses",
        Part::Travel => "Travel",
        Part::Other => "Other",
    }
}

pub fn part_phrase(part: Part) -> &'static str {
    match part {
        Part::Singles => "moves that need one number",
        Part::LeftWork => "work left behind",
        Part::Pauses => "pauses",
        Part::Patterns => "patterns",
        Part::Guesses => "guesses",
        Part::Travel => "travel",
        Part::Other => "other moves",
    }
}

/// `Apr 2018`, `Apr to Nov 2018` or `Nov 2018 to Feb 2019`.
pub fn months(period: &Typical) -> Option<String> {
    let (first, last) = (period.first?, period.last?);
    let end = last.strftime("%b %Y");
    Some(
        match (first.year() == last.year(), first.month() == last.month()) {
            (true, true) => end.to_string(),
            (true, false) => format!("{} to {end}", first.strftime("%b")),
            _ => format!("{} to {end}", first.strftime("%b %Y")),
        },
    )
}

/// What has changed and what is worth most next, or else how many wins it takes to tell.
pub fn sentences(history: &History, comparison: Option<&Comparison>) -> Vec<Sentence> {
    let Some(comparison) = comparison else {
        return vec![Sentence {
            text: encouragement(history),
            drill: None,
        }];
    };
    let best_improvement = comparison.now.best_improvement().map(next);
    let mut change = change(comparison);
    // One key will do for a drill that both call for.
    change.drill.take_if(|drill| {
        Some(*drill)
            == best_improvement
                .as_ref()
                .and_then(|best_improvement| best_improvement.drill)
    });
    [change].into_iter().chain(best_improvement).collect()
}

fn encouragement(history: &History) -> String {
    let so_far = match &history.wins[..] {
        [] if history.stats.won > 0 => {
            "No win here was on a fresh board without help, so none is timed.".to_owned()
        }
        [] => "Your first win here will set a time to beat.".to_owned(),
        [only] => format!("You have a time to beat: {}.", time(only.ms)),
        [first, ..] => match history.stats.best_ms.filter(|&best| best + 100 <= first.ms) {
            Some(best) => format!(
                "You have come from {} to {} already.",
                time(first.ms),
                time(best)
            ),
            None => format!(
                "Your time to beat is {}.",
                time(history.stats.best_ms.unwrap_or(first.ms))
            ),
        },
    };
    let kept = history.wins.iter().filter(|win| win.has_replay).count();
    match Comparison::FEWEST_WINS.saturating_sub(kept) as u64 {
        0 => so_far,
        lacking => format!(
            "{so_far} After {}, this page shows where your time goes.",
            count(lacking, "more win", "more wins")
        ),
    }
}

fn change(comparison: &Comparison) -> Sentence {
    let now = &comparison.now;
    let Some(earlier) = &comparison.earlier else {
        let text = format!(
            "A typical win takes {}. It takes {} dated wins to tell what has changed.",
            time(now.ms() as u64),
            2 * Comparison::FEWEST_WINS
        );
        return Sentence { text, drill: None };
    };
    let (then, wins) = (time(earlier.ms() as u64), earlier.wins);
    let when = months(earlier).map_or(String::new(), |months| format!(" ({months})"));
    let mut text = match comparison.has_changed() {
        true => format!(
            "A typical win took {then} in your first {wins}{when}, and {} in your last {wins}",
            time(now.ms() as u64)
        ),
        false => format!(
            "A typical win takes {} in your last {wins}, which is no clear change from {then} in your first {wins}{when}",
            time(now.ms() as u64)
        ),
    };
    let growth = now.bbbv() / earlier.bbbv() - 1.0;
    if growth.abs() >= OTHER_BOARDS {
        let more = if growth > 0.0 { "more" } else { "less" };
        text += &format!(", on boards with {:.0}% {more} 3BV", 100.0 * growth.abs());
    }
    let mut changes = comparison.changes();
    changes.truncate(MOST_CHANGES);
    let told = |&Change { part, ms }: &Change| {
        let more = if ms > 0.0 { "more" } else { "less" };
        format!(
            "{} {more} on {}",
            seconds(ms.abs() as u64),
            part_phrase(part)
        )
    };
    text += &match &Vec::from_iter(changes.iter().map(told))[..] {
        [] => ".".to_owned(),
        [only] => format!(". You spend {only}."),
        [first @ .., last] => format!(". You spend {} and {last}.", first.join(", ")),
    };
    // What has got worse needs its drill most.
    changes.sort_on(|change| change.ms < 0.0);
    Sentence {
        text,
        drill: changes.iter().find_map(|change| change.drill()),
    }
}

fn next(
    BestImprovement {
        part,
        drill,
        times_a_game,
        ms,
    }: BestImprovement,
) -> Sentence {
    let often = match times_a_game.round() as u64 {
        0 => "now and then".to_owned(),
        1 => "about once a game".to_owned(),
        times => format!("{times} times a game"),
    };
    let what = match part {
        Part::Pauses => format!("you pause for over a second where one number is enough, {often}."),
        Part::LeftWork => format!(
            "you leave provable cells or come back for them {often}; finish each spot first."
        ),
        _ => format!("you need {} {often}.", drill.phrase()),
    };
    Sentence {
        text: format!(
            "Worth most next, up to {} a game: {what}",
            seconds(ms as u64)
        ),
        drill: Some(drill),
    }
}
