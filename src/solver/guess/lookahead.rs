//! Compares the safer cells by what each could show, and how safe the next move would then be.

use super::fifty_fifty::risk_of_one;
use super::what_if::{Outlook, WhatIf};
use super::{ROUNDING, Reason};
use crate::solver::{Knowledge, Spot, Status};

/// Candidates must be worth at least this much of the best.
const WITHIN: f64 = 0.9;
/// The most candidates beside numbers, one step further out, and far from any.
const BESIDE: usize = 100;
const NEAR: usize = 12;
const FAR: usize = 2;
/// How much a 50/50 that is settled on the way, progress, and a second good move count.
const FIFTY_FIFTY_WEIGHT: f64 = 0.9;
const PROGRESS_WEIGHT: f64 = 0.052;
const SECOND_MOVE_WEIGHT: f64 = 0.2;

struct Candidate {
    cell: Spot,
    safety: f64,
    /// What its safety is worth, with the 50/50s that it would settle on the way.
    worth: f64,
}

pub(super) fn best(what_if: &mut WhatIf<'_>) -> Option<(Spot, Reason)> {
    let mut candidates = Vec::new();
    for cell in cells_worth_a_look(what_if) {
        let (odds, risk) = (what_if.odds(cell), risk_of_one(what_if, cell));
        // If it is a mine only where it is in a 50/50, it costs nothing now.
        if risk > odds - ROUNDING && odds <= 0.5 + ROUNDING && !is_dead(&what_if.known, cell) {
            return Some((cell, Reason::Unavoidable));
        }
        candidates.push(Candidate {
            cell,
            safety: 1.0 - odds,
            worth: 1.0 - odds + FIFTY_FIFTY_WEIGHT * risk.min(odds),
        });
    }
    candidates.sort_by_key(|candidate| highest_first(candidate.worth));
    let (mut best, mut best_score, mut best_worth) = (None, 0.0, 0.0);
    for candidate in candidates {
        if candidate.worth < WITHIN * best_worth {
            break;
        }
        if let Some((score, progress)) =
            rate(what_if, &candidate, best_score).filter(|_| !what_if.is_spent())
        {
            (best, best_score, best_worth) = (
                Some((candidate.cell, Reason::Lookahead { progress })),
                score,
                candidate.worth.max(best_worth),
            );
        }
    }
    best
}

/// The cells beside numbers, and the likeliest of the others to open something: corners first.
fn cells_worth_a_look(what_if: &WhatIf<'_>) -> Vec<Spot> {
    let known = &what_if.known;
    let touches_number = |cell: Spot| {
        known
            .frame()
            .neighbours(cell)
            .into_iter()
            .any(|near| known.site(near).status == Status::Open)
    };
    let (mut cells, mut loose): (Vec<Spot>, Vec<Spot>) = what_if
        .cells
        .iter()
        .partition(|&&cell| touches_number(cell));
    cells.sort_by(|&a, &b| what_if.odds(a).total_cmp(&what_if.odds(b)));
    cells.truncate(BESIDE);
    // The chance of a blank, as if its neighbours were independent.
    let blank = |cell: Spot| {
        known
            .unknown_around(cell)
            .map(|near| 1.0 - what_if.odds(near))
            .product::<f64>()
    };
    loose.sort_by_cached_key(|&cell| highest_first(blank(cell)));
    let (near, far): (Vec<Spot>, Vec<Spot>) = loose
        .into_iter()
        .partition(|&cell| known.unknown_around(cell).any(touches_number));
    cells.extend(far.into_iter().take(FAR).chain(near.into_iter().take(NEAR)));
    cells
}

/// A sort key under which rounding breaks no tie.
fn highest_first(chance: f64) -> i64 {
    -(chance / ROUNDING).round() as i64
}

/// A candidate's score and its chance of progress, unless it is dead or cannot beat `to_beat`.
fn rate(
    what_if: &mut WhatIf<'_>,
    &Candidate {
        cell,
        safety,
        worth,
    }: &Candidate,
    to_beat: f64,
) -> Option<(f64, f64)> {
    let score = |survival: f64, progress: f64| {
        survival * worth / safety * (1.0 + PROGRESS_WEIGHT * progress)
    };
    let site = what_if.known.site(cell);
    let fewest = site.need.unsigned_abs();
    let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
    for number in fewest..=fewest + site.unknown_count().unsigned_abs() {
        if score(survival + unseen, progress + unseen) <= to_beat + ROUNDING {
            return None;
        }
        if unseen < ROUNDING {
            break;
        }
        let Some(outlook) = what_if.outlook(cell, number) else {
            continue;
        };
        // It can show only one number, and so tells nothing.
        if outlook.chance > safety - ROUNDING * safety {
            return None;
        }
        let (next, clears) = next_safety(&what_if.supposed, &outlook);
        survival += outlook.chance * next;
        progress += outlook.chance * clears;
        unseen -= outlook.chance;
    }
    Some((score(survival, progress), progress)).filter(|&(score, _)| score > to_beat + ROUNDING)
}

/// How safe the next move is, and whether it is progress (1 or 0): a proven cell that can tell
/// something. A second good choice counts a little too.
fn next_safety(supposed: &Knowledge, outlook: &Outlook) -> (f64, f64) {
    let living = outlook
        .odds
        .iter()
        .filter(|&&(cell, odds)| odds < 1.0 - ROUNDING && !is_dead(supposed, cell))
        .map(|&(_, odds)| odds);
    let (mut best, mut second) = (1.0, 1.0);
    for odds in living.chain(outlook.loose).chain(outlook.loose) {
        (best, second) = (odds.min(best), odds.max(best).min(second));
    }
    match (best, second) {
        // Only dead cells are left, or none.
        (1.0, _) => (
            1.0 - outlook
                .odds
                .iter()
                .map(|&(_, odds)| odds)
                .filter(|&odds| odds > ROUNDING && odds < 1.0 - ROUNDING)
                .reduce(f64::min)
                .unwrap_or(0.0),
            0.0,
        ),
        (..ROUNDING, _) => (1.0, 1.0),
        (_, 1.0) => (1.0 - best, 0.0),
        _ => (1.0 - best - SECOND_MOVE_WEIGHT * (second - best), 0.0),
    }
}

/// A quick test that finds most cells that can show only one number: their unknown neighbours
/// are none, or just those of a number nearby.
fn is_dead(knowledge: &Knowledge, cell: Spot) -> bool {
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
