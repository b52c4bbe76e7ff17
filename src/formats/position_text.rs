//! JSMinesweeper's `.mine` positions: `WxHxM`, then a row per line.

use super::text::{Alphabet, Line, lines};
use super::{FormatError, Place};
use crate::board::{Grid, Position};

const ALPHABET: Alphabet<Option<u8>> = Alphabet {
    cell: |character| match character.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(Some(digit as u8 - b'0')),
        // Flags, and the mines that the writer knew of, are hidden cells like any other.
        'H' | 'F' | 'M' | '?' => Some(None),
        _ => None,
    },
    legend: "a position has 0-8 for an open cell, H for a hidden one and F for a flag",
};

fn header(line: Line<'_>) -> Option<(usize, usize, u32)> {
    let text: String = line.cells().collect();
    let mut numbers = text.split(['x', 'X', '×', '/']);
    let header = (
        numbers.next()?.parse().ok()?,
        numbers.next()?.parse().ok()?,
        numbers.next()?.parse().ok()?,
    );
    numbers.next().is_none().then_some(header)
}

pub fn read(text: &str) -> Result<Position, FormatError> {
    let mut lines = lines(text);
    let first = lines.clone().next().map_or(Place::Whole, |line| line.place);
    let (place, (width, height, mines)) = lines
        .find_map(|line| Some((line.place, header(line)?)))
        .ok_or_else(|| {
            first.error("a position starts with its width, height and mines, such as 30x16x99")
        })?;
    let grid = Grid::new(width, height).map_err(|error| place.error(error))?;
    let rows = lines
        .filter(|line| !line.text.starts_with('#'))
        .take(height);
    let last = rows.clone().last().map_or(place, |row| row.place);
    let cells = ALPHABET.read(rows, Some(width))?;
    if cells.grid() != grid {
        return Err(last.error(format!(
            "the file ends after {} of {height} rows",
            cells.grid().height()
        )));
    }
    Ok(Position::new(grid, mines, |pos| cells[pos]))
}
