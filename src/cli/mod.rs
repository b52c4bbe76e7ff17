//! The command line: a file per subcommand.

mod arcade;
mod autoplay;
mod check;
mod convert;
mod environment;
mod error;
mod export;
mod format;
mod games;
mod generate;
mod import;
mod meter;
mod output;
mod play;
mod progress;
mod review;
mod scores;
mod solve;
mod source;
mod stats;
mod train;
mod usage;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::game::Start;
use error::CliError;

/// Minesweeper for the terminal, with boards that never need a guess.
#[derive(Parser)]
#[command(name = "minesweeper", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    ForPlayers(ForPlayers),
    #[command(flatten)]
    ForTinkerers(ForTinkerers),
}

#[derive(Subcommand)]
enum ForPlayers {
    /// Go straight to a board
    Play(play::Args),
    /// Go straight to the saved game
    Resume,
    /// Play a board against a friend's game, or your own
    Race {
        /// A race code or the line that it came in, a replay file, game:ID or game:last
        #[arg(value_name = "REPLAY|CODE", required = true)]
        words: Vec<std::path::PathBuf>,
    },
    /// Go to the next step of the path, from the first dig to hard boards
    Train(train::Args),
    /// Watch a replay, with a verdict on each move
    Replay {
        /// A replay file, game:ID or game:last
        file: std::path::PathBuf,
    },
    /// Print the report on a game: where its time went, and what to work on
    Review(review::Args),
    /// Print how you have changed, and what to work on next
    Progress(progress::Args),
    /// Print the high scores
    Scores(scores::Args),
    /// Print the statistics
    Stats(stats::Args),
    /// List every kept game, the latest first
    Games(games::Args),
    /// Add replays or another data folder to your games, or take them out
    Import(import::Args),
    /// Write all your games and progress into a folder
    Export(export::Args),
    /// Go straight to 2048
    #[command(name = "2048")]
    Twenty48(arcade::Twenty48Args),
    /// Go straight to Breakout
    Breakout(arcade::BreakoutArgs),
}

#[derive(Subcommand)]
enum ForTinkerers {
    /// Deal boards and print them
    Generate(generate::Args),
    /// Print a board's size and metrics, and whether it is no-guess
    Check(check::Args),
    /// Print the certain cells, odds and best move of a position
    Solve(solve::Args),
    /// Write a board or a replay in another format
    Convert(convert::Args),
    /// Measure how often the auto-player wins classic boards
    Autoplay(autoplay::Args),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

impl ForPlayers {
    fn run(self) -> Result<(), CliError> {
        match self {
            Self::Play(args) => play::run(args),
            Self::Resume => play::resume(),
            Self::Train(args) => train::run(&args),
            Self::Race { words } => play::race(words),
            Self::Replay { file } => play::replay(&file),
            Self::Review(args) => review::run(&args),
            Self::Progress(args) => progress::run(&args),
            Self::Scores(args) => scores::run(&args),
            Self::Stats(args) => stats::run(&args),
            Self::Games(args) => games::run(&args),
            Self::Import(args) => import::run(args),
            Self::Export(args) => export::run(&args),
            Self::Twenty48(args) => arcade::twenty48(&args),
            Self::Breakout(args) => arcade::breakout(&args),
        }
    }
}

impl ForTinkerers {
    fn run(self) -> Result<(), CliError> {
        match self {
            Self::Generate(args) => generate::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Autoplay(args) => autoplay::run(&args),
            Self::Completions { shell } => completions(shell),
        }
    }
}

/// Runs the `minesweeper` program with this process's arguments.
///
/// The exit status is 0 for success, 1 for failure and 2 for wrong usage.
pub fn run() -> ExitCode {
    // Caught, a file size limit is a failed write like any other; uncaught, it kills the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let result = match usage::parse() {
        Ok(None) => play::interactive(Start::Menu),
        Ok(Some(Command::ForPlayers(command))) => command.run(),
        Ok(Some(Command::ForTinkerers(command))) => command.run(),
        Err(status) => return status,
    };
    result.map_or_else(CliError::report, |()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<(), CliError> {
    // The script goes through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(), "minesweeper", &mut script);
    let mut out = output::Output::new();
    out.write_all(&script)?;
    out.finish()
}
