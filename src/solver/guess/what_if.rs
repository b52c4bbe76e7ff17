//! Answers questions of the form: if these cells were so, how likely is that, and what follows?

use std::ops::RangeInclusive;

use super::highest_first;
use crate::board::Position;
use crate::solver::odds::Tally;
use crate::solver::{Analysis, Budget, Digger, Knowledge, Reach, Search, Spot, Status};

pub(super) struct WhatIf<'a> {
    /// The position, with its certain mines. No hidden cell is certainly safe.
    pub known: Knowledge,
    /// The cells that are not certain, in reading order.
    pub cells: Vec<Spot>,
    /// Those beside no number, the likeliest to be blank first: corners, as a rule.
    pub loose: Vec<Spot>,
    /// The mines among all that are not certain.
    pub mines: u32,
    /// The logarithm of the number of layouts that fit.
    pub log_layouts: f64,
    analysis: &'a Analysis,
    /// The last supposition, and what the quick rules made of it.
    pub supposed: Knowledge,
    search: Search,
    budget: Budget,
}

/// A supposition that some layouts fit.
pub(super) struct Outlook {
    pub chance: f64,
    /// The chance of a mine in each cell that is now safe, or is beside a number.
    pub odds: Vec<(Spot, f64)>,
    /// The same for the other unknown cells, if there are any.
    pub loose: Option<f64>,
}

/// The chance that `cell` has no unknown mine around it, as if its neighbours were independent.
pub(super) fn blank(knowledge: &Knowledge, cell: Spot, odds: impl Fn(Spot) -> f64) -> f64 {
    let around = knowledge.unknown_around(cell);
    around.map(|near| 1.0 - odds(near)).product()
}

#[derive(Default)]
struct SafeCells(Vec<(Spot, f64)>);

impl Digger for SafeCells {
    fn dig(&mut self, spot: Spot) -> Option<u8> {
        self.0.push((spot, 0.0));
        None
    }
}

impl<'a> WhatIf<'a> {
    pub fn new(position: &Position, analysis: &'a Analysis) -> Option<Self> {
        let mut known = Knowledge::of(position);
        let frame = *known.frame();
        for mine in analysis
            .mines()
            .filter(|&mine| position.grid().contains(mine))
        {
            known.learn(frame.spot(mine), true, &mut SafeCells::default());
        }
        known.deduce(&mut SafeCells::default()).ok()?;
        known.drop_spent_clues();
        let cells = frame
            .spots()
            .filter(|&spot| known.site(spot).status == Status::Unknown)
            .collect();
        let mines = position.mine_count().checked_sub(known.known_mines())?;
        let mut what_if = Self {
            supposed: known.clone(),
            known,
            cells,
            loose: Vec::new(),
            mines,
            log_layouts: 0.0,
            analysis,
            search: Search::new(&frame),
            budget: Budget::full(),
        };
        what_if.log_layouts = what_if
            .tally(|_| (), &mut SafeCells::default())?
            .log_layouts;
        let mut loose = what_if.cells.clone();
        loose.retain(|&cell| !what_if.is_beside_number(cell));
        let odds = frame.map(0.0, |pos| analysis.odds(pos).unwrap_or(0.0));
        loose.sort_by_cached_key(|&cell| {
            highest_first(blank(&what_if.known, cell, |near| odds[near]))
        });
        Some(Self { loose, ..what_if })
    }

    pub fn odds(&self, cell: Spot) -> f64 {
        self.analysis
            .odds(self.known.frame().pos(cell))
            .unwrap_or(0.0)
    }

    pub fn is_beside_number(&self, cell: Spot) -> bool {
        let is_open = |near: &Spot| self.known.site(*near).status == Status::Open;
        self.known.frame().neighbours(cell).iter().any(is_open)
    }

    /// The numbers that `cell` might show, going by its neighbours alone.
    pub fn numbers(&self, cell: Spot) -> RangeInclusive<u8> {
        let site = self.known.site(cell);
        site.need.unsigned_abs()..=(site.unknown_count() - site.need).unsigned_abs()
    }

    /// Once it is, every answer is that nothing fits.
    pub fn is_spent(&self) -> bool {
        self.budget.left() == 0
    }

    /// The chance that `mines` are mines and `safe` are safe.
    pub fn chance(&mut self, mines: &[Spot], safe: &[Spot]) -> f64 {
        let suppose = |knowledge: &mut Knowledge| {
            for &mine in mines.iter() {
                knowledge.learn_mine(mine);
            }
            for &cell in safe.iter() {
                knowledge.learn_safe(cell, None);
            }
        };
        self.tally(suppose, &mut SafeCells::default())
            .map_or(0.0, |tally| (tally.log_layouts - self.log_layouts).exp())
    }

    /// What follows if each of these cells shows its number.
    pub fn outlook(&mut self, digs: &[(Spot, u8)]) -> Option<Outlook> {
        let mut safe = SafeCells::default();
        let suppose = |knowledge: &mut Knowledge| {
            for &(cell, number) in digs {
                knowledge.learn_safe(cell, Some(number));
            }
        };
        let tally = self.tally(suppose, &mut safe)?;
        let chance = (tally.log_layouts - self.log_layouts).exp();
        let mut odds = tally.odds(&self.search, &self.supposed);
        let has_loose_cells = self.supposed.unknown_cells() as usize > odds.frontier.len();
        odds.frontier.append(&mut safe.0);
        Some(Outlook {
            chance,
            odds: odds.frontier,
            loose: has_loose_cells.then_some(odds.loose),
        })
    }

    fn tally(
        &mut self,
        suppose: impl FnOnce(&mut Knowledge),
        safe: &mut SafeCells,
    ) -> Option<Tally> {
        // In the solver's units: copying the board, and searching around each number.
        self.budget
            .spend(self.known.frame().grid().area() / 8 + 100 * self.known.clues().len())?;
        self.supposed.copy_from(&self.known);
        suppose(&mut self.supposed);
        self.supposed.deduce(safe).ok()?;
        self.supposed.drop_spent_clues();
        let reach = self
            .search
            .prove(
                &self.supposed,
                self.supposed.clues(),
                &mut self.budget,
                &mut Vec::new(),
            )
            .ok()?;
        if reach == Reach::Partial {
            self.budget.spend(usize::MAX)?;
        }
        Tally::of(
            &self.search,
            &self.supposed,
            (self.mines + self.known.known_mines()).checked_sub(self.supposed.known_mines())?,
        )
    }
}
