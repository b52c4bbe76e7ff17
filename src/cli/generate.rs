//! `generate`

use std::io::Write;

use super::CliError;
use super::format::Format;
use super::meter::Meter;
use super::output::{Output, notice};
use super::play::{DealArgs, fresh_seed};
use super::usage::number;
use crate::board::{Layout, Mode, Pos, Size};
use crate::formats::Content;
use crate::placer::{Grade, Placer, grade};
use crate::ui::words::caterpillar;

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, evil or WxH/M
    size: Size,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number(0..=u64::MAX))]
    count: u64,
    /// The first dig, counted from 0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,
    #[command(flatten)]
    deal: DealArgs,
    /// How to write the boards
    #[arg(long, value_name = "F", default_value = "text", ignore_case = true, value_parser = Format::for_boards())]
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
    if args.format == Format::Mbf && args.count > 1 {
        return Err(CliError::Usage(
            "an mbf file holds one board; mbf-hex gives a line for each".to_owned(),
        ));
    }
    let mut out = Output::new();
    args.format.refuse_terminal(out.is_terminal)?;
    // Boards that scroll by are their own sign of progress, and a bar would break into them.
    let bar = (!out.is_terminal).then(|| Meter::of(args.count, "boards"));
    let mut all_eaten: u64 = 0;
    let mut misses = Misses::of(args.deal.mode());
    for number in 1..=args.count {
        let layout = placer.deal();
        misses.note(&layout);
        let eaten = layout.mines_short_of(args.size);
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
    if misses.count > 0 {
        notice(&misses.in_words(args.size, args.count));
    }
    Ok(())
}

/// The boards that fell short of the level that was asked for.
struct Misses {
    mode: Mode,
    count: u64,
    first: Option<Grade>,
}

impl Misses {
    fn of(mode: Mode) -> Self {
        Self {
            mode,
            count: 0,
            first: None,
        }
    }

    fn note(&mut self, layout: &Layout) {
        if !self.mode.is_level() {
            return;
        }
        let grade = grade(layout);
        if !grade.is_some_and(|grade| grade.meets(self.mode)) {
            if self.count == 0 {
                self.first = grade;
            }
            self.count += 1;
        }
    }

    fn in_words(&self, size: Size, boards: u64) -> String {
        let level = self.mode.name();
        let needs = match self.first {
            Some(grade) => format!("needs {grade}"),
            None => "is too tangled to grade".to_owned(),
        };
        match (self.count, boards) {
            (_, 1) => {
                format!("No {level} {size} board was found. This one is no-guess, and {needs}.")
            }
            (1, _) => {
                format!("1 of the {boards} boards is not {level}. It is no-guess, and {needs}.")
            }
            (count, _) => format!(
                "{count} of the {boards} boards are not {level}. They are no-guess, and the first {needs}."
            ),
        }
    }
}
