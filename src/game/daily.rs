//! The daily board's first attempts, and the line to share.

use jiff::civil::Date;

use super::Context;
use super::round::Round;
use crate::store::{Attempt, DailyResult, Finished, Origin, Progress, Unranked};
use crate::ui::words::exact_time;

pub enum DailyStanding {
    /// A first attempt, with its line to share.
    Counted(String),
    Practice,
}

/// An attempt begins with its first move or help, so giving up does not earn another.
pub fn begin(round: &Round, cx: &mut Context) {
    if let Origin::Daily(date) = round.tag.origin
        && date == cx.utc_today()
    {
        cx.make_progress(|progress| {
            progress.attempt(
                date,
                Attempt {
                    id: round.tag.id,
                    result: None,
                },
            )
        });
    }
}

/// Whether `round` is the first attempt at a daily board, or will be once it begins.
pub fn counts(round: &Round, cx: &mut Context) -> bool {
    let Origin::Daily(date) = round.tag.origin else {
        return false;
    };
    cx.progress()
        .daily
        .get(&date)
        .map_or(date == cx.utc_today(), |first| {
            first.id == round.tag.id && first.result.is_none()
        })
}

/// Stores the ending of a first attempt. `None` unless `round` is a daily board.
pub fn end(
    round: &Round,
    game: &Finished,
    is_first_ending: bool,
    cx: &mut Context,
) -> Option<DailyStanding> {
    let Origin::Daily(date) = round.tag.origin else {
        return None;
    };
    let mut progress = cx.progress();
    if progress
        .daily
        .get(&date)
        .is_none_or(|first| first.id != game.id)
    {
        return Some(DailyStanding::Practice);
    }
    let result = DailyResult {
        won: game.won,
        ms: game.ms,
        helped: round.tag.unranked != Some(Unranked::Daily),
    };
    let attempt = Attempt {
        id: game.id,
        result: Some(result),
    };
    progress.attempt(date, attempt);
    cx.make_progress(|new| new.attempt(date, attempt));
    let line = share_line(date, &progress).filter(|_| is_first_ending);
    Some(line.map_or(DailyStanding::Practice, DailyStanding::Counted))
}

/// How the first attempt at `date` went, once it has ended.
pub fn share_line(date: Date, progress: &Progress) -> Option<String> {
    let DailyResult { won, ms, helped } = progress.daily.get(&date)?.result?;
    let (time, help) = (exact_time(ms), if helped { " with help" } else { "" });
    let result = if won {
        format!(
            "won in {time}{help}, streak {}",
            progress.daily_streak(date)
        )
    } else {
        format!("lost after {time}")
    };
    Some(format!("Minesweeper daily {date}: {result}"))
}
