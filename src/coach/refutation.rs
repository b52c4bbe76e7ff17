//! Why a cell cannot be the opposite of what a group of numbers proves, in steps that a player
//! can check: a short train of single numbers, and then a number or a count that fails.

use super::step::Clue;
use crate::board::Pos;

/// A longer train of consequences is harder to follow than the marks on the board.
const LONGEST_TRAIN: usize = 4;
/// Before a count, one consequence leaves less to add up, and more make too long a text.
const BEST_TRAIN_TO_A_COUNT: usize = 1;
/// Nobody adds up more numbers than this in their head.
const MOST_COUNTED: usize = 8;

/// A number that settles all of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Consequence<'a> {
    Full(&'a Clue),
    NeedsAll { clue: &'a Clue, cells: usize },
}

/// The contradiction that a supposition leads to.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Clash<'a> {
    TooMany(&'a Clue),
    TooFew(&'a Clue),
    Count(Overflow<'a>),
}

/// The `short` numbers need more mines than fit beside the `satisfied` ones and elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Overflow<'a> {
    pub short: Vec<&'a Clue>,
    pub need: usize,
    pub satisfied: Vec<&'a Clue>,
    /// The mines that the satisfied numbers can still take.
    pub room: usize,
    /// The cells of the short numbers that touch no satisfied one.
    pub elsewhere: usize,
    /// Whether two short numbers share a cell, so that a mine there counts twice on each side.
    pub counts_twice: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Refutation<'a> {
    pub train: Vec<Consequence<'a>>,
    pub clash: Clash<'a>,
}

/// A number under a supposition.
#[derive(Clone)]
struct Supposed<'a> {
    clue: &'a Clue,
    need: i32,
    open: Vec<Pos>,
}

/// Follows the supposition about `cell` to a clash among `clues`, if there is a short way.
pub(super) fn refute(clues: &[Clue], cell: Pos, is_mine: bool) -> Option<Refutation<'_>> {
    let mut numbers: Vec<Supposed<'_>> = clues.iter().map(Supposed::of).collect();
    settle(&mut numbers, &[cell], is_mine);
    let (mut train, mut by_count) = (Vec::new(), Vec::new());
    while train.len() < LONGEST_TRAIN {
        if let Some(clash) = numbers.iter().find_map(Supposed::clash) {
            return Some(Refutation { train, clash });
        }
        for overflow in overflows(&numbers) {
            let effort = (
                overflow.counts_twice,
                train.len().abs_diff(BEST_TRAIN_TO_A_COUNT),
            );
            let (train, clash) = (train.clone(), Clash::Count(overflow));
            by_count.push((effort, Refutation { train, clash }));
        }
        let Some(number) = numbers.iter().find(|number| number.settles()).cloned() else {
            break;
        };
        train.push(match number.need {
            0 => Consequence::Full(number.clue),
            _ => Consequence::NeedsAll {
                clue: number.clue,
                cells: number.open.len(),
            },
        });
        settle(&mut numbers, &number.open, number.need > 0);
    }
    let (_, easiest) = by_count.into_iter().min_by_key(|&(effort, _)| effort)?;
    Some(easiest)
}

impl<'a> Supposed<'a> {
    fn of(clue: &'a Clue) -> Self {
        Self {
            clue,
            need: clue.need.into(),
            open: clue.cells.clone(),
        }
    }

    fn clash(&self) -> Option<Clash<'a>> {
        if self.need < 0 {
            Some(Clash::TooMany(self.clue))
        } else {
            (self.need > self.open.len() as i32).then_some(Clash::TooFew(self.clue))
        }
    }

    fn settles(&self) -> bool {
        !self.open.is_empty() && (self.need == 0 || self.need == self.open.len() as i32)
    }
}

fn settle(numbers: &mut [Supposed<'_>], cells: &[Pos], are_mines: bool) {
    for number in numbers {
        let before = number.open.len();
        number.open.retain(|cell| !cells.contains(cell));
        if are_mines {
            number.need -= (before - number.open.len()) as i32;
        }
    }
}

/// Tries each way to part the unsettled numbers in two. A proof has no number to spare, so each
/// belongs on one side.
fn overflows<'a>(numbers: &[Supposed<'a>]) -> Vec<Overflow<'a>> {
    let unsettled: Vec<&Supposed<'a>> = numbers
        .iter()
        .filter(|number| !number.open.is_empty())
        .collect();
    let mut found = Vec::new();
    if unsettled.len() > MOST_COUNTED {
        return found;
    }
    for sides in 1..(1_usize << unsettled.len()) - 1 {
        let (mut short, mut satisfied) = (Vec::new(), Vec::new());
        for (index, &number) in unsettled.iter().enumerate() {
            if sides >> index & 1 == 1 {
                short.push(number);
            } else {
                satisfied.push(number);
            }
        }
        found.extend(overflow_between(&short, &satisfied));
    }
    found
}

fn overflow_between<'a>(
    short: &[&Supposed<'a>],
    satisfied: &[&Supposed<'a>],
) -> Option<Overflow<'a>> {
    let (mut elsewhere, mut counts_twice) = (0, false);
    for cell in short.iter().flat_map(|number| &number.open) {
        let touching = |side: &[&Supposed<'a>]| {
            side.iter()
                .filter(|number| number.open.contains(cell))
                .count()
        };
        match (touching(short), touching(satisfied)) {
            (1, 0) => elsewhere += 1,
            (1, _) => {}
            (2, 2..) => counts_twice = true,
            _ => return None,
        }
    }
    let total = |side: &[&Supposed<'a>]| side.iter().map(|number| number.need as usize).sum();
    let clues = |side: &[&Supposed<'a>]| side.iter().map(|number| number.clue).collect();
    let (need, room): (usize, usize) = (total(short), total(satisfied));
    (need > room + elsewhere).then(|| Overflow {
        short: clues(short),
        need,
        satisfied: clues(satisfied),
        room,
        elsewhere,
        counts_twice,
    })
}
