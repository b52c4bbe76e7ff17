//! A level: a grid of bricks that can be cleared.

use super::Brick;

const MOST_COLUMNS: usize = 38;
const MOST_ROWS: usize = 30;

pub const SHIPPED_LEVELS: [&str; 6] = [
    include_str!("levels/Level1.txt"),
    include_str!("levels/Level2.txt"),
    include_str!("levels/Level3.txt"),
    include_str!("levels/Level4.txt"),
    include_str!("levels/Level5.txt"),
    include_str!("levels/Level6.txt"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a level has up to {MOST_COLUMNS} columns and {MOST_ROWS} rows, all of one length")]
    Shape,
    #[error("the level has no brick to break")]
    NothingToBreak,
    #[error(
        "a brick in this row is walled in by permanent ones, so the level could never be cleared"
    )]
    WalledIn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    rows: Vec<Vec<Option<Brick>>>,
}

impl Level {
    /// A flaw comes with its row, counted from 0.
    pub fn new(rows: Vec<Vec<Option<Brick>>>) -> Result<Self, (usize, Flaw)> {
        let misshapen = |(index, row): (usize, &Vec<_>)| {
            index >= MOST_ROWS || row.len() > MOST_COLUMNS || row.len() != rows[0].len()
        };
        if let Some(row) = rows.iter().enumerate().position(misshapen) {
            return Err((row, Flaw::Shape));
        }
        let level = Self { rows };
        let breakable =
            |row: &[Option<Brick>]| row.iter().flatten().any(|&brick| brick != Brick::Permanent);
        if !level.rows.iter().any(|row| breakable(row)) {
            return Err((0, Flaw::NothingToBreak));
        }
        match level.out_of_reach().iter().position(|row| breakable(row)) {
            Some(row) => Err((row, Flaw::WalledIn)),
            None => Ok(level),
        }
    }

    pub fn rows(&self) -> &[Vec<Option<Brick>>] {
        &self.rows
    }

    /// What is left once all that a ball can get to from below has been broken.
    fn out_of_reach(&self) -> Vec<Vec<Option<Brick>>> {
        let (height, width) = (self.rows.len(), self.rows[0].len());
        // A free row is added above and below. A gap at the sides may be too narrow to count.
        let mut rows = [&[vec![None; width]], &self.rows[..], &[vec![None; width]]].concat();
        let sides_are_open = super::wall::has_gaps_at_sides(width);
        let mut pending = vec![(height + 1, 0)];
        while let Some((y, x)) = pending.pop() {
            if let Some(place) = rows
                .get_mut(y)
                .and_then(|row| row.get_mut(x))
                .filter(|place| **place != Some(Brick::Permanent))
            {
                *place = Some(Brick::Permanent);
                pending.extend([
                    (y + 1, x),
                    (y.wrapping_sub(1), x),
                    (y, x + 1),
                    (y, x.wrapping_sub(1)),
                ]);
                if sides_are_open && (y, x) == (height + 1, 0) {
                    pending.extend((0..=height).flat_map(|y| [(y, 0), (y, width - 1)]));
                }
            }
        }
        rows.drain(1..=height).collect()
    }
}
