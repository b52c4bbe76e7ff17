//! `import`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::CliError;
use super::meter::Meter;
use super::output::{Output, kept};
use crate::career::{Import, ImportProgress};
use crate::wording::import_text::summary;

#[derive(clap::Args)]
pub struct Args {
    /// Replay files, and folders of any depth
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Only the games of this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Take these files' games out again
    #[arg(long)]
    remove: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), CliError> {
    for path in &args.paths {
        // A link that leads nowhere is only passed over, as it is in a folder.
        path.symlink_metadata()
            .map_err(|error| CliError::at(path, &error))?;
    }
    let import = Import {
        paths: args.paths,
        player: args.player.map(Into::into),
        removes: args.remove,
    };
    let imported = kept(|keeper| {
        let progress = Arc::new(ImportProgress::default());
        let shown = progress.clone();
        let _meter = Meter::following("files", move || shown.done_of_found());
        import.run(keeper, &progress)
    })?;
    let mut out = Output::new();
    if args.json {
        out.json(&imported)?;
    } else {
        writeln!(out, "{}", summary(&imported, args.remove).join("\n"))?;
        for skipped in &imported.skipped {
            writeln!(out, "  {}: {}", skipped.file, skipped.why)?;
        }
    }
    out.finish()
}
