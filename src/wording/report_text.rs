//! The report on a game in words.

use super::figures_text::{size_text, speed_figures};
use crate::board::{Move, Outcome, Size};
use crate::coach::{Cause, Effect, Moment, Review, Subject, Tip, Verdict};
use crate::ui::words::{a_chance, count, exact_time, minutes, or_dash, percent, rough_seconds};

/// `Hard, won in 00:00:46.480`
pub fn result_text(size: Size, review: &Review) -> String {
    let result = match review.outcome {
        Some(Outcome::Won) => "won in",
        Some(Outcome::Lost) => "lost after",
        None => "left after",
    };
    let time = exact_time(review.figures.ms);
    format!("{}, {result} {time}", size_text(size))
}

/// Labels and values, for the game as a whole and for its clicks. `par` is `None` until it is known.
pub fn report_figures(review: &Review, par: Option<usize>) -> [Vec<(&'static str, String)>; 2] {
    let clicks = (review.figures.clicks + review.given_digs) as usize;
    let against = |par: usize| match (review.outcome, review.given_digs) {
        (Some(Outcome::Won), 0) if clicks > par => {
            format!("{par}, {} fewer than you", clicks - par)
        }
        (Some(Outcome::Won), 0) if clicks == par => format!("{par}, matched"),
        (Some(Outcome::Won), 0) => format!("{par}, beaten by {}", par - clicks),
        (Some(Outcome::Won), _) => format!("{par}, against your {clicks} with the start"),
        _ => par.to_string(),
    };
    let mut whole = speed_figures(review.figures);
    whole.push(("Par", or_dash(par, against)));
    let by_kind = vec![
        ("Clicks", review.figures.clicks.to_string()),
        ("Digs", review.clicks.dig.to_string()),
        ("Flags", review.clicks.flag.to_string()),
        ("Chords", review.clicks.chord.to_string()),
        ("Wasted", review.wasted().to_string()),
    ];
    [whole, by_kind]
}

pub fn subject_text(subject: Subject) -> String {
    match subject {
        Subject::Proof(topic) => topic.title(),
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
    let thought = rough_seconds(finding.thought_ms);
    let what = match (cause, finding.verdict, finding.topic()) {
        (Cause::Loss, ..) if matches!(finding.timed.made, Move::Chord(_)) => {
            "Lost to a chord on a wrong flag".to_owned()
        }
        (Cause::Loss, Some(Verdict::CertainMine(_)), _) => "Lost to a provable mine".to_owned(),
        (Cause::Loss, Some(Verdict::NeedlessGuess), _) => format!("Lost to a needless guess{odds}"),
        (Cause::Loss, Some(Verdict::ForcedGuess), _) => format!("Lost to a forced guess{odds}"),
        (Cause::Loss, ..) => "Lost to a mine".to_owned(),
        (Cause::Guess, ..) => format!("A needless guess{odds}"),
        (Cause::Thought, _, Some(topic)) => format!("{thought} of thought on {}", topic.phrase()),
        (Cause::Thought, Some(verdict), _) if verdict.is_guess() => {
            format!("{thought} on a guess{odds}")
        }
        (Cause::Thought, ..) => match finding.effect {
            Effect::Flagged { .. } => format!("{thought} on a flag with no proof"),
            Effect::Unflagged => format!("{thought} on taking a flag off"),
            _ => format!("{thought} on one move"),
        },
    };
    format!("{}  {what}", minutes(finding.timed.ms))
}

/// `ms` is the most that it can have cost.
pub fn tip_text(tip: Tip, ms: u64) -> String {
    let cost = rough_seconds(ms);
    match tip {
        Tip::DugAMine(Some(topic)) => {
            format!(
                "The mine was provable. Study the proof, and drill {}.",
                topic.phrase()
            )
        }
        Tip::DugAMine(None) => "The mine was provable. Study the proof.".to_owned(),
        Tip::WrongFlag => "A wrong flag lost the game. Flag only what you can prove.".to_owned(),
        Tip::RashGuesses {
            count: guesses,
            risk,
        } => {
            let risk = risk.map_or_else(String::new, |risk| {
                format!(", with {} to lose", a_chance(risk))
            });
            let guesses = count(guesses, "guess was", "guesses were");
            format!("{guesses} avoidable{risk}. Look elsewhere first.")
        }
        Tip::SlowTopic {
            topic,
            mean_ms,
            usual_ms,
        } => format!(
            "Drill {}: you took {} for it, and {} for one number.",
            topic.phrase(),
            rough_seconds(mean_ms),
            rough_seconds(usual_ms)
        ),
        Tip::Stalls(stalls) => format!(
            "{} took {cost} where one number was enough. Drill that.",
            count(stalls, "long thought", "long thoughts")
        ),
        Tip::WastedChords(chords) => format!(
            "{} opened nothing, which cost up to {cost}. Look before you chord.",
            count(chords, "chord", "chords")
        ),
        Tip::WastedDigsAndFlags(clicks) => format!(
            "{} changed nothing, which cost up to {cost}. Aim first.",
            count(clicks, "dig or flag", "digs and flags")
        ),
        Tip::UnusedFlags(flags) => format!(
            "{} never used for a chord. Skipping them saves up to {cost}.",
            count(flags, "flag was", "flags were")
        ),
        Tip::Jumps(jumps) => format!(
            "{} across the board took {cost}. Finish one area before the next.",
            count(jumps, "jump", "jumps")
        ),
    }
}
