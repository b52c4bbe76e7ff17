//! Times, counts and names as they are shown.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::board::Pos;

/// `0:06` or `1:02:06`, for a clock that runs.
pub fn clock(ms: u64) -> String {
    match (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `00:00:10.02`, for a win's banner.
pub fn exact_time(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    format!("{hours:02}:{minutes:02}:{seconds:02}.{:02}", ms / 10 % 100)
}

/// `47.21` or `1:07.13`, for every other time.
pub fn time(ms: u64) -> String {
    let whole = if ms < 60_000 {
        (ms / 1000).to_string()
    } else {
        clock(ms)
    };
    format!("{whole}.{:02}", ms / 10 % 100)
}

/// The same among words or other figures, where it needs its unit: `2.30 s` or `1:07.13`.
pub fn seconds(ms: u64) -> String {
    time(ms) + if ms < 60_000 { " s" } else { "" }
}

/// `1 mine`, `2 mines`.
pub fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A chance in whole percent, which is 0% or 100% only if it is certain.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// `a 25% chance`, `an 18% chance`.
pub fn a_chance(chance: f64) -> String {
    let percent = percent(chance);
    let sounds_a_vowel = percent.starts_with('8') || ["11%", "18%"].contains(&&*percent);
    format!(
        "{} {percent} chance",
        if sounds_a_vowel { "an" } else { "a" }
    )
}

/// Where `pos` lies from its neighbour `centre`.
pub fn side(centre: Pos, pos: Pos) -> &'static str {
    const SIDES: [[&str; 3]; 3] = [
        ["above left", "above", "above right"],
        ["left", "here", "right"],
        ["below left", "below", "below right"],
    ];
    SIDES[usize::from(pos.y + 1 - centre.y)][usize::from(pos.x + 1 - centre.x)]
}

pub fn caterpillar(eaten: impl Into<u64>) -> String {
    format!(
        "{} eaten by the hungry hungry caterpillar.",
        count(eaten, "mine was", "mines were")
    )
}

/// A figure, or a dash where there is none yet.
pub fn or_dash<T>(figure: Option<T>, show: impl FnOnce(T) -> String) -> String {
    figure.map_or_else(|| "-".to_owned(), show)
}

/// `text` in exactly `columns` columns: filled up with spaces, or cut short with `ellipsis`.
pub fn fit(text: &str, columns: usize, ellipsis: &str) -> String {
    let mut fitted = text.to_owned();
    if text.width() > columns {
        let mut used = ellipsis.width();
        let fits = |letter: &&str| {
            used += letter.width();
            used <= columns
        };
        fitted = text
            .graphemes(true)
            .take_while(fits)
            .chain((columns > 0).then_some(ellipsis))
            .collect();
    }
    let gap = columns.saturating_sub(fitted.width());
    fitted + &" ".repeat(gap)
}

/// As much of the end of `text` as fits in `columns` columns.
pub fn tail(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let fitting = text
        .grapheme_indices(true)
        .rev()
        .take_while(|(_, grapheme)| {
            used += grapheme.width();
            used <= columns
        });
    fitting.last().map_or("", |(start, _)| &text[start..])
}

/// What Backspace does: a letter goes along with its accents.
pub fn erase_last(text: &mut String) {
    let last = text.grapheme_indices(true).next_back();
    text.truncate(last.map_or(0, |(start, _)| start));
}
