//! The patterns that players know by name.

use super::step::{Clue, Step};
use crate::board::Pos;
use crate::solver::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub name: &'static str,
    /// Whether it shows only once known mines are taken off the numbers.
    pub reduced: bool,
}

/// What the numbers along a wall still need. The longest that fits gives the name.
const ALONG_A_WALL: [(&str, &[u8]); 4] = [
    ("1-1", &[1, 1]),
    ("1-2", &[1, 2]),
    ("1-2-1", &[1, 2, 1]),
    ("1-2-2-1", &[1, 2, 2, 1]),
];
const ONE_ONE_PLUS: &str = "1-1+";
const ONE_TWO_PLUS: &str = "1-2+";
const HOLE: &str = "hole";
const TRIANGLE: &str = "triangle";
const ONE_THREE_ONE: &str = "1-3-1 corner";
const TWO_TWO_TWO: &str = "2-2-2 corner";
/// What the number at a corner needs, and each of the two beside it.
const CORNERS: [(&str, u8, u8); 2] = [(ONE_THREE_ONE, 3, 1), (TWO_TWO_TWO, 2, 2)];

/// Each family's title and names, from the easiest to the hardest.
pub(super) const FAMILIES: [(&str, &[&str]); 5] = [
    ("1-1 patterns", &[ALONG_A_WALL[0].0, ONE_ONE_PLUS]),
    ("1-2 patterns", &[ALONG_A_WALL[1].0, ONE_TWO_PLUS]),
    ("Longer walls", &[ALONG_A_WALL[2].0, ALONG_A_WALL[3].0]),
    ("Holes, triangles", &[HOLE, TRIANGLE]),
    ("Corners", &[ONE_THREE_ONE, TWO_TWO_TWO]),
];

impl Pattern {
    pub(super) fn technique(self) -> Technique {
        match CORNERS.iter().any(|&(name, ..)| name == self.name) {
            true => Technique::Group,
            false => Technique::Pair,
        }
    }

    pub(super) fn is_along_a_wall(self) -> bool {
        ALONG_A_WALL.iter().any(|&(name, _)| name == self.name)
    }

    /// A drill plants this picture of a pattern that is hardly ever the simplest move of a game. `S` is
    /// open, `*` a mine, `.` safe and `?` either. `r` is the mine that reduces the pattern, or else
    /// open.
    pub(super) fn sketch(self) -> Option<&'static [&'static str]> {
        match self.name {
            HOLE => Some(&["...", "?S?", "SSS", "rSS", "SSS"]),
            ONE_THREE_ONE => Some(&[".??*", "SSS?", "rSS?", "SSS."]),
            TWO_TWO_TWO => Some(&["*??.", "SSS?", "rSS?", "SSS*"]),
            _ => None,
        }
    }

    fn of<'a>(name: &'static str, clues: impl IntoIterator<Item = &'a Clue>) -> Self {
        Self {
            name,
            reduced: clues.into_iter().any(|clue| clue.need != clue.number),
        }
    }
}

/// Columns to the right and rows down.
fn offset(from: Pos, to: Pos) -> (i32, i32) {
    (
        i32::from(to.x) - i32::from(from.x),
        i32::from(to.y) - i32::from(from.y),
    )
}

/// The pattern that a step is, or begins.
pub(super) fn pattern(
    step: &Step,
    clue_at: impl Fn(Pos, i32, i32) -> Option<Clue>,
) -> Option<Pattern> {
    let Some((satisfied, short)) = step.satisfied_and_short() else {
        return corner(step);
    };
    let (dx, dy) = offset(satisfied.pos, short.pos);
    if dx != 0 && dy != 0 {
        return None;
    }
    // How far a cell lies to one side of the line through both numbers.
    let aside = |&cell: &Pos| {
        let (x, y) = offset(satisfied.pos, cell);
        if dx == 0 { x } else { y }
    };
    let shared = satisfied
        .cells
        .iter()
        .filter(|cell| short.cells.contains(cell));
    let sides = Vec::from_iter(shared.map(aside));
    let named = |name| Pattern::of(name, [satisfied, short]);
    if sides.contains(&-1) && sides.contains(&1) {
        let is_hole = sides.len() == 2 && short.cells_apart_from(satisfied) == 0;
        return Some(named(if is_hole { HOLE } else { TRIANGLE }));
    }
    if dx.abs() + dy.abs() != 1 {
        return None;
    }
    let wall = *sides.first()?;
    let faces_wall = |clue: &Clue| clue.cells.iter().all(|cell| aside(cell) == wall);
    match (satisfied.need, short.need) {
        (1, 1) if !faces_wall(satisfied) => Some(named(ONE_ONE_PLUS)),
        (1, 2..) if !faces_wall(short) => Some(named(ONE_TWO_PLUS)),
        _ => {
            let line = (0..4).map_while(|nth| clue_at(satisfied.pos, nth * dx, nth * dy));
            along_a_wall(&Vec::from_iter(line), faces_wall)
        }
    }
}

fn along_a_wall(line: &[Clue], faces_wall: impl Fn(&Clue) -> bool) -> Option<Pattern> {
    ALONG_A_WALL.into_iter().rev().find_map(|(name, needs)| {
        let clues = line.get(..needs.len())?;
        // The numbers at the ends may see round a corner without changing the reasoning.
        let fits = clues.iter().map(|clue| clue.need).eq(needs.iter().copied())
            && clues[1..(needs.len() - 1).max(2)].iter().all(&faces_wall);
        fits.then(|| Pattern::of(name, clues))
    })
}

/// A number that sees five cells round an outer corner, with another beside it along each side.
fn corner(step: &Step) -> Option<Pattern> {
    let ([a, b, c], Technique::Group) = (&step.because[..], step.technique) else {
        return None;
    };
    [(a, b, c), (b, a, c), (c, a, b)]
        .into_iter()
        .find_map(|(middle, one, other)| {
            let ((x1, y1), (x2, y2)) = (offset(middle.pos, one.pos), offset(middle.pos, other.pos));
            let is_corner = [x1.abs() + y1.abs(), x2.abs() + y2.abs(), x1 * x2 + y1 * y2]
                == [1, 1, 0]
                && middle.cells.len() == 5;
            let fits = |&(_, at_corner, beside): &(_, u8, u8)| {
                is_corner && [middle.need, one.need, other.need] == [at_corner, beside, beside]
            };
            CORNERS
                .into_iter()
                .find(fits)
                .map(|(name, ..)| Pattern::of(name, &step.because))
        })
}
