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

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::game::Start;
use error::CliError;

const EXAMPLES: &str = "\
Examples:
  minesweeper                      the main menu
  minesweeper play hard            straight to a board
  minesweeper play 40x20/150       a board of any size
  minesweeper play daily           today's board, the same for everyone
  minesweeper replay game.avf      watch a replay
  minesweeper review game:last     the report on your last game
  minesweeper import ~/replays     add your games from other programs
  minesweeper generate hard | minesweeper check -
  minesweeper solve position.mine  certain cells and odds

Set MINESWEEPER_HOME to keep all of the game's files in one folder.";

/// Minesweeper for the terminal, with boards that never need a guess.
#[derive(Parser)]
#[command(name = "minesweeper", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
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
    /// Print the high scores
    Scores(scores::Args),
    /// Print the statistics
    Stats(stats::Args),
    /// List every kept game, the latest first
    Games(games::Args),
    /// Write every kept game into a folder, as replay JSON
    Export(export::Args),
    /// Add the replays in files and folders to your games, or take them out again
    Import(import::Args),
    /// Print how you have changed, and what is worth most next
    Progress(progress::Args),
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
    /// Watch a replay, with a verdict on each move
    Replay {
        /// A replay file, game:ID or game:last
        file: std::path::PathBuf,
    },
    /// Print the report on a replay: its figures, where its time went and what to work on
    Review(review::Args),
    /// Go straight to 2048
    #[command(name = "2048")]
    Twenty48(arcade::Twenty48Args),
    /// Go straight to Breakout
    Breakout(arcade::BreakoutArgs),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `minesweeper` program with this process's arguments.
///
/// The exit status is 0 for success, 1 for failure and 2 for wrong usage.
pub fn run() -> ExitCode {
    // Caught, a file size limit is a failed write like any other; uncaught, it kills the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let result = match Cli::parse().command {
        None => play::interactive(Start::Menu),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Resume) => play::resume(),
        Some(Command::Race { words }) => play::race(words),
        Some(Command::Scores(args)) => scores::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Games(args)) => games::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Progress(args)) => progress::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Autoplay(args)) => autoplay::run(&args),
        Some(Command::Twenty48(args)) => arcade::twenty48(&args),
        Some(Command::Breakout(args)) => arcade::breakout(&args),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Replay { file }) => play::replay(&file),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
    };
    result.map_or_else(CliError::report, |()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<(), CliError> {
    // By way of a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minesweeper", &mut script);
    let mut out = output::Output::new();
    out.write_all(&script)?;
    out.finish()
}
