//! The help, and what is said of arguments that are wrong.

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Subcommand};

use super::output::notice;
use super::source::BoardArg;
use super::{Cli, CliError, Command, ForPlayers, ForTinkerers};
use crate::formats::text::printable;

const WIDTH: usize = 80;
const EXAMPLES: &str = "\
Examples:
  minesweeper                      the main menu
  minesweeper play hard            straight to a board
  minesweeper play 40x20/150       a board of any size
  minesweeper play daily           today's board, the same for everyone
  minesweeper race game:last       your last board, against yourself
  minesweeper review game:last     the report on your last game
  minesweeper import ~/replays     add your games from other programs
  minesweeper generate hard | minesweeper check -

Set MINESWEEPER_HOME to keep all of the game's files in one folder.";

pub fn command() -> clap::Command {
    Cli::command().max_term_width(WIDTH).after_help(EXAMPLES)
}

/// Clap lists all commands under one heading, so each group is listed as a program of its own.
fn with_groups(command: clap::Command) -> clap::Command {
    let bold = *command.get_styles().get_header();
    let group = |title: &str, add: fn(clap::Command) -> clap::Command| {
        let mut group = add(clap::Command::new(""))
            .max_term_width(WIDTH)
            .disable_help_subcommand(true)
            .help_template("{subcommands}");
        format!("{bold}{title}:{bold:#}\n{}", group.render_help().ansi())
    };
    command.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{}\n{}\n{bold}Options:{bold:#}\n{{options}}{{after-help}}",
        group("For players", ForPlayers::augment_subcommands),
        group("For tinkerers", ForTinkerers::augment_subcommands),
    ))
}

/// The error is the exit status, once the help or what is wrong has been printed.
pub(super) fn parse() -> Result<Option<Command>, ExitCode> {
    let parsed = command().try_get_matches();
    let first_error = match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => return Ok(cli.command),
        Err(error) => error,
    };
    // Clap quotes an argument as it is, and a file's name may hold anything.
    let words = Vec::from_iter(std::env::args_os().map(|it| printable(&it.to_string_lossy())));
    let again = with_groups(command()).try_get_matches_from(&words);
    let error = again.err().unwrap_or(first_error);
    if !error.use_stderr() {
        return Err(error.print().map_or_else(
            |error| CliError::from(error).report(),
            |()| ExitCode::SUCCESS,
        ));
    }
    let message = match error
        .get(ContextKind::InvalidSubcommand)
        .map(ToString::to_string)
    {
        Some(word) if error.kind() == ErrorKind::InvalidSubcommand && is_playable(&word) => {
            format!("error: {word} is not a command; to play it, run `minesweeper play {word}`")
        }
        _ => error.to_string(),
    };
    message.lines().for_each(notice);
    Err(ExitCode::from(2))
}

fn is_playable(word: &str) -> bool {
    let what = BoardArg {
        words: vec![word.into()],
    };
    what.size().is_ok() || matches!(what.daily(), Ok(Some(_))) || what.could_be_board()
}

/// Reads a number, with an error that says which would do.
pub fn number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Clone + std::fmt::Display,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end().to_string());
        number.ok_or_else(|| match most.len() {
            digits @ 10.. => format!(
                "give a whole number from {least} up, of at most {} digits",
                digits - 1
            ),
            _ => format!("give a whole number from {least} to {most}"),
        })
    }
}
