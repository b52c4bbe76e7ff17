//! Endless positions whose simplest proof has one chosen topic.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Puzzle, proof_as_shown};
use crate::board::{Board, Layout, Mode, Move, Pos, Size};
use crate::coach::autoplay::dig_by_single_numbers;
use crate::coach::{Goal, Topic};
use crate::placer::{Placer, Random};
use crate::solver::{Technique, analyse, is_cancelled};

/// Small enough to take in at a glance, and so dense that one board in a few needs a group.
const SIZE: &str = "11x7/17";
/// Above this difficulty, boards are denser, for longer proofs.
const DENSE_FROM: i32 = 1700;
const DENSE_SIZE: &str = "11x7/22";
/// A difficulty this near to the wanted one will do, and so many puzzles are made in search of it.
const NEAR: i32 = 70;
const MOST_CANDIDATES: usize = 40;
/// Far more than it takes; it only makes sure that the search ends.
const MOST_BOARDS: usize = 100_000;
/// Rush goes on to the next topic after this many positions, and mixes in the few before it.
const RUSH_POSITIONS_OF_A_TOPIC: usize = 2;
const RUSH_MIX: usize = 3;

impl Puzzle {
    pub fn drill(topic: Topic, seed: u64) -> Option<Self> {
        Self::on_a_board_of(SIZE, topic, seed)
    }

    /// A puzzle of about this difficulty, on any topic that can have it.
    pub fn near(difficulty: i32, seed: u64) -> Option<Self> {
        let mut dice = Random::seed_from_u64(seed);
        // Longer proofs make these harder than they are by themselves.
        let reach = |topic: Topic| match (topic.technique, topic.pattern) {
            (Technique::Single, _) => 300,
            (Technique::Group | Technique::Count, None) => i32::MAX,
            _ => 0,
        };
        let distance = |topic: Topic| match difficulty - topic.difficulty() {
            above @ 0.. => above.saturating_sub(reach(topic)).max(0),
            below => -below,
        };
        let nearest = Topic::all().map(distance).min()?;
        let topic = Topic::all()
            .filter(|&topic| distance(topic) <= nearest + NEAR)
            .choose(&mut dice)?;
        let size = if difficulty > DENSE_FROM {
            DENSE_SIZE
        } else {
            SIZE
        };
        let mut best: Option<(i32, Self)> = None;
        for _ in 0..if reach(topic) > 0 { MOST_CANDIDATES } else { 1 } {
            let puzzle = Self::on_a_board_of(size, topic, dice.next_u64())?;
            let off = (puzzle.difficulty() - difficulty).abs();
            best = best
                .filter(|&(least, _)| least <= off)
                .or(Some((off, puzzle)));
            if off <= NEAR {
                break;
            }
        }
        best.map(|(_, puzzle)| puzzle)
    }

    fn on_a_board_of(size: &str, topic: Topic, seed: u64) -> Option<Self> {
        let (size, mut dice) = (size.parse::<Size>().ok()?, Random::seed_from_u64(seed));
        let start = size.grid().nth(dice.random_range(0..size.grid().area()));
        let mut placer = Placer::new(size, Mode::NoGuess, start, dice.next_u64()).ok()?;
        let sketch = topic
            .pattern
            .and_then(|it| Some((it.sketch()?, it.reduced)));
        (0..MOST_BOARDS)
            .take_while(|_| !is_cancelled())
            .find_map(|_| {
                let layout = match sketch {
                    Some((rows, reduced)) => planted(rows, reduced, size, &mut dice)?,
                    None => placer.deal(),
                };
                play_until(topic, Board::new(layout))
            })
    }

    /// The position of a rush with this `number`, from 0.
    pub fn rush(number: u32, seed: u64) -> Option<Self> {
        let mut dice = Random::seed_from_u64(seed);
        // Other patterns come as the technique that they belong to.
        let topics = Topic::all().filter(|it| it.pattern.is_none_or(|it| it.is_along_a_wall()));
        let reached = (1 + number as usize / RUSH_POSITIONS_OF_A_TOPIC).min(topics.clone().count());
        let topics = topics.take(reached);
        let topic = topics
            .skip(reached.saturating_sub(RUSH_MIX))
            .choose(&mut dice)?;
        Self::drill(topic, dice.next_u64())
    }
}

/// Random mines around a pattern's sketch, which lies anywhere and any way round.
fn planted(rows: &[&str], reduced: bool, size: Size, dice: &mut Random) -> Option<Layout> {
    let grid = size.grid();
    let [flips_x, flips_y, swaps]: [bool; 3] = dice.random();
    let side = rows.len() as u16;
    let left = dice.random_range(0..=grid.width() - side);
    let top = dice.random_range(0..=grid.height() - side);
    let sign = |pos: Pos| {
        let along = |at: u16, from: u16, flips: bool| {
            let inside = at.checked_sub(from).filter(|&inside| inside < side)?;
            Some(usize::from(if flips { side - 1 - inside } else { inside }))
        };
        let (x, y) = (along(pos.x, left, flips_x)?, along(pos.y, top, flips_y)?);
        let (column, row) = if swaps { (y, x) } else { (x, y) };
        match rows[row].as_bytes().get(column)? {
            b'r' if reduced => Some(b'*'),
            b'r' => Some(b'S'),
            &sign => Some(sign),
        }
    };
    let mines = Vec::from_iter(grid.cells().filter(|&pos| match sign(pos) {
        Some(b'?') => dice.random(),
        Some(sign) => sign == b'*',
        None => dice.random_ratio(size.mines(), grid.area() as u32),
    }));
    let starts = grid.cells().filter(|&pos| sign(pos) == Some(b'S'));
    Layout::new(grid, |pos| mines.contains(&pos))
        .with_starts(starts)
        .ok()
}

fn play_until(wanted: Topic, mut board: Board) -> Option<Puzzle> {
    loop {
        if wanted.technique > Technique::Single {
            dig_by_single_numbers(&mut board);
        }
        if board.outcome().is_some() {
            return None;
        }
        let puzzle = Puzzle::at(&board, wanted);
        let shown = puzzle.board();
        let steps = proof_as_shown(&shown, Goal::SafeNear(None));
        if wanted.covers(Topic::of(&steps)?)
            && has_no_other_way(wanted, &shown)
            && !puzzle.is_too_easy(1)
        {
            return Some(puzzle);
        }
        for &safe in &steps.last()?.safe {
            board.play(Move::Dig(safe));
        }
    }
}

/// A pattern is not practised if another pair of numbers is as good a way in.
fn has_no_other_way(wanted: Topic, board: &Board) -> bool {
    let takes_it_or_more = |cell| {
        Topic::of(&proof_as_shown(board, Goal::Cell(cell)))
            .is_none_or(|topic| topic == wanted || topic.technique > wanted.technique)
    };
    wanted.pattern.is_none()
        || analyse(&board.position()).is_ok_and(|analysis| analysis.safe().all(takes_it_or_more))
}
