use std::collections::HashMap;

use proptest::prelude::*;

use super::coin_toss::is_coin_toss;
use super::field::Field;
use super::*;
use crate::board::{Board, Layout, Mode, Pos, Position, Size};
use crate::solver::analyse;
use crate::testing::{any_layout, brute_safe, is_cleared_by, layout, seeded};

fn deals(size: &str, mode: Mode, count: usize) -> Vec<Layout> {
    let size: Size = size.parse().unwrap();
    let mut placer = Placer::new(size, mode, size.grid().centre(), 5).unwrap();
    (0..count).map(|_| placer.deal()).collect()
}

fn mean_bbbv(layouts: &[Layout]) -> f64 {
    layouts
        .iter()
        .map(|layout| f64::from(layout.metrics().bbbv))
        .sum::<f64>()
        / layouts.len() as f64
}

fn solver_safe(position: &Position) -> Vec<Pos> {
    analyse(position).unwrap().safe().collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn check_says_no_guess_exactly_when_brute_force_clears_the_board(layout in any_layout(6, 4)) {
        prop_assume!(!layout.starts().is_empty());
        let expected = if is_cleared_by(&layout, brute_safe) { Fairness::NoGuess } else { Fairness::NeedsGuess };
        prop_assert_eq!(check(&layout), expected);
    }

    #[test]
    fn brute_force_clears_every_small_deal(width in 2..7usize, height in 2..5usize, mines in 0..26u32, start: usize, seed: u64) {
        let size = Size::new(width, height, mines).unwrap();
        let start = size.grid().nth(start % size.grid().area());
        let layout = Placer::new(size, Mode::NoGuess, start, seed).unwrap().deal();
        prop_assert!(is_cleared_by(&layout, brute_safe));
    }

    #[test]
    fn any_deal_ends_with_an_opening_and_logic_clears_it(width in 2..24usize, height in 2..24usize, percent in 0..110u32, start: usize, seed: u64) {
        let size = Size::new(width, height, (width * height) as u32 * percent / 100).unwrap();
        let start = size.grid().nth(start % size.grid().area());
        let layout = Placer::new(size, Mode::NoGuess, start, seed).unwrap().deal();
        prop_assert_eq!((layout.starts(), layout.number(start)), (&[start][..], 0));
        prop_assert!(layout.mine_count() <= size.mines());
        prop_assert!(is_cleared_by(&layout, solver_safe));
    }

    #[test]
    fn no_mine_is_eaten_at_a_fifth(width in 9..60usize, height in 9..60usize, start: usize, seed: u64) {
        let size = Size::new(width, height, (width * height).div_ceil(5) as u32).unwrap();
        let start = size.grid().nth(start % size.grid().area());
        prop_assert_eq!(Placer::new(size, Mode::NoGuess, start, seed).unwrap().deal().mine_count(), size.mines());
    }
}

#[test]
fn only_boards_that_need_a_guess_are_rejected_unsolved() {
    let mut rejected = 0;
    for layout in [
        deals("hard", Mode::Classic, 1500),
        deals("6x6/12", Mode::Classic, 3000),
    ]
    .concat()
    {
        let field = Field::of(&layout);
        if field
            .frame()
            .spots()
            .any(|spot| field.is_mine(spot) && is_coin_toss(&field, spot))
        {
            rejected += 1;
            assert_eq!(check(&layout), Fairness::NeedsGuess);
        }
    }
    assert!(rejected > 1000);
}

#[test]
fn the_share_of_fair_random_deals_is_the_known_one() {
    for (size, known) in [
        ("easy", 0.91),
        ("medium", 0.71),
        ("hard", 0.16),
        ("evil", 0.085),
    ] {
        let fair = deals(size, Mode::Classic, 4000)
            .iter()
            .filter(|layout| check(layout) == Fairness::NoGuess)
            .count();
        assert!(
            (fair as f64 / 4000.0 - known).abs() < 0.02,
            "{size}: {fair} of 4000"
        );
    }
}

#[test]
fn fresh_deals_are_uniform_over_the_fair_boards() {
    let text = |layout: &Layout| format!("{layout:?}");
    let mut counts: HashMap<String, f64> = deals("5x4/2", Mode::Classic, 2000)
        .iter()
        .filter(|layout| is_cleared_by(layout, brute_safe))
        .map(|layout| (text(layout), 0.0))
        .collect();
    let boards = counts.len();
    for layout in deals("5x4/2", Mode::NoGuess, 200 * boards) {
        *counts.get_mut(&text(&layout)).unwrap() += 1.0;
    }
    let chi_square: f64 = counts
        .values()
        .map(|count| (count - 200.0).powi(2) / 200.0)
        .sum();
    assert!(
        boards > 20 && chi_square < 2.0 * boards as f64,
        "{chi_square} over {boards} boards"
    );
}

#[test]
fn boards_stay_natural() {
    assert!((mean_bbbv(&deals("hard", Mode::NoGuess, 2000)) - 172.0).abs() < 2.0);
    assert!(
        deals("30x16/170", Mode::NoGuess, 300)
            .iter()
            .all(|layout| layout.mine_count() == 170)
    );
    assert!(mean_bbbv(&deals("30x16/240", Mode::NoGuess, 50)) > 94.0);
}

#[test]
fn long_and_huge_boards_keep_their_mines() {
    for (size, mines) in [
        ("1000x9/1800", 1800),
        ("9x1000/1800", 1800),
        ("400x400/32000", 32000),
    ] {
        let layout = &deals(size, Mode::NoGuess, 1)[0];
        assert_eq!(
            (layout.mine_count(), check(layout)),
            (mines, Fairness::NoGuess)
        );
    }
}

#[test]
fn mines_with_no_cell_are_left_out() {
    for mode in [Mode::NoGuess, Mode::Classic] {
        assert_eq!(deals("9x9/500", mode, 1)[0].mine_count(), 72);
        assert_eq!(deals("3x3/4294967295", mode, 1)[0].mine_count(), 0);
    }
}

#[test]
fn a_preset_is_never_won_by_its_first_dig() {
    // About one Easy deal in 10,000 would be.
    assert!(
        deals("easy", Mode::NoGuess, 100_000)
            .into_iter()
            .all(|layout| Board::new(layout).outcome().is_none())
    );
}

#[test]
fn a_seed_repeats_its_boards() {
    assert_eq!(
        deals("30x16/170", Mode::NoGuess, 3),
        deals("30x16/170", Mode::NoGuess, 3)
    );
}

#[test]
fn a_layout_without_a_start_is_not_judged() {
    assert_eq!(check(&layout(&["*.", ".."])), Fairness::NoStart);
}

/// A separate program, written from the definition in `docs/formats.md`, deals the same boards.
#[test]
fn daily_boards_never_change() {
    let pinned = [
        ("2026-12-25", "ms193r5qmredbhqc1hvxn86hfac7w77qyvr2n719"),
        ("2027-01-01", "ms19adjb3zqagmg6ajbvp6mtjzbz1mmxchzq5qd7"),
        ("2028-02-29", "ms19my9vvj9j47nh2q24pz9ae8qwbzq0vd0mhxqm"),
        ("2030-06-15", "ms19q9hybs1qvwkja4t34bhb7rm3bxnf733541ez"),
    ];
    for (date, code) in pinned {
        let layout = daily(date.parse().unwrap()).unwrap();
        assert_eq!(crate::formats::code::write(&layout), code);
        assert!(is_cleared_by(&layout, solver_safe));
    }
}
