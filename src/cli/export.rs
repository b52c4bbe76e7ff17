//! `export`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::CliError;
use super::meter::Meter;
use super::output::{Output, notice, stored};
use crate::formats::json;
use crate::store::{Database, Finished, KeptGame, Store};
use crate::ui::words::count;

#[derive(clap::Args)]
pub struct Args {
    /// It is made if it is not there. Each game becomes DATE-ID.json in it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: &Args) -> Result<(), CliError> {
    stored(|store| Ok(export_all(store, folder)))?
}

fn export_all(store: &mut Store, folder: &Path) -> Result<(), CliError> {
    let (games, results_only): (Vec<_>, Vec<_>) = store
        .read(Database::games)?
        .into_iter()
        .partition(Finished::has_replay);
    std::fs::create_dir_all(folder).map_err(|error| CliError::at(folder, &error))?;
    let (meter, mut unread) = (Meter::of(games.len() as u64, "games"), Vec::new());
    for game in &games {
        // One game that is damaged must not keep the others in.
        match store
            .read(|database| database.replay(KeptGame::Id(game.id)))
            .flatten()
        {
            Ok(replay) => {
                let date = game
                    .date
                    .map_or("undated".to_owned(), |date| date.to_string());
                let path = folder.join(format!("{date}-{}.json", game.id));
                let text = json::write_replay(&replay).map_err(io::Error::from)?;
                std::fs::write(&path, text).map_err(|error| CliError::at(&path, &error))?;
            }
            Err(error) => unread.push(format!("game:{}: {error}", game.id)),
        }
        meter.step();
    }
    drop(meter);
    let games_text = |games: usize| count(games as u64, "game", "games");
    if !results_only.is_empty() {
        notice(&format!(
            "Left out: {} of which only the result is kept.",
            games_text(results_only.len())
        ));
    }
    let mut out = Output::new();
    writeln!(out, "Exported {}.", games_text(games.len() - unread.len()))?;
    out.finish()?;
    match unread.is_empty() {
        true => Ok(()),
        false => Err(CliError::Failed(unread.join("; "))),
    }
}
