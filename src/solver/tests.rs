use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::{Board, Grid, Layout, Position};
use crate::testing::{any_layout, brute_odds, hidden_cells, position, seeded};

fn assert_matches_brute_force(position: &Position) {
    let Some(expected) = brute_odds(position) else {
        assert!(analyse(position).is_err());
        return;
    };
    let analysis = analyse(position).unwrap();
    assert!(analysis.is_exact());
    for (pos, odds) in expected {
        let found = analysis.odds(pos).unwrap();
        assert!((found - odds).abs() < 1e-9, "{pos}: {found} is not {odds}");
        assert_eq!(
            (found == 0.0, found == 1.0),
            (odds == 0.0, odds == 1.0),
            "{pos}"
        );
    }
}

/// The position with just these safe cells open, and no flood from zeros.
fn showing(layout: &Layout, is_open: impl Fn(Pos) -> bool) -> Position {
    Position::new(layout.grid(), layout.mine_count(), |pos| {
        (is_open(pos) && !layout.is_mine(pos)).then(|| layout.number(pos))
    })
}

fn random_layout(side: usize, density: f64, can_be_mine: impl Fn(Pos) -> bool) -> Layout {
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    Layout::new(Grid::new(side, side).unwrap(), |pos| {
        can_be_mine(pos) && dice.random_bool(density)
    })
}

fn expected_mines(analysis: &Analysis, cells: impl IntoIterator<Item = Pos>) -> f64 {
    cells.into_iter().filter_map(|pos| analysis.odds(pos)).sum()
}

/// Exact odds add up to each number, and to the total.
fn assert_adds_up(position: &Position, tolerance: f64) -> Analysis {
    let analysis = analyse(position).unwrap();
    let total = expected_mines(&analysis, hidden_cells(position));
    assert!(
        (total / f64::from(position.mine_count()) - 1.0).abs() < tolerance,
        "{total} mines"
    );
    for pos in position.grid().cells() {
        if let Some(number) = position.number(pos) {
            let around = expected_mines(&analysis, position.grid().neighbours(pos));
            assert!(
                (around - f64::from(number)).abs() < tolerance,
                "{around} around the {number} at {pos}"
            );
        }
    }
    analysis
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_match_brute_force(layout in any_layout(6, 4)) {
        assert_matches_brute_force(&showing(&layout, |pos| layout.is_start(pos)));
        assert_matches_brute_force(&Board::new(layout).position());
    }

    #[test]
    fn odds_match_brute_force_on_long_frontiers(layout in any_layout(13, 3)) {
        assert_matches_brute_force(&showing(&layout, |pos| pos.y == 1 || layout.is_start(pos)));
    }

    #[test]
    fn a_wrong_number_or_total_is_refused_exactly_when_nothing_fits(
        layout in any_layout(5, 4), cell in 0..20usize, number in 0..5u8, mines in 0..12u32,
    ) {
        let grid = layout.grid();
        let honest = |pos| layout.is_start(pos).then(|| layout.number(pos));
        assert_matches_brute_force(&Position::new(grid, mines, honest));
        let altered = |pos| if grid.index(pos) == cell { Some(number) } else { honest(pos) };
        assert_matches_brute_force(&Position::new(grid, layout.mine_count(), altered));
    }
}

#[test]
fn a_contradiction_points_at_a_number_or_at_the_total() {
    assert_eq!(
        analyse(&position(3, &["4.", ".."])).unwrap_err(),
        Contradiction::Number(Pos::new(0, 0))
    );
    assert_eq!(
        analyse(&position(2, &["1.", ".."])).unwrap_err(),
        Contradiction::MineTotal
    );
    assert_eq!(
        analyse(&position(u32::MAX, &["1.", ".."])).unwrap_err(),
        Contradiction::MineTotal
    );
    let absurd = Position::new(Grid::new(3, 3).unwrap(), 8, |pos| {
        (pos == Pos::new(1, 1)).then_some(255)
    });
    assert_eq!(
        analyse(&absurd).unwrap_err(),
        Contradiction::Number(Pos::new(1, 1))
    );
}

#[test]
fn thousands_of_regions_on_a_huge_board_stay_exact() {
    let is_open = |pos: Pos| pos.y % 9 == 4 && matches!(pos.x % 9, 3 | 5);
    let layout = random_layout(1000, 0.2, |pos| !is_open(pos));
    assert!(assert_adds_up(&showing(&layout, is_open), 1e-7).is_exact());
}

#[test]
fn a_total_far_from_the_typical_one_stays_exact() {
    // Each 1 . 1 holds one mine or two, and has six cells beside it that touch no number.
    let row = "..1.1..".repeat(140);
    let hidden = row.replace('1', ".");
    let rows = [&hidden[..], &row, &hidden];
    for mines in [141, 1119] {
        assert!(assert_adds_up(&position(mines, &rows), 1e-7).is_exact());
    }
    assert_eq!(
        analyse(&position(140, &rows)).unwrap().safe().count(),
        140 * 16
    );
}

#[test]
fn a_frontier_with_more_fillings_than_a_float_can_count_stays_exact() {
    let grid = Grid::new(1000, 4).unwrap();
    let layout = Layout::new(grid, |pos| pos.y != 1 && (pos.x + pos.y) % 4 < 2);
    assert!(assert_adds_up(&showing(&layout, |pos| pos.y == 1 && pos.x % 2 == 0), 1e-7).is_exact());
}

#[test]
fn a_tangle_gets_sound_proofs_and_fair_estimates() {
    let is_open = |pos: Pos| pos.x.is_multiple_of(2) && pos.y.is_multiple_of(2);
    let layout = random_layout(60, 0.4, |pos| !is_open(pos));
    let analysis = assert_adds_up(&showing(&layout, is_open), 0.1);
    assert!(!analysis.is_exact());
    assert!(analysis.safe().count() > 0 && analysis.safe().all(|pos| !layout.is_mine(pos)));
    assert!(analysis.mines().all(|pos| layout.is_mine(pos)));
}

#[test]
fn a_cancelled_search_has_no_budget_left() {
    let cancel = Cancel::default();
    let answer = cancel.run(|| {
        assert!(Budget::full().spend(1).is_some());
        cancel.cancel();
        assert!(Budget::full().spend(1).is_none());
    });
    assert!(answer.is_none() && Budget::full().left() > 0);
}
