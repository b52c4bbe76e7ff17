//! Whether a dig was logic or luck.

use crate::board::{Board, Cell, Move, Pos};
use crate::solver::{Analysis, Certainty, Chance, Tracker, analyse, sealed_set};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Proven,
    /// No cell could be proven safe, or no dig could ever have settled this one.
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

/// The chance of a mine that a guess took, and the lowest that it could have taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub odds: f64,
    pub best: f64,
    /// Whether no dig elsewhere could ever have told anything of the guess. Then only the cells
    /// that are sealed off with it count for `best`.
    pub is_sealed: bool,
}

impl Risk {
    /// This takes an analysis of the whole board. `None` if that is not exact.
    pub fn of(board: &Board, made: Move) -> Option<Self> {
        let position = board.position();
        let analysis = analyse(&position).ok().filter(Analysis::is_exact)?;
        let mut guessed = board.cells_dug_by(made);
        guessed.retain(|&cell| analysis.chance(cell) != Some(Chance::Safe));
        // Of the cells that a chord digs, one that explodes is the one to talk about.
        let rated = guessed
            .iter()
            .filter_map(|&cell| Some((board.layout().is_mine(cell), analysis.odds(cell)?)));
        let (_, odds) = rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        let lowest = analysis.odds(analysis.safest()?)?;
        // With no safe cell anywhere, every guess is forced and any cell could have been chosen.
        let sets = (lowest == 0.0).then(|| {
            guessed
                .iter()
                .map(|&cell| sealed_set(&position, &analysis, cell))
        });
        let sealed = sets.and_then(Iterator::collect::<Option<Vec<_>>>);
        let in_sets = sealed
            .iter()
            .flatten()
            .flatten()
            .filter_map(|&cell| analysis.odds(cell));
        Some(Self {
            odds,
            best: in_sets.reduce(f64::min).unwrap_or(lowest),
            is_sealed: sealed.is_some(),
        })
    }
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
