//! Whether a dig was logic or luck.

use crate::board::{Board, Move, Pos, Record};
use crate::solver::{Analysis, Chance, analyse, is_cancelled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Proven,
    /// Nothing was certain. `best` is the lowest chance of a mine that was on offer.
    ForcedGuess {
        odds: f64,
        best: f64,
    },
    /// Another cell could be proven safe.
    NeedlessGuess {
        odds: f64,
    },
    CertainMine(Pos),
    /// The position was too tangled to tell.
    Unclear,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess { .. } | Self::CertainMine(_))
    }
}

/// The verdict on making `made` on `board`; `None` if it digs nothing.
pub fn judge(board: &Board, made: Move) -> Option<Verdict> {
    judge_with(board, made, &mut None)
}

/// The verdict on each move of a game. The dig that opens a board is not judged, since it is
/// safe by the rules and not by any proof.
pub fn judge_all(record: &Record) -> impl Iterator<Item = Option<Verdict>> {
    let (mut board, mut last_analysis) = (record.board_before(0), None);
    let verdict = move |made: Move| {
        let opens = board.dug_cells() == 0 && !board.layout().is_mine(made.pos());
        let verdict = if opens {
            None
        } else {
            judge_with(&board, made, &mut last_analysis)
        };
        board.play(made);
        verdict
    };
    record
        .moves
        .iter()
        .map(|timed| timed.made)
        .take_while(|_| !is_cancelled())
        .map(verdict)
}

fn judge_with(board: &Board, made: Move, last_analysis: &mut Option<Analysis>) -> Option<Verdict> {
    let cells = board.cells_dug_by(made);
    if cells.is_empty() {
        return None;
    }
    // What was proven earlier still is, which spares most moves an analysis of their own.
    if let Some(earlier) = last_analysis
        && cells
            .iter()
            .all(|&cell| earlier.chance(cell) == Some(Chance::Safe))
    {
        return Some(Verdict::Proven);
    }
    let analysis = last_analysis.insert(analyse(&board.position()).ok()?);
    // Of the cells that a chord digs, one that explodes is the one to talk about.
    let rated = cells
        .into_iter()
        .filter_map(|cell| Some((board.layout().is_mine(cell), analysis.odds(cell)?, cell)));
    let (.., cell) = rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    let safest = analysis.safest().unwrap_or(cell);
    Some(match (analysis.chance(cell)?, analysis.chance(safest)?) {
        (Chance::Safe, _) => Verdict::Proven,
        (Chance::Mine, _) => Verdict::CertainMine(cell),
        _ if !analysis.is_exact() => Verdict::Unclear,
        (Chance::Unproven(odds), Chance::Safe) => Verdict::NeedlessGuess { odds },
        (Chance::Unproven(odds), best) => Verdict::ForcedGuess {
            odds,
            best: best.of_mine(),
        },
    })
}
