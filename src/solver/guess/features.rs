//! Sums up each area of a position in the features that tell how likely it is to be cleared.

use super::areas;
use super::dig::Dig;
use super::fifty_fifty::{Estimates, Shapes};
use super::what_if::Outlook;
use crate::solver::Spot;

pub(super) const FEATURES: usize = 50;
pub(super) type Features = [f32; FEATURES];

/// The odds at which each class of [`Area::by_odds`] ends, but for the last.
const CLASSES: [f32; 5] = [0.06, 0.12, 0.2, 0.4, 0.7];
/// Larger counts are beyond what the network was trained on.
const LARGEST_COUNT: f32 = 1000.0;

#[derive(Clone, Default)]
pub(super) struct Area {
    /// The proven cells that may tell something, and the guesses that may be worth making.
    pub proven: Vec<Dig>,
    pub guesses: Vec<Dig>,
    /// The cells beside no number, by their unknown neighbours: up to 2, 3, and so on to 8.
    loose: [f32; 7],
    /// The numbers, by the mines and the safe cells that they lack: 1, 2 or more.
    clues: [[f32; 3]; 3],
    /// The rest is about the cells beside numbers.
    by_odds: [f32; 6],
    variance: f32,
    /// The variance again, but mostly of cells with few safe neighbours to watch them.
    unwatched: f32,
    /// The risk in those that can show only one number.
    dead: f32,
    fifty_fifties: Estimates,
}

pub(super) fn survey(outlook: &Outlook, shapes: &Shapes) -> Vec<Area> {
    let (known, (labels, count)) = (&outlook.known, areas::label(outlook));
    let mut areas = vec![Area::default(); count];
    let touched = |spot: Spot| known.unknown_around(spot).next();
    let beside = |spot: Spot| touched(spot).map_or(0, |cell| labels[cell] as usize);
    for &cell in &outlook.cells {
        let area = &mut areas[labels[cell] as usize];
        if outlook.is_loose[cell] {
            area.add_loose(outlook, cell);
        } else {
            area.add_beside_number(outlook, cell, shapes);
        }
    }
    for &clue in known.clues() {
        let site = known.site(clue);
        let class = |lacking: i8| lacking.clamp(1, 3) as usize - 1;
        let clues = &mut areas[beside(clue)].clues;
        clues[class(site.need)][class(site.unknown_count() - site.need)] += 1.0;
    }
    for &cell in &outlook.proven {
        areas[beside(cell)].proven.extend(Dig::of(outlook, cell));
    }
    for area in &mut areas {
        area.guesses.sort_by_key(Dig::rank);
    }
    areas
}

/// The best of the proven digs, or with none, of the guesses.
pub(super) fn most_promising(areas: &[Area]) -> Option<Dig> {
    let proven = areas.iter().flat_map(|area| &area.proven).copied();
    let guesses = areas.iter().flat_map(|area| &area.guesses).copied();
    (proven.min_by_key(Dig::rank)).or_else(|| guesses.min_by_key(Dig::rank))
}

impl Area {
    fn add_loose(&mut self, outlook: &Outlook, cell: Spot) {
        let unknown = outlook.known.site(cell).unknown_count().max(2) as usize;
        let mut around = outlook.known.unknown_around(cell);
        // Of the many plain cells inside and along the edges, one will do.
        let is_plain = unknown == 8 || unknown == 5 && around.all(|near| outlook.is_loose[near]);
        if !is_plain || self.loose[unknown - 2] == 0.0 {
            self.guesses.extend(Dig::of(outlook, cell));
        }
        self.loose[unknown - 2] += 1.0;
    }

    fn add_beside_number(&mut self, outlook: &Outlook, cell: Spot, shapes: &Shapes) {
        let (odds, around) = (outlook.odds[cell], outlook.known.unknown_around(cell));
        let watchers: f32 = around.map(|near| 1.0 - outlook.odds[near]).sum();
        self.variance += odds * (1.0 - odds);
        self.unwatched += 4.0 * odds * (1.0 - odds) / (1.0 + watchers).powi(2);
        shapes.estimate(outlook, cell, &mut self.fifty_fifties);
        // A risky cell with many watchers is neither a good guess nor likely to be dead.
        if odds < outlook.loose_odds.max(0.2) || watchers < 2.5 {
            let Some(dig) = Dig::of(outlook, cell) else {
                self.dead += odds.min(1.0 - odds);
                return;
            };
            self.guesses.push(dig);
        }
        self.by_odds[CLASSES.partition_point(|&end| end < odds)] += 1.0;
    }

    /// Each is scaled to about 1, which the network learns from best.
    pub fn features(&self, outlook: &Outlook) -> Features {
        let (loose, beside): (f32, f32) = (self.loose.iter().sum(), self.by_odds.iter().sum());
        let crowding = f32::from(loose > 0.0) * 8.0 * (outlook.loose_odds - 0.2);
        let mut odds = Vec::from_iter(self.guesses.iter().map(|dig| dig.odds).chain([0.5; 3]));
        odds.sort_by(f32::total_cmp);
        let (best, second) = (self.guesses.first(), self.guesses.get(1));
        let stall: f32 = self.proven.iter().map(|dig| 1.0 - dig.progress).product();
        let around = |dig: &Dig| outlook.known.unknown_around(dig.cell);
        let ahead = self.proven.iter().flat_map(around);
        let counts = [
            loose,
            loose + beside,
            outlook.cells.len() as f32 - loose - beside,
            self.variance,
            self.unwatched,
            self.dead,
            odds.iter().map(|odds| 10.0 * (0.15 - odds).max(0.0)).sum(),
            self.proven.len() as f32,
            self.proven.iter().map(|dig| dig.blank).sum(),
            ahead.filter(|&cell| outlook.is_loose[cell]).count() as f32,
        ];
        let others = [
            1.0,
            crowding,
            crowding * 3.0 * loose / (loose + 400.0),
            f32::from(self.proven.is_empty()),
            stall,
            stall * 5.0 * odds[0],
            5.0 * odds[0],
            5.0 * odds[1],
            5.0 * odds[2],
            5.0 * best.map_or(0.5, |dig| 1.0 - dig.promise),
            5.0 * second.map_or(0.5, |dig| 1.0 - dig.promise),
            best.map_or(0.0, |dig| dig.progress),
            best.map_or(0.0, |dig| dig.blank),
            best.map_or(0.0, |dig| f32::from(outlook.is_loose[dig.cell])),
        ];
        let classes = [&self.loose, self.clues.as_flattened(), &self.by_odds];
        let counts = counts.iter().chain(classes.into_iter().flatten());
        let counts = counts.map(|count| (1.0 + count.min(LARGEST_COUNT)).ln() / 2.0);
        let sums = &self.fifty_fifties;
        let fifty_fifties = [
            sums.independent_pairs,
            sums.pairs,
            sums.squares,
            sums.chain_links,
        ];
        let fifty_fifties = fifty_fifties.map(|sum| sum.min(8.0));
        let mut all = counts.chain(others).chain(fifty_fifties);
        std::array::from_fn(|_| all.next().unwrap_or(0.0))
    }
}
