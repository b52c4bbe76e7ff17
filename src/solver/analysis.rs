//! The whole answer for one position.

use super::Contradiction;
use super::budget::Budget;
use super::knowledge::{Knowledge, NoDigging, Status};
use super::odds::odds;
use super::search::{Reach, Search};
use crate::board::{PerCell, Pos, Position};

/// What is certain in a position, and the odds of the rest.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Exactly 0 or 1 only where that is proven.
    odds: PerCell<Option<f64>>,
    exact: bool,
}

impl Analysis {
    /// The chance that `pos` holds a mine; `None` if it is open or off the board.
    /// It is 0 or 1 only where that is proven.
    pub fn odds(&self, pos: Pos) -> Option<f64> {
        self.odds.get(pos).flatten()
    }

    /// The hidden cells proven safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Pos> {
        self.hidden()
            .filter(|&(_, chance)| chance == 0.0)
            .map(|(pos, _)| pos)
    }

    /// The cells proven to be mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.hidden()
            .filter(|&(_, chance)| chance == 1.0)
            .map(|(pos, _)| pos)
    }

    /// The cell least likely to be a mine, unless every hidden cell is one.
    pub fn safest(&self) -> Option<Pos> {
        self.hidden()
            .filter(|&(_, chance)| chance < 1.0)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(pos, _)| pos)
    }

    /// False if the position was too tangled for the work budget. What is proven still holds,
    /// but more may be provable, and the other odds are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    fn hidden(&self) -> impl Iterator<Item = (Pos, f64)> {
        self.odds
            .grid()
            .cells()
            .zip(self.odds.values())
            .filter_map(|(pos, chance)| Some((pos, chance?)))
    }
}

/// Finds what `position` proves, and every hidden cell's chance of a mine, taking each layout
/// that fits the numbers and the mine total as equally likely.
pub fn analyse(position: &Position) -> Result<Analysis, Contradiction> {
    let mut knowledge = Knowledge::of(position);
    let mut search = Search::new(knowledge.frame());
    let mut budget = Budget::full();
    let mut proofs = Vec::new();
    let reach = loop {
        knowledge.deduce(&mut NoDigging)?;
        knowledge.drop_spent_clues();
        let reach = search.prove(&knowledge, knowledge.clues(), &mut budget, &mut proofs)?;
        if reach == Reach::Partial && proofs.is_empty() {
            search
                .clone()
                .prove_nearby(&knowledge, &mut budget, &mut proofs)?;
        }
        if reach == Reach::Complete
            || proofs.is_empty()
            || budget.spend(8 * knowledge.clues().len()).is_none()
        {
            break reach;
        }
        // Each cell that is settled may cut a tangle into regions that can be counted.
        for proof in proofs.drain(..) {
            knowledge.learn(proof.spot, proof.is_mine, &mut NoDigging);
        }
    };
    let mines = position
        .mine_count()
        .checked_sub(knowledge.known_mines())
        .filter(|&mines| mines <= knowledge.unknown_cells());
    let mines = mines.ok_or(Contradiction::MineTotal)?;
    let total_reach = search.prove_by_total(&knowledge, mines, &mut Budget::full(), &mut proofs)?;
    let found = odds(&search, &knowledge, mines);

    let frame = knowledge.frame();
    let unproven = |chance: f64| Some(chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON));
    let mut odds = PerCell::from_fn(position.grid(), |pos| {
        match knowledge.site(frame.spot(pos)).status {
            Status::Unknown => unproven(found.loose),
            Status::Mine => Some(1.0),
            Status::Safe => Some(0.0),
            Status::Open | Status::Wall => None,
        }
    });
    for (spot, chance) in found.frontier {
        odds[frame.pos(spot)] = unproven(chance);
    }
    for proof in proofs {
        odds[frame.pos(proof.spot)] = Some(proof.is_mine.into());
    }
    Ok(Analysis {
        odds,
        exact: [reach, total_reach, found.reach] == [Reach::Complete; 3],
    })
}
