//! `review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::meter::working;
use super::output::Output;
use super::{CliError, source};
use crate::board::{Move, Outcome, TimedMove};
use crate::career::study;
use crate::coach::{Clicks, Finding, Path, Review, Stretch, Verdict};
use crate::formats::{Name, Replay};
use crate::solver::Technique;
use crate::ui::words::seconds;
use crate::wording::report_text::{
    detour_text, moment_text, report_figures, result_text, subject_text, tip_text,
};
use crate::wording::timing_text;

const PACE_ROWS: u64 = 10;
const LONGEST_BAR: f64 = 40.0;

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
    par: usize,
    given_digs: u32,
    clicks: Clicks,
    wasted: u32,
    moves: Vec<MoveReport>,
    moments: Vec<usize>,
    tips: Vec<TipReport>,
}

#[derive(Serialize)]
struct TipReport {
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
    path: Option<&'static str>,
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
            path: finding.path.map(Path::name),
            odds: finding.risk.map(|risk| risk.odds),
            best_odds: finding.risk.map(|risk| risk.best),
        }
    }
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let replay = source::replay(&args.file)?;
    let (review, par) = working("Reviewing", || {
        (study::review(&replay), replay.record.layout.par())
    });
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
            par: par.len(),
            given_digs: review.given_digs,
            clicks: review.clicks,
            wasted: review.wasted(),
            moves: review.moves.iter().map(MoveReport::from).collect(),
            moments: Vec::from_iter(review.costliest_moments().iter().map(|it| it.number)),
            tips: Vec::from_iter(review.tips(None).into_iter().map(|tip| TipReport {
                kind: tip.kind(),
                ms: tip.ms,
                text: tip_text(tip),
            })),
        })?;
    } else {
        write_text(&mut out, &replay, &review, &par)?;
    }
    out.finish()
}

fn write_text(out: &mut Output, replay: &Replay, review: &Review, par: &[Move]) -> io::Result<()> {
    let result = result_text(replay.record.layout.size(), review);
    writeln!(out, "{result}, by {}\n", replay.player)?;
    for (label, value) in report_figures(review, par.len()).concat() {
        writeln!(out, "{label:13}{value}")?;
    }
    let time_spent = review.time_table().into_iter().map(|(subject, timing)| {
        let (label, total) = (subject_text(subject), seconds(timing.ms));
        format!("{label:22}{total:>8}   {}", timing_text(timing))
    });
    let moments = review
        .costliest_moments()
        .into_iter()
        .map(|moment| moment_text(review, moment))
        .chain(review.detour(par).map(detour_text));
    let tips = review.tips(None).into_iter().map(tip_text);
    let sections = [
        ("Pace in 3BV/s, with x at a mistake", pace_rows(review)),
        ("Where the time went", time_spent.collect()),
        ("What cost most", moments.collect()),
        ("What stands out", tips.collect()),
    ];
    for (heading, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        writeln!(out, "\n{heading}\n  {}", rows.join("\n  "))?;
    }
    Ok(())
}

/// A row stands for a second or more.
fn pace_rows(review: &Review) -> Vec<String> {
    let (ms, rows) = (review.figures.ms, PACE_ROWS.min(review.figures.ms / 1000));
    if rows == 0 {
        return Vec::new();
    }
    let stretches = review.pace(rows as usize);
    let fastest = stretches.iter().map(|it| it.speed).fold(0.0, f64::max);
    let row = |(nth, stretch): (u64, &Stretch)| {
        let bar = "#".repeat((LONGEST_BAR * stretch.speed / fastest).round() as usize);
        let mark = if stretch.has_mistake { 'x' } else { ' ' };
        let until = seconds(ms / rows * nth);
        let row = format!("to {until:>7}  {:5.2} {mark} {bar}", stretch.speed);
        row.trim_end().to_owned()
    };
    (1..).zip(&stretches).map(row).collect()
}
