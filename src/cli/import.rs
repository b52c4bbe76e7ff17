//! `import`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::CliError;
use super::meter::Meter;
use super::output::{Output, stored};
use crate::career::{Import, ImportProgress, Survey};
use crate::wording::import_text::summary;

#[derive(clap::Args)]
pub struct Args {
    /// Replay files, a data folder, a games.sqlite or an export, or folders that hold them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Take the replays of this player [default: the one with most games]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Merge a data folder as your own, though it shares no game or name with yours
    #[arg(long, conflicts_with = "remove")]
    mine: bool,
    /// Take out again what these files brought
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
        is_mine: args.mine,
        player: args.player.map(Into::into),
        removes: args.remove,
    };
    let imported = stored(|store| {
        let progress = Arc::new(ImportProgress::default());
        let shown = progress.clone();
        let _meter = Meter::following("files", move || shown.done_of_found());
        let survey = Survey::of(args.paths, store, &progress)?;
        import.run(&survey, store, &progress)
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
