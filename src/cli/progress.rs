//! `progress`

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::meter::working;
use super::output::{Output, stored};
use super::{CliError, games};
use crate::career::{Comparison, History, Typical, most_played};
use crate::coach::Part;
use crate::store::{Database, StoreError, Table};
use crate::ui::words::{count, or_dash, seconds, time};
use crate::wording::progress_text::{figures, part_title, sentences};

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
    parts: BTreeMap<Part, u64>,
}

impl From<&Typical> for PeriodReport {
    fn from(period: &Typical) -> Self {
        Self {
            wins: period.wins,
            ms: period.ms() as u64,
            parts: Part::ALL
                .map(|part| (part, period.ms_of(part) as u64))
                .into(),
        }
    }
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let (table, history, comparison) = stored(|store| {
        let games = store.read(Database::games)?;
        let table = args.table.or_else(|| most_played(&games));
        let games = games.iter().filter(|game| Some(game.table) == table);
        let history = History::of(games, jiff::Zoned::now().date());
        let comparison = working("Reviewing", || Comparison::of(&history.wins, store));
        Ok::<_, StoreError>((table, history, comparison))
    })?;
    let told = sentences(&history, comparison.as_ref()).into_iter();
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
            .map(Into::into),
        sentences: told.map(|it| it.text).collect(),
    };
    let mut out = Output::new();
    match table.filter(|_| history.games > 0) {
        _ if args.json => out.json(&report)?,
        Some(table) => write_text(&mut out, table, &history, &report)?,
        None => writeln!(out, "No games yet.")?,
    }
    out.finish()
}

fn write_text(
    out: &mut Output,
    table: Table,
    history: &History,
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
    for sentence in &report.sentences {
        writeln!(out, "\n{}", textwrap::fill(sentence, 78))?;
    }
    if let Some(now) = &report.now {
        writeln!(out, "\n{:18}{:>9}{:>9}", "A typical win", "Earlier", "Now")?;
        for part in Part::ALL {
            let shown = |period: &PeriodReport| seconds(period.parts[&part]);
            let earlier = or_dash(report.earlier.as_ref(), shown);
            writeln!(
                out,
                "  {:16}{earlier:>9}{:>9}",
                part_title(part),
                shown(now)
            )?;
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
