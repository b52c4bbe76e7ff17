//! The report on a game in words.

use super::figures_text::{size_text, speed_figures};
use crate::board::{Outcome, Size};
use crate::career::{Factors, UsualWin};
use crate::coach::{Finding, Review, Risk, Tip, Topic, Verdict};
use crate::solver::Technique;
use crate::ui::words::{a_chance, count, percent, seconds, time};

/// `Hard, won in 49.76: 3.00 s slower than your usual win.`
pub fn headline(size: Size, review: &Review, usual: Option<UsualWin>) -> String {
    let result = match review.outcome {
        Some(Outcome::Won) => "won in",
        Some(Outcome::Lost) => "lost after",
        None => "left after",
    };
    let parts = Factors::of(review.figures)
        .zip(usual)
        .map(|(own, usual)| own.against(usual.factors));
    let comparison = match parts.map(|parts| parts.total_ms()) {
        None => String::new(),
        Some(0) => ": just as your usual win".to_owned(),
        Some(ms) => {
            let slower = if ms > 0 { "slower" } else { "faster" };
            format!(
                ": {} {slower} than your usual win",
                seconds(ms.unsigned_abs())
            )
        }
    };
    format!(
        "{}, {result} {}{comparison}",
        size_text(size),
        time(review.figures.ms)
    )
}

/// One of the three parts of a time.
pub struct PartRow {
    pub label: &'static str,
    /// The time that it added, if there is a game to compare with.
    pub ms: Option<i64>,
    pub figure: String,
}

/// `word` says what `other` is, such as `usually`.
pub fn part_rows(own: Factors, other: Option<Factors>, word: &str) -> [PartRow; 3] {
    let figures = |it: Factors| {
        [
            format!("{:.0}", it.bbbv),
            format!("{:.1}", it.clicks_per_second()),
            format!("{:.0}%", it.efficiency()),
        ]
    };
    std::array::from_fn(|part| PartRow {
        label: ["The board", "Your speed", "Efficiency"][part],
        ms: other.map(|other| own.against(other).all()[part]),
        figure: format!(
            "{}{}{}",
            figures(own)[part],
            [" 3BV", " clicks a second", ""][part],
            other.map_or(String::new(), |other| format!(
                ", {word} {}",
                figures(other)[part]
            ))
        ),
    })
}

impl PartRow {
    /// `+3.00 s`
    pub fn time(&self) -> String {
        self.ms.map_or(String::new(), |ms| {
            format!(
                "{}{}",
                if ms < 0 { '-' } else { '+' },
                seconds(ms.unsigned_abs())
            )
        })
    }

    pub fn text(&self) -> String {
        let gap = if self.ms.is_some() { 9 } else { 0 };
        format!("{:11}{:>gap$}  {}", self.label, self.time(), self.figure)
    }
}

/// The figures that players compare, as labels and values. A count of zero is left out.
pub fn report_figures(
    size: Size,
    review: &Review,
    par: usize,
    usual: Option<UsualWin>,
) -> Vec<(&'static str, String)> {
    let (figures, clicks) = (review.figures, review.clicks);
    let counted = |count: u32| (count > 0).then(|| count.to_string());
    let decimal = |figure: Option<f64>| figure.filter(|&it| it > 0.0).map(|it| format!("{it:.2}"));
    let usual_distance = usual
        .and_then(|it| it.distance)
        .map_or(String::new(), |it| format!(", usually {it}"));
    let distance = Some(review.distance().round()).filter(|&it| it > 0.0);
    let rows = [
        (
            "3BV to clear",
            counted(figures.bbbv.saturating_sub(figures.given_bbbv))
                .filter(|_| figures.given_bbbv > 0),
        ),
        ("Clicks/s", decimal(figures.clicks_per_second())),
        ("Clicks", counted(figures.clicks)),
        ("Left", counted(clicks.dig)),
        ("Right", counted(clicks.flag)),
        ("Double", counted(clicks.chord)),
        ("Changed nothing", counted(review.wasted())),
        (
            if review.is_by_a_flagger {
                "Par"
            } else {
                "Par, no flags"
            },
            counted(par as u32),
        ),
        ("Correctness", decimal(review.correctness())),
        ("Throughput", decimal(review.throughput())),
        ("STNB", decimal(figures.stnb(size))),
        (
            "Distance",
            distance.map(|cells| format!("{cells} cells{usual_distance}")),
        ),
    ];
    let rows = rows
        .into_iter()
        .filter_map(|(label, value)| Some((label, value?)));
    speed_figures(figures).into_iter().chain(rows).collect()
}

/// The offer of a drill, to follow a sentence. `{practise}` stands for its key.
pub fn drill_offer(drill: Option<Topic>) -> String {
    match drill {
        None => String::new(),
        Some(topic) if topic.pattern.is_some() => " {practise} practises that pattern.".to_owned(),
        Some(_) => " {practise} practises moves of that kind.".to_owned(),
    }
}

/// What the player was faced with before a move.
pub fn what_was_there(finding: &Finding) -> String {
    match (finding.topic(), finding.verdict) {
        _ if finding.follows_a_break() => "you took a break".to_owned(),
        (_, Some(Verdict::ForcedGuess)) => "you had to guess".to_owned(),
        (_, Some(Verdict::NeedlessGuess)) => "you guessed, though another cell was safe".to_owned(),
        (Some(topic), _) if topic.pattern.is_some() => {
            format!("{} was to be seen", topic.full_phrase())
        }
        (Some(topic), _) if topic.technique == Technique::Single => {
            "one number was enough".to_owned()
        }
        (Some(topic), _) => format!("the proof took {}", topic.phrase()),
        (None, _) => "nothing was proven".to_owned(),
    }
}

/// `place` names the cell, such as `the marked cell`.
pub fn tip_text(tip: Tip, review: &Review, place: &str) -> String {
    let finding = &review.moves[tip.number()];
    match tip {
        Tip::Loss(_) => loss_text(finding).1,
        Tip::Pause(_) => {
            format!(
                "You stopped for {} at {place}, where {}.",
                seconds(finding.thought_ms),
                what_was_there(finding)
            )
        }
        Tip::SlowPattern(_, topic, timing) => format!(
            "{} moves called for {}, as at {place}. Each took you {}, and your usual move {}.",
            timing.times,
            topic.full_phrase(),
            seconds(timing.mean_ms().unwrap_or(0)),
            seconds(review.usual_move_ms)
        ),
        Tip::OverPar(detour) if detour.par == 0 => {
            format!(
                "You made {} clicks around {place}, and none was needed.",
                detour.clicks
            )
        }
        Tip::OverPar(detour) => {
            format!(
                "You made {} clicks around {place}, where {} would do.",
                detour.clicks, detour.par
            )
        }
        Tip::Guesses(_, guesses) => {
            let risk = finding.risk.map_or(String::new(), |risk| {
                let which = if guesses > 1 { "The riskiest" } else { "It" };
                format!(
                    " {which} was at {place}, with {} of a mine.",
                    a_chance(risk.odds)
                )
            });
            format!(
                "You guessed {} while another cell was safe.{risk}",
                count(guesses, "time", "times")
            )
        }
    }
}

/// A word or two for the move that lost a game, and the reason.
pub fn loss_text(fatal: &Finding) -> (&'static str, String) {
    let forced = "Forced guess";
    let (verdict, reason) = match (fatal.verdict, fatal.risk) {
        _ if fatal.seeks_opening => (
            "No mistake",
            "You were looking for an opening, and a restart costs nothing.",
        ),
        _ if fatal.is_sealed() => (forced, "No dig could ever have settled that cell."),
        _ if fatal.trusts_a_wrong_flag() => ("Avoidable", "That chord trusted a wrong flag."),
        (Some(Verdict::CertainMine(_)), _) => {
            ("Avoidable", "The numbers showed that this cell was a mine.")
        }
        (Some(Verdict::NeedlessGuess), Some(Risk { odds, .. })) => {
            return (
                "Avoidable",
                format!(
                    "That cell had {} of a mine, and another could be proven safe.",
                    a_chance(odds)
                ),
            );
        }
        (Some(Verdict::NeedlessGuess), None) => ("Avoidable", "Another cell could be proven safe."),
        (Some(Verdict::ForcedGuess), Some(Risk { odds, best, .. })) => {
            let safest = if percent(best) == percent(odds) {
                "none was safer".to_owned()
            } else {
                format!("the safest was {}", percent(best))
            };
            return (
                forced,
                format!(
                    "Nothing was certain. You chose {} of a mine; {safest}.",
                    a_chance(odds)
                ),
            );
        }
        (Some(Verdict::ForcedGuess), None) => (forced, "Nothing was certain."),
        (Some(Verdict::Unclear), _) => ("No verdict", "The position was too tangled to judge."),
        (Some(Verdict::Proven) | None, _) => ("", "That cell was a mine."),
    };
    (verdict, reason.to_owned())
}
