//! The report on a game in words.

use super::figures_text::{size_text, speed_figures};
use crate::board::{Move, Outcome, Size};
use crate::coach::{
    Cause, Detour, Effect, Finding, Habit, Moment, Path, Point, Review, Risk, Subject, Tip,
    Verdict, capitalised,
};
use crate::ui::words::{count, percent, seconds, time};

/// `Hard, won in 46.48`
pub fn result_text(size: Size, review: &Review) -> String {
    let result = match review.outcome {
        Some(Outcome::Won) => "won in",
        Some(Outcome::Lost) => "lost after",
        None => "left after",
    };
    let time = time(review.figures.ms);
    format!("{}, {result} {time}", size_text(size))
}

/// Labels and values, for the game as a whole and for its clicks.
pub fn report_figures(review: &Review, par: usize) -> [Vec<(&'static str, String)>; 2] {
    let clicks = (review.figures.clicks + review.given_digs) as usize;
    let against = match (review.outcome, review.given_digs) {
        (Some(Outcome::Won), 0) if clicks > par => {
            format!("{par}, {} fewer than you", clicks - par)
        }
        (Some(Outcome::Won), 0) if clicks == par => format!("{par}, matched"),
        (Some(Outcome::Won), 0) => format!("{par}, beaten by {}", par - clicks),
        (Some(Outcome::Won), _) => format!("{par}, against your {clicks} with the start"),
        _ => par.to_string(),
    };
    let mut whole = speed_figures(review.figures);
    whole.push(match review.is_by_a_flagger {
        true => ("Par", against),
        // Par sets flags. Without them, the fewest clicks are the 3BV.
        false => (
            "Over 3BV",
            clicks
                .saturating_sub(review.figures.solved_bbbv as usize)
                .to_string(),
        ),
    });
    let mut by_kind = vec![
        ("Clicks", review.figures.clicks.to_string()),
        ("Digs", review.clicks.dig.to_string()),
        ("Flags", review.clicks.flag.to_string()),
        ("Chords", review.clicks.chord.to_string()),
        ("Wasted", review.wasted().to_string()),
    ];
    by_kind.extend((review.given_digs > 0).then(|| ("Start cells", review.given_digs.to_string())));
    [whole, by_kind]
}

pub fn subject_text(subject: Subject) -> String {
    match subject {
        Subject::Proof(topic) => topic.title(),
        Subject::Way(Path::NextDoor) => "Next door".to_owned(),
        Subject::Way(Path::MovedOn) => "Moved on".to_owned(),
        Subject::Way(Path::LeftWork) => "Left work".to_owned(),
        Subject::Way(Path::CameBack) => "Came back".to_owned(),
        Subject::Flags => "Flags".to_owned(),
        Subject::Guesses => "Guesses".to_owned(),
        Subject::UnprovenFlags => "Unproven flags".to_owned(),
        Subject::Breaks => "Breaks".to_owned(),
        Subject::Other => "Other moves".to_owned(),
        Subject::Travel => "Travel".to_owned(),
    }
}

/// When it was, and what happened.
pub fn moment_text(review: &Review, Moment { number, cause }: Moment) -> String {
    let finding = &review.moves[number];
    let odds = finding
        .risk
        .map_or_else(String::new, |risk| format!(" at {}", percent(risk.odds)));
    let thought = seconds(finding.thought_ms);
    let what = match (cause, finding.verdict, finding.topic()) {
        (Cause::Loss, ..) if matches!(finding.timed.made, Move::Chord(_)) => {
            "lost to a chord on a wrong flag".to_owned()
        }
        (Cause::Loss, Some(Verdict::CertainMine(_)), _) => "lost to a provable mine".to_owned(),
        (Cause::Loss, Some(Verdict::NeedlessGuess), _) => format!("lost to a needless guess{odds}"),
        (Cause::Loss, ..) if finding.seeks_opening => {
            "lost in the search for an opening".to_owned()
        }
        (Cause::Loss, ..) if finding.is_sealed => {
            format!("lost to a guess{odds} that no dig could settle")
        }
        (Cause::Loss, Some(Verdict::ForcedGuess), _) => match finding
            .risk
            .filter(|it| percent(it.best) != percent(it.odds))
        {
            Some(risk) => format!(
                "lost to a forced guess{odds}; the best was {}",
                percent(risk.best)
            ),
            None => format!("lost to a forced guess{odds}"),
        },
        (Cause::Loss, ..) => "lost to a mine".to_owned(),
        (Cause::Guess, ..) => format!("a needless guess{odds}"),
        (Cause::Thought, ..) if finding.left_behind.is_some() => {
            format!("{thought} to find a cell left behind")
        }
        (Cause::Thought, _, Some(topic)) => format!("{thought} on {}", topic.phrase()),
        (Cause::Thought, Some(verdict), _) if verdict.is_guess() => {
            format!("{thought} on a guess{odds}")
        }
        (Cause::Thought, ..) => match finding.effect {
            Effect::Flagged { .. } => format!("{thought} on a flag with no proof"),
            Effect::Unflagged => format!("{thought} on taking a flag off"),
            _ => format!("{thought} on one move"),
        },
    };
    format!("At {}: {what}", time(finding.timed.ms))
}

pub fn detour_text(
    Detour {
        centre,
        clicks,
        par,
        ..
    }: Detour,
) -> String {
    format!("{clicks} clicks around {centre}, where par takes {par}")
}

/// `One number proved 3,4 safe.`
fn easy_move_text(fatal: &Finding) -> Option<String> {
    let (cell, topic) = fatal.easy_move?;
    Some(capitalised(format!(
        "{} proved {cell} safe.",
        topic.phrase()
    )))
}

pub fn tip_text(Tip { point, ms }: Tip) -> String {
    let cost = seconds(ms);
    match point {
        Point::EasyMove(fatal) => {
            let what = match (fatal.verdict, fatal.risk) {
                (Some(Verdict::CertainMine(_)), _) => "That cell was provably a mine.".to_owned(),
                (_, Some(risk)) => format!("There was no need to guess at {}.", percent(risk.odds)),
                _ => "There was no need to guess.".to_owned(),
            };
            Vec::from_iter([what].into_iter().chain(easy_move_text(&fatal))).join(" ")
        }
        Point::WrongFlag => "A wrong flag lost the game. Flag only what you can prove.".to_owned(),
        Point::PoorGuess(Risk { odds, best }) => format!(
            "You had to guess, but took {} where {} was to be had.",
            percent(odds),
            percent(best)
        ),
        Point::LeftBehind(left) => format!(
            "You left {} behind, provable since {}; finding it took {cost}.",
            left.cell,
            time(left.since_ms)
        ),
        Point::Habit(habit, times, usual_ms) => {
            let what = match habit {
                Habit::Guesses => format!(
                    "{} put {cost} at stake",
                    count(times, "needless guess", "needless guesses")
                ),
                Habit::LeftWork => format!(
                    "Leaving work unfinished {} cost {cost}",
                    count(times, "time", "times")
                ),
                Habit::Pauses => format!(
                    "{} on one number cost {cost}",
                    count(times, "pause", "pauses")
                ),
                Habit::WastedClicks => format!(
                    "{} nothing, for {cost}",
                    count(times, "click changed", "clicks changed")
                ),
                Habit::UnusedFlags => format!(
                    "{} no chord, for {cost}",
                    count(times, "flag served", "flags served")
                ),
            };
            let advice = match habit {
                Habit::Guesses => "Look elsewhere first",
                Habit::LeftWork => "Finish each spot first",
                Habit::Pauses => "Drill that",
                Habit::WastedClicks => "Look before you click",
                Habit::UnusedFlags => "Leave such mines bare",
            };
            match usual_ms {
                Some(usual_ms) => {
                    format!("{what}, against your usual {}.", seconds(usual_ms))
                }
                None => format!("{what}. {advice}."),
            }
        }
        Point::SlowTopic {
            topic,
            mean_ms,
            against_ms,
            is_usual,
        } => format!(
            "Drill {}: it took {} a time, and {} {}.",
            topic.phrase(),
            seconds(mean_ms),
            if is_usual { "usually" } else { "one number" },
            seconds(against_ms)
        ),
        Point::Better(habit) => {
            let what = match habit {
                Habit::Guesses => "at stake on guesses",
                Habit::LeftWork => "on work left behind",
                Habit::Pauses => "in pauses",
                Habit::WastedClicks => "on wasted clicks",
                Habit::UnusedFlags => "on unused flags",
            };
            format!("Well done: {cost} less {what} than usual.")
        }
        Point::Clean => "Well done: no needless guess, and no wasted click.".to_owned(),
    }
}
