//! Guesses that no other dig could ever help with.
//!
//! A set of undecided cells is *sealed* if, in every layout that fits, it holds the same number of
//! mines, and so does its part beside each cell outside it that shows a number or might. Then
//! nothing outside the set can tell its layouts apart.
//!
//! A count is the same in every layout if supposing a mine in any of its cells leaves its mean as
//! it is, for then its variance is zero. Nearly every set fails sooner, by a mean that is no integer.

use rustc_hash::FxHashSet;

use super::analysis::analyse_supposing;
use super::{Analysis, Chance, is_cancelled};
use crate::board::{Pos, Position};

/// Odds are exact to far less than this.
const TOLERANCE: f64 = 1e-9;
/// Each of these takes an analysis. A set that needs more is not taken for sealed.
const MOST_SUPPOSITIONS: usize = 64;

/// A sealed set that holds the undecided `cell`: a pair, the group that shared numbers link, or else all
/// undecided cells.
pub(crate) fn sealed_set(position: &Position, analysis: &Analysis, cell: Pos) -> Option<Vec<Pos>> {
    let seen = Seen { position, analysis };
    if !analysis.is_exact() || !seen.is_undecided(cell) {
        return None;
    }
    let undecided = Vec::from_iter(
        position
            .grid()
            .cells()
            .filter(|&pos| seen.is_undecided(pos)),
    );
    let is_partner = |&&other: &&Pos| {
        let touches_both = |near: Pos| near == other || near.touches(other);
        other != cell && seen.witnesses(cell).all(touches_both)
    };
    let pairs = undecided
        .iter()
        .filter(is_partner)
        .map(|&other| vec![cell, other]);
    let mut sets = pairs.chain([seen.group(cell), undecided.clone()]);
    sets.find(|set| seen.is_sealed(set, set.len() == undecided.len()))
}

#[derive(Clone, Copy)]
struct Seen<'a> {
    position: &'a Position,
    analysis: &'a Analysis,
}

impl Seen<'_> {
    fn is_undecided(self, pos: Pos) -> bool {
        matches!(self.analysis.chance(pos), Some(Chance::Unproven(_)))
    }

    /// The neighbours of `cell` that show a number, or might.
    fn witnesses(self, cell: Pos) -> impl Iterator<Item = Pos> {
        let around = self.position.grid().neighbours(cell);
        around.filter(move |&near| self.analysis.chance(near) != Some(Chance::Mine))
    }

    fn group(self, cell: Pos) -> Vec<Pos> {
        let (mut group, mut members, mut next) = (vec![cell], FxHashSet::from_iter([cell]), 0);
        while let Some(&member) = group.get(next) {
            let numbers = self
                .witnesses(member)
                .filter(|&near| self.position.number(near).is_some());
            let linked = numbers.flat_map(|number| self.position.grid().neighbours(number));
            group.extend(linked.filter(|&pos| self.is_undecided(pos) && members.insert(pos)));
            next += 1;
        }
        group
    }

    /// A set of all undecided cells plainly holds the same number of mines in every layout.
    fn is_sealed(self, set: &[Pos], is_all: bool) -> bool {
        let members = FxHashSet::from_iter(set.iter().copied());
        let outside = set
            .iter()
            .flat_map(|&cell| self.witnesses(cell))
            .filter(|near| !members.contains(near));
        let part_beside = |witness| {
            Vec::from_iter(
                self.position
                    .grid()
                    .neighbours(witness)
                    .filter(|near| members.contains(near)),
            )
        };
        let parts = FxHashSet::from_iter(outside).into_iter().map(part_beside);
        let parts = Vec::from_iter(parts.chain((!is_all).then(|| set.to_vec())));
        let mean = |part: &[Pos], analysis: &Analysis| {
            part.iter()
                .filter_map(|&pos| analysis.odds(pos))
                .sum::<f64>()
        };
        let counts = Vec::from_iter(parts.iter().map(|part| mean(part, self.analysis).round()));
        let has_those_counts = |analysis: &Analysis| {
            let is_as_counted =
                |(part, count): (&Vec<Pos>, &f64)| (mean(part, analysis) - count).abs() < TOLERANCE;
            analysis.is_exact() && parts.iter().zip(&counts).all(is_as_counted)
        };
        if !has_those_counts(self.analysis) {
            return false;
        }
        let supposed = FxHashSet::from_iter(parts.iter().flatten());
        supposed.len() <= MOST_SUPPOSITIONS
            && supposed.into_iter().all(|&mine| {
                !is_cancelled()
                    && analyse_supposing(self.position, &[(mine, true)])
                        .is_ok_and(|it| has_those_counts(&it))
            })
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{Board, Grid, Layout};
    use crate::placer::Random;
    use crate::solver::analyse;
    use crate::testing::{all_fillings, hidden_cells};

    /// The definition, over every layout that fits. Sets are bits over the hidden cells.
    fn is_sealed_by_brute_force(position: &Position, layouts: &[u64], set: u64) -> bool {
        let hidden = hidden_cells(position);
        let is_constant = |part: u64| {
            layouts
                .iter()
                .all(|it| (it & part).count_ones() == (layouts[0] & part).count_ones())
        };
        let tells = |pos: Pos| match hidden.iter().position(|&it| it == pos) {
            Some(bit) => set >> bit & 1 == 0 && layouts.iter().any(|it| it >> bit & 1 == 0),
            None => true,
        };
        let beside = |pos: Pos| {
            (0..)
                .zip(&hidden)
                .map(|(bit, near)| u64::from(near.touches(pos)) << bit)
                .sum::<u64>()
        };
        is_constant(set)
            && position
                .grid()
                .cells()
                .filter(|&pos| tells(pos))
                .all(|pos| is_constant(set & beside(pos)))
    }

    #[test]
    fn every_sealed_pair_and_group_is_found_and_nothing_that_is_not_sealed() {
        let (mut random, mut sizes) = (Random::seed_from_u64(1), Vec::new());
        for _ in 0..1500 {
            let layout = Layout::new(Grid::new(6, 4).unwrap(), |_| random.random_bool(0.3));
            let starts = layout
                .grid()
                .cells()
                .filter(|&pos| !layout.is_mine(pos) && random.random_bool(0.6));
            let position = Board::new(layout.clone().with_starts(starts).unwrap()).position();
            let hidden = hidden_cells(&position);
            if hidden.len() > 16 {
                continue;
            }
            let (layouts, analysis) = (all_fillings(&position), analyse(&position).unwrap());
            let seen = Seen {
                position: &position,
                analysis: &analysis,
            };
            let is_sealed = |cells: &[Pos]| {
                let bits = (0..)
                    .zip(&hidden)
                    .map(|(bit, pos)| u64::from(cells.contains(pos)) << bit)
                    .sum();
                is_sealed_by_brute_force(&position, &layouts, bits)
            };
            let undecided =
                Vec::from_iter(hidden.iter().copied().filter(|&pos| seen.is_undecided(pos)));
            for &cell in &undecided {
                match sealed_set(&position, &analysis, cell) {
                    Some(set) => {
                        assert!(set.contains(&cell) && is_sealed(&set), "{layout:?}");
                        sizes.push(set.len());
                    }
                    None => {
                        let has_pair = undecided.iter().any(|&other| is_sealed(&[cell, other]));
                        assert!(!has_pair && !is_sealed(&seen.group(cell)), "{layout:?}");
                    }
                }
            }
        }
        assert!(
            [2, 4, 7].iter().all(|size| sizes.contains(size)),
            "{sizes:?}"
        );
    }
}
