//! `check`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::output::{Output, working};
use super::{CliError, source};
use crate::board::{Metrics, Pos};
use crate::placer::{Fairness, check};

#[derive(clap::Args)]
pub struct Args {
    /// A board file, with - for standard input
    board: PathBuf,
    /// Start here, counted from 0 at the top left, in place of the board's own start
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    width: u16,
    height: u16,
    mines: u32,
    bbbv: u32,
    openings: u32,
    islands: u32,
    no_guess: Option<bool>,
    exact: bool,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let mut layout = source::board(&args.board)?;
    if let Some(start) = args.start {
        layout = layout
            .with_starts([start])
            .map_err(|error| CliError::about("--start", error))?;
    }
    let fairness = working("Checking", || check(&layout));
    let (no_guess, verdict) = match fairness {
        Fairness::NoGuess => (Some(true), "yes"),
        Fairness::NeedsGuess => (Some(false), "no, it needs a guess"),
        Fairness::NoStart => (
            None,
            "unknown without a start cell; give one with --start X,Y",
        ),
        Fairness::Undecided => (None, "unknown, since the board is too tangled to decide"),
    };
    let Metrics {
        bbbv,
        openings,
        islands,
    } = layout.metrics();
    let (width, height, mines) = (
        layout.grid().width(),
        layout.grid().height(),
        layout.mine_count(),
    );
    let mut out = Output::new();
    if args.json {
        out.json(&Report {
            width,
            height,
            mines,
            bbbv,
            openings,
            islands,
            no_guess,
            exact: fairness != Fairness::Undecided,
        })?;
    } else {
        out.layout(&layout)?;
        writeln!(
            out,
            "\nSize      {}\n3BV       {bbbv}\nOpenings  {openings}\nIslands   {islands}\nNo-guess  {verdict}",
            layout.size()
        )?;
    }
    out.finish()
}
