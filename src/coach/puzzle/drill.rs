//! Endless positions whose simplest proof has one chosen topic.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Puzzle, proof};
use crate::board::{Board, Mode, Move, Size};
use crate::coach::autoplay::dig_by_single_numbers;
use crate::coach::{Goal, Topic};
use crate::placer::{Dice, Placer};
use crate::solver::{Technique, analyse, is_cancelled};

/// Small enough to take in at a glance, and so dense that one board in a few needs a group.
const SIZE: &str = "11x7/17";
/// Far more than it takes; it only makes sure that the search ends.
const MOST_BOARDS: usize = 100_000;
/// Rush goes on to the next topic after this many positions, and mixes in the few before it.
const RUSH_POSITIONS_OF_A_TOPIC: usize = 2;
const RUSH_MIX: usize = 3;

impl Puzzle {
    pub fn drill(topic: Topic, seed: u64) -> Option<Self> {
        let (size, mut dice) = (SIZE.parse::<Size>().ok()?, Dice::seed_from_u64(seed));
        let start = size.grid().nth(dice.random_range(0..size.grid().area()));
        let mut placer = Placer::new(size, Mode::NoGuess, start, dice.next_u64()).ok()?;
        (0..MOST_BOARDS)
            .take_while(|_| !is_cancelled())
            .find_map(|_| play_until(topic, Board::new(placer.deal())))
    }

    /// The position of a rush with this `number`, from 0.
    pub fn rush(number: u32, seed: u64) -> Option<Self> {
        let mut dice = Dice::seed_from_u64(seed);
        let reached = (1 + number as usize / RUSH_POSITIONS_OF_A_TOPIC).min(Topic::all().count());
        let topics = Topic::all().take(reached);
        let topic = topics
            .skip(reached.saturating_sub(RUSH_MIX))
            .choose(&mut dice)?;
        Self::drill(topic, dice.next_u64())
    }
}

fn play_until(wanted: Topic, mut board: Board) -> Option<Puzzle> {
    loop {
        if wanted.technique > Technique::Single {
            dig_by_single_numbers(&mut board);
        }
        if board.outcome().is_some() {
            return None;
        }
        let steps = proof(&board, Goal::SafeNear(None));
        if wanted.covers(Topic::of(&steps)?) && has_no_other_way(wanted, &board) {
            return Some(Puzzle::at(&board, wanted));
        }
        for &safe in &steps.last()?.safe {
            board.play(Move::Dig(safe));
        }
    }
}

/// A pattern is not practised if another pair of numbers is as good a way in.
fn has_no_other_way(wanted: Topic, board: &Board) -> bool {
    let takes_it_or_more = |cell| {
        Topic::of(&proof(board, Goal::Cell(cell)))
            .is_none_or(|topic| topic == wanted || topic.technique > wanted.technique)
    };
    wanted.pattern.is_none()
        || analyse(&board.position()).is_ok_and(|analysis| analysis.safe().all(takes_it_or_more))
}
