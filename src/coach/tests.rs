use std::collections::HashSet;

use proptest::prelude::*;

use super::refutation::{Clash, Consequence, Refutation, refute};
use super::step::Clue;
use super::*;
use crate::board::{Board, Cell, Layout, Mode, Move, Outcome, Pos, Position, Size};
use crate::formats::layout_text;
use crate::placer::Placer;
use crate::solver::Technique;
use crate::solver::analyse;
use crate::testing::{
    any_layout, brute_odds, brute_safe, fillings, hidden_cells, layout, position, seeded,
};

fn hint(position: &Position) -> Vec<Step> {
    explain(
        position,
        &analyse(position).unwrap(),
        &[],
        Goal::SafeNear(None),
    )
}

/// What `numbers` prove by brute force, with `known` mines and perhaps the total: safe, then mines.
fn proven(
    position: &Position,
    numbers: &[Pos],
    known: &[Pos],
    with_total: bool,
) -> (Vec<Pos>, Vec<Pos>) {
    let grid = position.grid();
    let touches = |cell: Pos| grid.neighbours(cell).any(|near| numbers.contains(&near));
    let cells: Vec<Pos> = hidden_cells(position)
        .into_iter()
        .filter(|&cell| with_total || touches(cell))
        .collect();
    let known_bits: u64 = (0..)
        .zip(&cells)
        .filter(|(_, cell)| known.contains(cell))
        .map(|(bit, _)| 1 << bit)
        .sum();
    let mut all = fillings(
        position,
        &cells,
        numbers,
        with_total.then(|| position.mine_count()),
    );
    all.retain(|mines| mines & known_bits == known_bits);
    let always = |value| {
        (0..)
            .zip(&cells)
            .filter(|&(bit, cell)| {
                !known.contains(cell) && all.iter().all(|mines| mines >> bit & 1 == value)
            })
            .map(|(_, &cell)| cell)
            .collect()
    };
    (always(0), always(1))
}

/// Whether each step follows from its own numbers and the mines of earlier steps alone.
fn is_sound(position: &Position, steps: &[Step], given: &[Pos]) -> bool {
    let mut known = given.to_vec();
    steps.iter().all(|step| {
        let (safe, mines) = proven(
            position,
            &step.numbers().collect::<Vec<_>>(),
            &known,
            step.technique == Technique::Count,
        );
        known.extend(&step.mines);
        step.safe.iter().all(|cell| safe.contains(cell))
            && step.mines.iter().all(|cell| mines.contains(cell))
    })
}

/// The simplest technique that finds a safe cell, by trying every number and every pair.
fn simplest(position: &Position) -> Option<Technique> {
    simplest_by_numbers(position, |safe, _| !safe.is_empty())
        .or_else(|| brute_safe(position).first().map(|_| Technique::Count))
}

/// The same without the mine total, for any goal among the safe cells and the mines of a step.
pub(super) fn simplest_by_numbers(
    position: &Position,
    reaches_goal: impl Fn(&[Pos], &[Pos]) -> bool,
) -> Option<Technique> {
    let numbers: Vec<Pos> = position
        .grid()
        .cells()
        .filter(|&pos| position.number(pos).is_some())
        .collect();
    let singles: Vec<Vec<Pos>> = numbers.iter().map(|&a| vec![a]).collect();
    let pairs = numbers.iter().flat_map(|&a| {
        numbers
            .iter()
            .filter(move |&&b| a != b && a.steps_to(b) <= 4)
            .map(move |&b| vec![a, b])
    });
    let pairs = pairs.chain(singles.clone()).collect();
    for (technique, sets) in [
        (Technique::Single, singles),
        (Technique::Pair, pairs),
        (Technique::Group, vec![numbers.clone()]),
    ] {
        let mut known = Vec::new();
        loop {
            let before = known.len();
            for set in &sets {
                let (safe, mines) = proven(position, set, &known, false);
                if reaches_goal(&safe, &mines) {
                    return Some(technique);
                }
                known.extend(mines);
            }
            if known.len() == before {
                break;
            }
        }
    }
    None
}

fn assert_is_the_simplest_proof(position: &Position) -> Vec<Step> {
    let steps = hint(position);
    assert_eq!(Step::hardest(&steps), simplest(position));
    assert!(
        is_sound(position, &steps, &[]) && steps.last().is_none_or(|last| !last.safe.is_empty())
    );
    for (index, step) in steps.iter().enumerate() {
        let sizes = match step.technique {
            Technique::Single => 1..2,
            Technique::Pair => 2..3,
            Technique::Group => 3..99,
            Technique::Count => 0..99,
        };
        assert!(sizes.contains(&step.because.len()));
        let mut shorter = steps.clone();
        shorter.remove(index);
        assert!(
            index == shorter.len() || !is_sound(position, &shorter, &[]),
            "step {index} of {steps:?} is not needed"
        );
        for number in 0..step.because.len() {
            let mut fewer = steps.clone();
            fewer[index].because.remove(number);
            assert!(
                !is_sound(position, &fewer, &[]),
                "number {number} of step {index} of {steps:?} is not needed"
            );
        }
    }
    steps
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_hint_of_a_game_is_the_simplest_proof_with_nothing_to_spare(layout in any_layout(6, 4)) {
        let mut board = Board::new(layout);
        while let Some(last) = assert_is_the_simplest_proof(&board.position()).last() {
            last.safe.iter().for_each(|&safe| _ = board.play(Move::Dig(safe)));
        }
    }

    #[test]
    fn every_certain_cell_has_a_proof_of_its_own(layout in any_layout(5, 4)) {
        let position = Board::new(layout).position();
        let analysis = analyse(&position).unwrap();
        for (cell, odds) in brute_odds(&position).unwrap() {
            let steps = explain(&position, &analysis, &[], Goal::Cell(cell));
            let concluded = steps.last().map_or((false, false), |last| (last.safe.contains(&cell), last.mines.contains(&cell)));
            prop_assert_eq!(concluded, (odds == 0.0, odds == 1.0));
            prop_assert!(is_sound(&position, &steps, &[]));
        }
    }
}

#[test]
fn each_lesson_is_solved_by_the_technique_that_it_teaches() {
    assert!(Lesson::ALL.len() >= 12);
    for lesson in Lesson::ALL {
        let mut board = Board::new(layout_text::read(lesson.text).unwrap());
        assert!(
            ["title", "words", "after"]
                .iter()
                .all(|field| !lesson.field(field).is_empty()),
            "{}",
            lesson.id
        );
        let first = assert_is_the_simplest_proof(&board.position());
        let taught = Step::hardest(&first).unwrap();
        assert_eq!(taught.name(), lesson.field("technique"), "{}", lesson.id);
        for cursor in board.grid().cells() {
            let steps = advise(&board, cursor).unwrap().steps().to_vec();
            let named = Topic::of(&steps).unwrap().pattern.map_or("", |it| it.name);
            assert_eq!(named, lesson.field("pattern"), "{} at {cursor}", lesson.id);
        }
        if lesson.task() == Task::Flag {
            board
                .grid()
                .cells()
                .for_each(|pos| _ = board.play(Move::FlagAround(pos)));
            assert_eq!(board.flags(), board.layout().mine_count(), "{}", lesson.id);
        }
        while board.outcome().is_none() {
            let steps = hint(&board.position());
            assert!(Step::hardest(&steps).unwrap() <= taught, "{}", lesson.id);
            steps
                .last()
                .unwrap()
                .safe
                .iter()
                .for_each(|&safe| _ = board.play(Move::Dig(safe)));
        }
        assert_eq!(board.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn what_a_lesson_points_at_is_true_and_all_that_it_speaks_of_is_marked() {
    for lesson in Lesson::ALL {
        let (board, pages) = (
            Board::new(layout_text::read(lesson.text).unwrap()),
            lesson.pages(),
        );
        assert_eq!(
            pages.len(),
            lesson.text.matches(']').count(),
            "{}",
            lesson.id
        );
        assert!(
            pages.iter().any(|page| !page.pointers.is_empty()),
            "{}",
            lesson.id
        );
        let odds = brute_odds(&board.position()).unwrap();
        for LessonPage { text, pointers } in pages {
            for &(pos, pointer) in &pointers {
                let odds = odds.iter().find(|it| it.0 == pos).map(|it| it.1);
                let is_true = match pointer {
                    CellMark::Letter(_) => matches!(board.cell(pos), Cell::Dug(1..)),
                    CellMark::Candidate => odds.is_some(),
                    CellMark::Safe => odds == Some(0.0),
                    CellMark::Mine => odds == Some(1.0),
                };
                assert!(is_true, "{pos} in {text}");
            }
            let letters =
                ('a'..='e').map(|letter| (format!("({letter})"), CellMark::Letter(letter)));
            let signs = [
                ("marked ?", CellMark::Candidate),
                ("{safe}", CellMark::Safe),
                ("{mine}", CellMark::Mine),
            ];
            for (word, pointer) in letters.chain(signs.map(|(word, sign)| (word.to_owned(), sign)))
            {
                assert!(
                    !text.contains(&word) || pointers.iter().any(|it| it.1 == pointer),
                    "{word} in {text}"
                );
            }
        }
    }
}

#[test]
fn the_patterns_that_players_know_have_their_names() {
    let named = |mines, rows: &[&str], (x, y)| {
        let position = position(mines, rows);
        let goal = Goal::Cell(Pos::new(x, y));
        let steps = explain(&position, &analyse(&position).unwrap(), &[], goal);
        Topic::of(&steps).unwrap().title()
    };
    assert_eq!(named(2, &["....", "11.."], (2, 1)), "1-1+");
    assert_eq!(named(4, &[".....", ".13.."], (0, 0)), "1-2+");
    assert_eq!(named(3, &[".....", "..1..", ".111."], (2, 0)), "Hole");
    assert_eq!(
        named(4, &[".....", "..1..", ".....", ".212."], (2, 0)),
        "Triangle"
    );
    assert_eq!(named(3, &["...", "13.", "01."], (2, 0)), "1-3-1 corner");
    let ring = [".....", ".322.", ".102.", ".112.", "....."];
    assert_eq!(named(6, &ring, (4, 0)), "2-2-2 corner");
}

/// By breadth-first search over the moves that a lesson allows.
fn fewest_clicks(start: &Board, kinds: &[fn(Pos) -> Move]) -> u32 {
    let picture = |board: &Board| {
        format!(
            "{:?}",
            Vec::from_iter(board.grid().cells().map(|pos| board.cell(pos)))
        )
    };
    let (mut boards, mut seen, mut clicks) = (vec![start.clone()], HashSet::new(), 0);
    while boards.iter().all(|board| board.outcome().is_none()) {
        for board in std::mem::take(&mut boards) {
            for made in kinds.iter().flat_map(|kind| board.grid().cells().map(kind)) {
                let is_wrong = matches!(made, Move::Flag(pos) if !board.layout().is_mine(pos));
                let mut next = board.clone();
                if !is_wrong
                    && next.play(made)
                    && judge(&board, made).is_none_or(|verdict| verdict == Verdict::Proven)
                    && seen.insert(picture(&next))
                {
                    boards.push(next);
                }
            }
        }
        clicks += 1;
    }
    clicks
}

#[test]
fn a_lesson_on_clicks_asks_for_the_fewest_there_are_and_digs_alone_miss_that() {
    let mut lessons = 0;
    for lesson in Lesson::ALL {
        if let Task::Clicks(most) = lesson.task() {
            let board = Board::new(layout_text::read(lesson.text).unwrap());
            let all = [Move::Dig, Move::Flag, Move::Chord, Move::FlagAround];
            assert_eq!(fewest_clicks(&board, &all), most, "{}", lesson.id);
            assert_eq!(fewest_clicks(&board, &[Move::Dig]), 7, "{}", lesson.id);
            lessons += 1;
        }
    }
    assert_eq!(lessons, 2);
}

#[test]
fn sentences_are_plain_and_name_the_pattern() {
    let told = |position: Position| {
        hint(&position)
            .iter()
            .map(|step| step.sentence(Naming::Coordinates, ('o', '*')))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        told(position(1, &["1.1.", "111."])),
        [
            "The 1 at 0,0 has only one hidden neighbour, so that is a mine.",
            "The 1 at 2,0 already touches a mine, so its other neighbours are safe."
        ]
    );
    assert!(told(position(1, &["0..", "..."]))[0].contains("blank"));
    assert!(told(position(2, &["....", "1221"]))[0].starts_with("A 1-2-2-1 pattern: the 2 at"));
}

#[test]
fn the_hint_is_near_the_cursor_skips_right_flags_and_minds_wrong_ones_first() {
    let mut board = Board::new(layout(&[".*.....*.", ".........", "....S...."]));
    let advice = |board: &Board, x| advise(board, Pos::new(x, 0)).unwrap();
    assert_eq!(
        (advice(&board, 0).cell(), advice(&board, 8).cell()),
        (Pos::new(0, 0), Pos::new(8, 0))
    );
    assert_eq!(advice(&board, 0).steps().len(), 2);
    board.play(Move::Flag(Pos::new(1, 0)));
    assert_eq!(advice(&board, 0).steps().len(), 1);
    board.play(Move::Flag(Pos::new(8, 0)));
    assert!(matches!(
        advice(&board, 0),
        Advice::WrongFlag {
            cell: Pos { x: 8, y: 0 },
            ..
        }
    ));
}

#[test]
fn a_right_flag_that_nothing_proves_gives_nothing_away() {
    let mut board = Board::new(layout(&["*..S", "...."]));
    board.play(Move::Flag(Pos::new(0, 0)));
    assert!(matches!(
        advise(&board, Pos::new(0, 0)),
        Some(Advice::Guess {
            odds: 0.5,
            exact: true,
            ..
        })
    ));
}

#[test]
fn hints_alone_clear_hard_boards() {
    let size: Size = "hard".parse().unwrap();
    let mut placer = Placer::new(size, Mode::NoGuess, size.grid().centre(), 1).unwrap();
    for _ in 0..5 {
        let mut board = Board::new(placer.deal());
        while board.outcome().is_none() {
            let advice = advise(&board, Pos::new(3, 3)).unwrap();
            assert!(!advice.steps().is_empty() && board.play(Move::Dig(advice.cell())));
        }
        assert_eq!(board.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn each_kind_of_dig_gets_its_verdict() {
    let at = Pos::new;
    let layout = layout(&[".*....", "......", "...S..", "......", "*.....", "......"]);
    let board = Board::new(layout.clone());
    assert_eq!(board.cell(at(0, 5)), Cell::Normal);
    assert_eq!(judge(&board, Move::Dig(at(0, 0))), Some(Verdict::Proven));
    assert_eq!(
        judge(&board, Move::Dig(at(1, 0))),
        Some(Verdict::CertainMine(at(1, 0)))
    );
    assert_eq!(judge(&board, Move::Flag(at(1, 0))), None);

    let layout = crate::testing::layout(&["*....*.", "...S..."])
        .with_starts([at(2, 0), at(3, 1), at(5, 1)])
        .unwrap();
    let risk = Risk::of(&Board::new(layout.clone()), Move::Dig(at(0, 1)));
    assert_eq!(risk.map(|risk| risk.odds), Some(0.5));
    let mut board = Board::new(layout);
    assert_eq!(
        judge(&board, Move::Dig(at(0, 1))),
        Some(Verdict::NeedlessGuess)
    );
    board.play(Move::Dig(at(0, 1)));
    assert_eq!(judge(&board, Move::Dig(at(0, 1))), None);
    let coin_toss = Board::new(crate::testing::layout(&["*..S", "...."]));
    assert_eq!(
        (
            judge(&coin_toss, Move::Dig(at(0, 0))),
            Risk::of(&coin_toss, Move::Dig(at(0, 0)))
        ),
        (
            Some(Verdict::ForcedGuess),
            Some(Risk {
                is_sealed: false,
                odds: 0.5,
                best: 0.5
            })
        )
    );
}

/// The group steps in the hints that clear some fiendish boards, each with its board.
fn group_steps_of_fiendish_boards() -> Vec<(Step, Layout)> {
    let mut found = Vec::new();
    for seed in 0..12 {
        let size: Size = "10x10/20".parse().unwrap();
        let start = size.grid().nth(seed * 9);
        let mut placer = Placer::new(size, Mode::Fiendish, start, seed as u64).unwrap();
        let mut board = Board::new(placer.deal());
        while board.outcome().is_none() {
            let last = hint(&board.position()).pop().unwrap();
            for &safe in &last.safe {
                board.play(Move::Dig(safe));
            }
            if last.technique == Technique::Group {
                found.push((last, board.layout().clone()));
            }
        }
    }
    found
}

/// Checks each figure that a refutation states against the cells, with a mine supposed on `cell`.
fn assert_adds_up(refutation: &Refutation<'_>, cell: Pos) {
    let (mut mines, mut settled) = (vec![cell], vec![cell]);
    let open = |clue: &Clue, settled: &[Pos]| -> Vec<Pos> {
        let cells = clue.cells.iter().copied();
        cells.filter(|cell| !settled.contains(cell)).collect()
    };
    let lack = |clue: &Clue, mines: &[Pos]| {
        let found = clue.cells.iter().filter(|cell| mines.contains(cell));
        i32::from(clue.need) - found.count() as i32
    };
    for &consequence in &refutation.train {
        match consequence {
            Consequence::Full(clue) => {
                assert_eq!(lack(clue, &mines), 0);
                settled.extend(&clue.cells);
            }
            Consequence::NeedsAll { clue, cells } => {
                let open = open(clue, &settled);
                assert_eq!((lack(clue, &mines), open.len()), (cells as i32, cells));
                mines.extend(&open);
                settled.extend(open);
            }
        }
    }
    match &refutation.clash {
        Clash::TooMany(clue) => assert!(lack(clue, &mines) < 0),
        Clash::TooFew(clue) => assert!(lack(clue, &mines) > open(clue, &settled).len() as i32),
        Clash::Count(overflow) => {
            let total = |side: &[&Clue]| side.iter().map(|clue| lack(clue, &mines)).sum::<i32>();
            let places = |side: &[&Clue]| -> Vec<Pos> {
                side.iter().flat_map(|clue| open(clue, &settled)).collect()
            };
            assert_eq!(total(&overflow.short), overflow.need as i32);
            assert_eq!(total(&overflow.satisfied), overflow.room as i32);
            // Each place beside a filled number takes up one beside a short number.
            let mut elsewhere = places(&overflow.short);
            for place in places(&overflow.satisfied) {
                if let Some(index) = elsewhere.iter().position(|&other| other == place) {
                    elsewhere.remove(index);
                }
            }
            assert_eq!(elsewhere.len(), overflow.elsewhere);
            assert!(overflow.need > overflow.room + overflow.elsewhere);
        }
    }
}

#[test]
fn nearly_every_group_on_a_fiendish_board_is_argued_and_the_argument_holds() {
    let steps = group_steps_of_fiendish_boards();
    let (mut argued, mut counted) = (0, 0);
    for (step, layout) in &steps {
        if let Some(refutation) = refute(&step.because, step.safe[0], true) {
            assert_adds_up(&refutation, step.safe[0]);
            argued += 1;
            counted += usize::from(matches!(refutation.clash, Clash::Count(_)));
        }
        for &cell in step.because.iter().flat_map(|clue| &clue.cells) {
            let of_the_truth = refute(&step.because, cell, layout.is_mine(cell));
            assert_eq!(of_the_truth, None);
        }
    }
    assert!(steps.len() >= 30 && counted >= 10, "{counted}");
    assert!(
        10 * argued >= 9 * steps.len(),
        "{argued} of {}",
        steps.len()
    );
}

#[test]
fn a_group_that_no_single_number_refutes_is_counted_out() {
    let position = position(2, &["1.2.1", "1...1"]);
    let steps = hint(&position);
    let letters: Vec<(Pos, char)> = steps[0].numbers().zip('a'..).collect();
    let sentence = steps[0].sentence(Naming::Letters(&letters), ('o', '*'));
    assert_eq!(
        sentence.replace('\u{a0}', " "),
        "Suppose the cell marked o held a mine. Then the 2 (b) could take only one more mine, but \
         (a) and (c) would need two, with no room elsewhere. So that cell is safe."
    );
}

#[test]
fn each_diagram_in_the_manual_shows_all_that_follows_from_its_numbers() {
    let page = include_str!("../../docs/patterns.md");
    let diagrams = Vec::from_iter(page.split("```").skip(1).step_by(2));
    assert_eq!(diagrams.len(), 13);
    for diagram in diagrams {
        let rows = (0..).zip(diagram.lines());
        let cells = rows.flat_map(|(y, row)| {
            (0..)
                .zip(row.bytes().step_by(2))
                .map(move |(x, sign)| (Pos::new(x, y), sign))
        });
        let (numbers, hidden): (Vec<_>, Vec<_>) = cells
            .filter(|it| it.1 != b'-')
            .partition(|it| it.1.is_ascii_digit());
        let fits = |mines: &u32| {
            let is_mine = |nth: usize| mines >> nth & 1 == 1 || hidden[nth].1 == b'F';
            let count = |pos: Pos| {
                (0..hidden.len())
                    .filter(|&nth| is_mine(nth) && hidden[nth].0.touches(pos))
                    .count()
            };
            numbers
                .iter()
                .all(|&(pos, digit)| count(pos) == usize::from(digit - b'0'))
        };
        let layouts = Vec::from_iter((0..1 << hidden.len()).filter(fits));
        for (nth, &(_, sign)) in hidden.iter().enumerate().filter(|(_, it)| it.1 != b'F') {
            let can_be = |mine| layouts.iter().any(|mines| mines >> nth & 1 == mine);
            assert_eq!(
                (can_be(0), can_be(1)),
                (sign != b'*', sign != b'o'),
                "{diagram}"
            );
        }
    }
}
