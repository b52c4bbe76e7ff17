use std::collections::HashMap;

use proptest::prelude::*;

use super::coin_toss::is_coin_toss;
use super::field::Field;
use super::*;
use crate::board::{Board, Layout, Mode, Pos, Position, Preset, Size};
use crate::solver::{Cancel, Technique, analyse};
use crate::testing::{any_layout, brute_safe, fillings, is_cleared_by, layout, seeded};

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

/// What every filling that suits `numbers`, the `known` mines and perhaps the total agrees on.
fn brute_proven(position: &Position, known: &[Pos], numbers: &[Pos], with_total: bool) -> Vec<Pos> {
    let grid = position.grid();
    let is_known = |pos: &Pos| known.contains(pos);
    let reduced = Position::new(grid, position.mine_count() - known.len() as u32, |pos| {
        Some(position.number(pos)? - grid.neighbours(pos).filter(is_known).count() as u8)
    });
    let cells: Vec<Pos> = grid
        .cells()
        .filter(|pos| position.number(*pos).is_none() && !is_known(pos))
        .filter(|&pos| with_total || numbers.iter().any(|number| number.touches(pos)))
        .collect();
    let total = with_total.then(|| reduced.mine_count());
    let all = fillings(&reduced, &cells, numbers, total);
    let differs = all.iter().fold(0, |bits, mines| bits | (mines ^ all[0]));
    let agreed = (0..cells.len()).filter(|bit| differs >> bit & 1 == 0);
    agreed.map(|bit| cells[bit]).collect()
}

/// The grade as it is defined, with no solver.
fn brute_grade(layout: &Layout) -> Option<Grade> {
    let grid = layout.grid();
    let (mut dug, mut known) = (layout.starts().to_vec(), Vec::new());
    let mut cruxes = [0; 4];
    while dug.len() + (layout.mine_count() as usize) < grid.area() {
        let position = Position::new(grid, layout.mine_count(), |pos| {
            dug.contains(&pos).then(|| layout.number(pos))
        });
        let is_unknown = |pos: Pos| !dug.contains(&pos) && !known.contains(&pos);
        let mut numbers = dug.clone();
        numbers.retain(|&pos| grid.neighbours(pos).any(is_unknown));
        let (technique, proven) = Technique::ALL.into_iter().find_map(|technique| {
            let sets: Vec<Vec<Pos>> = match technique {
                Technique::Single => numbers.iter().map(|&a| vec![a]).collect(),
                Technique::Pair => (0..numbers.len())
                    .flat_map(|a| (0..a).map(move |b| (a, b)))
                    .map(|(a, b)| vec![numbers[a], numbers[b]])
                    .collect(),
                Technique::Group | Technique::Count => vec![numbers.clone()],
            };
            let with_total = technique == Technique::Count;
            let proven: Vec<Pos> = sets
                .iter()
                .flat_map(|set| brute_proven(&position, &known, set, with_total))
                .collect();
            (!proven.is_empty()).then_some((technique, proven))
        })?;
        cruxes[technique as usize] += 1;
        for pos in grid.cells().filter(|pos| proven.contains(pos)) {
            if layout.is_mine(pos) {
                known.push(pos);
            } else {
                dug.push(pos);
            }
        }
    }
    let [_, pair, group, count] = cruxes;
    Some(Grade { pair, group, count })
}

/// The levels as they are defined, apart from `Grade::meets`.
fn has_level(layout: &Layout, level: Mode) -> bool {
    matches!(
        (level, grade(layout).map(|it| (it.pair, it.group, it.count))),
        (Mode::Gentle, Some((0, 0, 0)))
            | (Mode::Tricky, Some((3.., 0, 0)))
            | (Mode::Fiendish, Some((_, 3.., _)))
    )
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_preset_has_every_level_from_any_start(start: usize, seed: u64) {
        for size in Preset::ALL.map(Preset::size) {
            let start = size.grid().nth(start % size.grid().area());
            for level in Mode::LEVELS {
                let layout = Placer::new(size, level, start, seed).unwrap().deal();
                prop_assert!(has_level(&layout, level), "{size} {level:?}");
                prop_assert_eq!((layout.starts(), layout.number(start)), (&[start][..], 0));
                prop_assert_eq!((layout.mine_count(), check(&layout)), (size.mines(), Fairness::NoGuess));
            }
        }
    }

    #[test]
    fn a_level_that_is_out_of_reach_leaves_a_no_guess_board(width in 2..5usize, height in 2..5usize, mines in 0..12u32, start: usize, seed: u64) {
        let size = Size::new(width, height, mines).unwrap();
        let start = size.grid().nth(start % size.grid().area());
        for level in Mode::LEVELS {
            let layout = Placer::new(size, level, start, seed).unwrap().deal();
            prop_assert!(layout.mine_count() <= mines && is_cleared_by(&layout, brute_safe));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_grade_is_that_of_brute_force(layout in any_layout(6, 4)) {
        prop_assume!(!layout.starts().is_empty());
        prop_assert_eq!(grade(&layout), brute_grade(&layout));
    }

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
    assert_eq!(
        deals("medium", Mode::Fiendish, 1),
        deals("medium", Mode::Fiendish, 1)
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

#[test]
fn boards_with_many_cruxes_are_graded_as_brute_force_grades_them() {
    let mut counts = 0;
    for (mode, boards) in [(Mode::NoGuess, 60), (Mode::Tricky, 20), (Mode::Fiendish, 6)] {
        for layout in deals("8x7/13", mode, boards) {
            let expected = brute_grade(&layout).unwrap();
            assert_eq!(grade(&layout), Some(expected));
            assert!(expected.meets(mode));
            counts += expected.count;
        }
    }
    assert!(counts > 5);
}

#[test]
fn a_safe_cell_walled_in_by_mines_takes_the_count() {
    let walled_in = layout(&[".*..", "**..", "....", "...S"]);
    assert_eq!(grade(&walled_in).map(|grade| grade.count), Some(1));
}

#[test]
fn there_is_no_grade_without_a_start_or_with_a_guess() {
    assert_eq!(grade(&layout(&["..", ".."])), None);
    assert_eq!(grade(&layout(&["*..S", "...."])), None);
}

#[test]
fn a_grade_meets_its_level_and_is_told_in_a_few_words() {
    for ((pair, group, count), level, words) in [
        ((0, 0, 0), Some(Mode::Gentle), "only one number at a time"),
        ((0, 0, 1), None, "counting once"),
        ((2, 0, 0), None, "two numbers twice"),
        ((3, 0, 0), Some(Mode::Tricky), "two numbers 3 times"),
        ((3, 0, 2), None, "two numbers 3 times and counting twice"),
        (
            (9, 2, 0),
            None,
            "two numbers 9 times and many numbers twice",
        ),
        (
            (1, 3, 1),
            Some(Mode::Fiendish),
            "two numbers once, many numbers 3 times and counting once",
        ),
    ] {
        let grade = Grade { pair, group, count };
        assert_eq!(grade.to_string(), words);
        for mode in Mode::LEVELS {
            assert_eq!(grade.meets(mode), level == Some(mode), "{words} {mode:?}");
        }
        assert!(grade.meets(Mode::NoGuess) && grade.meets(Mode::Classic));
    }
}

#[test]
fn cancelled_work_gives_no_grade_and_no_climb() {
    let tricky = &deals("hard", Mode::Tricky, 1)[0];
    let (cancel, mut answers) = (Cancel::default(), None);
    cancel.run(|| {
        cancel.cancel();
        answers = Some((grade(tricky), deals("easy", Mode::Fiendish, 1)));
    });
    let (graded, dealt) = answers.unwrap();
    assert_eq!(graded, None);
    assert!(!has_level(&dealt[0], Mode::Fiendish));
}

#[test]
fn sparse_dense_long_and_large_boards_reach_their_levels() {
    for (size, levels) in [
        ("30x16/35", &[Mode::Gentle, Mode::Tricky][..]),
        ("30x16/170", &Mode::LEVELS),
        ("9x300/540", &Mode::LEVELS),
        ("120x120/2880", &Mode::LEVELS),
    ] {
        for &level in levels {
            let layout = &deals(size, level, 1)[0];
            assert!(has_level(layout, level), "{size} {level:?}");
            assert_eq!(layout.size().to_string(), size);
        }
    }
}

#[test]
fn a_level_is_given_up_before_a_mine_is() {
    // On so dense a strip, a repair by single numbers often leaves mines out.
    let mut given_up = deals("200x3/200", Mode::Gentle, 8);
    given_up.retain(|layout| !has_level(layout, Mode::Gentle));
    assert!(!given_up.is_empty());
    for layout in given_up {
        assert_eq!(
            (layout.mine_count(), check(&layout)),
            (200, Fairness::NoGuess)
        );
    }
}

#[test]
fn the_first_dig_wins_a_custom_board_only_if_it_must() {
    let is_won = |layout: Layout| Board::new(layout).outcome().is_some();
    for mode in [Mode::NoGuess, Mode::Classic, Mode::Gentle] {
        assert!(!deals("9x9/3", mode, 300).into_iter().any(is_won));
        assert!(deals("9x9/0", mode, 1).into_iter().all(is_won));
    }
    // Only a mine in a corner leaves single numbers enough, and then the opening shows the rest.
    let size: Size = "3x3/1".parse().unwrap();
    let mut placer = Placer::new(size, Mode::Gentle, Pos::new(0, 0), 5).unwrap();
    let layout = placer.deal();
    assert!(layout.mine_count() == 1 && is_won(layout));
}
