//! `generate`

use std::io::Write;

use super::CliError;
use super::format::Format;
use super::meter::Meter;
use super::output::{Output, notice};
use super::play::{DealArgs, fresh_seed};
use crate::board::{Pos, Size};
use crate::formats::Content;
use crate::placer::Placer;
use crate::ui::words::caterpillar;

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, evil or WxH/M
    size: Size,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The first dig, counted from 0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,
    #[command(flatten)]
    deal: DealArgs,
    /// How to write the boards
    #[arg(long, value_name = "F", default_value = "text", ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let start = args.start.unwrap_or(args.size.grid().centre());
    let placer = Placer::new(
        args.size,
        args.deal.mode(),
        start,
        args.deal.seed.unwrap_or_else(fresh_seed),
    );
    let mut placer = placer.map_err(|error| CliError::Usage(format!("--start: {error}")))?;
    match args.format {
        Format::Evf => {
            return Err(CliError::Usage(
                "evf is for replays, and generate deals boards".to_owned(),
            ));
        }
        Format::Mbf if args.count > 1 => {
            return Err(CliError::Usage(
                "an mbf file holds one board; mbf-hex gives a line for each".to_owned(),
            ));
        }
        _ => {}
    }
    let mut out = Output::new();
    args.format.refuse_terminal(out.is_terminal)?;
    // Boards that scroll by are their own sign of progress, and a bar would break into them.
    let bar = (!out.is_terminal).then(|| Meter::of(args.count, "boards"));
    let mut all_eaten: u64 = 0;
    for number in 1..=args.count {
        let layout = placer.deal();
        let eaten = args.size.mines() - layout.mine_count();
        all_eaten = all_eaten.saturating_add(eaten.into());
        if args.format == Format::Text && number > 1 {
            writeln!(out)?;
        }
        if args.format == Format::Text && out.is_terminal {
            out.layout(&layout)?;
        } else {
            out.write_all(&args.format.write(&Content::Board(layout), eaten)?)?;
        }
        if let Some(bar) = &bar {
            bar.step();
        }
    }
    drop(bar);
    out.finish()?;
    if all_eaten > 0 {
        notice(&caterpillar(all_eaten));
    }
    Ok(())
}
