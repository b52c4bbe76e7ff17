//! `export`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::CliError;
use super::meter::Meter;
use super::output::{Output, notice, stored};
use crate::formats::json;
use crate::store::{Database, KeptGame, Store, write_whole};
use crate::ui::words::count;

#[derive(clap::Args)]
pub struct Args {
    /// It is made if it is not there. It gets DATE-ID.json for each game, and export.sqlite
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: &Args) -> Result<(), CliError> {
    stored(|store| export_all(store, folder))
}

fn export_all(store: &Store, folder: &Path) -> Result<(), CliError> {
    let mut games = store.read(Database::games)?;
    games.retain(|game| !game.is_deleted());
    std::fs::create_dir_all(folder).map_err(|error| CliError::at(folder, &error))?;
    let (meter, mut replays) = (Meter::of(games.len() as u64, "games"), 0);
    for game in &games {
        // A recovery on the way may find that only its result is left.
        if let Ok(replay) = store.read(|database| database.replay(KeptGame::Id(game.id)))? {
            let date = game
                .date
                .map_or("undated".to_owned(), |date| date.to_string());
            let path = folder.join(format!("{date}-{}.json", game.id));
            let text = json::write_replay(&replay).map_err(io::Error::from)?;
            // To replace a file takes a sync of the disk, which is long for thousands of files.
            if std::fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
                write_whole(&path, text.as_bytes()).map_err(|error| CliError::at(&path, &error))?;
            }
            replays += 1;
        }
        meter.step();
    }
    drop(meter);
    store.copy_to(&folder.join("export.sqlite"))?;
    let games_text = |games: usize| count(games as u64, "game", "games");
    if replays < games.len() {
        let results = games_text(games.len() - replays);
        notice(&format!(
            "Only in export.sqlite: {results} of which no moves are kept."
        ));
    }
    let mut out = Output::new();
    writeln!(out, "Exported {}.", games_text(games.len()))?;
    out.finish()
}
