//! `autoplay`

use std::io::Write;

use rayon::prelude::*;
use serde::Serialize;

use super::CliError;
use super::meter::Meter;
use super::output::{Output, notice};
use super::play::fresh_seed;
use super::usage::number;
use crate::board::{Pos, Size};
use crate::coach::{AutoPlayer, EarlyGuesses, series_deal};
use crate::formats::layout_text;
use crate::placer::FirstDig;
use crate::ui::words::caterpillar;

/// Games are played in batches of about this many cells, and reported in order.
const BATCH_CELLS: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, evil or WxH/M
    size: Size,
    /// How many games
    #[arg(long, value_name = "N", default_value = "1000", value_parser = number(1..=u64::MAX))]
    games: u64,
    /// Repeat a series: the same seed gives the same games within one version
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    /// What the first dig is spared
    #[arg(long, default_value = "safe", ignore_case = true)]
    first_dig: FirstDigArg,
    /// How many threads; the result does not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = number(1..=1024_u16))]
    jobs: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a line of JSON for each game, and nothing else
    #[arg(long)]
    trace: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FirstDigArg {
    /// Only the first cell is free of mines
    Safe,
    /// Its neighbours are too
    Opening,
}

#[derive(Serialize)]
struct Trace<'a> {
    rows: Vec<String>,
    guesses: &'a [Pos],
    won: bool,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    rate: f64,
    /// The 95% interval of the rate.
    interval: [f64; 2],
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let first_dig = match args.first_dig {
        FirstDigArg::Safe => FirstDig::Safe,
        FirstDigArg::Opening => FirstDig::Opening,
    };
    let (games, seed) = (args.games, args.seed.unwrap_or_else(fresh_seed));
    let deal = |number| {
        series_deal(args.size, first_dig, seed, number)
            .map_err(|error| CliError::about(args.size, error))
    };
    if let eaten @ 1.. = deal(0)?.mines_short_of(args.size) {
        notice(&caterpillar(eaten));
    }
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.jobs.unwrap_or(0).into())
        .build()
        .map_err(|error| CliError::about("--jobs", error))?;
    let batch = (BATCH_CELLS / args.size.grid().area()).max(pool.current_num_threads());
    let early = EarlyGuesses::default();
    let (mut out, mut wins) = (Output::new(), 0);
    let bar = (!(args.trace && out.is_terminal)).then(|| Meter::of(games, "games"));
    for first in (0..games).step_by(batch) {
        let play = |number| {
            let mut player = AutoPlayer::new(deal(number)?);
            player.play_to_the_end(&early);
            if let Some(bar) = &bar {
                bar.step();
            }
            Ok(player)
        };
        let played: Result<Vec<AutoPlayer>, CliError> = pool.install(|| {
            (first..first.saturating_add(batch as u64).min(games))
                .into_par_iter()
                .map(play)
                .collect()
        });
        for player in played? {
            wins += u64::from(player.has_won());
            if args.trace {
                out.json(&Trace {
                    rows: layout_text::rows(player.board().layout()),
                    guesses: player.guesses(),
                    won: player.has_won(),
                })?;
            }
        }
    }
    drop(bar);
    let (rate, interval) = (wins as f64 / games as f64, wilson_interval(wins, games));
    if args.json && !args.trace {
        out.json(&Report {
            games,
            wins,
            rate,
            interval,
        })?;
    } else if !args.trace {
        let [rate, low, high] = [rate, interval[0], interval[1]].map(|share| 100.0 * share);
        writeln!(
            out,
            "Won {wins} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)"
        )?;
    }
    out.finish()
}

/// Unlike the rate plus or minus two standard errors, this holds near 0% and 100% too.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread]
        .map(|offset| ((wins + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn at_each_end_of_the_interval_the_result_is_just_1_96_deviations_away() {
        for end in super::wilson_interval(81, 263) {
            let deviations = (81.0 / 263.0 - end).abs() / (end * (1.0 - end) / 263.0).sqrt();
            assert!((deviations - 1.96).abs() < 1e-3);
        }
    }
}
