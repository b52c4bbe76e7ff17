//! The patterns that players know by name.

use super::step::{Clue, Step};
use crate::board::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub name: &'static str,
    /// Whether it shows only once known mines are taken off the numbers.
    pub reduced: bool,
}

/// What the numbers along a wall still need. The longest that fits gives the name.
pub(super) const PATTERNS: [(&str, &[u8]); 4] = [
    ("1-1", &[1, 1]),
    ("1-2", &[1, 2]),
    ("1-2-1", &[1, 2, 1]),
    ("1-2-2-1", &[1, 2, 2, 1]),
];

/// The pattern that a step on two numbers side by side begins.
pub(super) fn pattern(
    step: &Step,
    clue_at: impl Fn(Pos, i32, i32) -> Option<Clue>,
) -> Option<Pattern> {
    let (first, second) = step.filled_and_hungry()?;
    let (dx, dy) = (
        i32::from(second.pos.x) - i32::from(first.pos.x),
        i32::from(second.pos.y) - i32::from(first.pos.y),
    );
    if dx.abs() + dy.abs() != 1 {
        return None;
    }
    let line: Vec<Clue> = (0..4)
        .map_while(|nth| clue_at(first.pos, nth * dx, nth * dy))
        .collect();
    let across = |pos: &Pos| if dx == 0 { pos.x } else { pos.y };
    let wall = across(second.cells.first()?);
    // The numbers at the ends may see round a corner without changing the reasoning.
    let faces_wall = |clue: &Clue| clue.cells.iter().all(|cell| across(cell) == wall);
    PATTERNS.into_iter().rev().find_map(|(name, needs)| {
        let clues = line.get(..needs.len())?;
        let fits = clues.iter().map(|clue| clue.need).eq(needs.iter().copied())
            && clues[1..(needs.len() - 1).max(2)].iter().all(faces_wall);
        fits.then(|| Pattern {
            name,
            reduced: clues.iter().any(|clue| clue.need != clue.number),
        })
    })
}
