//! Fresh deals first, and repairs when those keep failing.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::Dice;
use super::check::{Checker, Fairness};
use super::coin_toss::is_coin_toss;
use super::field::Field;
use super::repair::repair;
use crate::board::{Board, BoardError, Layout, Mode, Pos, Size};
use crate::solver::Spot;

/// Fresh deals stop once they have covered this many cells. Evil gets 666, and from its worst
/// start one deal in twenty passes, so a preset is in effect never repaired.
const FRESH_CELLS: usize = 400_000;
/// Above this density hardly any fresh deal passes, and they stop sooner.
const DENSE: f64 = 0.3;
const FRESH_CELLS_IF_DENSE: usize = 20_000;
/// Repairs that leave mines out are tried afresh until they have covered this many cells.
const REPAIRED_CELLS: usize = 20_000;

/// What the first dig is spared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstDig {
    /// A mine.
    Safe,
    /// A mine on it or beside it.
    Opening,
}

/// Deals layouts of one size from one start cell.
#[derive(Clone, Debug)]
pub struct Placer {
    size: Size,
    mode: Mode,
    start: Pos,
    dice: Dice,
    /// Where a mine may go.
    cells: Vec<Spot>,
    empty: Field,
    field: Field,
    checker: Checker,
}

impl Placer {
    /// A placer whose layouts follow from `seed`, within one version of this crate.
    pub fn new(size: Size, mode: Mode, start: Pos, seed: u64) -> Result<Self, BoardError> {
        Self::sparing(FirstDig::Opening, size, mode, start, seed)
    }

    /// One uniformly random layout. Mines that do not fit are left out.
    pub(crate) fn random_deal(
        size: Size,
        start: Pos,
        first_dig: FirstDig,
        seed: u64,
    ) -> Result<Layout, BoardError> {
        let mut placer = Self::sparing(first_dig, size, Mode::Classic, start, seed)?;
        placer.scatter();
        placer.field.layout().with_starts([start])
    }

    fn sparing(
        first_dig: FirstDig,
        size: Size,
        mode: Mode,
        start: Pos,
        seed: u64,
    ) -> Result<Self, BoardError> {
        let grid = size.grid();
        grid.require(start)?;
        let empty = Field::empty(grid);
        let cells = grid
            .cells()
            .filter(|&pos| match first_dig {
                FirstDig::Safe => pos != start,
                FirstDig::Opening => !start.touches(pos),
            })
            .map(|pos| empty.frame().spot(pos))
            .collect();
        let (dice, checker) = (Dice::seed_from_u64(seed), Checker::new(grid));
        Ok(Self {
            size,
            mode,
            start,
            dice,
            cells,
            field: empty.clone(),
            empty,
            checker,
        })
    }

    /// The next layout, with no mine on the start cell or beside it.
    ///
    /// It has fewer mines than the size asks for if no cell was left for the others.
    pub fn deal(&mut self) -> Layout {
        loop {
            match self.mode {
                Mode::Classic => self.scatter(),
                Mode::NoGuess => self.place_fairly(),
            }
            // No mine is dealt to the start, so it is never refused.
            if let Ok(layout) = self.field.layout().with_starts([self.start])
                && !(self.size.preset().is_some() && self.is_won_at_once(&layout))
            {
                return layout;
            }
        }
    }

    fn mines_that_fit(&self) -> usize {
        self.cells.len().min(self.size.mines() as usize)
    }

    /// The cells of the mines that were last scattered.
    fn scattered(&self) -> &[Spot] {
        &self.cells[self.cells.len() - self.mines_that_fit()..]
    }

    fn scatter(&mut self) {
        self.field.copy_from(&self.empty);
        let mines = self.mines_that_fit();
        for &mut cell in self.cells.partial_shuffle(&mut self.dice, mines).0 {
            self.field.lay(cell);
        }
    }

    fn place_fairly(&mut self) {
        let start = self.field.frame().spot(self.start);
        let area = self.size.grid().area();
        let fresh_cells = if self.size.density() > DENSE {
            FRESH_CELLS_IF_DENSE
        } else {
            FRESH_CELLS
        };
        for _ in 0..fresh_cells.div_ceil(area) {
            self.scatter();
            if !self
                .scattered()
                .iter()
                .any(|&mine| is_coin_toss(&self.field, mine))
                && self.checker.check(&self.field, &[start]) == Fairness::NoGuess
            {
                return;
            }
        }
        let mut fullest = self.empty.clone();
        for _ in 0..REPAIRED_CELLS.div_ceil(area) {
            self.scatter();
            if repair(
                &mut self.field,
                start,
                &self.cells,
                &mut self.checker,
                &mut self.dice,
            ) != Fairness::NoGuess
            {
                continue;
            }
            if self.field.mines() as usize == self.mines_that_fit() {
                return;
            }
            if self.field.mines() > fullest.mines() {
                fullest.copy_from(&self.field);
            }
        }
        self.field = fullest;
    }

    fn is_won_at_once(&self, layout: &Layout) -> bool {
        // A safe cell with no zero in reach settles it, and nearly every board soon shows one.
        let field = &self.field;
        let is_zero = |spot: Spot| field.is_safe(spot) && field.number(spot) == 0;
        let is_lone = |spot: Spot| {
            field.is_safe(spot) && !field.frame().neighbours(spot).into_iter().any(is_zero)
        };
        !self
            .scattered()
            .iter()
            .any(|&mine| field.frame().neighbours(mine).into_iter().any(is_lone))
            && Board::new(layout.clone()).outcome().is_some()
    }
}
