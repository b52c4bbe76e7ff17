//! `scores`

use std::io::Write;

use jiff::civil::Date;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::CliError;
use super::output::{Output, stored};
use crate::formats::Name;
use crate::store::{ScoreValue, Store, Table};
use crate::ui::words::fit;
use crate::wording::score_text;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    table: String,
    rank: usize,
    name: &'a Name,
    #[serde(flatten)]
    value: ScoreValue,
    date: Date,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let scores = stored(Store::scores)?;
    let rows_of = |table| {
        (1..)
            .zip(scores.table(table))
            .map(move |(rank, score)| Row {
                table: table.to_string(),
                rank,
                name: &score.name,
                value: score.value,
                date: score.date,
            })
    };
    let rows: Vec<Row<'_>> = Table::with_scores().flat_map(rows_of).collect();
    let mut out = Output::new();
    if args.json {
        out.json(&rows)?;
    } else if rows.is_empty() {
        writeln!(out, "No scores yet.")?;
    } else {
        let name_width = rows
            .iter()
            .map(|row| row.name.as_str().width())
            .max()
            .unwrap_or(0);
        let filled = Table::with_scores().filter(|&table| !scores.table(table).is_empty());
        for (index, table) in filled.enumerate() {
            writeln!(
                out,
                "{}{}",
                if index > 0 { "\n" } else { "" },
                table.title()
            )?;
            for Row {
                rank,
                name,
                value,
                date,
                ..
            } in rows_of(table)
            {
                let name = fit(name.as_str(), name_width, "");
                writeln!(out, "{rank:>3}  {name}  {:>12}  {date}", score_text(value))?;
            }
        }
    }
    out.finish()
}
