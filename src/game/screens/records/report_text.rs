//! The report on a game in words, the same on screen and on the command line.

use crate::board::{Figures, Move, Outcome, Size};
use crate::coach::{Cause, Effect, Moment, Review, Subject, Timing, Tip, Verdict};
use crate::ui::words::{count, exact_time, minutes, or_dash, percent, rough_seconds};

pub const SPEED: &str = "3BV/s";
pub const EFFICIENCY: &str = "Efficiency";

pub fn size_text(size: Size) -> String {
    size.preset()
        .map_or_else(|| size.to_string(), |preset| preset.title().to_owned())
}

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
    shown.extend(projected.map(|ms| ("On pace for", minutes(ms))));
    shown.extend(
        figures
            .efficiency()
            .map(|it| (EFFICIENCY, format!("{it:.0}%"))),
    );
    shown
}

/// `par` is `None` until it is known.
pub fn click_figures(review: &Review, par: Option<usize>) -> Vec<(&'static str, String)> {
    let clicks = (review.figures.clicks + review.given_digs) as usize;
    let against = |par: usize| match (review.outcome, review.given_digs) {
        (Some(Outcome::Won), 0) if clicks > par => format!("{par} (you {} more)", clicks - par),
        (Some(Outcome::Won), 0) if clicks == par => format!("{par} (you too)"),
        (Some(Outcome::Won), 0) => format!("{par} (you {} fewer)", par - clicks),
        (Some(Outcome::Won), _) => format!("{par} (you {clicks} with the start)"),
        _ => par.to_string(),
    };
    vec![
        ("Clicks", review.figures.clicks.to_string()),
        ("Digs", review.clicks.dig.to_string()),
        ("Flags", review.clicks.flag.to_string()),
        ("Chords", review.clicks.chord.to_string()),
        ("Wasted", review.wasted().to_string()),
        ("Par", or_dash(par, against)),
    ]
}

pub fn subject_text(subject: Subject) -> String {
    match subject {
        Subject::Proof(topic) => topic.title(),
        Subject::Guesses => "Guesses".to_owned(),
        Subject::Other => "Other moves".to_owned(),
        Subject::Travel => "Travel".to_owned(),
    }
}

/// `4 times, 1.4 s each`
pub fn timing_text(timing: Timing) -> String {
    let mean = or_dash(timing.mean_ms(), rough_seconds);
    match timing.times {
        1 => format!("once, {mean}"),
        times => format!("{times} times, {mean} each"),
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
                "The mine was provable, by {}. Study the proof, and drill it.",
                topic.phrase()
            )
        }
        Tip::DugAMine(None) => "The mine was provable. Study the proof.".to_owned(),
        Tip::WrongFlag => "A wrong flag lost the game. Flag only what you can prove.".to_owned(),
        Tip::RashGuesses {
            count: guesses,
            risk,
        } => {
            let risk =
                risk.map_or_else(String::new, |risk| format!(" ({} to lose)", percent(risk)));
            let guesses = count(guesses, "guess", "guesses");
            format!("Logic would have spared you {guesses}{risk}. Look elsewhere first.")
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
            "{} opened nothing (up to {cost}). Look before you chord.",
            count(chords, "chord", "chords")
        ),
        Tip::WastedDigsAndFlags(clicks) => format!(
            "{} changed nothing (up to {cost}). Aim before you click.",
            count(clicks, "dig or flag", "digs and flags")
        ),
        Tip::UnusedFlags(flags) => format!(
            "{} served no chord (up to {cost}). Leave such mines bare.",
            count(flags, "flag", "flags")
        ),
        Tip::Jumps(jumps) => format!(
            "{} across the board took {cost}. Finish one area before the next.",
            count(jumps, "jump", "jumps")
        ),
    }
}
