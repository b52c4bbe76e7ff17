//! Breakout's levels as text: those that come with the game, and a player's own.

use crate::arcade::breakout::{Brick, Level, SHIPPED_LEVELS};
use crate::formats::FormatError;
use crate::formats::text::{Alphabet, Line, lines};

const ALPHABET: Alphabet<Option<Brick>> = Alphabet {
    cell: Brick::from_sign,
    legend: Brick::LEGEND,
};

pub fn read(text: &str) -> Result<Level, FormatError> {
    let rows: Vec<Line<'_>> = ALPHABET.without_title(lines(text));
    let bricks = ALPHABET.read(rows.iter().copied(), None)?;
    let grid = bricks.grid();
    let bricks = (0..grid.height())
        .map(|y| grid.row(y).map(|pos| bricks[pos]).collect())
        .collect();
    Level::new(bricks).map_err(|(row, flaw)| rows[row].place.error(flaw))
}

pub fn shipped() -> Vec<Level> {
    SHIPPED_LEVELS
        .into_iter()
        .filter_map(|text| read(text).ok())
        .collect()
}
