//! What the lookahead sees in a position, against slow and plain answers.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::super::dig::Dig;
use super::super::features::survey;
use super::super::fifty_fifty::Shapes;
use super::super::training_and_trials::playout::Stuck;
use super::super::what_if::WhatIf;
use super::super::{BestMove, Effort, Reason, areas};
use super::{Exhaustive, choice, wins_after};
use crate::board::{Board, Grid, Pos, Position};
use crate::coach::series_deal;
use crate::placer::FirstDig;
use crate::solver::{CellState, Spot};
use crate::testing::{all_fillings, any_layout, hidden_cells, position, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_area_is_all_that_a_flood_reaches(layout in any_layout(12, 9)) {
        let (_, now) = WhatIf::new(&Board::new(layout).position()).unwrap();
        let (known, (labels, count)) = (&now.known, areas::label(&now));
        let (mut reached, mut floods) = (BTreeSet::new(), BTreeSet::new());
        for &first in &now.cells {
            let mut waiting = vec![first];
            prop_assert!(reached.contains(&first) || floods.insert(labels[first]));
            while let Some(cell) = waiting.pop() {
                prop_assert_eq!(labels[cell], labels[first]);
                if reached.insert(cell) {
                    let shows_a_number = |near: &Spot| matches!(known.site(*near).status, CellState::Open | CellState::Safe);
                    let links = known.frame().neighbours(cell).into_iter().filter(shows_a_number);
                    waiting.extend(links.chain([cell]).flat_map(|link| known.unknown_around(link)));
                }
            }
        }
        prop_assert_eq!(floods, (0..count as u32).collect());
    }

    #[test]
    fn every_sign_of_every_area_is_finite(layout in any_layout(9, 6)) {
        let (_, now) = WhatIf::new(&Board::new(layout).position()).unwrap();
        for area in survey(&now, &Shapes::new(now.known.frame())) {
            let features = area.features(&now);
            prop_assert!(features.iter().all(|sign| sign.is_finite()), "{features:?}");
        }
    }

    #[test]
    fn a_guess_that_is_passed_over_can_show_only_one_number(layout in any_layout(6, 3)) {
        let position = Board::new(layout).position();
        let ((_, now), cells, all) = (WhatIf::new(&position).unwrap(), hidden_cells(&position), all_fillings(&position));
        prop_assume!(now.proven.is_empty());
        let bit = |pos: Pos| cells.iter().position(|&cell| cell == pos).map_or(0, |bit| 1u64 << bit);
        for &cell in now.cells.iter().filter(|&&cell| Dig::of(&now, cell).is_none()) {
            let pos = now.known.frame().pos(cell);
            let around: u64 = position.grid().neighbours(pos).map(bit).sum();
            let survived = all.iter().filter(|&mines| mines & bit(pos) == 0);
            let numbers: BTreeSet<u32> = survived.map(|mines| (mines & around).count_ones()).collect();
            prop_assert_eq!(numbers.len(), 1);
        }
    }
}

/// Positions of small games that need a guess, and that exhaustive search can answer. Each comes
/// with the choice that is made without the endgame search.
fn small_guesses() -> impl Iterator<Item = (Stuck, BestMove)> {
    let effort = Effort {
        endgame_layouts: 0,
        ..Effort::FULL
    };
    let stuck = |number| {
        let deal = series_deal("6x4/6".parse().unwrap(), FirstDig::Opening, 1, number).unwrap();
        Stuck::of(Board::new(deal)).ok()
    };
    let small = (0..3000)
        .filter_map(stuck)
        .filter(|stuck| hidden_cells(&stuck.position).len() <= 11);
    small.map(move |stuck| {
        let choice = stuck.choice(effort);
        (stuck, choice)
    })
}

#[test]
fn a_guess_that_is_called_unavoidable_wins_as_many_layouts_as_any() {
    let mut with_a_choice = 0;
    for (stuck, choice) in
        small_guesses().filter(|(_, choice)| choice.reason == Reason::Unavoidable)
    {
        let all = Exhaustive::of(&stuck.position);
        let wins = wins_after(&all, choice.cell);
        assert!(
            all.iter().all(|&(_, others)| others <= wins),
            "{:?}",
            stuck.position
        );
        with_a_choice += usize::from(all.iter().any(|&(_, others)| (1..wins).contains(&others)));
    }
    assert!(with_a_choice > 0);
}

#[test]
fn the_lookahead_loses_less_than_half_of_what_the_safest_cell_does() {
    let mut lost = [0; 2];
    for (stuck, choice) in small_guesses() {
        let all = Exhaustive::of(&stuck.position);
        let most = all.iter().map(|&(_, wins)| wins).max().unwrap();
        lost[0] += most - wins_after(&all, choice.cell);
        lost[1] += most - wins_after(&all, stuck.analysis.safest().unwrap());
    }
    assert!(2 * lost[0] < lost[1], "{lost:?}");
}

#[test]
fn the_risk_of_a_fifty_fifty_is_that_of_the_mines_that_would_wall_it_in() {
    let position = position(4, &[".....", ".....", "....."]);
    let (mut what_if, now) = WhatIf::new(&position).unwrap();
    let corner = now.known.frame().spot(Pos::new(0, 0));
    let risks = Shapes::new(now.known.frame()).risks(&mut what_if, &now, corner);
    let all = all_fillings(&position);
    let layouts_with = |mines: u64, safe: u64| {
        all.iter()
            .filter(|&layout| layout & (mines | safe) == mines)
            .count()
    };
    // Each group of five bits is a row, with the top left cell last.
    let across = layouts_with(0b00100_00101, 0b00010);
    let down = layouts_with(0b00011_00000_00001, 0b00001_00000);
    let square = layouts_with(0b00100_00010_00001, 0b00001_00010);
    for (risk, layouts) in risks.into_iter().zip([across, down, square]) {
        assert!((risk - layouts as f64 / all.len() as f64).abs() < 1e-9);
    }
}

#[test]
fn fifty_fifties_that_overlap_do_not_add_up_to_an_unavoidable_one() {
    // In two rows, a mine is in a 50/50 unless the other cell of its column is a mine too.
    let grid = Grid::new(100, 2).unwrap();
    let position = Position::new(grid, 30, |pos| (pos == Pos::new(0, 0)).then_some(1));
    let choice = choice(&position);
    assert_eq!((choice.cell.x, choice.reason), (1, Reason::Unavoidable));
}
