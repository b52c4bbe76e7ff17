//! Fresh deals first, repairs when those keep failing, and a climb for a level that they lack.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::Random;
use super::check::{Allowed, Checker};
use super::climb::Climb;
use super::coin_toss::is_coin_toss;
use super::field::Field;
use super::grade::{CRUXES_OF_A_LEVEL, grade_field};
use super::repair::repair;
use crate::board::{Board, BoardError, Layout, Mode, Pos, Size};
use crate::solver::{Budget, Spot};

/// Fresh deals stop once they have covered this many cells. Evil gets 666, and from its worst
/// start one deal in twenty passes, so a preset is in effect never repaired.
const FRESH_CELLS: usize = 400_000;
/// About one fresh Hard deal in a thousand is gentle, and this gives Hard three thousand.
const FRESH_CELLS_IF_GENTLE: usize = 1_500_000;
/// Above this density hardly any fresh deal passes, and they stop sooner.
const DENSE: f64 = 0.3;
const FRESH_CELLS_IF_DENSE: usize = 20_000;
/// Repairs that leave mines out are tried afresh until they have covered this many cells.
const REPAIRED_CELLS: usize = 20_000;
/// Boards that the first dig wins are dealt again until they have covered this many cells. Each
/// is charged so much that there are from 4 to 100 deals.
const REDEALT_CELLS: usize = 400_000;
/// The cells that may be played in the search for a level. A preset is ranked by its level, so it
/// has so many that it in effect never fails.
const CLIMBED_CELLS: usize = 6_000_000;
const CLIMBED_CELLS_IF_PRESET: usize = 60_000_000;
/// A large board may be played through this many times more.
const CLIMBED_BOARDS: usize = 20;
/// A tiny board has few layouts to try, and gets only this many times the square of its area.
const CLIMBED_CELLS_IF_TINY: usize = 1_500;

/// What a deal promises of the first dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstDig {
    /// The first dig is never a mine.
    Safe,
    /// The first dig has no mine on it or beside it.
    Opening,
}

/// Deals layouts of one size from one start cell.
#[derive(Clone, Debug)]
pub struct Placer {
    size: Size,
    mode: Mode,
    start: Pos,
    dice: Random,
    /// Where a mine may go.
    cells: Vec<Spot>,
    empty: Field,
    field: Field,
    checker: Checker,
    /// The cells covered by all deals so far, which is the measure of their work.
    dealt_cells: u64,
}

impl Placer {
    /// A placer whose layouts follow from `seed`, within one version of this crate.
    pub fn new(size: Size, mode: Mode, start: Pos, seed: u64) -> Result<Self, BoardError> {
        Self::sparing(FirstDig::Opening, size, mode, start, seed)
    }

    /// Deals one uniformly random layout. Mines that do not fit are left out.
    pub(crate) fn random_deal(
        size: Size,
        start: Pos,
        first_dig: FirstDig,
        seed: u64,
    ) -> Result<Layout, BoardError> {
        let mut placer = Self::sparing(first_dig, size, Mode::Classic, start, seed)?;
        placer.scatter();
        placer.layout()
    }

    pub(crate) fn sparing(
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
        let (dice, checker) = (Random::seed_from_u64(seed), Checker::new(grid));
        Ok(Self {
            size,
            mode,
            start,
            dice,
            cells,
            field: empty.clone(),
            empty,
            checker,
            dealt_cells: 0,
        })
    }

    /// The next layout, with no mine on the start cell or beside it.
    ///
    /// It has fewer mines than the size asks for if no cell was left for the others. Where a
    /// size does not yield the level within the work budget, the layout is still no-guess, and
    /// [`grade`](super::grade()) tells what it is instead. The first dig wins it only if that
    /// kept happening.
    pub fn deal(&mut self) -> Layout {
        loop {
            match self.mode {
                Mode::NoGuess | Mode::Gentle => self.place_unwon(self.mode),
                Mode::Classic | Mode::NoLuck => self.place_unwon(Mode::Classic),
                Mode::Tricky | Mode::Fiendish => self.climb_to_level(),
            }
            if Allowed::by(self.mode) != Allowed::All && !self.has_all_mines() {
                self.give_up_level_for_mines();
            }
            // No mine is dealt to the start, so it is never refused.
            if let Ok(layout) = self.layout() {
                return layout;
            }
        }
    }

    fn layout(&self) -> Result<Layout, BoardError> {
        self.field.layout().with_starts([self.start])
    }

    fn has_all_mines(&self) -> bool {
        self.field.mines() as usize == self.mines_that_fit()
    }

    fn mines_that_fit(&self) -> usize {
        self.cells.len().min(self.size.mines() as usize)
    }

    /// The cells of the mines that were last scattered.
    fn scattered(&self) -> &[Spot] {
        &self.cells[self.cells.len() - self.mines_that_fit()..]
    }

    fn scatter(&mut self) {
        self.dealt_cells += self.size.grid().area() as u64;
        self.field.copy_from(&self.empty);
        let mines = self.mines_that_fit();
        for &mut cell in self.cells.partial_shuffle(&mut self.dice, mines).0 {
            self.field.lay(cell);
        }
    }

    /// Climbs from one board after another, and keeps the one that got highest.
    fn climb_to_level(&mut self) {
        let mut budget = self.climbing_budget();
        let mut highest: Option<(Option<u32>, Field)> = None;
        loop {
            let dealt_before = self.dealt_cells;
            self.place_unwon(self.mode);
            budget.spend((self.dealt_cells - dealt_before) as usize);
            let mut climb = Climb {
                level: self.mode,
                start: self.start,
                checker: &mut self.checker,
                dice: &mut self.dice,
                budget: &mut budget,
            };
            let height = climb.raise(&mut self.field);
            if height >= Some(CRUXES_OF_A_LEVEL) {
                return;
            }
            if highest.as_ref().is_none_or(|(record, _)| height > *record) {
                highest = Some((height, self.field.clone()));
            }
            if budget.left() == 0
                && let Some((_, field)) = highest
            {
                self.field = field;
                return;
            }
        }
    }

    fn climbing_budget(&self) -> Budget {
        if self.size.preset().is_some() {
            return Budget::of(CLIMBED_CELLS_IF_PRESET);
        }
        let area = self.size.grid().area();
        let if_tiny = (CLIMBED_CELLS_IF_TINY * area).saturating_mul(area);
        Budget::of(if_tiny.min(CLIMBED_CELLS + CLIMBED_BOARDS * area))
    }

    /// Takes a plain no-guess board instead, if that has room for all the mines.
    fn give_up_level_for_mines(&mut self) {
        let of_level = self.field.clone();
        self.place_unwon(Mode::NoGuess);
        if !self.has_all_mines() {
            self.field = of_level;
        }
    }

    /// Places mines that leave something to do after the first dig, if it can.
    fn place_unwon(&mut self, mode: Mode) {
        let has_one_layout = [0, self.cells.len()].contains(&self.mines_that_fit());
        let mut budget = Budget::of(REDEALT_CELLS);
        loop {
            let dealt_before = self.dealt_cells;
            if mode == Mode::Classic {
                self.scatter();
            } else if !self.place_afresh(mode) {
                self.place_by_repair(Allowed::by(mode));
            }
            let dealt = (self.dealt_cells - dealt_before) as usize;
            let charge = dealt.clamp(REDEALT_CELLS / 100, REDEALT_CELLS / 4);
            if has_one_layout || !self.is_won_at_once() || budget.spend(charge).is_none() {
                return;
            }
        }
    }

    /// Deals until a board suits `mode`, and says whether one did. Fiendish boards are too rare
    /// for that, and any no-guess board will do to climb from.
    fn place_afresh(&mut self, mode: Mode) -> bool {
        let start = self.field.frame().spot(self.start);
        let fresh_cells = match mode {
            _ if self.size.density() > DENSE => FRESH_CELLS_IF_DENSE,
            Mode::Gentle => FRESH_CELLS_IF_GENTLE,
            _ => FRESH_CELLS,
        };
        for _ in 0..fresh_cells.div_ceil(self.size.grid().area()) {
            self.scatter();
            if !self
                .scattered()
                .iter()
                .any(|&mine| is_coin_toss(&self.field, mine))
                && self.checker.clears(&self.field, start, Allowed::by(mode))
                && (mode != Mode::Tricky || self.is_tricky(start))
            {
                return true;
            }
        }
        false
    }

    fn is_tricky(&mut self, start: Spot) -> bool {
        grade_field(
            &self.field,
            &[start],
            &mut self.checker,
            &mut Budget::full(),
        )
        .is_some_and(|grade| grade.meets(Mode::Tricky))
    }

    fn place_by_repair(&mut self, techniques: Allowed) {
        let start = self.field.frame().spot(self.start);
        let mut fullest = self.empty.clone();
        for _ in 0..REPAIRED_CELLS.div_ceil(self.size.grid().area()) {
            self.scatter();
            if !repair(
                &mut self.field,
                start,
                &self.cells,
                techniques,
                &mut self.checker,
                &mut self.dice,
            ) {
                continue;
            }
            if self.has_all_mines() {
                return;
            }
            if self.field.mines() > fullest.mines() {
                fullest.copy_from(&self.field);
            }
        }
        self.field = fullest;
    }

    fn is_won_at_once(&self) -> bool {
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
            && self
                .layout()
                .is_ok_and(|layout| Board::new(layout).outcome().is_some())
    }
}
