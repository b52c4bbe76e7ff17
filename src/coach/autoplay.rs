//! The auto-player, which measures the coach's advice by following it.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::board::{Board, Cell, Layout, Move, Outcome, PerCell, Pos, Size};
use crate::placer::Dice;
use crate::solver::{Digger, Frame, Knowledge, Spot, analyse, best_move};

/// What the first dig is spared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstDig {
    /// A mine.
    Safe,
    /// A mine on it or beside it.
    Opening,
}

impl FirstDig {
    /// A corner is the likeliest cell to open; where an opening is certain, a larger one pays.
    fn cell(self, size: Size) -> Pos {
        let inset = |side: u16| if side < 16 { 2 } else { 3 }.min((side - 1) / 2);
        match self {
            Self::Safe => Pos::new(0, 0),
            Self::Opening => Pos::new(inset(size.grid().width()), inset(size.grid().height())),
        }
    }
}

pub struct AutoGame {
    pub layout: Layout,
    /// The cells dug without proof, the first dig included.
    pub guesses: Vec<Pos>,
    pub won: bool,
}

/// Game `number` of the series that `seed` stands for: a uniformly random deal, with the first
/// dig as its start. Mines that do not fit are left out.
pub fn random_deal(size: Size, first_dig: FirstDig, seed: u64, number: u64) -> Layout {
    let mut dice = Dice::seed_from_u64(Dice::seed_from_u64(seed).next_u64().wrapping_add(number));
    let (grid, start) = (size.grid(), first_dig.cell(size));
    let spared = |pos: Pos| pos == start || first_dig == FirstDig::Opening && start.touches(pos);
    let mut cells: Vec<Pos> = grid.cells().filter(|&pos| !spared(pos)).collect();
    let mut mines = PerCell::filled(grid, false);
    cells
        .partial_shuffle(&mut dice, size.mines() as usize)
        .0
        .iter()
        .for_each(|&pos| mines[pos] = true);
    let layout = Layout::new(grid, |pos| mines[pos]);
    layout.clone().with_starts([start]).unwrap_or(layout)
}

/// Digs everything provable, then guesses, until the game ends.
pub fn autoplay(layout: Layout) -> AutoGame {
    let (mut guesses, mut board) = (layout.starts().to_vec(), Board::new(layout));
    while board.outcome().is_none() {
        // The quick rules do most of the digging, at a fraction of the cost of an analysis.
        let mut knowledge = Knowledge::of(&board.position());
        let _ = knowledge.deduce(&mut Spade {
            frame: *knowledge.frame(),
            board: &mut board,
        });
        let position = board.position();
        let Some(analysis) = board
            .outcome()
            .is_none()
            .then(|| analyse(&position).ok())
            .flatten()
        else {
            break;
        };
        if analysis
            .safe()
            .filter(|&safe| board.play(Move::Dig(safe)))
            .count()
            == 0
        {
            let Some(guess) = best_move(&position, &analysis) else {
                break;
            };
            guesses.push(guess);
            board.play(Move::Dig(guess));
        }
    }
    AutoGame {
        won: board.outcome() == Some(Outcome::Won),
        layout: board.layout().clone(),
        guesses,
    }
}

/// Digs on a real board, so that the solver learns only what a player would.
struct Spade<'a> {
    frame: Frame,
    board: &'a mut Board,
}

impl Digger for Spade<'_> {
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
