//! `solve`

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::meter::working;
use super::output::Output;
use super::usage::number;
use super::{CliError, source};
use crate::board::{Pos, Position};
use crate::coach::{Goal, Naming, Step, explain};
use crate::formats;
use crate::solver::{Analysis, Chance, Technique, analyse, best_move};
use crate::ui::words::{a_chance, percent};

#[derive(clap::Args)]
pub struct Args {
    /// A .mine position or a plain grid, with - for standard input
    file: PathBuf,
    /// How many mines the whole board of a plain grid holds, flagged ones included
    #[arg(long, value_name = "N", value_parser = number(0..=1_000_000_u32))]
    mines: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    odds: Vec<Vec<Option<f64>>>,
    exact: bool,
    best: Option<Pos>,
    hint: Vec<StepReport>,
}

#[derive(Serialize)]
struct StepReport {
    technique: Technique,
    because: Vec<Pos>,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    text: String,
}

impl From<Step> for StepReport {
    fn from(step: Step) -> Self {
        let (because, text) = (
            step.numbers().collect(),
            step.sentence(Naming::Coordinates, ('o', '*')),
        );
        Self {
            technique: step.technique,
            because,
            safe: step.safe,
            mines: step.mines,
            text,
        }
    }
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let label = source::label(&args.file);
    let position = formats::read_position(&source::bytes(&args.file)?, args.mines)
        .map_err(|error| CliError::about(&label, error))?;
    let analysis = working("Solving", || analyse(&position))
        .map_err(|error| CliError::about(&label, error))?;
    let steps = working("Explaining", || {
        explain(&position, &analysis, &[], Goal::SafeNear(None))
    });
    let grid = position.grid();
    let report = Report {
        safe: analysis.safe().collect(),
        mines: analysis.mines().collect(),
        odds: (0..grid.height())
            .map(|y| grid.row(y).map(|pos| analysis.odds(pos)).collect())
            .collect(),
        exact: analysis.is_exact(),
        best: steps
            .last()
            .and_then(|last| last.safe.first().copied())
            .or_else(|| working("Guessing", || best_move(&position, &analysis))),
        hint: steps.into_iter().map(StepReport::from).collect(),
    };
    let mut out = Output::new();
    if args.json {
        out.json(&report)
    } else {
        describe(&mut out, &position, &analysis, &report)
    }?;
    out.finish()
}

fn describe(
    out: &mut Output,
    position: &Position,
    analysis: &Analysis,
    report: &Report,
) -> io::Result<()> {
    let theme = out.theme;
    out.board(position.grid(), |pos| {
        match (position.number(pos), analysis.chance(pos)) {
            (Some(0), _) => (' ', theme.base),
            (Some(number), _) => (
                char::from(b'0' + number),
                theme
                    .strong
                    .fg(theme.board.numbers[usize::from(number) - 1]),
            ),
            (_, Some(Chance::Safe)) => ('o', theme.good),
            (_, Some(Chance::Mine)) => ('*', theme.bad),
            _ => ('.', theme.dim),
        }
    })?;
    let list = |cells: &[Pos]| {
        if cells.is_empty() {
            "none".to_owned()
        } else {
            cells
                .iter()
                .map(Pos::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        }
    };
    writeln!(
        out,
        "\nSafe (o)   {}\nMines (*)  {}",
        list(&report.safe),
        list(&report.mines)
    )?;
    if let Some((best, odds)) = report
        .best
        .and_then(|best| Some((best, analysis.odds(best)?)))
    {
        writeln!(out, "Best       {best}, with {} of a mine", a_chance(odds))?;
    }
    if !report.exact {
        writeln!(
            out,
            "The position is too tangled to solve in full: more may be certain, and the odds are estimates."
        )?;
    }
    for (number, step) in (1..).zip(&report.hint) {
        let found = [("Mines", &step.mines), ("Safe", &step.safe)]
            .into_iter()
            .filter(|(_, cells)| !cells.is_empty());
        let found: Vec<String> = found
            .map(|(what, cells)| format!("{what}: {}", list(cells)))
            .collect();
        writeln!(
            out,
            "{}{number:>3}. {}\n     {}",
            if number == 1 { "\nHint:\n" } else { "" },
            step.text,
            found.join("   ")
        )?;
    }
    writeln!(out, "\nChance of a mine, in percent:")?;
    for row in &report.odds {
        let cell = |odds: &Option<f64>| {
            format!(
                "{:>4}",
                odds.map_or("-".to_owned(), |odds| percent(odds).replace('%', ""))
            )
        };
        writeln!(out, "{}", row.iter().map(cell).collect::<String>())?;
    }
    Ok(())
}
