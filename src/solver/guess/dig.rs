//! A first impression of a cell to dig, which takes the odds of its neighbours as independent.

use super::what_if::Outlook;
use crate::solver::frame::Around;
use crate::solver::{CellState, Spot};

/// What counts beside a dig's safety. Progress counts for more where guesses are risky, since it
/// spares one. Each unknown neighbour counts against it, and so does being beside no number.
const PROGRESS_WEIGHT: f32 = 0.015;
const PROGRESS_WEIGHT_BY_ODDS: f32 = 0.4;
const NEIGHBOUR_COST: f32 = 0.009;
const LOOSE_COST: f32 = 0.025;

#[derive(Clone, Copy, Debug)]
pub(super) struct Dig {
    pub cell: Spot,
    pub odds: f32,
    /// The chance that no unknown mine is around it.
    pub blank: f32,
    /// The chance that its number proves a cell safe, alone or with one other.
    pub progress: f32,
    /// How good it looks, all in all: about its safety.
    pub promise: f32,
}

impl Dig {
    /// `None` if the cell plainly tells nothing: its unknown neighbours are none, or just those
    /// of a number or a proven cell nearby.
    pub fn of(outlook: &Outlook, cell: Spot) -> Option<Self> {
        let known = &outlook.known;
        // The chances that none of some cells is a mine, and that all are.
        let extremes = |centre: Spot, around: Around| {
            let mut chances = None;
            for near in known.frame().members(centre, around) {
                if near != cell {
                    let ((none, all), odds) = (chances.unwrap_or((1.0, 1.0)), outlook.odds[near]);
                    chances = Some((none * (1.0 - odds), all * odds));
                }
            }
            chances
        };
        let (blank, _) = extremes(cell, known.site(cell).unknown)?;
        let mut progress = blank;
        for (other, ours, theirs) in known.sharing_cells(cell) {
            let status = known.site(other).status;
            if status == CellState::Open {
                let together = match (extremes(cell, ours), extremes(other, theirs)) {
                    (None, None) => return None,
                    (Some((none, _)), None) | (None, Some((none, _))) => none,
                    (Some(ours), Some(theirs)) => ours.0 * theirs.1 + ours.1 * theirs.0,
                };
                progress = progress.max(together);
            } else if status == CellState::Safe && ours | theirs == 0 && other < cell {
                return None;
            }
        }
        let odds = outlook.odds[cell];
        let gain = (PROGRESS_WEIGHT + PROGRESS_WEIGHT_BY_ODDS * odds) * progress;
        let cost = NEIGHBOUR_COST * f32::from(known.site(cell).unknown_count())
            + LOOSE_COST * f32::from(outlook.is_loose[cell]);
        let promise = (1.0 - odds) * (1.0 + gain - cost);
        Some(Self {
            cell,
            odds,
            blank,
            progress,
            promise,
        })
    }

    /// Puts the most promising first, and lets rounding break few ties.
    pub fn rank(&self) -> i32 {
        (-1e6 * self.promise) as i32
    }
}

/// The guesses, the most promising first. Those of equal promise are mirror images as a rule, so
/// one of them will do.
pub(super) fn ranked(outlook: &Outlook) -> Vec<Dig> {
    let dig_at = |&cell: &Spot| Dig::of(outlook, cell);
    let mut digs: Vec<Dig> = outlook.cells.iter().filter_map(dig_at).collect();
    digs.sort_by_key(Dig::rank);
    digs.dedup_by_key(|dig| dig.rank());
    digs
}
