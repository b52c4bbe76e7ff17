//! `minesweeper`, `play` and `resume`: the ways into the game.

use std::path::PathBuf;

use rand::TryRng;

use super::output::{locale_is_utf8, no_color, notice, stored};
use super::{CliError, source};
use crate::board::{BoardError, Mode, Preset, Size};
use crate::game::{Context, Start, Surroundings};
use crate::store::Store;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, evil or WxH/M; or a board file, with - for standard input [default: easy]
    #[arg(value_name = "SIZE|BOARD")]
    what: Option<PathBuf>,
    #[command(flatten)]
    deal: DealArgs,
}

#[derive(clap::Args)]
pub struct DealArgs {
    /// Deal at random, with no check that logic clears the board
    #[arg(long)]
    classic: bool,
    /// Repeat a deal: the same seed and start give the same board within one version
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl DealArgs {
    pub fn mode(&self) -> Mode {
        if self.classic {
            Mode::Classic
        } else {
            Mode::NoGuess
        }
    }
}

pub fn fresh_seed() -> u64 {
    // Nothing here is secret, so the time will do on a system that has no entropy to give.
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

pub fn run(Args { what, deal }: Args) -> Result<(), CliError> {
    let start = |size| Start::Deal {
        size,
        mode: deal.mode(),
        seed: deal.seed,
    };
    let Some(what) = what else {
        return interactive(start(Preset::Easy.size()));
    };
    let text = what.to_string_lossy();
    match text.parse::<Size>() {
        Ok(size) => interactive(start(size)),
        Err(error) if !source::could_be_board(&what) || error != BoardError::NotASize => {
            Err(CliError::Usage(format!("{text}: {error}")))
        }
        Err(_) if deal.classic || deal.seed.is_some() => Err(CliError::Usage(
            "--classic and --seed go with a size, not with a board".to_owned(),
        )),
        Err(_) => interactive(Start::Layout(source::board(&what)?)),
    }
}

pub fn resume() -> Result<(), CliError> {
    let saved = stored(Store::saved_games)?.into_iter().next();
    interactive(Start::Resume(saved.ok_or_else(|| {
        CliError::Failed("there is no saved game; start one with `minesweeper play`".to_owned())
    })?))
}

pub fn interactive(start: Start) -> Result<(), CliError> {
    let surroundings = Surroundings {
        seed: fresh_seed(),
        calendar: jiff::Zoned::now,
        utf8: locale_is_utf8(),
        no_color: no_color(),
    };
    let notices = terminal::play(|| Context::new(Store::of_player(), surroundings), start)?;
    notices.iter().for_each(|text| notice(text));
    Ok(())
}
