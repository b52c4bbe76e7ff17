//! Splits the unknown cells into areas, such that no dig in one can show a number that bears on
//! another.

use super::what_if::Outlook;
use crate::solver::{CellState, PerSpot, Spot};

/// The area of each unknown cell, counted from 0, and how many areas there are.
pub(super) fn label(outlook: &Outlook) -> (PerSpot<u32>, usize) {
    let (known, frame) = (&outlook.known, outlook.known.frame());
    // Each cell points to an earlier one of its area, or to itself if it is the first.
    let mut earlier = frame.filled(Spot::default());
    for &cell in &outlook.cells {
        let above = cell.shifted(frame.offset(0, -1));
        if known.site(above).status == CellState::Unknown {
            // That one touches all the other earlier neighbours.
            earlier[cell] = earlier[above];
        } else {
            earlier[cell] = cell;
            let before = known.unknown_around(cell).filter(|&near| near < cell);
            before.fold(cell, |a, b| join(&mut earlier, a, b));
        }
    }
    for &link in known.clues().iter().chain(&outlook.proven) {
        let around = known.unknown_around(link);
        around.reduce(|a, b| join(&mut earlier, a, b));
    }
    let (mut labels, mut count) = (frame.filled(0), 0);
    for &cell in &outlook.cells {
        if earlier[cell] == cell {
            (labels[cell], count) = (count, count + 1);
        } else {
            labels[cell] = labels[earlier[cell]];
        }
    }
    (labels, count as usize)
}

/// Makes one area of those of `a` and `b`, and returns its first cell.
fn join(earlier: &mut PerSpot<Spot>, a: Spot, b: Spot) -> Spot {
    let mut first = |mut cell| {
        while earlier[cell] != cell {
            earlier[cell] = earlier[earlier[cell]];
            cell = earlier[cell];
        }
        cell
    };
    let (a, b) = (first(a), first(b));
    earlier[a.max(b)] = a.min(b);
    a.min(b)
}
