//! Compares the safer cells by what each could show, and how safe the next move would then be.
//! The best few get a second look.

use super::fifty_fifty::risk_of_one;
use super::next_moves::{NextMoves, is_dead};
use super::what_if::WhatIf;
use super::{Effort, ROUNDING, Reason, highest_first, second_look};
use crate::solver::Spot;

/// Candidates must be worth at least this much of the best.
const WITHIN: f64 = 0.9;
/// Finalists must score at least this much of the best.
const FINALISTS_WITHIN: f64 = 0.96;
/// The most candidates beside numbers, one step further out, and far from any.
const BESIDE: usize = 100;
const NEAR: usize = 12;
const FAR: usize = 2;
/// How much a 50/50 that is settled on the way, and progress, count.
const FIFTY_FIFTY_WEIGHT: f64 = 0.9;
const PROGRESS_WEIGHT: f64 = 0.052;

#[derive(Clone, Copy, Default)]
pub(super) struct Candidate {
    pub cell: Spot,
    pub safety: f64,
    /// The chance that it is the mine of a 50/50.
    pub fifty_fifty: f64,
    /// Once it is rated: its score, and the chance that it proves another cell safe.
    pub score: f64,
    progress: f64,
}

impl Candidate {
    /// What its safety is worth, with the 50/50s that it would settle on the way.
    fn worth(&self) -> f64 {
        self.safety + FIFTY_FIFTY_WEIGHT * self.fifty_fifty
    }
}

pub(super) fn best(what_if: &mut WhatIf<'_>, effort: Effort) -> Option<(Spot, Reason)> {
    let candidates = candidates(what_if);
    for candidate in &candidates {
        let (cell, odds) = (candidate.cell, 1.0 - candidate.safety);
        // If it is a mine only where it is in a 50/50, it costs nothing now.
        let is_free = candidate.fifty_fifty > odds - ROUNDING && odds <= 0.5 + ROUNDING;
        if is_free && !is_dead(&what_if.known, cell) {
            return Some((cell, Reason::Unavoidable));
        }
    }
    let finalists = finalists(what_if, candidates, effort.finalists);
    let Candidate { cell, progress, .. } = second_look::best(what_if, &finalists)?;
    Some((cell, Reason::Lookahead { progress }))
}

/// The safest cells beside numbers, and the first few of the loose ones.
pub(super) fn candidates(what_if: &mut WhatIf<'_>) -> Vec<Candidate> {
    let mut cells = what_if.cells.clone();
    cells.retain(|&cell| what_if.is_beside_number(cell));
    cells.sort_by(|&a, &b| what_if.odds(a).total_cmp(&what_if.odds(b)));
    cells.truncate(BESIDE);
    let is_near = |&&cell: &&Spot| {
        let mut around = what_if.known.unknown_around(cell);
        around.any(|near| what_if.is_beside_number(near))
    };
    cells.extend(what_if.loose.iter().filter(|cell| !is_near(cell)).take(FAR));
    cells.extend(what_if.loose.iter().filter(is_near).take(NEAR));
    let candidate = |cell: Spot| Candidate {
        cell,
        safety: 1.0 - what_if.odds(cell),
        fifty_fifty: risk_of_one(what_if, cell).min(what_if.odds(cell)),
        ..Candidate::default()
    };
    cells.into_iter().map(candidate).collect()
}

/// The `most` candidates that score the highest, best first.
pub(super) fn finalists(
    what_if: &mut WhatIf<'_>,
    mut all: Vec<Candidate>,
    most: usize,
) -> Vec<Candidate> {
    all.sort_by_key(|candidate| highest_first(candidate.worth()));
    let mut finalists: Vec<Candidate> = Vec::new();
    let (mut to_beat, mut best_worth) = (0.0, 0.0);
    for candidate in all {
        if candidate.worth() < WITHIN * best_worth {
            break;
        }
        // Cells with the same score are mirror images, as a rule, so one of them will do.
        if let Some(rated) = rate(what_if, candidate, to_beat).filter(|_| !what_if.is_spent())
            && finalists
                .iter()
                .all(|other| (other.score - rated.score).abs() > ROUNDING)
        {
            best_worth = rated.worth().max(best_worth);
            let place = finalists.partition_point(|other| other.score > rated.score);
            finalists.insert(place, rated);
            to_beat = FINALISTS_WITHIN * finalists[0].score;
            finalists.retain(|finalist| finalist.score >= to_beat);
            finalists.truncate(most);
            to_beat = finalists.get(most - 1).map_or(to_beat, |last| last.score);
        }
    }
    finalists
}

/// `None` if the candidate is dead or cannot beat `to_beat`.
fn rate(what_if: &mut WhatIf<'_>, mut candidate: Candidate, to_beat: f64) -> Option<Candidate> {
    let (cell, safety, worth) = (candidate.cell, candidate.safety, candidate.worth());
    let score = |survival: f64, progress: f64| {
        survival * worth / safety * (1.0 + PROGRESS_WEIGHT * progress)
    };
    let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
    for number in what_if.numbers(cell) {
        if score(survival + unseen, progress + unseen) <= to_beat + ROUNDING {
            return None;
        }
        if unseen > ROUNDING
            && let Some(outlook) = what_if.outlook(&[(cell, number)])
        {
            // It can show only one number, and so tells nothing.
            if outlook.chance > safety - ROUNDING * safety {
                return None;
            }
            let next = NextMoves::of(&what_if.supposed, &outlook);
            survival += outlook.chance * next.safety;
            progress += outlook.chance * f64::from(!next.proven.is_empty());
            unseen -= outlook.chance;
        }
    }
    (candidate.score, candidate.progress) = (score(survival, progress), progress);
    (candidate.score > to_beat + ROUNDING).then_some(candidate)
}
