//! 50/50s: those that are there, and those that may come.

use rustc_hash::{FxHashMap, FxHashSet};

use super::what_if::{Outlook, WhatIf};
use crate::solver::{CellState, Frame, Knowledge, Spot};

/// A 50/50 that takes more unknown mines than this is too unlikely to count.
const MOST_MISSING: usize = 2;

/// A cell of a 50/50 that no other dig can resolve. It must be guessed some time, and guessed
/// now it may tell something.
pub(super) fn unavoidable(known: &Knowledge) -> Option<Spot> {
    let around = |cell: Spot| known.frame().neighbours(cell).into_iter();
    let pair_of = |clue: Spot| either_or(known, clue);
    let mut seen = FxHashSet::default();
    for [first, _] in known.clues().iter().copied().filter_map(pair_of) {
        // A chain of either-ors has two states: every other cell is a mine, or the rest are.
        // This finds by how much they differ in their mines, in all and around each spot.
        let (mut in_all, mut differences) = (0, FxHashMap::<Spot, i32>::default());
        let (mut chain, mut waiting) = (FxHashSet::default(), vec![(first, 1)]);
        while let Some((cell, side)) = waiting.pop() {
            if seen.insert(cell) {
                chain.insert(cell);
                in_all += side;
                around(cell).for_each(|near| *differences.entry(near).or_default() += side);
                let linked = around(cell).filter_map(pair_of).flatten();
                waiting.extend(linked.map(|other| (other, -side)));
            }
        }
        differences.retain(|&near, difference| *difference != 0 && !is_blind(known, near));
        if in_all == 0 && !chain.is_empty() && differences.keys().all(|near| chain.contains(near)) {
            return Some(first);
        }
    }
    None
}

/// The two cells of a number that has one mine to put in two.
fn either_or(known: &Knowledge, clue: Spot) -> Option<[Spot; 2]> {
    let (site, mut cells) = (known.site(clue), known.unknown_around(clue));
    let has_two = site.is_clue() && site.need == 1 && site.unknown_count() == 2;
    has_two.then(|| Some([cells.next()?, cells.next()?]))?
}

/// Whether `spot` will never show a number.
fn is_blind(known: &Knowledge, spot: Spot) -> bool {
    matches!(known.site(spot).status, CellState::Mine | CellState::Wall)
}

/// A 50/50, as offsets from one of its mines.
#[derive(Clone)]
struct Shape {
    other_mine: Option<i32>,
    safe: Vec<i32>,
    /// The cells that could tell its two states apart.
    blind: Vec<i32>,
}

/// Quick estimates of the 50/50s that may come, summed over some cells.
#[derive(Clone, Default)]
pub(super) struct Estimates {
    /// This estimate takes the cells of a pair as independent.
    pub independent_pairs: f32,
    /// This estimate takes each cell of a pair to settle the others.
    pub pairs: f32,
    pub squares: f32,
    pub chain_links: f32,
}

/// The 50/50s that a cell can be a mine of: pairs across, pairs down, and squares.
pub(super) struct Shapes([Vec<Shape>; 3]);

impl Shapes {
    pub fn new(frame: &Frame) -> Self {
        let (right, down) = (frame.offset(1, 0), frame.offset(0, 1));
        let pair = |along: i32, across: i32| Shape {
            other_mine: None,
            safe: vec![along],
            blind: [-across, 0, across]
                .map(|side| [side - along, side + 2 * along])
                .concat(),
        };
        let square = |x: i32, y: i32| Shape {
            other_mine: Some(x + y),
            safe: vec![x, y],
            blind: vec![-x - y, 2 * x - y, 2 * y - x, 2 * (x + y)],
        };
        let pairs = |along: i32, across: i32| vec![pair(along, across), pair(-along, across)];
        let squares = [right, -right].map(|x| [square(x, down), square(x, -down)]);
        Self([pairs(right, down), pairs(down, right), squares.concat()])
    }

    /// The chance that `cell` is the mine of each kind of 50/50, once a few more cells turn out to
    /// be mines. In those layouts, digging it now loses nothing that would not be lost later.
    pub fn risks(&self, what_if: &mut WhatIf, now: &Outlook, cell: Spot) -> [f64; 3] {
        let is_unknown = |spot: &Spot| now.known.site(*spot).status == CellState::Unknown;
        let mut chance = |shape: &Shape| {
            let at = |offset: &i32| cell.shifted(*offset);
            let blind = shape.blind.iter().map(at);
            let mut mines: Vec<Spot> = blind.filter(|&spot| !is_blind(&now.known, spot)).collect();
            let is_likely = mines.len() <= MOST_MISSING;
            mines.extend(shape.other_mine.iter().map(at).chain([cell]));
            let safe: Vec<Spot> = shape.safe.iter().map(at).collect();
            let can_be = is_likely && mines.iter().chain(&safe).all(is_unknown);
            can_be.then(|| what_if.chance(now, &mines, &safe))
        };
        let likeliest = |kind: &Vec<Shape>| kind.iter().filter_map(&mut chance).fold(0.0, f64::max);
        self.0.each_ref().map(likeliest)
    }

    /// Adds quick estimates of the same to `sums`.
    pub fn estimate(&self, outlook: &Outlook, cell: Spot, sums: &mut Estimates) {
        let odds = |offset: &i32| outlook.odds[cell.shifted(*offset)];
        let status = |offset: &i32| outlook.known.site(cell.shifted(*offset)).status;
        let is_unknown = |offset: &i32| status(offset) == CellState::Unknown;
        let own = outlook.odds[cell];
        for shape in self.0.iter().flatten() {
            if !shape.safe.iter().all(is_unknown) {
                continue;
            }
            let walled: f32 = shape.blind.iter().map(odds).product();
            let beside = odds(&shape.safe[0]);
            if let Some(other) = &shape.other_mine {
                let least = own.min(odds(other)).min(beside).min(odds(&shape.safe[1]));
                sums.squares += 2.0 * walled * least * f32::from(is_unknown(other));
            } else if walled > 0.0 {
                sums.independent_pairs += 2.0 * walled * own * (1.0 - beside);
                sums.pairs += walled * own.min(1.0 - beside);
            } else if (own + beside - 1.0).abs() < 1e-4 {
                let hidden = shape
                    .blind
                    .iter()
                    .filter(|end| status(end) != CellState::Open);
                sums.chain_links += hidden.map(odds).product::<f32>() * own.min(beside);
            }
        }
    }
}
