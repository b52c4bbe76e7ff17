use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::{Board, Cell, Layout, Mode, Pos, Size, TimedMove};
use crate::coach::judge_all;
use crate::coach::tests::simplest_by_numbers;
use crate::placer::{Dice, Placer};
use crate::solver::{Technique, analyse};
use crate::testing::{any_layout, brute_odds, layout, seeded};

fn game(layout: Layout, moves: &[(u64, Move)]) -> Record {
    let timed = |&(ms, made)| TimedMove { ms, made };
    Record {
        layout,
        starts_dug: true,
        moves: moves.iter().map(timed).collect(),
    }
}

fn review(record: &Record) -> Review {
    Review::of(record, record.moves.last().map_or(0, |last| last.ms))
}

fn dig(x: u16, y: u16) -> Move {
    Move::Dig(Pos::new(x, y))
}

fn flag(x: u16, y: u16) -> Move {
    Move::Flag(Pos::new(x, y))
}

/// A player who knows the mines and keeps near the open cells, with now and then a slip.
fn random_game(layout: Layout, seed: u64, slips: f64) -> Record {
    let (mut dice, grid) = (Dice::seed_from_u64(seed), layout.grid());
    let (mut board, mut moves) = (Board::new(layout.clone()), Vec::new());
    while board.outcome().is_none() {
        let is_at_the_edge = |&pos: &Pos| {
            let differs = |near| board.is_open(near) != board.is_open(pos);
            grid.neighbours(pos).any(differs)
        };
        let edge: Vec<Pos> = grid.cells().filter(is_at_the_edge).collect();
        let anywhere = grid.nth(dice.random_range(0..grid.area()));
        let pos = *edge
            .choose(&mut dice)
            .filter(|_| dice.random_ratio(9, 10))
            .unwrap_or(&anywhere);
        let looks_mined = layout.is_mine(pos) != dice.random_bool(slips);
        let made = match board.cell(pos) {
            Cell::Dug(_) if dice.random() => Move::Chord(pos),
            Cell::Dug(_) => Move::FlagAround(pos),
            cell if looks_mined != (cell == Cell::Flagged) => Move::Flag(pos),
            _ => Move::Dig(pos),
        };
        board.play(made);
        moves.push((100 * moves.len() as u64, made));
    }
    game(layout, &moves)
}

/// From the odds of every hidden cell.
fn verdict_name(board: &Board, made: Move, odds: &[(Pos, f64)]) -> Option<&'static str> {
    let dug = board.cells_dug_by(made);
    let of_dug = odds.iter().filter(|(pos, _)| dug.contains(pos));
    let worst = of_dug.map(|&(_, odds)| odds).reduce(f64::max)?;
    let has_safe_cell = odds.iter().any(|&(_, odds)| odds == 0.0);
    (board.dug_cells() > 0).then_some(match worst {
        0.0 => "proven",
        1.0 => "certain-mine",
        _ if has_safe_cell => "needless-guess",
        _ => "forced-guess",
    })
}

/// The parts of 3BV are what one dig each would open.
fn solved_bbbv(board: &Board) -> u32 {
    let (layout, mut fresh) = (board.layout(), Board::hidden(board.layout().clone()));
    let safe = layout.grid().cells().filter(|&pos| !layout.is_mine(pos));
    let (zeros, numbers): (Vec<Pos>, Vec<Pos>) = safe.partition(|&pos| layout.number(pos) == 0);
    let mut solved = 0;
    for pos in zeros.into_iter().chain(numbers) {
        let mut needed = Vec::new();
        fresh.play_and_tell(Move::Dig(pos), &mut |cell| needed.push(cell));
        needed.retain(|&cell| cell == pos || layout.number(cell) == 0);
        solved += u32::from(!needed.is_empty() && needed.iter().all(|&it| board.is_open(it)));
    }
    solved
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn verdicts_and_solved_3bv_agree_with_brute_force(layout in any_layout(5, 4), seed: u64) {
        let record = random_game(layout, seed, 0.05);
        let (review, mut board) = (review(&record), record.board_before(0));
        for (finding, alone) in review.moves.iter().zip(judge_all(&record)) {
            let (made, odds) = (finding.timed.made, brute_odds(&board.position()).unwrap());
            prop_assert_eq!(finding.verdict.map(Verdict::name), verdict_name(&board, made, &odds));
            prop_assert_eq!(finding.verdict, alone);
            prop_assert!(finding.verdict != Some(Verdict::Proven) || finding.topic().is_some());
            board.play(made);
            prop_assert_eq!(finding.solved_bbbv, solved_bbbv(&board));
        }
        let spent: u64 = review.time_spent().iter().map(|(_, timing)| timing.ms).sum();
        prop_assert_eq!(spent, review.figures.ms);
    }

    #[test]
    fn a_first_move_gets_the_simplest_technique_that_proves_its_cell(layout in any_layout(6, 4)) {
        let board = Board::new(layout.clone());
        let position = board.position();
        let is_under_way = board.dug_cells() > 0 && board.outcome().is_none();
        for (cell, odds) in brute_odds(&position).unwrap().into_iter().filter(|_| is_under_way) {
            let by_numbers = simplest_by_numbers(&position, |safe, mines| {
                safe.contains(&cell) || mines.contains(&cell)
            });
            let expected = (odds == 0.0 || odds == 1.0).then(|| by_numbers.unwrap_or(Technique::Count));
            let made = if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Dig(cell) };
            let topic = review(&game(layout.clone(), &[(0, made)])).moves[0].topic();
            prop_assert_eq!(topic.map(|topic| topic.technique), expected);
        }
    }
}

#[test]
fn looking_only_nearby_gives_the_verdicts_of_a_whole_analysis() {
    for (size, seed) in [("hard", 1), ("hard", 2), ("40x24/190", 3)] {
        let size: Size = size.parse().unwrap();
        let mut placer = Placer::new(size, Mode::Classic, size.grid().centre(), seed).unwrap();
        let record = random_game(placer.deal(), seed, 0.0);
        let (mut board, mut guesses) = (record.board_before(0), 0);
        for (timed, verdict) in record.moves.iter().zip(judge_all(&record)) {
            if !board.cells_dug_by(timed.made).is_empty() {
                let analysis = analyse(&board.position()).unwrap();
                let odds_of = |pos| Some((pos, analysis.odds(pos)?));
                let odds: Vec<_> = size.grid().cells().filter_map(odds_of).collect();
                assert_eq!(
                    verdict.map(Verdict::name),
                    verdict_name(&board, timed.made, &odds)
                );
                guesses += usize::from(verdict.is_some_and(Verdict::is_guess));
            }
            board.play(timed.made);
        }
        assert!(guesses > 10);
    }
}

/// The numbers under the top row are 1 1 2 1 2 1 1, which one number alone cannot break.
fn wall() -> Layout {
    layout(&[".*.*.*.", ".......", "...S..."])
}

#[test]
fn mines_that_were_flagged_or_needed_are_given_from_then_on() {
    let titles = |moves: &[Move]| -> Vec<String> {
        let moves: Vec<_> = (1..).zip(moves.iter().copied()).collect();
        let findings = review(&game(wall(), &moves)).moves;
        findings
            .iter()
            .map(|it| it.topic().unwrap().title())
            .collect()
    };
    assert_eq!(titles(&[dig(0, 0)]), ["1-2-1"]);
    assert_eq!(titles(&[flag(3, 0), dig(4, 0)]), ["1-2-1", "One number"]);
    assert_eq!(titles(&[dig(0, 0), dig(4, 0)]), ["1-2-1", "One number"]);
}

#[test]
fn the_moves_that_one_pattern_settles_are_timed_as_one() {
    let record = game(
        layout(&["..*.*.", ".*....", "*.....", "..S..."]),
        &[(1400, flag(4, 0)), (1600, dig(1, 0))],
    );
    let spent = review(&record).time_spent();
    assert_eq!(spent.len(), 1, "{spent:?}");
}

/// A strip in which one number proves each cell of the top row.
fn strip() -> Layout {
    let top = ".*.".repeat(12);
    let rows = [top, ".".repeat(36), "S".repeat(36)];
    layout(&rows.each_ref().map(String::as_str))
}

#[test]
fn travel_by_keyboard_is_not_taken_for_thought() {
    let (mut ms, mut from, mut moves) = (0, 0_u16, Vec::new());
    for x in [0, 2, 3, 35, 33, 32, 5, 6, 8, 9, 30, 29, 11, 12] {
        let thought = if x == 9 { 2000 } else { 300 };
        ms += thought + 120 * u64::from(from.abs_diff(x));
        moves.push((ms, dig(x, 0)));
        from = x;
    }
    let review = review(&game(strip(), &moves));
    let thoughts: Vec<u64> = review.moves.iter().map(|it| it.thought_ms).collect();
    // The first step of each way counts as part of the move.
    assert_eq!(
        thoughts[1..],
        [
            420, 420, 420, 420, 420, 420, 420, 420, 2120, 420, 420, 420, 420
        ]
    );
    assert!(review.tips().iter().any(|&(tip, _)| tip == Tip::Jumps(4)));
}

#[test]
fn clicks_are_counted_by_kind_up_to_the_end() {
    let (number, mine) = (Pos::new(0, 1), Pos::new(1, 0));
    let moves = [
        Move::Chord(number),
        Move::Flag(mine),
        Move::Dig(mine),
        Move::Chord(number),
        Move::FlagAround(number),
        flag(5, 0),
        dig(3, 0),
        dig(6, 0),
    ];
    let review = review(&game(wall(), &Vec::from_iter((1..).zip(moves))));
    let (dig, flag, chord) = (2, 3, 2);
    assert_eq!(review.clicks, Clicks { dig, flag, chord });
    assert_eq!((review.wasted(), review.given_digs), (3, 1));
    assert_eq!(review.count(Effect::Flagged { is_used: false }), 1);
    let loss = Moment {
        number: 6,
        cause: Cause::Loss,
    };
    assert_eq!(review.costliest_moments()[0], loss);
    assert!(matches!(review.tips()[0], (Tip::DugAMine(Some(_)), _)));
}

#[test]
fn a_guess_that_logic_would_never_have_settled_is_not_held_against_the_player() {
    let causes = |rows: &[&str], guess| {
        let review = review(&game(layout(rows), &[(5000, guess)]));
        assert_eq!(review.moves[0].verdict, Some(Verdict::NeedlessGuess));
        Vec::from_iter(review.moments_to_practise().iter().map(|it| it.cause))
    };
    assert_eq!(causes(&["*.S..*.", "...S.S."], dig(0, 1)), []);
    assert_eq!(
        causes(&["S.*....", "..*...*", "SSS...."], dig(5, 0)),
        [Cause::Guess]
    );
}

#[test]
fn a_break_is_not_taken_for_thought() {
    let review = review(&game(strip(), &[(300, dig(0, 0)), (600_000, dig(2, 0))]));
    assert_eq!(review.time_spent()[0].0, Subject::Breaks);
    assert_eq!(
        (review.tips(), review.moments_to_practise()),
        (vec![], vec![])
    );
}
