//! `review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::meter::working;
use super::output::Output;
use super::{CliError, source};
use crate::board::{Outcome, TimedMove};
use crate::career::{Factors, study};
use crate::coach::{Clicks, Finding, Review, Tip, Verdict};
use crate::formats::{Name, Replay};
use crate::solver::Technique;
use crate::ui::words::time;
use crate::wording::report_text::{headline, part_rows, report_figures, tip_text};

const MOST_MOMENTS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A replay file (- for standard input), game:ID or game:last
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    player: &'a Name,
    won: bool,
    seconds: f64,
    bbbv: u32,
    solved_bbbv: u32,
    bbbv_per_second: Option<f64>,
    projected_seconds: Option<f64>,
    efficiency: Option<f64>,
    clicks_per_second: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    stnb: Option<f64>,
    distance: f64,
    par: usize,
    given_digs: u32,
    clicks: Clicks,
    wasted: u32,
    pauses: Vec<PauseReport>,
    moves: Vec<MoveReport>,
    moments: Vec<usize>,
    tips: Vec<TipReport>,
}

#[derive(Serialize)]
struct PauseReport {
    #[serde(rename = "move")]
    number: usize,
    ms: u64,
}

#[derive(Serialize)]
struct TipReport {
    #[serde(rename = "move")]
    number: usize,
    kind: &'static str,
    ms: u64,
    text: String,
}

#[derive(Serialize)]
struct MoveReport {
    #[serde(flatten)]
    timed: TimedMove,
    verdict: Option<&'static str>,
    technique: Option<Technique>,
    pattern: Option<&'static str>,
    reduced: bool,
    thought_ms: u64,

    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_odds: Option<f64>,
}

impl From<&Finding> for MoveReport {
    fn from(finding: &Finding) -> Self {
        let pattern = finding.topic().and_then(|topic| topic.pattern);
        Self {
            timed: finding.timed,
            verdict: finding.verdict.map(Verdict::name),
            technique: finding.topic().map(|topic| topic.technique),
            pattern: pattern.map(|pattern| pattern.name),
            reduced: pattern.is_some_and(|pattern| pattern.reduced),
            thought_ms: finding.thought_ms,

            odds: finding.risk.map(|risk| risk.odds),
            best_odds: finding.risk.map(|risk| risk.best),
        }
    }
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let replay = source::replay(&args.file)?;
    let layout = &replay.record.layout;
    let (review, par) = working("Reviewing", || {
        let review = study::review(&replay);
        let par = review.fitting_par(layout);
        (review, par)
    });
    let tips = review.tips(&par, false);
    let (mut out, figures) = (Output::new(), review.figures);
    if args.json {
        let seconds = |ms: u64| ms as f64 / 1000.0;
        out.json(&Report {
            player: &replay.player,
            won: review.outcome == Some(Outcome::Won),
            seconds: seconds(figures.ms),
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved_bbbv,
            bbbv_per_second: figures.speed(),
            projected_seconds: figures.projected_ms().map(seconds),
            efficiency: figures.efficiency(),
            clicks_per_second: figures.clicks_per_second(),
            correctness: review.correctness(),
            throughput: review.throughput(),
            stnb: figures.stnb(layout.size()),
            distance: review.distance(),
            par: if review.is_by_a_flagger {
                par.len()
            } else {
                layout.par().len()
            },
            given_digs: review.given_digs,
            clicks: review.clicks,
            wasted: review.wasted(),
            moves: review.moves.iter().map(MoveReport::from).collect(),
            pauses: Vec::from_iter(review.pauses().map(|(number, it)| PauseReport {
                number,
                ms: it.thought_ms,
            })),
            moments: tips
                .iter()
                .take(MOST_MOMENTS)
                .map(|tip| tip.number())
                .collect(),
            tips: Vec::from_iter(tips.iter().map(|&tip| TipReport {
                number: tip.number(),
                kind: tip.kind(&review),
                ms: tip.ms(&review),
                text: text_of(tip, &review),
            })),
        })?;
    } else {
        let par = replay.record.needed_after_start(&par);
        write_text(&mut out, &replay, &review, par.len(), &tips)?;
    }
    out.finish()
}

/// With no board to mark, a place is named by its move and the time on the clock.
fn text_of(tip: Tip, review: &Review) -> String {
    tip_text(
        tip,
        review,
        &format!(
            "move {} ({})",
            tip.number() + 1,
            time(review.moves[tip.number()].timed.ms)
        ),
    )
}

fn write_text(
    out: &mut Output,
    replay: &Replay,
    review: &Review,
    par: usize,
    tips: &[Tip],
) -> io::Result<()> {
    let size = replay.record.layout.size();
    writeln!(
        out,
        "{}, by {}",
        headline(size, review, None),
        replay.player
    )?;
    let parts = Factors::of(review.figures)
        .into_iter()
        .flat_map(|it| part_rows(it, None, ""));
    let figures = report_figures(size, review, par, None).into_iter();
    let sections: [Vec<String>; 3] = [
        parts.map(|row| row.text()).collect(),
        tips.iter()
            .map(|&tip| textwrap::fill(&text_of(tip, review), 76).replace('\n', "\n  "))
            .collect(),
        figures
            .map(|(label, value)| format!("{label:17}{value}"))
            .collect(),
    ];
    for rows in sections.iter().filter(|rows| !rows.is_empty()) {
        writeln!(out, "\n  {}", rows.join("\n  "))?;
    }
    Ok(())
}
