//! The auto-player, which measures the coach's advice by following it.

use std::sync::Mutex;

use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::Advice;
use crate::board::{Board, BoardError, Cell, Layout, Move, Outcome, Pos, Position, Size};
use crate::placer::{FirstDig, Placer, Random};
use crate::solver::{Analysis, Digger, Frame, Knowledge, Spot, analyse, best_move};

/// Game `number` of the series that `seed` stands for: a uniformly random deal, with the
/// auto-player's first dig as its start.
pub fn series_deal(
    size: Size,
    first_dig: FirstDig,
    seed: u64,
    number: u64,
) -> Result<Layout, BoardError> {
    // A corner is the likeliest cell to open; where an opening is certain, a larger one pays.
    let inset = |side: u16| if side < 16 { 2 } else { 3 }.min((side - 1) / 2);
    let start = match first_dig {
        FirstDig::Safe => Pos::new(0, 0),
        FirstDig::Opening => Pos::new(inset(size.grid().width()), inset(size.grid().height())),
    };
    let seed = Random::seed_from_u64(seed).next_u64().wrapping_add(number);
    Placer::random_deal(size, start, first_dig, seed)
}

/// The guesses made early in the games of one series, by the open numbers. Those positions recur,
/// and need working out only once.
#[derive(Default)]
pub struct EarlyGuesses(Mutex<FxHashMap<Vec<(Pos, u8)>, Pos>>);

impl EarlyGuesses {
    /// With more open cells than this, a position seldom recurs.
    const MOST_OPEN: usize = 16;
    const MOST_KEPT: usize = 100_000;

    fn best_move(&self, position: &Position, analysis: &Analysis) -> Option<Pos> {
        let cells = position.grid().cells();
        let numbers = cells.filter_map(|pos| Some((pos, position.number(pos)?)));
        let numbers: Vec<(Pos, u8)> = numbers.take(Self::MOST_OPEN + 1).collect();
        if numbers.len() > Self::MOST_OPEN {
            return best_move(position, analysis);
        }
        let known = || self.0.lock().ok();
        if let Some(guess) = known().and_then(|known| known.get(&numbers).copied()) {
            return Some(guess);
        }
        let guess = best_move(position, analysis)?;
        if let Some(mut known) = known().filter(|known| known.len() < Self::MOST_KEPT) {
            known.insert(numbers, guess);
        }
        Some(guess)
    }
}

/// Digs everything provable, and then guesses.
pub struct AutoPlayer {
    board: Board,
    guesses: Vec<Pos>,
}

impl AutoPlayer {
    pub fn new(layout: Layout) -> Self {
        Self {
            guesses: layout.starts().to_vec(),
            board: Board::new(layout),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells dug without proof, the first dig included.
    pub fn guesses(&self) -> &[Pos] {
        &self.guesses
    }

    pub fn has_won(&self) -> bool {
        self.board.outcome() == Some(Outcome::Won)
    }

    pub fn play_to_the_end(&mut self, early: &EarlyGuesses) {
        while let Some((position, analysis)) = dig_all_that_is_proven(&mut self.board)
            && let Some(cell) = early.best_move(&position, &analysis)
        {
            self.guess(cell);
        }
    }

    /// Stops short of the guess, with the certain mines flagged for whoever is watching.
    pub fn play_to_the_next_guess(&mut self) {
        if let Some((_, analysis)) = dig_all_that_is_proven(&mut self.board) {
            self.flag(analysis.mines());
        }
    }

    /// Makes the moves that one piece of advice shows.
    pub fn follow(&mut self, advice: &Advice) {
        // With its mines flagged, later proofs are short.
        self.flag(
            advice
                .steps()
                .iter()
                .flat_map(|step| step.mines.iter().copied()),
        );
        match (advice, advice.steps().last()) {
            (Advice::Guess { cell, .. }, _) => self.guess(*cell),
            (_, Some(last)) => self.dig(&last.safe),
            (_, None) => self.dig(&[advice.cell()]),
        }
    }

    fn guess(&mut self, cell: Pos) {
        self.guesses.push(cell);
        self.dig(&[cell]);
    }

    fn dig(&mut self, cells: &[Pos]) {
        for &cell in cells {
            self.board.play(Move::Dig(cell));
        }
    }

    fn flag(&mut self, mines: impl Iterator<Item = Pos>) {
        for mine in mines {
            if self.board.cell(mine) == Cell::Normal {
                self.board.play(Move::Flag(mine));
            }
        }
    }
}

/// Returns the position in which nothing more is proven, unless the game ends first. No safe cell
/// of `board` has a flag.
pub(crate) fn dig_all_that_is_proven(board: &mut Board) -> Option<(Position, Analysis)> {
    while board.outcome().is_none() {
        // The quick rules do most of the digging, at a fraction of the cost of an analysis.
        let mut knowledge = Knowledge::of(&board.position());
        let frame = *knowledge.frame();
        if knowledge.deduce(&mut BoardDigger { frame, board }).is_err() || board.outcome().is_some()
        {
            break;
        }
        let position = board.position();
        let analysis = analyse(&position).ok()?;
        if analysis.safe().next().is_none() {
            return Some((position, analysis));
        }
        for safe in analysis.safe() {
            board.play(Move::Dig(safe));
        }
    }
    None
}

/// Digs for as long as single numbers prove anything.
pub(super) fn dig_by_single_numbers(board: &mut Board) {
    let mut knowledge = Knowledge::of(&board.position());
    let frame = *knowledge.frame();
    // A real board has no contradiction.
    let _ = knowledge.deduce_singly(&mut BoardDigger { frame, board });
}

/// Digs on a real board, so that the solver learns only what a player would.
struct BoardDigger<'a> {
    frame: Frame,
    board: &'a mut Board,
}

impl Digger for BoardDigger<'_> {
    fn dig(&mut self, spot: Spot) -> Option<u8> {
        let pos = self.frame.pos(spot);
        self.board.play(Move::Dig(pos));
        if let Cell::Dug(number) = self.board.cell(pos) {
            Some(number)
        } else {
            None
        }
    }
}
