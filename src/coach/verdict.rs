//! Whether a dig was logic or luck.

use super::autoplay::dig_all_that_is_proven;
use crate::board::{Board, Cell, Move, Pos};
use crate::solver::{Certainty, Chance, Tracker, analyse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Proven,
    /// Nothing was certain, or no dig could ever have settled it.
    ForcedGuess,
    /// Another cell could be proven safe.
    NeedlessGuess,
    CertainMine(Pos),
    /// The position was too tangled to tell.
    Unclear,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess | Self::CertainMine(_))
    }

    pub fn is_guess(self) -> bool {
        matches!(self, Self::ForcedGuess | Self::NeedlessGuess)
    }

    /// The verdict's name in JSON output, which never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::CertainMine(_) => "certain-mine",
            Self::Unclear => "unclear",
        }
    }
}

/// The chance of a mine that a guess took, and the lowest that was on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub odds: f64,
    pub best: f64,
}

impl Risk {
    /// This takes an analysis of the whole board. `None` if that is not exact.
    pub fn of(board: &Board, made: Move) -> Option<Self> {
        let analysis = analyse(&board.position()).ok()?;
        // Of the cells that a chord digs, one that explodes is the one to talk about.
        let rated = board
            .cells_dug_by(made)
            .into_iter()
            .filter_map(|cell| Some((board.layout().is_mine(cell), analysis.odds(cell)?)));
        let (_, odds) = rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        let best = analysis.odds(analysis.safest()?)?;
        analysis.is_exact().then_some(Self { odds, best })
    }
}

/// Whether logic would have settled the cells that `made` digs, had the player dug only what was
/// proven. If not, some guess would have been forced later.
pub(super) fn logic_would_settle(board: &Board, made: Move) -> bool {
    settles(
        Board::new(board.layout_from_here()),
        &board.cells_dug_by(made),
    )
}

/// Whether it would have, once every safe cell was dug that is not close to them.
pub(super) fn any_dig_would_settle(board: &Board, made: Move) -> bool {
    const CLOSE: usize = 2;
    let (mut later, cells) = (
        Board::new(board.layout_from_here()),
        board.cells_dug_by(made),
    );
    for pos in board.grid().cells() {
        if !board.layout().is_mine(pos) && cells.iter().all(|cell| cell.steps_to(pos) > CLOSE) {
            later.play(Move::Dig(pos));
        }
    }
    settles(later, &cells)
}

fn settles(mut board: Board, cells: &[Pos]) -> bool {
    let Some((_, analysis)) = dig_all_that_is_proven(&mut board) else {
        return true;
    };
    !cells
        .iter()
        .any(|&cell| matches!(analysis.chance(cell), Some(Chance::Unproven(_))))
}

/// The verdict on making `made` on `board`; `None` if it digs nothing.
pub fn judge(board: &Board, made: Move) -> Option<Verdict> {
    Judge::new(board.clone()).verdict(made)
}

/// Follows a game, and keeps what it has proven from one move to the next.
pub(super) struct Judge {
    pub board: Board,
    pub tracker: Tracker,
}

impl Judge {
    pub fn new(board: Board) -> Self {
        Self {
            tracker: Tracker::new(&board.position()),
            board,
        }
    }

    /// The dig that opens a board is not judged, since nothing could be known, and nor is a move
    /// after the end.
    pub fn verdict_in_game(&mut self, made: Move) -> Option<Verdict> {
        let is_under_way = self.board.dug_cells() > 0 && self.board.outcome().is_none();
        is_under_way.then(|| self.verdict(made))?
    }

    /// Returns the cells that the move has changed.
    pub fn play(&mut self, made: Move) -> Vec<Pos> {
        let mut changed = Vec::new();
        self.board.play_and_tell(made, &mut |pos| changed.push(pos));
        for &pos in &changed {
            if let Cell::Dug(number) = self.board.cell(pos) {
                self.tracker.open(pos, number);
            }
        }
        changed
    }

    fn verdict(&mut self, made: Move) -> Option<Verdict> {
        let (mut is_unclear, mut is_guess) = (false, false);
        let cells = self.board.cells_dug_by(made);
        for &cell in &cells {
            match self.tracker.certainty(cell) {
                Certainty::Mine => return Some(Verdict::CertainMine(cell)),
                Certainty::Unclear => is_unclear = true,
                Certainty::Unproven => is_guess = true,
                Certainty::Safe => {}
            }
        }
        if is_unclear {
            Some(Verdict::Unclear)
        } else if is_guess {
            Some(match self.tracker.has_safe_cell() {
                Some(true) => Verdict::NeedlessGuess,
                Some(false) => Verdict::ForcedGuess,
                None => Verdict::Unclear,
            })
        } else {
            (!cells.is_empty()).then_some(Verdict::Proven)
        }
    }
}
