use std::collections::BTreeSet;

use super::*;
use crate::board::{Mode, Size};
use crate::coach::rating::chance_to_solve;
use crate::coach::tests::simplest_by_numbers;
use crate::coach::{Rating, Verdict, advise, judge};
use crate::placer::{Placer, Random};
use crate::solver::Cancel;
use rand::{RngExt, SeedableRng};

/// By brute force: a safe cell can be proven, and by no easier technique than the puzzle's.
#[track_caller]
fn assert_needs_its_technique(puzzle: &Puzzle) {
    let position = puzzle.board().position();
    let by_numbers = simplest_by_numbers(&position, |safe, _| !safe.is_empty());
    assert_eq!(
        by_numbers.unwrap_or(Technique::Count),
        puzzle.topic.technique,
        "{puzzle:?}"
    );
    assert!(analyse(&position).unwrap().safe().next().is_some());
}

#[test]
fn each_drill_needs_its_topic_and_nothing_easier_and_luck_seldom_passes_it() {
    for topic in Topic::all() {
        for seed in 0..4 {
            let puzzle = Puzzle::drill(topic, seed).unwrap();
            assert_needs_its_technique(&puzzle);
            let board = puzzle.board();
            let hint = advise(&board, board.grid().centre()).unwrap();
            assert!(topic.covers(Topic::of(hint.steps()).unwrap()), "{puzzle:?}");
            let hidden = board
                .grid()
                .cells()
                .filter(|&pos| board.cell(pos) == Cell::Normal);
            let passes = |&pos: &Pos| judge(&board, Move::Dig(pos)) == Some(Verdict::Proven);
            assert!(
                4 * hidden.clone().filter(passes).count() <= hidden.count(),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn a_drill_that_nobody_waits_for_is_given_up() {
    let cancel = Cancel::default();
    cancel.run(|| {
        cancel.cancel();
        assert_eq!(Puzzle::drill(Technique::Single.into(), 0), None);
    });
}

#[test]
fn a_rush_begins_with_one_number_and_ends_with_the_hardest() {
    let techniques = |number| -> BTreeSet<Technique> {
        let puzzles = (0..12).map(|seed| Puzzle::rush(number, seed).unwrap());
        puzzles.map(|puzzle| puzzle.topic.technique).collect()
    };
    assert_eq!(techniques(0), [Technique::Single].into());
    assert_eq!(techniques(14), [Technique::Pair].into());
    assert_eq!(
        techniques(u32::MAX),
        [Technique::Pair, Technique::Group, Technique::Count].into()
    );
}

/// Positions of games in which the newest safe cell is dug first, so that easy ones are left over.
fn positions(games: u64) -> Vec<Board> {
    let (size, mut found): (Size, _) = ("medium".parse().unwrap(), Vec::new());
    for seed in 0..games {
        let mut placer = Placer::new(size, Mode::Tricky, size.grid().centre(), seed).unwrap();
        let mut board = Board::new(placer.deal());
        while let Some(safe) = analyse(&board.position()).unwrap().safe().last() {
            found.push(board.clone());
            board.play(Move::Dig(safe));
        }
    }
    found
}

#[test]
fn a_puzzle_from_a_game_is_cut_until_nothing_easier_proves_a_cell() {
    let (mut had_easier_cells, mut kept) = (0, 0);
    for (board, turn) in positions(4).iter().step_by(5).zip(0..) {
        let analysis = analyse(&board.position()).unwrap();
        let proofs: Vec<_> = analysis
            .safe()
            .map(|cell| (cell, proof(board, Goal::Cell(cell))))
            .collect();
        let (cell, steps) = proofs
            .iter()
            .max_by_key(|(_, steps)| Topic::of(steps))
            .unwrap();
        let puzzle = Puzzle::about(board, Move::Dig(*cell)).unwrap();
        assert_needs_its_technique(&puzzle);
        assert_needs_its_technique(&puzzle.turned(turn));

        // An easier cell right beside the proof may be the better way in. Others seldom spoil it.
        let technique = Step::hardest(steps).unwrap();
        let mut easier = proofs
            .iter()
            .filter(|(_, other)| Step::hardest(other) < Some(technique))
            .peekable();
        let is_beside = |cell: Pos| {
            steps
                .iter()
                .flat_map(Step::numbers)
                .any(|it| it.touches(cell))
        };
        if easier.peek().is_some() && !easier.any(|&(cell, _)| is_beside(cell)) {
            had_easier_cells += 1;
            kept += usize::from(puzzle.topic.technique == technique);
        }
    }
    assert!(
        kept >= 5 && 4 * kept >= 3 * had_easier_cells,
        "{kept} of {had_easier_cells}"
    );
}

#[test]
fn every_avoidable_death_makes_a_puzzle_and_a_forced_one_does_not() {
    for board in positions(2).iter().step_by(7) {
        let grid = board.grid();
        let is_at_the_edge = |&pos: &Pos| grid.neighbours(pos).any(|near| board.is_open(near));
        let mines = grid.cells().filter(|&pos| board.layout().is_mine(pos));
        for mine in mines.filter(is_at_the_edge).step_by(5) {
            assert_needs_its_technique(&Puzzle::about(board, Move::Dig(mine)).unwrap());
        }
    }
    let coin_toss = Board::new(crate::testing::layout(&["*..S", "...."]));
    assert_eq!(Puzzle::about(&coin_toss, Move::Dig(Pos::new(0, 0))), None);
}

#[test]
fn a_puzzle_is_turned_in_seven_ways_and_never_left_as_it_was() {
    let puzzle = Puzzle::drill(Technique::Pair.into(), 1).unwrap();
    let picture = |puzzle: &Puzzle| crate::formats::layout_text::write(&puzzle.layout);
    let turned: BTreeSet<String> = (0..70).map(|way| picture(&puzzle.turned(way))).collect();
    assert_eq!(turned.len(), 7);
    assert!(!turned.contains(&picture(&puzzle)));
}

/// The puzzles are real ones, and the players solve them by the chances of the rating's own model.
#[test]
fn the_rating_finds_a_players_level_within_twenty_puzzles_and_then_three_in_four_are_solved() {
    let mut random = Random::seed_from_u64(1);
    let mut made = std::collections::HashMap::new();
    for skill in [600, 1000, 1400, 1900] {
        let (mut errors, mut solved) = (Vec::new(), 0);
        for _ in 0..40 {
            let mut rating = Rating::first(800);
            for nth in 1..=40 {
                let wanted = (rating.fitting_difficulty() + 25) / 50 * 50;
                let real = || Puzzle::near(wanted, 1).unwrap().difficulty();
                let difficulty = *made.entry(wanted).or_insert_with(real);
                let is_solved = random.random_bool(chance_to_solve(skill.into(), difficulty));
                let after = rating.after(difficulty, is_solved);
                assert!(if is_solved {
                    after.points() >= rating.points()
                } else {
                    after.points() <= rating.points()
                });
                assert!((after.points() - rating.points()).abs() <= 200);
                rating = after;
                errors.extend((nth == 20).then_some((rating.points() - skill).abs()));
                solved += usize::from(nth > 20 && is_solved);
            }
        }
        errors.sort_unstable();
        println!(
            "{skill}: median error {}, {solved} of 800 solved",
            errors[20]
        );
        assert!(errors[20] < 120 && (540..680).contains(&solved));
    }
}
