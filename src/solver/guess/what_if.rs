//! Answers questions of the form: if these cells were so, how likely is that, and what follows?

use crate::board::Position;
use crate::solver::odds::Tally;
use crate::solver::{Analysis, Budget, Digger, Knowledge, Reach, Search, Spot, Status};

pub(super) struct WhatIf<'a> {
    /// The position, with its certain mines. No hidden cell is certainly safe.
    pub known: Knowledge,
    /// The cells that are not certain, in reading order.
    pub cells: Vec<Spot>,
    /// The mines among those.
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
            mines,
            log_layouts: 0.0,
            analysis,
            search: Search::new(&frame),
            budget: Budget::full(),
        };
        what_if.log_layouts = what_if
            .tally(|_| (), &mut SafeCells::default())?
            .log_layouts;
        Some(what_if)
    }

    pub fn odds(&self, cell: Spot) -> f64 {
        self.analysis
            .odds(self.known.frame().pos(cell))
            .unwrap_or(0.0)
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

    /// What follows if `cell` shows `number`.
    pub fn outlook(&mut self, cell: Spot, number: u8) -> Option<Outlook> {
        let mut safe = SafeCells::default();
        let tally = self.tally(
            |knowledge| knowledge.learn_safe(cell, Some(number)),
            &mut safe,
        )?;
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
