//! 50/50s: those that are there, and those that may come.

use rustc_hash::FxHashMap;

use super::Reason;
use super::what_if::WhatIf;
use crate::solver::{Knowledge, Spot, Status};

/// A 50/50 that takes more unknown mines than this is too unlikely to count.
const MOST_MISSING: usize = 2;

/// A cell of a 50/50 that no other dig can resolve. It must be guessed some time, and guessed
/// now it may tell something.
pub(super) fn unavoidable(what_if: &WhatIf<'_>) -> Option<(Spot, Reason)> {
    let known = &what_if.known;
    let mut sides: FxHashMap<Spot, i32> = FxHashMap::default();
    for first in known
        .clues()
        .iter()
        .filter_map(|&clue| either_or(known, clue))
        .map(|[first, _]| first)
    {
        if sides.contains_key(&first) {
            continue;
        }
        // A chain of either-ors has two states: every other cell is a mine, or the rest are.
        let mut chain = vec![first];
        sides.insert(first, 1);
        let mut next = 0;
        while let Some(&cell) = chain.get(next) {
            for other in known
                .frame()
                .neighbours(cell)
                .into_iter()
                .filter_map(|clue| either_or(known, clue))
                .flatten()
            {
                if !sides.contains_key(&other) {
                    sides.insert(other, -sides[&cell]);
                    chain.push(other);
                }
            }
            next += 1;
        }
        let mut difference: FxHashMap<Spot, i32> = FxHashMap::default();
        for (&cell, near) in chain
            .iter()
            .flat_map(|cell| known.frame().neighbours(*cell).map(|near| (cell, near)))
        {
            *difference.entry(near).or_default() += sides[&cell];
        }
        for cell in chain.iter() {
            difference.remove(cell);
        }
        let same_total = chain.iter().map(|cell| sides[cell]).sum::<i32>() == 0;
        if same_total
            && difference
                .iter()
                .all(|(&near, &difference)| difference == 0 || is_blind(known, near))
        {
            return Some((first, Reason::Unavoidable));
        }
    }
    None
}

/// The two cells of a number that has one mine to put in two.
fn either_or(known: &Knowledge, clue: Spot) -> Option<[Spot; 2]> {
    let site = known.site(clue);
    let mut cells = known.unknown_around(clue);
    (site.is_clue() && site.need == 1 && site.unknown_count() == 2)
        .then(|| Some([cells.next()?, cells.next()?]))?
}

/// Whether `spot` will never show a number.
fn is_blind(known: &Knowledge, spot: Spot) -> bool {
    matches!(known.site(spot).status, Status::Mine | Status::Wall)
}

/// The chance that `cell` is the mine of a 50/50, once a few more cells turn out to be mines.
/// In those layouts, digging it now loses nothing that would not be lost later.
pub(super) fn risk_of_one(what_if: &mut WhatIf<'_>, cell: Spot) -> f64 {
    let frame = *what_if.known.frame();
    let (right, down) = (frame.offset(1, 0), frame.offset(0, 1));
    let square = |x: i32, y: i32| Shape {
        mines: vec![0, x + y],
        safe: vec![x, y],
        blind: vec![-x - y, 2 * x - y, 2 * y - x, 2 * (x + y)],
    };
    let kinds = [
        vec![Shape::domino(right, down), Shape::domino(-right, down)],
        vec![Shape::domino(down, right), Shape::domino(-down, right)],
        vec![
            square(right, down),
            square(-right, down),
            square(right, -down),
            square(-right, -down),
        ],
    ];
    kinds
        .iter()
        .map(|shapes| {
            shapes
                .iter()
                .map(|shape| shape.chance(what_if, cell, MOST_MISSING))
                .fold(0.0, f64::max)
        })
        .sum()
}

/// The chance that `cell` is one of the mines that wall in a 50/50 of two cells. Those layouts
/// are half lost already.
pub(super) fn risk_of_walling_one(what_if: &mut WhatIf<'_>, cell: Spot) -> f64 {
    let frame = *what_if.known.frame();
    let (right, down) = (frame.offset(1, 0), frame.offset(0, 1));
    let mut risk = 0.0;
    for (along, across) in [(right, down), (-right, down), (down, right), (-down, right)] {
        let domino = Shape::domino(along, across);
        for side in [-across, 0, across] {
            risk += domino.chance(what_if, cell.shifted(along + side), MOST_MISSING + 1);
        }
    }
    risk
}

/// A 50/50, as offsets from one of its mines.
struct Shape {
    mines: Vec<i32>,
    safe: Vec<i32>,
    /// The cells that could tell its two states apart.
    blind: Vec<i32>,
}

impl Shape {
    fn domino(along: i32, across: i32) -> Self {
        Self {
            mines: vec![0],
            safe: vec![along],
            blind: [-along, 2 * along]
                .into_iter()
                .flat_map(|end| [end - across, end, end + across])
                .collect(),
        }
    }

    fn chance(&self, what_if: &mut WhatIf<'_>, origin: Spot, most_missing: usize) -> f64 {
        let at = |offsets: &[i32]| {
            offsets
                .iter()
                .map(|&offset| origin.shifted(offset))
                .collect::<Vec<_>>()
        };
        let is_unknown = |spot: &Spot| what_if.known.site(*spot).status == Status::Unknown;
        let (mut mines, safe) = (at(&self.mines), at(&self.safe));
        if !mines.iter().chain(&safe).all(is_unknown) {
            return 0.0;
        }
        let missing: Vec<Spot> = at(&self.blind)
            .into_iter()
            .filter(|&spot| !is_blind(&what_if.known, spot))
            .collect();
        if missing.len() > most_missing || !missing.iter().all(is_unknown) {
            return 0.0;
        }
        mines.extend(missing);
        what_if.chance(&mines, &safe)
    }
}
