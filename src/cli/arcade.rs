//! `2048` and `breakout`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::play::interactive;
use super::{CliError, source};
use crate::arcade::breakout::Level;
use crate::arcade::twenty48::SIDES;
use crate::formats::text::decode;
use crate::game::{Start, level_text};

#[derive(clap::Args)]
pub struct Twenty48Args {
    /// Tiles along each side, 3 to 8
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(*SIDES.start() as i64..=*SIDES.end() as i64))]
    size: u8,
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
        side: args.size.into(),
        timed: args.timed,
    })
}

pub fn breakout(args: &BreakoutArgs) -> Result<(), CliError> {
    interactive(Start::Breakout(
        args.levels.as_deref().map(levels).transpose()?,
    ))
}

fn levels(folder: &Path) -> Result<Vec<Level>, CliError> {
    let problem = |problem: &dyn std::fmt::Display| CliError::about(folder.display(), problem);
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).map_err(|error| problem(&error))? {
        let entry = entry.map_err(|error| problem(&error))?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let number = name.strip_prefix("level").and_then(|rest| {
            rest.strip_suffix(".txt")?
                .trim_matches([' ', '_', '-'])
                .parse::<u32>()
                .ok()
        });
        if let Some(number) = number
            && files.insert(number, entry.path()).is_some()
        {
            return Err(problem(&format!("two files are level {number}; keep one")));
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
