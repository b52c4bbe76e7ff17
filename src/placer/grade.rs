//! How much logic a board needs.

use std::fmt;

use serde::Serialize;

use super::check::Checker;
use super::field::Field;
use super::playthrough::{Halt, Playthrough};
use crate::board::{Layout, Mode};
use crate::solver::{Budget, Spot, Technique};

/// How many cruxes of its technique make a board tricky or fiendish.
pub(super) const CRUXES_OF_A_LEVEL: u32 = 3;

/// The cruxes of a no-guess board.
///
/// The board is played by the weakest technique that proves any cell, safe or mine, until every
/// safe cell is dug. Each time single numbers prove nothing is a *crux*, named after the weakest
/// technique that proves a cell there. All that this technique proves is applied at once.
///
/// It is displayed in a few words, as a thing that the board needs: `single numbers only`, or
/// `4 pairs, 1 group and 1 mine count`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// Cruxes that take two numbers.
    pub pair: u32,
    /// Cruxes that take three numbers or more.
    pub group: u32,
    /// Cruxes that take the mine total too.
    pub count: u32,
}

impl Grade {
    /// Whether a board of this grade is what `mode` asks for. Only a level can fail to be met.
    pub fn meets(self, mode: Mode) -> bool {
        match mode {
            Mode::NoGuess | Mode::Classic | Mode::NoLuck => true,
            Mode::Gentle => self.ends_at_pairs() && self.pair == 0,
            Mode::Tricky | Mode::Fiendish => self.height(mode) >= Some(CRUXES_OF_A_LEVEL),
        }
    }

    /// How many it has of the cruxes that a tricky or fiendish `level` counts. `None` if it needs
    /// more than the level allows.
    pub(super) fn height(self, level: Mode) -> Option<u32> {
        if level == Mode::Fiendish {
            Some(self.group)
        } else {
            self.ends_at_pairs().then_some(self.pair)
        }
    }

    fn ends_at_pairs(self) -> bool {
        self.group == 0 && self.count == 0
    }

    pub(super) fn add(&mut self, crux: Technique) {
        match crux {
            Technique::Single => {}
            Technique::Pair => self.pair += 1,
            Technique::Group => self.group += 1,
            Technique::Count => self.count += 1,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (cruxes, name) in [
            (self.pair, Technique::Pair.phrase()),
            (self.group, Technique::Group.phrase()),
            (self.count, Technique::Count.phrase()),
        ] {
            match cruxes {
                0 => {}
                1 => parts.push(format!("{name} once")),
                2 => parts.push(format!("{name} twice")),
                _ => parts.push(format!("{name} {cruxes} times")),
            }
        }
        match &parts[..] {
            [] => f.pad("only one number at a time"),
            [only] => f.pad(only),
            [earlier @ .., last] => f.pad(&format!("{} and {last}", earlier.join(", "))),
        }
    }
}

/// Counts the cruxes of a layout, from its start cells.
///
/// `None` if it has no start cell, needs a guess, or is too tangled for the work budget.
///
/// ```
/// use minesweeper::board::{Mode, Size};
/// use minesweeper::placer::{Placer, grade};
///
/// let size: Size = "easy".parse()?;
/// let layout = Placer::new(size, Mode::Fiendish, size.grid().centre(), 7)?.deal();
/// assert!(grade(&layout).is_some_and(|grade| grade.group >= 3));
/// # Ok::<(), minesweeper::board::BoardError>(())
/// ```
pub fn grade(layout: &Layout) -> Option<Grade> {
    if layout.starts().is_empty() {
        return None;
    }
    let field = Field::of(layout);
    let starts = field.spots(layout.starts());
    let mut checker = Checker::new(layout.grid());
    grade_field(&field, &starts, &mut checker, &mut Budget::full())
}

pub(super) fn grade_field(
    mut field: &Field,
    starts: &[Spot],
    checker: &mut Checker,
    budget: &mut Budget,
) -> Option<Grade> {
    let mut play = Playthrough::begin(checker, field, starts);
    let mut grade = Grade::default();
    loop {
        match play.advance(&mut field, budget) {
            Halt::Cleared => return Some(grade),
            Halt::Crux(technique) => grade.add(technique),
            Halt::Stuck => return None,
        }
    }
}
