//! Answers questions of the form: if these cells were so, how likely is that, and what follows?

use std::ops::RangeInclusive;

use crate::board::Position;
use crate::solver::knowledge::NoDigging;
use crate::solver::odds::Tally;
use crate::solver::{Budget, CellState, Knowledge, PerSpot, Reach, Search, Spot};

/// Odds this close to 0 or 1 are certain, but for rounding.
const ROUNDING: f64 = 1e-9;

pub(super) struct WhatIf {
    /// The cells that the real position leaves open to question, in reading order.
    cells: Vec<Spot>,
    /// 1 at its walls and at the mines that the quick rules find, and 0 elsewhere.
    certain: PerSpot<f32>,
    mine_count: u32,
    search: Search,
    /// Once this is spent, every answer is `None`.
    pub budget: Budget,
}

/// A position, real or supposed, with all that is certain in it learnt.
pub(super) struct Outlook {
    pub known: Knowledge,
    pub log_layouts: f64,
    /// The chance of a mine. A wall counts as one, since it shows no number either.
    pub odds: PerSpot<f32>,
    /// The cells that are not certain, in reading order.
    pub cells: Vec<Spot>,
    /// Which of them are beside no number, and the odds of those.
    pub is_loose: PerSpot<bool>,
    pub loose_odds: f32,
    /// The hidden cells that are safe and touch an unknown one.
    pub proven: Vec<Spot>,
}

/// The numbers that `cell` might show, going by its neighbours alone.
pub(super) fn numbers(known: &Knowledge, cell: Spot) -> RangeInclusive<u8> {
    let site = known.site(cell);
    site.need.unsigned_abs()..=(site.unknown_count() - site.need).unsigned_abs()
}

impl Outlook {
    pub fn safest(&self) -> Option<Spot> {
        let by_odds = |a: &Spot, b: &Spot| self.odds[*a].total_cmp(&self.odds[*b]);
        self.cells.iter().copied().min_by(by_odds)
    }
}

impl WhatIf {
    /// Also returns the outlook of `position` itself.
    pub fn new(position: &Position) -> Option<(Self, Outlook)> {
        let mut known = Knowledge::of(position);
        known.deduce(&mut NoDigging).ok()?;
        let frame = *known.frame();
        let status = |spot: Spot| known.site(spot).status;
        let is_hidden = |&spot: &Spot| matches!(status(spot), CellState::Unknown | CellState::Safe);
        let is_mine = |spot: Spot| status(spot) == CellState::Mine;
        let mut what_if = Self {
            cells: frame.spots().filter(is_hidden).collect(),
            certain: frame.map(1.0, |pos| f32::from(is_mine(frame.spot(pos)))),
            mine_count: position.mine_count(),
            search: Search::new(&frame),
            budget: Budget::full(),
        };
        let now = what_if.outlook(known)?;
        Some((what_if, now))
    }

    /// The chance in `now` that `mines` are mines and `safe` are safe.
    pub fn chance(&mut self, now: &Outlook, mines: &[Spot], safe: &[Spot]) -> f64 {
        let mut known = now.known.clone();
        mines.iter().for_each(|&mine| known.learn_mine(mine));
        safe.iter().for_each(|&cell| known.learn_safe(cell, None));
        let tally = self.tally(&mut known);
        tally.map_or(0.0, |tally| (tally.log_layouts - now.log_layouts).exp())
    }

    /// What follows from `known` if the hidden `cell` shows `number`.
    pub fn after(&mut self, known: &Knowledge, cell: Spot, number: u8) -> Option<Outlook> {
        let mut known = known.clone();
        known.learn(cell, false, &mut NoDigging);
        known.open(cell, number);
        self.outlook(known)
    }

    /// `None` if no layout fits.
    pub fn outlook(&mut self, mut known: Knowledge) -> Option<Outlook> {
        let tally = self.tally(&mut known)?;
        let log_layouts = tally.log_layouts;
        let mut found = tally.odds(&self.search, &known);
        let is_certain = |odds: f64| !(ROUNDING..1.0 - ROUNDING).contains(&odds);
        if is_certain(found.loose) {
            let loose = self.search.loose_cells(&known);
            found.frontier.extend(loose.map(|cell| (cell, found.loose)));
        }
        let (mut odds, mut is_loose) = (self.certain.clone(), known.frame().filled(false));
        for (cell, chance) in found.frontier {
            odds[cell] = chance as f32;
            if is_certain(chance) {
                known.learn(cell, chance > 0.5, &mut NoDigging);
            }
        }
        known.drop_spent_clues();
        let (mut cells, mut proven) = (Vec::with_capacity(self.cells.len()), Vec::new());
        for &cell in &self.cells {
            let site = known.site(cell);
            match site.status {
                CellState::Unknown if self.search.frontier.holds(cell) => cells.push(cell),
                CellState::Unknown => {
                    cells.push(cell);
                    (odds[cell], is_loose[cell]) = (found.loose as f32, true);
                }
                CellState::Safe if site.unknown != 0 => proven.push(cell),
                status => odds[cell] = f32::from(status == CellState::Mine),
            }
        }
        Some(Outlook {
            known,
            log_layouts,
            odds,
            cells,
            is_loose,
            loose_odds: found.loose as f32,
            proven,
        })
    }

    fn tally(&mut self, known: &mut Knowledge) -> Option<Tally> {
        // The work is in the solver's units, for going over the board and searching around each number.
        let work = known.frame().grid().area() / 8 + self.cells.len() + 60 * known.clues().len();
        self.budget.spend(400 + work)?;
        known.deduce(&mut NoDigging).ok()?;
        known.drop_spent_clues();
        let (clues, proofs) = (known.clues(), &mut Vec::new());
        let reach = self.search.prove(known, clues, &mut self.budget, proofs);
        if reach.ok()? == Reach::Partial {
            self.budget.spend(usize::MAX)?;
        }
        Tally::of(&self.search, known, known.mines_left(self.mine_count).ok()?)
    }
}
