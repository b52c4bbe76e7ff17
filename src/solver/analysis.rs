//! The whole answer for one position.

use super::Contradiction;
use super::budget::Budget;
use super::knowledge::{CellState, Knowledge, NoDigging};
use super::odds::odds;
use super::search::{Proof, Reach, Search};
use crate::board::{PerCell, Pos, Position};

/// What is known of a hidden cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chance {
    Safe,
    Mine,
    /// Neither is proven. The chance of a mine is above 0 and below 1.
    Unproven(f64),
}

impl Chance {
    pub fn of_mine(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Unproven(odds) => odds,
        }
    }

    /// Rounding must not make a cell look certain.
    fn unproven(odds: f64) -> Self {
        Self::Unproven(odds.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }
}

/// What is certain in a position, and the odds of the rest.
#[derive(Clone, Debug)]
pub struct Analysis {
    chances: PerCell<Option<Chance>>,
    exact: bool,
    /// The chance of each undecided cell that touches no number, if there is such a cell.
    pub(crate) loose: Option<f64>,
}

impl Analysis {
    /// The chance that `pos` holds a mine; `None` if it is open or off the board.
    /// It is 0 or 1 only where that is proven.
    pub fn odds(&self, pos: Pos) -> Option<f64> {
        self.chance(pos).map(Chance::of_mine)
    }

    /// The hidden cells proven safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Pos> {
        self.hidden()
            .filter(|&(_, chance)| chance == Chance::Safe)
            .map(|(pos, _)| pos)
    }

    /// The cells proven to be mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.hidden()
            .filter(|&(_, chance)| chance == Chance::Mine)
            .map(|(pos, _)| pos)
    }

    /// The cell least likely to be a mine, unless every hidden cell is one.
    pub fn safest(&self) -> Option<Pos> {
        self.hidden()
            .filter(|&(_, chance)| chance != Chance::Mine)
            .min_by(|a, b| a.1.of_mine().total_cmp(&b.1.of_mine()))
            .map(|(pos, _)| pos)
    }

    /// False if the position was too tangled for the work budget. What is proven still holds,
    /// but more may be provable, and the other odds are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// `None` if `pos` is open or off the board.
    pub(crate) fn chance(&self, pos: Pos) -> Option<Chance> {
        self.chances.get(pos).flatten()
    }

    fn hidden(&self) -> impl Iterator<Item = (Pos, Chance)> {
        self.chances
            .grid()
            .cells()
            .zip(self.chances.values())
            .filter_map(|(pos, chance)| Some((pos, chance?)))
    }
}

/// Finds what `position` proves, and every hidden cell's chance of a mine, taking each layout
/// that fits the numbers and the mine total as equally likely.
pub fn analyse(position: &Position) -> Result<Analysis, Contradiction> {
    analyse_supposing(position, &[])
}

/// The same, with each of the `supposed` hidden cells taken to be a mine or not, as it says.
pub(super) fn analyse_supposing(
    position: &Position,
    supposed: &[(Pos, bool)],
) -> Result<Analysis, Contradiction> {
    Ok(Settled::of(position, supposed, Budget::full())?.analysis(position))
}

/// An exact analysis, unless that takes more than the `budget`.
pub(crate) fn analyse_within(position: &Position, budget: Budget) -> Option<Analysis> {
    let searched = Settled::within(position, &[], budget)?;
    Some(searched.analysis(position)).filter(Analysis::is_exact)
}

/// A position in which all that is certain has been found, ready for its layouts to be counted.
pub(super) struct Settled {
    pub knowledge: Knowledge,
    pub search: Search,
    /// The mines in the cells that `knowledge` does not know.
    pub mines: u32,
    reach: Reach,
    proofs: Vec<Proof>,
}

impl Settled {
    /// `None` if no layout fits, or if the search takes more than the `budget`.
    pub fn within(position: &Position, supposed: &[(Pos, bool)], budget: Budget) -> Option<Self> {
        let settled = Self::of(position, supposed, budget).ok()?;
        (settled.reach == Reach::Complete).then_some(settled)
    }

    fn of(
        position: &Position,
        supposed: &[(Pos, bool)],
        mut budget: Budget,
    ) -> Result<Self, Contradiction> {
        let mut knowledge = Knowledge::of(position);
        for &(pos, is_mine) in supposed {
            knowledge.learn(knowledge.frame().spot(pos), is_mine, &mut NoDigging);
        }
        let (mut search, total) = (Search::new(knowledge.frame()), position.mine_count());
        let (proofs, reach) =
            search.prove_all(&mut knowledge, total, &mut budget, &mut NoDigging)?;
        Ok(Self {
            mines: knowledge.mines_left(total)?,
            knowledge,
            search,
            reach,
            proofs,
        })
    }

    fn analysis(self, position: &Position) -> Analysis {
        let (knowledge, frame) = (&self.knowledge, self.knowledge.frame());
        let found = odds(&self.search, knowledge, self.mines);
        let loose =
            (knowledge.unknown_cells() as usize > found.frontier.len()).then_some(found.loose);
        let mut chances = PerCell::from_fn(position.grid(), |pos| {
            match knowledge.site(frame.spot(pos)).status {
                CellState::Unknown => Some(Chance::unproven(found.loose)),
                CellState::Mine => Some(Chance::Mine),
                CellState::Safe => Some(Chance::Safe),
                CellState::Open | CellState::Wall => None,
            }
        });
        for (spot, odds) in found.frontier {
            chances[frame.pos(spot)] = Some(Chance::unproven(odds));
        }
        for proof in self.proofs {
            let certain = if proof.is_mine {
                Chance::Mine
            } else {
                Chance::Safe
            };
            chances[frame.pos(proof.spot)] = Some(certain);
        }
        Analysis {
            chances,
            loose: loose.filter(|&odds| 0.0 < odds && odds < 1.0),
            exact: self.reach.and(found.reach) == Reach::Complete,
        }
    }
}
