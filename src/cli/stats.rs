//! `stats`

use std::io::Write;

use serde::Serialize;

use super::CliError;
use super::output::{Output, stored};
use crate::career::Stats;
use crate::sort::SortOn;
use crate::store::{Database, Finished, Table};
use crate::wording::stats_text;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    table: String,
    #[serde(flatten)]
    stats: &'a Stats,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let mut games = stored(|store| store.read(Database::games))?;
    games.retain(|game| !game.is_imported());
    let row_of = |game: &Finished| game.table.min(Table::Custom(0, 0, 0));
    games.sort_on(row_of);
    let today = jiff::Zoned::now().date();
    let rows = games.chunk_by(|a, b| row_of(a) == row_of(b));
    let rows = rows.map(|games| {
        (
            games[0].table,
            Stats::of(games, |game| game.flags.is_ranked(), today),
        )
    });
    let played = Vec::from_iter(rows.filter(|(_, stats)| !stats.is_empty()));
    let mut out = Output::new();
    if args.json {
        let rows = played.iter().map(|(table, stats)| Row {
            table: table.key_in_stats(),
            stats,
        });
        out.json(&Vec::from_iter(rows))?;
    } else if played.is_empty() {
        writeln!(out, "No games yet.")?;
    } else {
        for (index, (table, stats)) in played.iter().enumerate() {
            let title = match table {
                Table::Custom(..) => "Custom".to_owned(),
                _ => table.title(),
            };
            writeln!(out, "{}{title}", if index > 0 { "\n" } else { "" })?;
            for (label, value) in stats_text(stats) {
                writeln!(out, "  {label:13}{value}")?;
            }
        }
    }
    out.finish()
}
