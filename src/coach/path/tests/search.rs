//! The search that found the steps of the path. It prints blocks for `steps.txt`:
//!
//! `cargo test --release --lib path::tests::search -- --ignored --nocapture`

use std::collections::{BTreeSet, HashMap};

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{Crux, can_be_cleared_in, cruxes, simplest};
use crate::board::{Board, Cell, Layout, Mode, Move, Pos, Size, Solved};
use crate::coach::{Idea, Lesson, Puzzle, Task};
use crate::formats::layout_text;
use crate::placer::{Placer, Random, grade};
use crate::solver::{Technique, analyse};

/// A chapter chooses among this many boards that fit it.
const CANDIDATES: usize = 30;
const DEALS_AT_A_TIME: u64 = 5_000;
const DEALS_FOR_CHALLENGES: u64 = 200_000;
/// Grading is quick and playing is slow, so only this many deals of each grade are played.
const PLAYED_OF_A_GRADE: usize = 150;
/// A proof with more numbers than this is a chore.
const MOST_NUMBERS: usize = 9;

fn deal(size: &str, mode: Mode, seed: u64) -> Layout {
    let size: Size = size.parse().unwrap();
    let start = size
        .grid()
        .nth(Random::seed_from_u64(seed).random_range(0..size.grid().area()));
    Placer::new(size, mode, start, seed).unwrap().deal()
}

fn block(heading: &str, layout: &Layout) {
    println!("# {heading}\n{}\n", layout_text::rows(layout).join("\n"));
}

fn digs_left(board: &Board) -> u32 {
    let solved = Solved::of(board);
    solved.total_bbbv() - solved.solved_bbbv()
}

/// Whether a puzzle has few safe cells among many hidden ones.
fn needs_thought(board: &Board) -> bool {
    let hidden = board
        .grid()
        .cells()
        .filter(|&pos| board.cell(pos) == Cell::Normal)
        .count();
    2 * analyse(&board.position()).unwrap().safe().count() <= hidden
}

fn chapter_on_a_pattern(id: &str, idea: Idea) {
    let size = match idea {
        Idea::OneOne | Idea::OneTwo | Idea::OneTwoOne | Idea::OneTwoTwoOne => "8x7/10",
        _ => "8x7/12",
    };
    let played = |seed| {
        let mut layout = deal(size, Mode::NoGuess, seed);
        if idea == Idea::Hole {
            // A hole hardly ever comes about by itself.
            let board = Board::new(layout.clone());
            let is_in_the_wall = |&pos: &Pos| {
                !board.is_open(pos) && !layout.is_mine(pos) && board.is_beside_an_open_cell(pos)
            };
            let hole = layout
                .grid()
                .cells()
                .filter(is_in_the_wall)
                .choose(&mut Random::seed_from_u64(seed))?;
            layout = layout
                .clone()
                .with_starts([layout.starts()[0], hole])
                .ok()?;
        }
        let grade = grade(&layout)?;
        let may_fit = grade.pair + grade.group + grade.count >= 1
            && grade.pair <= 4
            && (idea >= Idea::ManyNumbers || grade.group == 0)
            && (idea >= Idea::LastMines) == (grade.count > 0);
        let cruxes = may_fit.then(|| cruxes(Board::new(layout.clone())))??;
        let is_short = |crux: &Crux| crux.proof.iter().all(|step| step.because.len() <= 3);
        (cruxes.iter().map(|crux| crux.idea).max() == Some(idea) && cruxes.iter().all(is_short))
            .then_some((layout, cruxes))
    };
    let mut found = Vec::new();
    for first in (0..400).map(|batch| batch * DEALS_AT_A_TIME) {
        if found.len() < CANDIDATES {
            found.par_extend(
                (first..first + DEALS_AT_A_TIME)
                    .into_par_iter()
                    .filter_map(played),
            );
        }
    }
    let scored = |(layout, cruxes): &(Layout, Vec<Crux>)| {
        let own = cruxes
            .iter()
            .filter(|crux| crux.idea == idea)
            .count()
            .min(2);
        let earlier = BTreeSet::from_iter(cruxes.iter().map(|crux| crux.idea))
            .len()
            .min(3);
        let score =
            100 * own + 60 * earlier + digs_left(&Board::new(layout.clone())).min(18) as usize;
        let score = score as i64 - 25 * cruxes.len().saturating_sub(4) as i64;
        (score, layout.clone())
    };
    let (_, board) = found.iter().map(scored).max_by_key(|it| it.0).unwrap();
    let puzzle = |(_, cruxes): &(Layout, Vec<Crux>)| {
        let layout = cruxes
            .iter()
            .find(|crux| crux.idea == idea)?
            .board
            .layout_from_here();
        let shown = Puzzle {
            layout: layout.clone(),
            topic: Technique::Pair.into(),
            is_bare: !idea.has_flagged_puzzles(),
        }
        .board();
        let crux = simplest(&shown)?;
        let is_short = crux.proof.len() <= 2 || !idea.has_flagged_puzzles();
        (crux.idea == idea && is_short && needs_thought(&shown)).then_some(layout)
    };
    let others = found.iter().filter(|(layout, _)| *layout != board);
    others
        .filter_map(puzzle)
        .take(3)
        .for_each(|layout| block(&format!("{id} puzzle"), &layout));
    block(&format!("{id} board"), &board);
}

/// Its puzzles have no flags, and their shortest proofs have so many steps.
fn chapter_on_one_number(id: &str, size: &str, steps: usize, highest_number: u8) {
    let boards = (0..).map(|seed| Board::new(deal(size, Mode::Gentle, seed)));
    let is_puzzle = |board: &Board| {
        let proof = simplest(board).map_or(Vec::new(), |crux| crux.proof);
        let highest = proof
            .iter()
            .flat_map(|step| &step.because)
            .map(|clue| clue.number)
            .max();
        proof.len() == steps && highest == Some(highest_number) && needs_thought(board)
    };
    let mut boards = boards.filter(|board| board.outcome().is_none() && is_puzzle(board));
    boards
        .by_ref()
        .take(3)
        .for_each(|board| block(&format!("{id} puzzle"), board.layout()));
    let board = boards
        .find(|board| digs_left(board) >= 2 * board.layout().mine_count() - 2)
        .unwrap();
    block(&format!("{id} board"), board.layout());
}

fn chapter_with_a_task(lesson: Lesson) {
    let (size, gain) = match lesson.id {
        "flags" => ("9x5/5", 0),
        "chords" => ("8x6/6", 0),
        "shared-flags" => ("7x4/4", 3),
        _ => ("7x4/5", 2),
    };
    let heading = |seed| {
        let board = Board::new(deal(size, Mode::Gentle, seed));
        let (digs, mut flagged) = (digs_left(&board), board.clone());
        board
            .grid()
            .cells()
            .for_each(|pos| _ = flagged.play(Move::FlagAround(pos)));
        let clicks = match lesson.task() {
            Task::Flag => {
                (digs > 0 && flagged.flags() == board.layout().mine_count()).then(String::new)?
            }
            Task::Chord => (digs >= 14 && flagged.flags() >= 2).then(String::new)?,
            _ if digs > 9 => return None,
            _ => {
                let fewest =
                    (0..=digs.checked_sub(gain)?).find(|&clicks| can_be_cleared_in(clicks, &board));
                format!(" {}", fewest.filter(|&clicks| clicks + gain >= 7)?)
            }
        };
        Some((format!("{} board{clicks}", lesson.id), board))
    };
    (0..)
        .filter_map(heading)
        .take(2)
        .for_each(|(heading, board)| block(&heading, board.layout()));
}

/// Random mines, with as few open cells all over the board as let logic clear it.
fn with_scattered_starts(size: &str, seed: u64) -> Option<Layout> {
    let (mines, mut random) = (deal(size, Mode::Classic, seed), Random::seed_from_u64(seed));
    let safe = mines
        .grid()
        .cells()
        .filter(|&pos| !mines.is_mine(pos) && mines.number(pos) > 0);
    let mut starts = safe.sample(&mut random, 20);
    let with = |starts: &[_]| {
        mines
            .clone()
            .with_starts(starts.iter().copied())
            .ok()
            .filter(|it| grade(it).is_some())
    };
    with(&starts)?;
    for place in (0..starts.len()).rev() {
        let start = starts.remove(place);
        starts.extend(with(&starts).is_none().then_some(start));
    }
    with(&starts)
}

/// Moves one mine at a time, and keeps each move that does not make the board easier.
fn with_more_hard_cruxes(mut layout: Layout, seed: u64) -> Layout {
    let (mut random, grid) = (Random::seed_from_u64(seed), layout.grid());
    let hardness = |layout: &Layout| grade(layout).map(|it| it.group + it.count);
    for _ in 0..random.random_range(0..1500) {
        let swapped = grid.cells().sample(&mut random, 2);
        let moved = Layout::new(grid, |pos| layout.is_mine(pos) != swapped.contains(&pos))
            .with_starts(layout.starts().to_vec());
        let is_as_good = |it: &Layout| {
            it.mine_count() == layout.mine_count() && hardness(it) >= hardness(&layout)
        };
        layout = moved.ok().filter(is_as_good).unwrap_or(layout);
    }
    layout
}

/// The boards take turns at four themes, and each weighs more than the last.
fn challenges() {
    let graded = |seed: u64| {
        let size = ["7x7/14", "8x7/16", "8x8/19", "9x8/22"][(seed / 2 % 4) as usize];
        let layout = if seed.is_multiple_of(2) {
            deal(size, Mode::NoGuess, seed)
        } else {
            with_scattered_starts(size, seed)?
        };
        let is_promising = grade(&layout)?.group >= 3;
        let layout = if is_promising {
            with_more_hard_cruxes(layout, seed)
        } else {
            layout
        };
        let grade = grade(&layout).filter(|grade| grade.pair + grade.group >= 3)?;
        Some(((grade.pair, grade.group + grade.count, seed % 2), layout))
    };
    let mut deals: Vec<_> = (0..DEALS_FOR_CHALLENGES)
        .into_par_iter()
        .filter_map(graded)
        .collect();
    let mut taken = HashMap::new();
    deals.retain(|(kind, _)| {
        *taken
            .entry(*kind)
            .and_modify(|count| *count += 1)
            .or_insert(1)
            <= PLAYED_OF_A_GRADE
    });
    let played = |(_, layout): (_, Layout)| {
        let cruxes = cruxes(Board::new(layout.clone()))?;
        let is_fair = |crux: &Crux| {
            crux.proof.len() <= 4
                && crux
                    .proof
                    .iter()
                    .all(|step| step.because.len() <= MOST_NUMBERS)
        };
        cruxes.iter().all(is_fair).then_some((layout, cruxes))
    };
    let found: Vec<_> = deals.into_par_iter().filter_map(played).collect();
    // The hardest are the rarest, so they are chosen first.
    let (mut last_weight, mut chosen) = (i32::MAX, Vec::new());
    for nth in (0..32).rev() {
        let (hard, wanted) = ((nth + 1) / 5, 4000 + 600 * nth as i32);
        let scored = |(layout, cruxes): &(Layout, Vec<Crux>)| {
            let weight: i32 = cruxes.iter().map(Crux::weight).sum();
            let longest = cruxes
                .iter()
                .flat_map(|crux| &crux.proof)
                .map(|step| step.because.len())
                .max()?;
            let ideas = BTreeSet::from_iter(cruxes.iter().map(|crux| crux.idea));
            let easy_digs = digs_left(&Board::new(layout.clone())) as usize * 10 / cruxes.len();
            let theme = match nth % 4 {
                0 => 20 * ideas.len(),
                1 => 10 * ideas.len() + 40 * longest,
                2 => 10 * ideas.len() + 120 * usize::from(ideas.contains(&Idea::Counting)),
                _ => 400_usize.saturating_sub(4 * easy_digs),
            };
            let has_its_start = (layout.starts().len() > 1) == ((nth + nth / 4) % 2 == 1);
            let score = theme as i32 - easy_digs as i32 + 200 * i32::from(has_its_start)
                - ((weight - wanted).abs() - 200).max(0);
            // The grade takes one argument that frees several cells for one crux.
            let fits = grade(layout)
                .is_some_and(|it| (it.group + it.count) as usize >= hard.min(5))
                && weight < last_weight
                && cruxes.iter().filter(|crux| crux.is_hard()).count() == hard
                && longest <= 3 + hard;
            fits.then(|| {
                (
                    score,
                    layout.clone(),
                    weight,
                    Vec::from_iter(cruxes.iter().map(|it| (it.idea, it.weight()))),
                )
            })
        };
        let (_, layout, weight, cruxes) = found
            .iter()
            .filter_map(scored)
            .max_by_key(|it| it.0)
            .unwrap();
        last_weight = weight;
        eprintln!("{nth}: {weight} {cruxes:?}");
        chosen.push((format!("challenges-{} board", 1 + nth / 8), layout));
    }
    chosen
        .iter()
        .rev()
        .for_each(|(heading, layout)| block(heading, layout));
}

#[test]
#[ignore = "it searches for minutes, and only prints"]
fn find_the_steps() {
    for &lesson in Lesson::ALL {
        match (lesson.id, lesson.task()) {
            ("first-dig", _) => chapter_on_one_number(lesson.id, "6x5/3", 2, 1),
            ("full-numbers", _) => chapter_on_one_number(lesson.id, "7x6/6", 2, 2),
            ("chains", _) => chapter_on_one_number(lesson.id, "8x6/9", 3, 3),
            (id, Task::Clear) => chapter_on_a_pattern(id, Idea::of_chapter(id)),
            _ => chapter_with_a_task(lesson),
        }
    }
    challenges();
}
