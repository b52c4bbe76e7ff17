//! `progress`

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::meter::working;
use super::output::{Output, stored};
use super::{CliError, games};
use crate::career::{
    Baseline, BestImprovement, Comparison, History, Stretch, TimeParts, most_played,
};
use crate::store::{Database, StoreError, Table};
use crate::ui::words::{count, or_dash, time};
use crate::wording::progress_text::figures;
use crate::wording::progress_text::{advice, change, change_rows};

#[derive(clap::Args)]
pub struct Args {
    /// Such as hard, hard-classic, daily or 20x10/30 [default: the one with most games]
    #[arg(value_parser = games::table)]
    table: Option<Table>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    table: Option<String>,
    games: usize,
    best_by_bbbv: &'a BTreeMap<u32, u64>,
    months: Vec<MonthReport>,
    now: Option<PeriodReport>,
    earlier: Option<PeriodReport>,
    change: Option<TimeParts>,
    sentences: Vec<String>,
}

#[derive(Serialize)]
struct MonthReport {
    month: String,
    games: u32,
    wins: u32,
    median_ms: Option<u64>,
    best_ms: Option<u64>,
}

#[derive(Serialize)]
struct PeriodReport {
    wins: usize,
    ms: u64,
    bbbv: f64,
    clicks_per_second: f64,
    efficiency: f64,
}

impl From<&Stretch> for PeriodReport {
    fn from(Stretch { wins, typical }: &Stretch) -> Self {
        Self {
            wins: wins.len(),
            ms: typical.ms,
            bbbv: typical.bbbv,
            clicks_per_second: typical.clicks_per_second(),
            efficiency: typical.efficiency(),
        }
    }
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let (table, history, comparison, best) = stored(|store| {
        let games = store.read(Database::games)?;
        let table = args.table.or_else(|| most_played(&games));
        let games = games.iter().filter(|game| Some(game.table) == table);
        let history = History::of(games, jiff::Zoned::now().date());
        let comparison = Comparison::of(&history.wins, Baseline::default());
        let best = working("Reviewing", || {
            BestImprovement::of(comparison.as_ref()?, store)
        });
        Ok::<_, StoreError>((table, history, comparison, best))
    })?;

    let report = Report {
        table: table.map(|table| table.to_string()),
        games: history.games,
        best_by_bbbv: &history.bests,
        months: Vec::from_iter(history.months.iter().map(|(first_day, month)| MonthReport {
            month: first_day.strftime("%Y-%m").to_string(),
            games: month.games,
            wins: month.wins,
            median_ms: month.median_ms(),
            best_ms: month.best_ms(),
        })),
        now: comparison.as_ref().map(|it| (&it.now).into()),
        earlier: comparison
            .as_ref()
            .and_then(|it| it.earlier.as_ref())
            .map(|(_, it)| it.into()),
        change: comparison.as_ref().and_then(Comparison::parts),
        sentences: [change(&history, comparison.as_ref())]
            .into_iter()
            .chain(best.as_ref().map(advice))
            .collect(),
    };
    let mut out = Output::new();
    match table.filter(|_| history.games > 0) {
        _ if args.json => out.json(&report)?,
        Some(table) => write_text(&mut out, table, &history, comparison.as_ref(), &report)?,
        None => writeln!(out, "No games yet.")?,
    }
    out.finish()
}

fn write_text(
    out: &mut Output,
    table: Table,
    history: &History,
    comparison: Option<&Comparison>,
    report: &Report<'_>,
) -> io::Result<()> {
    writeln!(
        out,
        "{}, {}",
        table.title(),
        count(history.games as u64, "game", "games")
    )?;
    for (label, value) in figures(history) {
        writeln!(out, "  {label:13}{value}")?;
    }
    for (nth, sentence) in report.sentences.iter().enumerate() {
        writeln!(out, "\n{}", textwrap::fill(sentence, 78))?;
        for row in comparison
            .filter(|_| nth == 0)
            .into_iter()
            .flat_map(change_rows)
        {
            writeln!(out, "  {}", row.text())?;
        }
    }
    if !report.months.is_empty() {
        writeln!(out, "\nMonth    Games  Wins    Median      Best")?;
    }
    for MonthReport {
        month,
        games,
        wins,
        median_ms,
        best_ms,
    } in &report.months
    {
        let [median, best] = [median_ms, best_ms].map(|ms| or_dash(*ms, time));
        writeln!(out, "{month}{games:>7}{wins:>6}{median:>10}{best:>10}")?;
    }
    Ok(())
}
