//! `stats`

use std::io::Write;

use serde::Serialize;

use super::CliError;
use super::output::{Output, stored};
use crate::career::{Category, Stats};
use crate::store::Database;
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
    let history = stored(|store| store.read(Database::games))?;
    let today = jiff::Zoned::now().date();
    let all = Category::all().map(|category| (category, category.stats(&history, today)));
    let played: Vec<(Category, Stats)> = all.filter(|(_, stats)| !stats.is_empty()).collect();
    let mut out = Output::new();
    if args.json {
        out.json(
            &played
                .iter()
                .map(|(category, stats)| Row {
                    table: category.key(),
                    stats,
                })
                .collect::<Vec<_>>(),
        )?;
    } else if played.is_empty() {
        writeln!(out, "No games yet.")?;
    } else {
        for (index, (category, stats)) in played.iter().enumerate() {
            writeln!(
                out,
                "{}{}",
                if index > 0 { "\n" } else { "" },
                category.title()
            )?;
            for (label, value) in stats_text(stats) {
                writeln!(out, "  {label:13}{value}")?;
            }
        }
    }
    out.finish()
}
