//! How a command fails.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use super::output::notice;
use crate::formats::NoRace;
use crate::formats::text::in_words;
use crate::store::StoreError;
use crate::terminal::TerminalError;

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    #[error("cannot write the output: {}", in_words(.0))]
    Output(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    NoRace(#[from] NoRace),
    #[error(transparent)]
    Terminal(#[from] TerminalError),
}

impl CliError {
    /// A problem with `subject`, such as a file.
    pub fn about(subject: impl Display, problem: impl Display) -> Self {
        Self::Failed(format!("{subject}: {problem}"))
    }

    pub fn at(path: &Path, error: &io::Error) -> Self {
        Self::about(path.display(), in_words(error))
    }

    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        notice(&format!("error: {self}"));
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
