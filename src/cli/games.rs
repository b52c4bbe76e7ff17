//! `games`

use std::io::{self, Write};

use jiff::civil::Date;
use serde::Serialize;

use super::CliError;
use super::output::{Output, stored};
use crate::board::Size;
use crate::round::GameId;
use crate::sort::SortOn;
use crate::store::{Database, End, Finished, Table};
use crate::ui::words::{or_dash, time};

/// The fields of `Row`, so that a file with no games has them too.
const CSV_HEADER: [&str; 13] = [
    "id",
    "date",
    "table",
    "player",
    "imported",
    "result",
    "ranked",
    "ms",
    "bbbv",
    "solved_bbbv",
    "clicks",
    "no_flags",
    "replay",
];

#[derive(clap::Args)]
pub struct Args {
    /// Only the games of one table, such as hard, easy-classic, daily or 20x10/30; custom is all of the last kind
    #[arg(long, value_name = "T", value_parser = key)]
    table: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Serialize)]
struct Row {
    id: GameId,
    date: Option<Date>,
    table: String,
    player: Option<String>,
    imported: bool,
    result: End,
    ranked: bool,
    ms: u64,
    bbbv: u32,
    solved_bbbv: Option<u32>,
    clicks: u32,
    no_flags: Option<bool>,
    replay: bool,
}

impl From<&Finished> for Row {
    fn from(game: &Finished) -> Self {
        Self {
            id: game.id,
            date: game.date,
            table: game.table.to_string(),
            player: game.player.as_ref().map(ToString::to_string),
            imported: game.is_imported(),
            result: game.end,
            ranked: game.flags.is_ranked(),
            ms: game.ms,
            bbbv: game.bbbv,
            solved_bbbv: game.solved_bbbv,
            clicks: game.clicks,
            no_flags: game.no_flags,
            replay: game.has_replay(),
        }
    }
}

fn key(typed: &str) -> Result<String, String> {
    match typed.trim().eq_ignore_ascii_case(Table::ALL_CUSTOM) {
        true => Ok(Table::ALL_CUSTOM.to_owned()),
        false => table(typed).map(String::from),
    }
}

/// A table as it is typed, with any of the names that its size has.
pub fn table(typed: &str) -> Result<Table, String> {
    let typed = typed.trim().to_lowercase();
    let (size, mode) = typed.split_at(typed.find('-').unwrap_or(typed.len()));
    let table = match size.parse::<Size>() {
        Ok(parsed) if size.starts_with(char::is_numeric) => {
            let grid = parsed.grid();
            mode.is_empty()
                .then(|| Table::Custom(grid.width(), grid.height(), parsed.mines()))
        }
        Ok(parsed) => (parsed.preset())
            .and_then(|preset| Table::with_key(&(preset.title().to_lowercase() + mode))),
        Err(_) => (typed == "daily").then_some(Table::Daily),
    };
    table.ok_or_else(|| {
        "a table is easy, medium, hard or evil, each also with -gentle, -tricky, -fiendish, -classic or -no-luck; daily; or WxH/M".to_owned()
    })
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let mut games = stored(|store| store.read(Database::games))?;
    let is_at = |game: &Finished, key: &String| {
        [game.table.to_string(), game.table.key_in_stats()].contains(key)
    };
    games.retain(|game| {
        !game.is_deleted() && args.table.as_ref().is_none_or(|key| is_at(game, key))
    });
    games.sort_on(|game| game.date);
    games.reverse();
    let mut out = Output::new();
    if args.json {
        out.json(&Vec::from_iter(games.iter().map(Row::from)))?;
    } else if args.csv {
        out.write_all(&csv(&games).map_err(io::Error::from)?)?;
    } else if games.is_empty() {
        let place = args
            .table
            .as_ref()
            .map_or(String::new(), |table| format!(" at {table}"));
        writeln!(out, "No games{place} yet.")?;
    } else {
        write_text(&mut out, &games)?;
    }
    out.finish()
}

fn csv(games: &[Finished]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    writer.write_record(CSV_HEADER)?;
    for mut row in games.iter().map(Row::from) {
        // A spreadsheet would run it as a formula.
        if let Some(name) = row
            .player
            .as_mut()
            .filter(|name| name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']))
        {
            name.insert(0, '\'');
        }
        writer.serialize(row)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

fn write_text(out: &mut Output, games: &[Finished]) -> io::Result<()> {
    let mut line = |[id, date, table, result, time, bbbv, speed, player]: [&str; 8]| {
        writeln!(
            out,
            "{id:16}  {date:10}  {table:15}  {result:10}  {time:>12}  {bbbv:>5}  {speed:>5}  {player}"
        )
    };
    line([
        "ID", "Date", "Table", "Result", "Time", "3BV", "3BV/s", "Player",
    ])?;
    for game in games {
        line([
            &game.id.to_string(),
            &or_dash(game.date, |date| date.to_string()),
            &game.table.to_string(),
            game.end.title(),
            &time(game.ms),
            &game.bbbv.to_string(),
            &or_dash(game.speed(), |speed| format!("{speed:.2}")),
            game.player.as_ref().map_or("-", |name| name.as_str()),
        ])?;
    }
    Ok(())
}
