//! Sliding, merging and spawning.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::arcade::Random;
use crate::input::Direction;

pub const SIDES: RangeInclusive<usize> = 3..=8;
const GOAL: u64 = 2048;

#[derive(Clone, Debug)]
pub struct Tiles {
    side: usize,
    /// Row by row; 0 is an empty place.
    values: Vec<u64>,
    points: u64,
    newest: Option<usize>,
    dice: Random,
}

impl Tiles {
    /// A grid with two tiles.
    pub fn new(side: usize, seed: u64) -> Self {
        let side = side.clamp(*SIDES.start(), *SIDES.end());
        let mut tiles = Self {
            side,
            values: vec![0; side * side],
            points: 0,
            newest: None,
            dice: Random::seed_from_u64(seed),
        };
        tiles.spawn();
        tiles.spawn();
        tiles
    }

    /// `None` unless `values` is a square of tiles that a game could have.
    pub fn from_values(values: Vec<u64>, points: u64, seed: u64) -> Option<Self> {
        let side = SIDES.into_iter().find(|side| side * side == values.len())?;
        let is_tile =
            |&value: &u64| value == 0 || (value.is_power_of_two() && (2..1 << 56).contains(&value));
        (values.iter().all(is_tile) && values.iter().any(|&value| value > 0)).then(|| Self {
            side,
            values,
            points,
            newest: None,
            dice: Random::seed_from_u64(seed),
        })
    }

    /// Whether a grid has room to build the goal tile.
    pub fn can_be_won(side: usize) -> bool {
        side * side + 1 >= GOAL.ilog2() as usize
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn values(&self) -> &[u64] {
        &self.values
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn newest(&self) -> Option<usize> {
        self.newest
    }

    pub fn has_reached_goal(&self) -> bool {
        self.values.iter().any(|&value| value >= GOAL)
    }

    pub fn can_move(&self) -> bool {
        Direction::ALL
            .into_iter()
            .any(|direction| self.slid(direction).0 != self.values)
    }

    /// Says whether anything moved. Only then does a new tile appear.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let (values, points) = self.slid(direction);
        let moved = values != self.values;
        if moved {
            (self.values, self.points) = (values, self.points.saturating_add(points));
            self.spawn();
        }
        moved
    }

    /// The values after a slide, and the points that it earns.
    fn slid(&self, direction: Direction) -> (Vec<u64>, u64) {
        let (mut values, mut points) = (vec![0; self.values.len()], 0);
        for line in 0..self.side {
            // Counted from the edge that the tiles slide to.
            let place = |depth: usize| match direction {
                Direction::Left => line * self.side + depth,
                Direction::Right => (line + 1) * self.side - 1 - depth,
                Direction::Up => depth * self.side + line,
                Direction::Down => (self.side - 1 - depth) * self.side + line,
            };
            let mut tiles = (0..self.side)
                .map(|depth| self.values[place(depth)])
                .filter(|&value| value > 0)
                .peekable();
            for depth in 0..self.side {
                let Some(value) = tiles.next() else { break };
                let merged = tiles.next_if_eq(&value).map(|other| value + other);
                points += merged.unwrap_or(0);
                values[place(depth)] = merged.unwrap_or(value);
            }
        }
        (values, points)
    }

    fn spawn(&mut self) {
        self.newest = (0..self.values.len())
            .filter(|&place| self.values[place] == 0)
            .choose(&mut self.dice);
        if let Some(place) = self.newest {
            self.values[place] = if self.dice.random_ratio(9, 10) { 2 } else { 4 };
        }
    }
}
