//! The bricks in play, and the boss among them.
//!
//! Lengths are in pixels of the field: a column of text is one wide, and a row is two high.

use rand::seq::IndexedRandom;

use super::ball::Vector;
use super::brick::Hit;
use super::{Brick, Level};
use crate::arcade::Random;

pub const FIELD_WIDTH: f64 = 76.0;
pub const ROW_HEIGHT: f64 = 2.0;
const WIDEST_BRICK: usize = 8;

pub const BOSS_HITS: u32 = 20;
const BOSS_POINTS: u64 = 1000;
/// Left alone for so many seconds, the boss wins a hit back.
const BOSS_REST: f64 = 8.0;
const HITS_PER_GUARD: u32 = 3;

fn brick_width(columns: usize) -> usize {
    (FIELD_WIDTH as usize / columns.max(1)).min(WIDEST_BRICK)
}

pub fn has_gaps_at_sides(columns: usize) -> bool {
    brick_width(columns) * columns + 2 <= FIELD_WIDTH as usize
}

#[derive(Clone, Debug)]
pub struct Wall {
    /// The level's rows, with a free one above for the ball and one below for guards.
    pub rows: Vec<Vec<Option<Brick>>>,
    pub brick_width: f64,
    pub left: f64,
    pub boss_hits: u32,
    boss_rested: f64,
    boss_struck: u32,
}

impl Wall {
    pub fn new(level: &Level) -> Self {
        let columns = level.rows()[0].len();
        let rows = [&[vec![None; columns]], level.rows(), &[vec![None; columns]]].concat();
        let brick_width = brick_width(columns) as f64;
        let left = ((FIELD_WIDTH - brick_width * columns as f64) / 2.0).floor();
        Self {
            rows,
            brick_width,
            left,
            boss_hits: BOSS_HITS,
            boss_rested: 0.0,
            boss_struck: 0,
        }
    }

    pub fn height(&self) -> f64 {
        ROW_HEIGHT * self.rows.len() as f64
    }

    pub fn is_cleared(&self) -> bool {
        self.bricks().all(|brick| brick == Brick::Permanent)
    }

    pub fn has_boss(&self) -> bool {
        self.bricks().any(|brick| brick == Brick::Boss)
    }

    pub fn brick_at(&self, point: Vector) -> Option<Brick> {
        let (row, column) = self.place(point)?;
        self.rows[row][column]
    }

    /// Hits the brick at `point`, if there is one. No guard is set down on any of `balls`.
    pub fn hit(&mut self, point: Vector, balls: &[Vector], dice: &mut Random) -> Option<Hit> {
        let ((row, column), brick) = self.place(point).zip(self.brick_at(point))?;
        let mut hit = brick.hit();
        self.rows[row][column] = hit.leaves;
        if brick == Brick::Boss {
            (self.boss_hits, self.boss_rested, self.boss_struck) =
                (self.boss_hits - 1, 0.0, self.boss_struck + 1);
            if self.boss_hits == 0 {
                for place in self.rows.iter_mut().flatten() {
                    if matches!(place, Some(Brick::Boss | Brick::Guard)) {
                        *place = None;
                    }
                }
                hit.points = BOSS_POINTS;
            } else if self.boss_struck.is_multiple_of(HITS_PER_GUARD) {
                self.post_guard(balls, dice);
            }
        }
        Some(hit)
    }

    pub fn pass_time(&mut self, seconds: f64) {
        self.boss_rested += seconds;
        if self.boss_rested >= BOSS_REST && self.boss_hits > 0 {
            (self.boss_hits, self.boss_rested) = ((self.boss_hits + 1).min(BOSS_HITS), 0.0);
        }
    }

    fn bricks(&self) -> impl Iterator<Item = Brick> {
        self.rows.iter().flatten().flatten().copied()
    }

    /// The row and column that `point` lies in.
    fn place(&self, point: Vector) -> Option<(usize, usize)> {
        let (row, column) = (
            (point.y / ROW_HEIGHT) as usize,
            ((point.x - self.left) / self.brick_width) as usize,
        );
        (point.x >= self.left && point.y >= 0.0 && column < self.rows.get(row)?.len())
            .then_some((row, column))
    }

    fn post_guard(&mut self, balls: &[Vector], dice: &mut Random) {
        let is_boss = |row: usize, column: usize| {
            self.rows.get(row).and_then(|row| row.get(column)) == Some(&Some(Brick::Boss))
        };
        let is_post = |&(row, column): &(usize, usize)| {
            let beside_boss = is_boss(row - 1, column)
                || is_boss(row, column + 1)
                || is_boss(row, column.wrapping_sub(1));
            beside_boss
                && self.rows[row][column].is_none()
                && balls
                    .iter()
                    .all(|&ball| self.place(ball) != Some((row, column)))
        };
        let posts: Vec<_> = (1..self.rows.len())
            .flat_map(|row| (0..self.rows[row].len()).map(move |column| (row, column)))
            .filter(is_post)
            .collect();
        if let Some(&(row, column)) = posts.choose(dice) {
            self.rows[row][column] = Some(Brick::Guard);
        }
    }
}
