//! What the win and lose screens say.

use ratatui_core::text::Span;

use super::daily::share_line;
use super::judgement::Judgement;
use crate::board::Move;
use crate::formats::Race;
use crate::game::screens::Context;
use crate::round::{Finish, GameFlag, Round};
use crate::session::GameResult;
use crate::store::{Rules, Table};
use crate::ui::words::{count, exact_time, seconds, time};
use crate::ui::{Canvas, LeadChart, Look, Note, Theme};
use crate::wording::race_text::{finish_text, short_name};
use crate::wording::report_text::loss_text;
use crate::wording::{EFFICIENCY, SPEED, speed_figures};

/// The `judgement` is `None` until it is known.
pub fn win(
    theme: &Theme,
    round: &Round,
    result: &GameResult,
    figures: Option<Note>,
    judgement: Option<&Judgement>,
    cx: &Context,
) -> Vec<Note> {
    let mut notes = vec![Note::Headline {
        badge: vec![
            Span::styled("You win", theme.badge),
            Span::styled(exact_time(result.game.ms), theme.badge),
        ],
        fields: rank_and_margin(theme, round, result, cx),
    }];
    notes.extend(figures);
    notes.extend(judgement.map(|judgement| {
        Note::plain(match judgement.needless_guesses {
            0 if round.is_no_luck() && judgement.forced_guesses > 0 => format!(
                "{} forced, and so safe.",
                count(judgement.forced_guesses, "guess was", "guesses were")
            ),
            0 => "No needless guesses.".to_owned(),
            needless => format!(
                "You got away with {}.",
                count(needless, "needless guess", "needless guesses")
            ),
        })
    }));
    notes
}

/// The line to share, for a daily attempt that counted.
pub fn daily_line(result: &GameResult, cx: &Context) -> Option<String> {
    share_line(result.daily?, &cx.snapshot().progress)
}

pub fn figures(theme: &Theme, result: &GameResult, rules: Rules) -> Option<Note> {
    let styled = |(label, value): (&'static str, String)| {
        let is_best = (label == SPEED && result.is_best_speed)
            || (label == EFFICIENCY && result.is_best_efficiency);
        let value = match is_best {
            true => Span::styled(format!("{value} (best)"), theme.good),
            false => Span::styled(value, theme.strong),
        };
        (Span::styled(label, theme.dim), value)
    };
    let mut figures = speed_figures(result.game.figures()?);
    if rules == Rules::Tournament && !result.game.is_won() {
        figures.insert(0, ("Time", time(result.game.ms)));
    }
    Some(Note::Figures(figures.into_iter().map(styled).collect()))
}

/// The rank and the margin to the old best, or why there are none.
fn rank_and_margin(
    theme: &Theme,
    round: &Round,
    result: &GameResult,
    cx: &Context,
) -> Vec<Span<'static>> {
    let Some(table) = Table::entered_by(round) else {
        return vec![match (
            round.daily_date(),
            daily_line(result, cx),
            round.flags.why_unranked(),
        ) {
            (Some(_), Some(line), _) => Span::styled(line, theme.strong),
            (Some(_), None, _) => Span::styled(
                "Practice: only the first attempt on the day counts",
                theme.dim,
            ),
            (.., first) => {
                let reason = round
                    .flags
                    .has(GameFlag::Seen)
                    .then_some(GameFlag::Seen)
                    .or(first);
                Span::styled(
                    format!("Unranked: {}", reason.map_or("", why_unranked)),
                    theme.dim,
                )
            }
        }];
    };
    let scores = &cx.snapshot().scores;
    let rank = match scores.rank(table, round.id) {
        Some(_) if scores.table(table).len() == 1 && result.old_best_ms.is_some() => {
            Span::styled("Your first here", theme.strong)
        }
        Some(rank) => Span::styled(format!("Rank {rank} in {}", table.title()), theme.strong),
        None => Span::styled("Outside the best ten", theme.dim),
    };
    let ms = result.game.ms;
    let margin = match result.old_best_ms {
        None => Span::styled("Your first best time", theme.good),
        Some(best) if ms < best => {
            Span::styled(format!("New best by {}", seconds(best - ms)), theme.good)
        }
        Some(best) => Span::styled(format!("{} off your best", seconds(ms - best)), theme.dim),
    };
    vec![rank, margin]
}

fn why_unranked(reason: GameFlag) -> &'static str {
    match reason {
        GameFlag::Custom => "custom size",
        GameFlag::Seed => "chosen seed",
        GameFlag::Given => "a shared board",
        GameFlag::TakenOver => "taken over from a replay",
        GameFlag::Daily => "a daily board",
        GameFlag::Retry => "a retry",
        GameFlag::Seen => "a board seen before",
        GameFlag::Undo | GameFlag::Help => "with help",
        _ => "it had ended already",
    }
}

pub fn loss(
    canvas: &Canvas<'_>,
    round: &Round,
    result: &GameResult,
    figures: Option<Note>,
    judgement: Option<&Judgement>,
    cx: &Context,
) -> Vec<Note> {
    let theme = canvas.theme;
    let fatal = judgement.and_then(|judgement| judgement.fatal);
    let (name, reason) = fatal.as_ref().map(loss_text).unwrap_or_default();
    let mut notes = vec![Note::Headline {
        badge: vec![Span::styled("Game over", theme.losing_badge())],
        fields: vec![Span::styled(name, theme.strong)],
    }];
    if let Some(missed) = judgement.and_then(|it| it.missed.as_ref()) {
        notes.push(Note::plain(format!(
            "You did not have to guess. {}",
            missed.text
        )));
    } else {
        notes.push(wrong_flags(round, canvas.glyphs.wrong_flag).unwrap_or(Note::plain(reason)));
    }
    notes.extend(figures);
    notes.extend(daily_line(result, cx).map(|line| Note::styled(line, theme.strong)));
    notes
}

/// Who won a race goes right below the headline, with its chart. Little room is left for the rest:
/// a loss keeps its reason, and a win nothing.
pub fn add_race(
    notes: &mut Vec<Note>,
    look: &Look,
    round: &Round,
    race: &Race,
    finish: Finish,
    leads: &[i64],
) {
    let (text, standing) = finish_text(finish, race);
    let style = if standing.is_gt() {
        look.theme.good
    } else {
        look.theme.bad
    };
    notes.truncate(if round.is_won() { 1 } else { 2 });
    notes.insert(1, Note::styled(text, style.bold()));
    if !leads.is_empty() {
        notes.push(Note::Lead(LeadChart::new(
            leads.into(),
            short_name(&race.player),
            look,
        )));
    }
}

/// Points out the wrong flags, if a chord lost the game.
fn wrong_flags(round: &Round, glyph: char) -> Option<Note> {
    let Move::Chord(number) = round.record().moves.last()?.made else {
        return None;
    };
    let is_one = round.board().wrong_flags_around(number).count() == 1;
    let flags = if is_one {
        "a wrong flag"
    } else {
        "wrong flags"
    };
    Some(Note::plain(format!(
        "The chord trusted {flags}, marked {glyph}."
    )))
}

/// A code that has been sent to the clipboard. No terminal says whether it got there, so it is shown too.
pub fn copied_code(theme: &Theme, code: &str) -> (Note, Note) {
    /// Longer than any preset's, and than a screen may have room for.
    const LONGEST_SHOWN: usize = 200;
    let (what, shown) = match code.len() > LONGEST_SHOWN {
        true => (
            "This prints the board's code",
            "minesweeper convert game:last --format code",
        ),
        false => ("The code for a friend", code),
    };
    let message = format!("Sent to the clipboard, if your terminal allows it. {what}:");
    (
        Note::styled(message, theme.good),
        Note::styled(shown, theme.strong),
    )
}
