//! Picks one of the layouts that fit a position, each with the same chance.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::analysis::Settled;
use super::odds::Tally;
use super::{Budget, CellState};
use crate::board::{Layout, Pos, Position};

/// Each of the `wanted` hidden cells holds a mine or not, as it says. `None` if no such layout fits, or if to
/// count them takes more than the `budget`.
pub(crate) fn draw_layout(
    position: &Position,
    wanted: &[(Pos, bool)],
    budget: Budget,
    dice: &mut impl Rng,
) -> Option<Layout> {
    let settled = Settled::within(position, wanted, budget)?;
    let Settled {
        knowledge,
        search,
        mines,
        ..
    } = &settled;
    let frame = knowledge.frame();
    let mut is_drawn = frame.filled(false);
    let (in_groups, loose_mines) =
        Tally::of(search, knowledge, *mines)?.draw(search, *mines, dice)?;
    for (group, mines) in in_groups {
        for &cell in search.frontier.cells[search.frontier.groups[group].cells.clone()]
            .sample(dice, mines.into())
        {
            is_drawn[cell] = true;
        }
    }
    for cell in search
        .loose_cells(knowledge)
        .sample(dice, loose_mines as usize)
    {
        is_drawn[cell] = true;
    }
    Some(Layout::new(position.grid(), |pos| {
        is_drawn[frame.spot(pos)] || knowledge.site(frame.spot(pos)).status == CellState::Mine
    }))
}

/// One of `choices`, each of which comes with its weight.
pub(super) fn pick<T: Copy>(
    choices: impl Iterator<Item = (T, f64)>,
    dice: &mut impl Rng,
) -> Option<T> {
    Some(
        Vec::from_iter(choices)
            .choose_weighted(dice, |it| it.1)
            .ok()?
            .0,
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{Board, Grid};
    use crate::placer::Random;
    use crate::testing::{all_fillings, hidden_cells};

    #[test]
    fn every_layout_that_fits_is_drawn_equally_often_and_no_other() {
        const DRAWS_A_LAYOUT: usize = 30;
        let (mut dice, mut chi_squared, mut freedom) = (Random::seed_from_u64(1), 0.0, 0.0);
        for _ in 0..400 {
            let layout = Layout::new(Grid::new(9, 3).unwrap(), |_| dice.random_bool(0.25));
            let starts = layout
                .grid()
                .cells()
                .filter(|&pos| !layout.is_mine(pos) && dice.random_bool(0.3));
            let position = Board::new(layout.clone().with_starts(starts).unwrap()).position();
            let hidden = hidden_cells(&position);
            if !(1..=20).contains(&hidden.len()) {
                continue;
            }
            let (bit, is_mine) = (dice.random_range(0..hidden.len()), dice.random_bool(0.5));
            let mut fitting = all_fillings(&position);
            fitting.retain(|mines| (mines >> bit & 1 == 1) == is_mine);
            let mut draw = || {
                draw_layout(
                    &position,
                    &[(hidden[bit], is_mine)],
                    Budget::full(),
                    &mut dice,
                )
            };
            assert_eq!(draw().is_some(), !fitting.is_empty());
            if !(2..100).contains(&fitting.len()) {
                continue;
            }
            let mut times: HashMap<u64, f64> = fitting.iter().map(|&mines| (mines, 0.0)).collect();
            for _ in 0..DRAWS_A_LAYOUT * fitting.len() {
                let drawn = draw().unwrap();
                let bits = (0..)
                    .zip(&hidden)
                    .map(|(bit, &pos)| u64::from(drawn.is_mine(pos)) << bit);
                *times.get_mut(&bits.sum()).expect("the layout fits") += 1.0;
            }
            let expected = DRAWS_A_LAYOUT as f64;
            chi_squared += times
                .values()
                .map(|it| (it - expected).powi(2) / expected)
                .sum::<f64>();
            freedom += fitting.len() as f64 - 1.0;
        }
        // The statistic has the mean `freedom`, and twice that variance.
        let deviations = (chi_squared - freedom) / f64::sqrt(2.0 * freedom);
        assert!(
            freedom > 1000.0 && deviations.abs() < 3.0,
            "{deviations} with {freedom}"
        );
    }
}
