//! `convert`

use std::io::Write;
use std::path::PathBuf;

use super::CliError;
use super::format::Format;
use super::output::{Output, notice, stored};
use super::play::fresh_seed;
use super::source::BoardArg;
use crate::formats::Content;
use crate::store::{self, BoardHash, write_whole};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// What to write
    #[arg(long, value_name = "F", ignore_case = true)]
    format: Format,
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(
    Args {
        board,
        format,
        output,
    }: &Args,
) -> Result<(), CliError> {
    let content = board.read()?;
    let bytes = format.write(&content, 0)?;
    if let Some(path) = output.as_ref().filter(|path| path.as_os_str() != "-") {
        if board.comes_from(path) {
            return Err(CliError::about(
                path.display(),
                "this is the input, and is left as it is; give --output another name",
            ));
        }
        mark_as_seen(board, &content)?;
        write_whole(path, &bytes).map_err(|error| CliError::at(path, &error))?;
    } else {
        let mut out = Output::new();
        format.refuse_terminal(out.is_terminal)?;
        mark_as_seen(board, &content)?;
        if *format == Format::Text && out.is_terminal {
            out.layout(content.layout())
        } else {
            out.write_all(&bytes)
        }?;
        out.finish()?;
    }
    if let Some(start) = content.layout().starts().get(format.most_starts()) {
        notice(&format!(
            "The format has no room for the start cell {start}, so it is left out."
        ));
    }
    Ok(())
}

/// A game on the board then counts as one that was seen before. Only a daily board that is still to
/// be played is withheld if that cannot be stored.
fn mark_as_seen(board: &BoardArg, content: &Content) -> Result<(), CliError> {
    let seen = store::Write::Seen(BoardHash::of(content.layout()));
    let outcome = stored(|store| store.write_or_keep(seen, fresh_seed()));
    outcome.or_else(|error| match board.is_coming_daily(content.layout()) {
        true => Err(error),
        false => Ok(()),
    })
}
