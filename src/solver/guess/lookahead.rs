//! Compares guesses by the positions that they could lead to, a few digs ahead. The network
//! judges those. The closer the race, the further the leaders are followed.

use super::dig::{Dig, ranked};
use super::features::{Area, most_promising, survey};
use super::fifty_fifty::Shapes;
use super::network::TRAINED;
use super::what_if::{Outlook, WhatIf, numbers};
use super::{Effort, Reason};
use crate::solver::{Budget, Knowledge, Spot};

/// The most candidates, and the least promise that they have beside the best.
const CANDIDATES: usize = 16;
const WITHIN: f32 = 0.88;
/// Each takes time by the size of the board, so one with more cells than this gets fewer.
const LARGE_BOARD: usize = 2500;
/// For each round: the least chance of a line of play that is followed further, and how far
/// behind the leader a candidate may then score and stay in.
const LEAST_CHANCES: [f64; 6] = [1.0, 0.2, 0.08, 0.03, 0.012, 0.005];
const MARGINS: [f64; 6] = [0.04, 0.025, 0.016, 0.011, 0.007, 0.0];
/// With each further proven cell, the next dig matters this much as it did.
const FADE: f64 = 0.65;
/// The network errs in its own ways, so a dig's promise counts too, and so does the exact chance
/// that it is the mine of a 50/50.
const PROMISE_WEIGHT: f64 = 0.4;
const FIFTY_FIFTY_WEIGHT: f64 = 0.35;

/// A supposed position.
struct Node {
    known: Knowledge,
    /// The chance of coming here from the real position, and that of coming here and winning.
    chance: f64,
    wins: f64,
    proven: i32,
    /// The most promising dig, until it is tried; and then what it could lead to.
    next: Option<Dig>,
    outcomes: Vec<Node>,
}

struct Candidate {
    cell: Spot,
    outcomes: Vec<Node>,
    /// The logarithm of the chance of winning, plus the bonus.
    score: f64,
    bonus: f64,
}

struct Lookahead<'a> {
    what_if: &'a mut WhatIf,
    now: &'a Outlook,
    shapes: &'a Shapes,
}

pub(super) fn best(what_if: &mut WhatIf, now: &Outlook, effort: Effort) -> Option<(Spot, Reason)> {
    let (digs, shapes) = (ranked(now), &Shapes::new(now.known.frame()));
    let least_promise = WITHIN * digs.first()?.promise;
    let mut search = Lookahead {
        what_if,
        now,
        shapes,
    };
    let most = (CANDIDATES * LARGE_BOARD / now.known.frame().grid().area()).clamp(3, CANDIDATES);
    let mut candidates = Vec::new();
    for dig in digs {
        let odds = f64::from(dig.odds);
        let risks = shapes.risks(search.what_if, now, dig.cell);
        let fifty_fifty: f64 = risks.iter().sum();
        // If it is a mine only where it is in a 50/50, it costs nothing now.
        let is_all = |risk: f64| (risk / odds - 1.0).abs() < 1e-5;
        if odds <= 0.5 && (is_all(fifty_fifty) || risks.into_iter().any(is_all)) {
            return Some((dig.cell, Reason::Unavoidable));
        }
        if candidates.len() < most && dig.promise + fifty_fifty as f32 >= least_promise {
            candidates.extend(search.candidate(dig, fifty_fifty.min(odds)));
        }
    }
    search.what_if.budget = Budget::of(effort.lookahead_work);
    for (least_chance, margin) in LEAST_CHANCES.into_iter().zip(MARGINS) {
        for candidate in &mut candidates {
            let wins = search.wins(&mut candidate.outcomes, least_chance);
            candidate.score = wins.ln() + candidate.bonus;
        }
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        let least_score = candidates.first()?.score - margin;
        candidates.retain(|candidate| candidate.score >= least_score);
        if candidates.len() == 1 {
            break;
        }
    }
    let Candidate { cell, outcomes, .. } = candidates.first()?;
    let with_proofs = outcomes.iter().filter(|node| node.proven > 0);
    let progress = with_proofs.map(|node| node.chance).sum();
    Some((*cell, Reason::Lookahead { progress }))
}

impl Lookahead<'_> {
    /// `None` if the dig can show only one number, and so tells nothing.
    fn candidate(&mut self, dig: Dig, fifty_fifty: f64) -> Option<Candidate> {
        let (safety, promise) = (f64::from(1.0 - dig.odds), f64::from(dig.promise));
        let outcomes = self.outcomes(&self.now.known, 1.0, dig);
        (outcomes.len() > 1).then(|| Candidate {
            cell: dig.cell,
            outcomes,
            score: 0.0,
            bonus: PROMISE_WEIGHT * promise.ln() + FIFTY_FIFTY_WEIGHT * fifty_fifty / safety,
        })
    }

    /// The chance of coming to one of `nodes` and winning. Follows the likely ones further.
    fn wins(&mut self, nodes: &mut [Node], least_chance: f64) -> f64 {
        for node in nodes.iter_mut() {
            let interest = node.chance * FADE.powi(node.proven.max(1) - 1);
            if let Some(dig) = node.next.take_if(|_| interest >= least_chance) {
                node.outcomes = self.outcomes(&node.known, node.chance, dig);
            }
            if !node.outcomes.is_empty() {
                node.wins = self.wins(&mut node.outcomes, least_chance);
            }
        }
        nodes.iter().map(|node| node.wins).sum()
    }

    /// What `dig` could lead to from `known`, which has this `chance`. Nothing, once the budget
    /// is spent.
    fn outcomes(&mut self, known: &Knowledge, chance: f64, dig: Dig) -> Vec<Node> {
        let mut nodes = Vec::new();
        let mut unseen = chance * f64::from(1.0 - dig.odds);
        for number in numbers(known, dig.cell) {
            if unseen > 1e-4 * chance
                && let Some(outlook) = self.what_if.after(known, dig.cell, number)
            {
                let node = self.judge(outlook);
                unseen -= node.chance;
                nodes.push(node);
            }
        }
        nodes.retain(|_| self.what_if.budget.left() > 0);
        nodes
    }

    fn judge(&self, outlook: Outlook) -> Node {
        let areas = survey(&outlook, self.shapes);
        let log_chance = |area: &Area| TRAINED.log_chance(&area.features(&outlook)).min(0.0);
        let log_wins: f32 = areas.iter().map(log_chance).sum();
        let chance = (outlook.log_layouts - self.now.log_layouts).exp();
        Node {
            chance,
            wins: chance * f64::from(log_wins).exp(),
            proven: areas.iter().map(|area| area.proven.len() as i32).sum(),
            next: most_promising(&areas),
            outcomes: Vec::new(),
            known: outlook.known,
        }
    }
}
