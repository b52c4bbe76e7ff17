//! `minesweeper`, `play`, `resume`, `race` and `replay`: the ways into the game.

use std::path::{Path, PathBuf};

use rand::TryRng;

use super::output::{notice, stored};
use super::source::BoardArg;
use super::usage::number;
use super::{CliError, environment, source};
use crate::board::{BoardError, Mode, Preset};
use crate::formats::Content;
use crate::game::{Context, Environment, Farewell, Start};
use crate::round::Rival;
use crate::store::Store;
use crate::terminal::{self, TerminalError};

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, evil or WxH/M; or a board or replay file (- for standard input), a share
    /// code, a link, a Tatham game ID, game:ID, game:last, daily or daily:YYYY-MM-DD [default: easy]
    #[arg(value_name = "SIZE|BOARD")]
    words: Vec<PathBuf>,
    /// Deal at random; a guess that you have to make is safe, and any other guess loses
    #[arg(long, conflicts_with_all = ["classic", "logic"])]
    no_luck: bool,
    #[command(flatten)]
    deal: DealArgs,
}

#[derive(clap::Args)]
pub struct DealArgs {
    /// Deal at random, with no check that logic clears the board
    #[arg(long)]
    classic: bool,
    /// Choose the logic that the board needs [default: any that needs no guess]
    #[arg(long, value_name = "L", conflicts_with = "classic", ignore_case = true)]
    logic: Option<Logic>,
    /// Repeat a deal: the same seed and start give the same board within one version
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Logic {
    /// One number at a time clears the board
    Gentle,
    /// It takes two numbers together at least three times, and never more
    Tricky,
    /// It takes many numbers together at least three times
    Fiendish,
}

impl DealArgs {
    pub fn mode(&self) -> Mode {
        match self.logic {
            Some(Logic::Gentle) => Mode::Gentle,
            Some(Logic::Tricky) => Mode::Tricky,
            Some(Logic::Fiendish) => Mode::Fiendish,
            None if self.classic => Mode::Classic,
            None => Mode::NoGuess,
        }
    }
}

pub fn fresh_seed() -> u64 {
    // Nothing here is secret, so the time will do on a system that has no entropy to give.
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

pub fn run(
    Args {
        words,
        no_luck,
        deal,
    }: Args,
) -> Result<(), CliError> {
    let mode = if no_luck { Mode::NoLuck } else { deal.mode() };
    let what = BoardArg { words };
    let (text, daily) = (what.text(), what.daily()?);
    let size = if what.words.is_empty() {
        Ok(Preset::Easy.size())
    } else {
        what.size()
    };
    interactive(match (size, daily) {
        (Ok(size), _) => Start::Deal {
            size,
            mode,
            seed: deal.seed,
        },
        (Err(error), None) if error != BoardError::NotASize => {
            return Err(CliError::Usage(format!("{text}: {error}")));
        }
        (Err(error), None) if !what.could_be_board() => {
            return Err(CliError::Usage(format!(
                "there is no size, code or file called \"{text}\"; {}",
                nearest_name(&text)
                    .map_or(error.to_string(), |name| format!("did you mean {name}?"))
            )));
        }
        _ if mode != Mode::NoGuess || deal.seed.is_some() => {
            return Err(CliError::Usage(
                "--classic, --no-luck, --logic and --seed go with a size, not with a board"
                    .to_owned(),
            ));
        }
        (_, Some(date)) if date > source::utc_today() => {
            return Err(CliError::Usage(format!(
                "{text}: that day has not come; a new board comes at midnight UTC"
            )));
        }
        (_, Some(date)) => Start::Daily(date),
        (_, None) => match what.read()? {
            Content::Race(race) => Start::Race(Box::new(race.into())),
            content => Start::Layout(content.layout().clone()),
        },
    })
}

/// The word that `typed` is a slip of the fingers from.
fn nearest_name(typed: &str) -> Option<String> {
    let names = Preset::ALL.map(Preset::title).into_iter().chain(["daily"]);
    let is_near = |name: &String| strsim::osa_distance(name, &typed.to_lowercase()) <= 1;
    names.map(str::to_lowercase).find(is_near)
}

pub fn race(words: Vec<PathBuf>) -> Result<(), CliError> {
    interactive(Start::Race(Box::new(
        match (BoardArg { words }).read()? {
            Content::Race(race) => race.into(),
            Content::Replay(replay) => Rival::of(&replay)?,
            Content::Board(_) => {
                return Err(CliError::Failed(
                    "this is a board with nobody to race; `minesweeper play` plays it".to_owned(),
                ));
            }
        },
    )))
}

pub fn replay(file: &Path) -> Result<(), CliError> {
    interactive(Start::Replay(source::replay(file)?))
}

pub fn resume() -> Result<(), CliError> {
    let saved = stored(Store::snapshot)?;
    interactive(Start::Resume(
        saved
            .saved_games()
            .next()
            .map(|(game, _)| game.id)
            .ok_or_else(|| {
                CliError::Failed(
                    "there is no saved game; start one with `minesweeper play`".to_owned(),
                )
            })?,
    ))
}

pub fn interactive(start: Start) -> Result<(), CliError> {
    if environment::is_dumb() {
        return Err(TerminalError::Dumb.into());
    }
    let environment = Environment {
        seed: fresh_seed(),
        calendar: jiff::Zoned::now,
        utf8: environment::locale_is_utf8(),
        no_color: environment::no_color(),
        has_256_colours: environment::has_256_colours(),
        background: environment::background(),
    };
    let Farewell { notices, lost } = terminal::play(
        |waker| Context::new(Store::of_player(), environment, waker),
        start,
    )?;
    for text in notices.iter() {
        notice(text);
    }
    lost.map_or(Ok(()), |lost| {
        Err(CliError::Failed(format!(
            "this could not be saved, and is lost: {lost}"
        )))
    })
}
