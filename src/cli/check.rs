//! `check`

use std::io::Write;

use serde::Serialize;

use super::CliError;
use super::meter::working;
use super::output::Output;
use super::source::BoardArg;
use crate::board::{Metrics, Mode, Move, Outcome, Pos};
use crate::formats::{Content, Name};
use crate::placer::{Fairness, Grade, check, grade};
use crate::ui::words::time;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// Start here, counted from 0 at the top left, in place of the board's own start
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,
    /// Also find par: the fewest clicks that we can find, with flags and chords
    #[arg(long)]
    par: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    width: u16,
    height: u16,
    mines: u32,
    bbbv: u32,
    openings: u32,
    islands: u32,
    no_guess: Option<bool>,
    exact: bool,
    logic: Option<Grade>,
    #[serde(flatten)]
    par: Option<Par>,
    #[serde(flatten)]
    game: Option<Game>,
}

/// What `--par` adds.
#[derive(Serialize)]
struct Par {
    #[serde(rename = "par")]
    clicks: usize,
    /// `None` for a daily board that is still to be played.
    #[serde(rename = "par_moves")]
    moves: Option<Vec<Move>>,
}

/// What a replay adds.
#[derive(Serialize)]
struct Game {
    player: Name,
    won: bool,
    finished: bool,
    seconds: f64,
    #[serde(skip)]
    ms: u64,
}

pub fn run(args: &Args) -> Result<(), CliError> {
    let content = args.board.read()?;
    let mut layout = content.layout().clone();
    let is_secret = args.board.is_coming_daily(&layout);
    let game = match content {
        Content::Board(_) | Content::Race(_) => None,
        Content::Replay(replay) => {
            let outcome = replay.record.final_board().outcome();
            Some(Game {
                player: replay.player,
                won: outcome == Some(Outcome::Won),
                finished: outcome.is_some(),
                seconds: replay.ms as f64 / 1000.0,
                ms: replay.ms,
            })
        }
    };
    if let Some(start) = args.start {
        // Its error would tell the mines, one by one.
        if is_secret {
            return Err(CliError::Usage(
                "--start does not go with a daily board until its day is over".to_owned(),
            ));
        }
        layout = layout
            .with_starts([start])
            .map_err(|error| CliError::about("--start", error))?;
    }
    let fairness = working("Checking", || check(&layout));
    let logic = match fairness {
        Fairness::NoGuess => working("Grading", || grade(&layout)),
        _ => None,
    };
    let (no_guess, verdict) = match fairness {
        Fairness::NoGuess => (Some(true), "yes"),
        Fairness::NeedsGuess => (Some(false), "no, it needs a guess"),
        Fairness::NoStart => (
            None,
            "unknown without a start cell; give one with --start X,Y",
        ),
        Fairness::Undecided => (None, "unknown, since the board is too tangled to decide"),
    };
    let par = args.par.then(|| {
        let moves = working("Finding par", || layout.par());
        Par {
            clicks: moves.len(),
            moves: (!is_secret).then_some(moves),
        }
    });
    let Metrics {
        bbbv,
        openings,
        islands,
    } = layout.metrics();
    let (width, height, mines) = (
        layout.grid().width(),
        layout.grid().height(),
        layout.mine_count(),
    );
    let mut out = Output::new();
    if args.json {
        out.json(&Report {
            width,
            height,
            mines,
            bbbv,
            openings,
            islands,
            no_guess,
            exact: fairness != Fairness::Undecided,
            logic,
            par,
            game,
        })?;
    } else {
        match is_secret {
            true => writeln!(
                out,
                "The mines of a daily board are shown once its day is over."
            ),
            false => out.layout(&layout),
        }?;
        writeln!(
            out,
            "\nSize      {}\n3BV       {bbbv}\nOpenings  {openings}\nIslands   {islands}\nNo-guess  {verdict}",
            layout.size()
        )?;
        if fairness == Fairness::NoGuess {
            writeln!(out, "Logic     {}", logic_in_words(logic))?;
        }
        if let Some(par) = par {
            writeln!(out, "Par       {}", par.clicks)?;
        }
        if let Some(Game {
            player,
            won,
            finished,
            ms,
            ..
        }) = game
        {
            let result = match (won, finished) {
                (true, _) => "won",
                (false, true) => "lost",
                (false, false) => "unfinished",
            };
            writeln!(
                out,
                "Player    {player}\nResult    {result} after {}",
                time(ms)
            )?;
        }
    }
    out.finish()
}

fn logic_in_words(logic: Option<Grade>) -> String {
    let Some(grade) = logic else {
        return "unknown, since the board is too tangled to grade".to_owned();
    };
    match Mode::LEVELS.into_iter().find(|&level| grade.meets(level)) {
        Some(level) => format!("{grade} ({})", level.name()),
        None => grade.to_string(),
    }
}
