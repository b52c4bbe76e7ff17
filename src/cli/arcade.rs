//! `2048` and `breakout`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::output::notice;
use super::play::interactive;
use super::usage::number;
use super::{CliError, source};
use crate::arcade::breakout::Level;
use crate::arcade::twenty48::SIDES;
use crate::formats::text::decode;
use crate::game::{Start, level_text};
use crate::sort::SortOn;

#[derive(clap::Args)]
pub struct Twenty48Args {
    /// Tiles along each side, 3 to 8
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = number(SIDES))]
    size: usize,
    /// Race to the 2048 tile
    #[arg(long)]
    timed: bool,
}

#[derive(clap::Args)]
pub struct BreakoutArgs {
    /// Play Level1.txt, Level2.txt and so on from this folder, unranked
    #[arg(long, value_name = "DIR")]
    levels: Option<PathBuf>,
}

pub fn twenty48(args: &Twenty48Args) -> Result<(), CliError> {
    interactive(Start::Twenty48 {
        side: args.size,
        timed: args.timed,
    })
}

pub fn breakout(args: &BreakoutArgs) -> Result<(), CliError> {
    interactive(Start::Breakout(
        args.levels.as_deref().map(levels).transpose()?,
    ))
}

/// The 3 of `level3.txt`. Windows hides extensions, so people leave `.txt` out or type it twice.
fn level_number(lowercase_name: &str) -> Option<u32> {
    lowercase_name
        .strip_prefix("level")?
        .trim_end_matches(".txt")
        .trim_matches([' ', '_', '-'])
        .parse()
        .ok()
}

fn could_be_level(lowercase_name: &str) -> bool {
    !lowercase_name.starts_with('.')
        && (lowercase_name.contains("level")
            || lowercase_name.contains(".txt")
            || lowercase_name.contains(|character: char| character.is_ascii_digit()))
}

fn levels(folder: &Path) -> Result<Vec<Level>, CliError> {
    let problem = |problem: &dyn std::fmt::Display| CliError::about(folder.display(), problem);
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder).map_err(|error| CliError::at(folder, &error))? {
        paths.push(entry.map_err(|error| CliError::at(folder, &error))?.path());
    }
    paths.sort_on(Clone::clone);
    let mut files = BTreeMap::new();
    for path in paths.iter().filter(|path| !path.is_dir()) {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if let Some(number) = level_number(&name) {
            if let Some(other) = files.insert(number, path) {
                return Err(problem(&format!(
                    "two files are level {number}, {} and {}; keep one",
                    other.display(),
                    path.display()
                )));
            }
        } else if could_be_level(&name) {
            notice(&format!(
                "{} is left out: levels are named Level1.txt, Level2.txt and so on.",
                path.display()
            ));
        }
    }
    if files.is_empty() {
        return Err(problem(&"there is no Level1.txt"));
    }
    files
        .values()
        .map(|path| {
            level_text::read(&decode(&source::bytes(path)?))
                .map_err(|error| CliError::about(path.display(), error))
        })
        .collect()
}
