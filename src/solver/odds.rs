//! Turns a finished search into each unknown cell's chance of a mine.

use std::ops::Range;

use rand::Rng;

use super::estimate::{estimate, log_odds};
use super::frame::Spot;
use super::frontier::{Frontier, Region};
use super::knowledge::Knowledge;
use super::paths::Paths;
use super::search::{Reach, Search, TABLE_ENTRIES};
use super::shares::{Spread, draw_counts, shares};

pub(super) struct Odds {
    /// The chance of each cell beside a number.
    pub frontier: Vec<(Spot, f64)>,
    /// The chance of each other unknown cell.
    pub loose: f64,
    pub reach: Reach,
}

/// The odds when the unknown cells hold `mines`. `search` has last seen all of the clues.
pub(super) fn odds(search: &Search, knowledge: &Knowledge, mines: u32) -> Odds {
    let counted = Tally::of(search, knowledge, mines).map(|tally| tally.odds(search, knowledge));
    let sound = counted.filter(|odds| odds.frontier.iter().all(|(_, chance)| !chance.is_nan()));
    sound.unwrap_or_else(|| {
        estimated(
            search,
            knowledge,
            &search.frontier.regions,
            mines.into(),
            Vec::new(),
        )
    })
}

/// The layouts that fit, counted.
pub(super) struct Tally {
    pub log_layouts: f64,
    paths: Paths<f64>,
    /// The layers of each region that could be counted.
    counted: Vec<Range<usize>>,
    uncounted: Vec<Region>,
    /// The loose cells, and those of the uncounted regions.
    other_cells: u32,
    /// Each counted region has an entry, and the last is for the other cells.
    log_ways: Vec<Spread>,
    shares: Vec<Spread>,
}

impl Tally {
    /// `None` if no layout fits, or too few for a float to hold their share.
    pub fn of(search: &Search, knowledge: &Knowledge, mines: u32) -> Option<Self> {
        let Frontier {
            regions, groups, ..
        } = &search.frontier;
        let mut paths = Paths::<f64>::default();
        paths.reset(&search.graph);
        let (mut counted, mut uncounted, mut log_ways) = (Vec::new(), Vec::new(), Vec::new());
        let mut other_cells = knowledge.unknown_cells();
        for region in regions {
            if let Some(layers) = region.groups.clone()
                && let Some((least, ways)) =
                    paths.weigh(&search.graph, groups, layers.clone(), TABLE_ENTRIES)
            {
                counted.push(layers);
                log_ways.push(Spread {
                    least,
                    weights: ways.iter().map(|ways| ways.ln()).collect(),
                });
                other_cells -= region.cells.len() as u32;
            } else {
                uncounted.push(region.clone());
            }
        }
        let free = free_ways(other_cells, mines, &log_ways)?;
        let log_constant = paths.log_scale + log_choose(other_cells, free.least);
        log_ways.push(free);
        let (shares, log_ways_in_all) = shares(
            &log_ways,
            mines,
            log_odds(f64::from(mines) / f64::from(knowledge.unknown_cells().max(1))),
        )?;
        Some(Self {
            log_layouts: log_constant + log_ways_in_all,
            paths,
            counted,
            uncounted,
            other_cells,
            log_ways,
            shares,
        })
    }

    /// Draws a layout of `mines`: each group with the mines that it gets, and how many the loose cells get.
    /// `None` if a region could not be counted.
    pub fn draw(
        &self,
        search: &Search,
        mines: u32,
        dice: &mut impl Rng,
    ) -> Option<(Vec<(usize, u8)>, u32)> {
        let counts =
            draw_counts(&self.log_ways, mines, dice).filter(|_| self.uncounted.is_empty())?;
        let mut in_groups = Vec::new();
        for (layers, &mines) in self.counted.iter().zip(&counts) {
            in_groups.extend(self.paths.draw(
                &search.graph,
                &search.frontier.groups,
                layers.clone(),
                mines,
                dice,
            )?);
        }
        Some((in_groups, *counts.last()?))
    }

    pub fn odds(mut self, search: &Search, knowledge: &Knowledge) -> Odds {
        let Frontier { groups, cells, .. } = &search.frontier;
        let mut frontier = Vec::with_capacity(cells.len());
        for ((layers, log_ways), share) in self
            .counted
            .into_iter()
            .zip(&self.log_ways)
            .zip(&self.shares)
        {
            self.paths.spread(
                &search.graph,
                groups,
                layers,
                &per_filling(share, log_ways),
                |group, by_mines| {
                    let expected: f64 = (0..)
                        .zip(by_mines)
                        .map(|(mines, weight)| f64::from(mines) * weight)
                        .sum();
                    let chance = expected / by_mines.iter().sum::<f64>() / group.cells.len() as f64;
                    frontier.extend(
                        cells[group.cells.clone()]
                            .iter()
                            .map(|&cell| (cell, chance)),
                    );
                },
            );
        }
        let other_mines = self.shares.last().map_or(0.0, Spread::mean);
        if self.uncounted.is_empty() {
            Odds {
                frontier,
                loose: other_mines / f64::from(self.other_cells.max(1)),
                reach: Reach::Complete,
            }
        } else {
            estimated(search, knowledge, &self.uncounted, other_mines, frontier)
        }
    }
}

/// The logarithm of the ways to put what the `regions` leave of `mines` into `cells` free cells,
/// less that for the fewest.
fn free_ways(cells: u32, mines: u32, regions: &[Spread]) -> Option<Spread> {
    let most = mines
        .checked_sub(regions.iter().map(|region| region.least).sum())?
        .min(cells);
    let least = mines.saturating_sub(
        regions
            .iter()
            .map(|region| region.least + region.weights.len() as u32 - 1)
            .sum(),
    );
    let mut weights = vec![0.0];
    for count in least..most {
        weights.push(weights[weights.len() - 1] + one_more(cells, count).ln());
    }
    (least <= most).then_some(Spread { least, weights })
}

/// How many times more ways there are for one mine more than `mines`.
fn one_more(cells: u32, mines: u32) -> f64 {
    f64::from(cells - mines) / f64::from(mines + 1)
}

fn log_choose(cells: u32, mines: u32) -> f64 {
    // So many factors of up to a million stay in range, and share one logarithm.
    const FACTORS: u32 = 32;
    let product = |first: u32| {
        (first..mines.min(first + FACTORS))
            .map(|count| one_more(cells, count))
            .product::<f64>()
    };
    (0..mines)
        .step_by(FACTORS as usize)
        .map(|first| product(first).ln())
        .sum()
}

/// The weight of one filling with each count of mines, scaled so that the largest is 1.
fn per_filling(share: &Spread, log_ways: &Spread) -> Vec<f64> {
    let log_weight = |(count, log_ways): (u32, f64)| match share.weight(count) {
        0.0 => f64::NEG_INFINITY,
        chance => chance.ln() - log_ways,
    };
    let mut weights: Vec<f64> = log_ways.counts().map(log_weight).collect();
    let largest = weights.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    for weight in &mut weights {
        *weight = (*weight - largest).exp();
    }
    weights
}

/// Adds estimates for `regions`, which hold about `mines` along with the loose cells.
fn estimated(
    search: &Search,
    knowledge: &Knowledge,
    regions: &[Region],
    mines: f64,
    mut frontier: Vec<(Spot, f64)>,
) -> Odds {
    let all = &search.frontier;
    let clues: Vec<Spot> = regions
        .iter()
        .flat_map(|region| &all.clues[region.clues.clone()])
        .copied()
        .collect();
    let cells: Vec<Spot> = regions
        .iter()
        .flat_map(|region| &all.cells[region.cells.clone()])
        .copied()
        .collect();
    let loose_cells = knowledge.unknown_cells() - all.cells.len() as u32;
    let (chances, loose) = estimate(knowledge, &clues, &cells, loose_cells, mines);
    frontier.extend(cells.into_iter().zip(chances));
    Odds {
        frontier,
        loose,
        reach: Reach::Partial,
    }
}
