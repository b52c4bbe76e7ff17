//! `scores`

use std::io::Write;

use jiff::civil::Date;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::CliError;
use super::output::{Output, stored};
use crate::formats::Name;
use crate::game::wording;
use crate::store::{Feat, Store, Table};
use crate::ui::words::fit;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    table: Table,
    rank: usize,
    name: &'a Name,
    #[serde(flatten)]
    feat: Feat,
    date: Date,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let scores = stored(Store::scores)?;
    let rows_of = |table| {
        (1..)
            .zip(scores.table(table))
            .map(move |(rank, score)| Row {
                table,
                rank,
                name: &score.name,
                feat: score.feat,
                date: score.date,
            })
    };
    let rows: Vec<Row<'_>> = Table::all().flat_map(rows_of).collect();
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
        for (index, row) in rows.iter().enumerate() {
            if row.rank == 1 {
                writeln!(
                    out,
                    "{}{}",
                    if index > 0 { "\n" } else { "" },
                    row.table.title()
                )?;
            }
            writeln!(
                out,
                "{:>3}  {}  {:>12}  {}",
                row.rank,
                fit(row.name.as_str(), name_width, ""),
                wording::feat(row.table, row.feat),
                row.date
            )?;
        }
    }
    out.finish()
}
