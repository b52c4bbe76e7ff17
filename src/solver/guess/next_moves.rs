//! The moves that a supposed position offers.

use super::what_if::{Outlook, WhatIf, blank};
use super::{ROUNDING, highest_first};
use crate::solver::{Knowledge, Spot, Status};

/// How many of the safest guesses are kept.
const GUESSES: usize = 6;
/// How much a second good guess counts, and a guess's chance of being blank.
const SECOND_GUESS_WEIGHT: f64 = 0.2;
const BLANK_WEIGHT: f64 = 0.15;

/// The cells worth digging next. A dead cell, which can show only one number, is not.
pub(super) struct NextMoves {
    pub proven: Vec<Spot>,
    /// The safest of the others with their odds, in order. `None` is any loose cell.
    pub guesses: Vec<(Option<Spot>, f64)>,
    /// The chance of surviving the next move. A second good choice counts a little too.
    pub safety: f64,
}

impl NextMoves {
    pub fn of(supposed: &Knowledge, outlook: &Outlook) -> Self {
        let mut proven = Vec::new();
        let mut guesses = Vec::with_capacity(GUESSES + 1);
        guesses.extend(outlook.loose.iter().flat_map(|&odds| [(None, odds); 2]));
        for &(cell, odds) in &outlook.odds {
            let place = guesses.partition_point(|&(_, other)| other < odds + ROUNDING);
            if place == GUESSES || odds > 1.0 - ROUNDING || is_dead(supposed, cell) {
                continue;
            }
            if odds < ROUNDING {
                proven.push(cell);
            } else {
                guesses.insert(place, (Some(cell), odds));
                guesses.truncate(GUESSES);
            }
        }
        let risk = match guesses[..] {
            _ if !proven.is_empty() => 0.0,
            [(_, best), (_, second), ..] => best + SECOND_GUESS_WEIGHT * (second - best),
            [(_, only)] => only,
            // Only dead cells are left, or none.
            [] => outlook
                .odds
                .iter()
                .map(|&(_, odds)| odds)
                .filter(|&odds| odds > ROUNDING && odds < 1.0 - ROUNDING)
                .reduce(f64::min)
                .unwrap_or(0.0),
        };
        Self {
            proven,
            guesses,
            safety: 1.0 - risk,
        }
    }

    /// Grows with the number of proven cells, by less for each.
    pub fn breadth(&self) -> f64 {
        (self.proven.len() as f64).ln_1p()
    }

    /// The only proven cell, or with none the most promising guess; and its odds.
    pub fn to_try(&self, what_if: &WhatIf<'_>, outlook: &Outlook) -> Option<(Spot, f64)> {
        if let Some(&cell) = self.proven.first() {
            return (self.proven.len() == 1).then_some((cell, 0.0));
        }
        let listed = |cell: Spot| outlook.odds.iter().find(|(other, _)| *other == cell);
        let odds_of =
            |cell: Spot| listed(cell).map_or(outlook.loose.unwrap_or(0.0), |found| found.1);
        let is_hidden = |cell: Spot| what_if.supposed.site(cell).status == Status::Unknown;
        let is_loose = |&cell: &Spot| is_hidden(cell) && listed(cell).is_none();
        let loose = what_if.loose.iter().copied().find(is_loose);
        let guesses = self.guesses.iter();
        let guesses = guesses.filter_map(|&(cell, odds)| Some((cell.or(loose)?, odds)));
        guesses.min_by_key(|&(cell, odds)| {
            let blank = blank(&what_if.supposed, cell, odds_of);
            highest_first((1.0 - odds) * (1.0 + BLANK_WEIGHT * blank))
        })
    }
}

/// A quick test that finds most cells that can show only one number: their unknown neighbours
/// are none, or just those of a number nearby.
pub(super) fn is_dead(knowledge: &Knowledge, cell: Spot) -> bool {
    let own = knowledge.site(cell);
    let is_twin = |clue: Spot| {
        let others = knowledge
            .unknown_around(clue)
            .filter(|&other| other != cell);
        others.clone().count() == own.unknown_count() as usize
            && others
                .into_iter()
                .all(|other| knowledge.unknown_around(cell).any(|near| near == other))
    };
    own.unknown == 0
        || knowledge
            .frame()
            .neighbours(cell)
            .into_iter()
            .any(|clue| knowledge.site(clue).is_clue() && is_twin(clue))
}
