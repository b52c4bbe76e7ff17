use std::collections::HashSet;

use rand::{RngExt, SeedableRng};

use crate::board::{Board, Cell, Grid, Layout, Move, Outcome, Pos};
use crate::testing::layout;

fn scattered(width: usize, height: usize, percent: u32, seed: u64) -> Layout {
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    Layout::new(Grid::new(width, height).unwrap(), |_| {
        dice.random_ratio(percent, 100)
    })
}

/// Par, once its clicks have been seen to win with none wasted.
fn proven_par(layout: &Layout) -> usize {
    let clicks = layout.par();
    let mut board = Board::hidden(layout.clone());
    for &click in &clicks {
        assert!(!matches!(click, Move::FlagAround(_)));
        assert!(board.play(click), "{click:?} is wasted on {layout:?}");
    }
    assert_eq!(board.outcome(), Some(Outcome::Won), "{layout:?}");
    assert!(clicks.len() <= layout.metrics().bbbv as usize);
    clicks.len()
}

/// Tries every dig, flag and chord, wrong flags too, breadth first.
fn fewest_clicks(layout: &Layout) -> usize {
    let cells = layout.grid().cells();
    let mut seen: HashSet<Vec<u8>> = HashSet::new();
    let mut boards = vec![Board::hidden(layout.clone())];
    let mut clicks = 0;
    while !boards
        .iter()
        .any(|board| board.outcome() == Some(Outcome::Won))
    {
        for board in std::mem::take(&mut boards) {
            let moves = cells
                .clone()
                .flat_map(|pos| [Move::Dig(pos), Move::Flag(pos), Move::Chord(pos)]);
            for click in moves {
                let mut next = board.clone();
                if !next.play(click) || next.outcome() == Some(Outcome::Lost) {
                    continue;
                }
                let shown = cells.clone().map(|pos| match next.cell(pos) {
                    Cell::Normal => b'.',
                    Cell::Flagged => b'F',
                    _ => b'o',
                });
                if seen.insert(shown.collect()) {
                    boards.push(next);
                }
            }
        }
        clicks += 1;
    }
    clicks
}

#[test]
fn its_clicks_win_at_any_size_and_density() {
    let sizes = [
        (1, 1),
        (1, 2),
        (1, 40),
        (40, 1),
        (2, 25),
        (5, 5),
        (9, 9),
        (13, 11),
    ];
    for (seed, (width, height)) in (0..).zip(sizes) {
        for percent in [0, 4, 12, 20, 35, 60, 90, 100] {
            proven_par(&scattered(width, height, percent, seed));
        }
    }
}

#[test]
fn no_mines_take_one_click_and_all_mines_none() {
    assert_eq!(proven_par(&scattered(7, 3, 0, 0)), 1);
    assert_eq!(proven_par(&scattered(7, 3, 100, 0)), 0);
}

#[test]
fn it_matches_an_exhaustive_search_on_tiny_boards() {
    let mut saved_by_chords = 0;
    for (width, height) in [(7, 1), (5, 2), (3, 3), (4, 3)] {
        for seed in 0..15 {
            let layout = scattered(width, height, 22, seed);
            let par = proven_par(&layout);
            assert_eq!(par, fewest_clicks(&layout), "{layout:?}");
            saved_by_chords += usize::from(par < layout.metrics().bbbv as usize);
        }
    }
    assert!(saved_by_chords >= 10, "{saved_by_chords}");
}

#[test]
fn a_large_board_still_saves_a_third_of_its_clicks() {
    let layout = scattered(250, 250, 20, 1);
    assert!(proven_par(&layout) * 3 < layout.metrics().bbbv as usize * 2);
}

#[test]
fn a_large_sparse_board_is_cleared_across_its_long_openings() {
    let layout = scattered(120, 120, 8, 1);
    assert!(proven_par(&layout) < layout.metrics().bbbv as usize);
}

#[test]
fn a_hard_board_has_the_same_par_everywhere() {
    let layout = layout(&[
        "...........*....*....*....*..*",
        ".......**..*..........**.....*",
        ".....*...***........***.......",
        "...........*...*.*...**.*.....",
        ".*......*...*...........*...**",
        "..*.....*...*.......*.........",
        ".**...*.......*.*...*.*....*.*",
        "....*.*......*...**.*..*.**...",
        "*..............S.*.......*..*.",
        "..*..*....**.....*...*...*....",
        ".**........*.*.....*.......*..",
        "*...*...*.....*...***...*.....",
        ".............*.......*.*...*.*",
        ".........*.*..*....*...*..*...",
        ".......*..*...*............*..",
        ".*.....*..**......*..*.....*..",
    ]);
    let clicks = layout.par();
    let travel: usize = clicks
        .windows(2)
        .map(|pair| pair[0].pos().steps_to(pair[1].pos()))
        .sum();
    assert_eq!((clicks.len(), travel), (106, 289));
}

#[test]
fn it_begins_at_the_start_cell_unless_that_costs_a_click() {
    assert_eq!(
        layout(&["...*..S"]).par(),
        [6, 1].map(|x| Move::Dig(Pos::new(x, 0)))
    );
    assert_eq!(
        layout(&["...*S.."]).par(),
        [5, 1].map(|x| Move::Dig(Pos::new(x, 0)))
    );
}

#[test]
fn each_flag_comes_just_before_a_chord_beside_it() {
    let clicks = scattered(16, 16, 18, 3).par();
    let mut flags = 0;
    for run in clicks.split_inclusive(|click| !matches!(click, Move::Flag(_))) {
        let (last, before) = run.split_last().unwrap();
        for flag in before {
            assert!(matches!(last, Move::Chord(pos) if pos.touches(flag.pos())));
            flags += 1;
        }
    }
    assert!(flags > 0);
}
