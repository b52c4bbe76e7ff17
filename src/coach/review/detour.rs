//! Where a game took the most clicks that par does without.

use super::{Effect, Review};
use crate::board::{Board, Layout, Move, Outcome, Pos};

/// A place is the cells within this many steps of one.
const REACH: usize = 2;
const FEWEST_CLICKS_LOST: usize = 3;
/// Every move is compared with every other.
const MOST_MOVES: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub centre: Pos,
    pub clicks: usize,
    pub par: usize,
    /// The number of the player's first move there.
    pub number: usize,
}

impl Review {
    /// The fewest clicks for the way that the game was played: par with flags, and else a dig for each 3BV.
    pub fn fitting_par(&self, layout: &Layout) -> Vec<Move> {
        if self.is_by_a_flagger {
            return layout.par();
        }
        let (mut board, cells) = (Board::hidden(layout.clone()), layout.grid().cells());
        let openings_first = cells
            .clone()
            .filter(|&pos| layout.number(pos) == 0)
            .chain(cells);
        let digs = openings_first
            .filter(|&pos| !layout.is_mine(pos))
            .map(Move::Dig);
        digs.filter(|&dig| board.play(dig)).collect()
    }

    /// Only a win can be held against `par`.
    pub fn detour(&self, par: &[Move]) -> Option<Detour> {
        if self.outcome != Some(Outcome::Won) || self.moves.len() > MOST_MOVES {
            return None;
        }
        let counted = self
            .moves
            .iter()
            .enumerate()
            .filter(|(_, it)| it.has_effect() || it.effect == Effect::Wasted);
        let clicks = Vec::from_iter(counted.map(|(number, it)| (number, it.timed.made.pos())));
        let around = |&(_, centre): &(usize, Pos)| {
            let mut own = clicks
                .iter()
                .filter(|&&(_, pos)| centre.steps_to(pos) <= REACH);
            // A chord also opens the place from just outside it.
            let serves = |made: &&Move| {
                centre.steps_to(made.pos()) <= REACH + usize::from(matches!(made, Move::Chord(_)))
            };
            Some(Detour {
                centre,
                clicks: own.clone().count(),
                par: par.iter().filter(serves).count(),
                number: own.next()?.0,
            })
        };
        let worst = clicks
            .iter()
            .filter_map(around)
            .max_by_key(|it| it.clicks.saturating_sub(it.par))?;
        (worst.clicks >= worst.par + FEWEST_CLICKS_LOST).then_some(worst)
    }
}
