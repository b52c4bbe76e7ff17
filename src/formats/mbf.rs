//! MBF boards: width, height, a count and a list of mines, as bytes or as hex text.

use super::bytes::{Reader, small_sides};
use super::text::Line;
use super::{FormatError, Place};
use crate::board::{Grid, Layout, Pos};

pub(super) fn read(bytes: &[u8]) -> Result<Layout, FormatError> {
    let mut reader = Reader::new(bytes);
    let grid = Grid::new(reader.byte()?.into(), reader.byte()?.into())
        .map_err(|error| Place::Byte(0).error(error))?;
    let count = reader.short()?;
    let length = 4 + 2 * usize::from(count);
    if bytes.len() != length {
        return Err(Place::Byte(bytes.len().min(length)).error(format!(
            "an MBF board with {count} mines has {length} bytes, not {}",
            bytes.len()
        )));
    }
    reader.mines(grid, count, Pos::new)
}

/// MBF has no magic number. A damaged one has the length that its header calls for, or else
/// lists only mines that are in place.
pub(super) fn is_damaged_mbf(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref list @ ..] = bytes else {
        return false;
    };
    let Ok(grid) = Grid::new(width.into(), height.into()) else {
        return false;
    };
    let count = u16::from_be_bytes([high, low]);
    let listed = (list.len() / 2).min(count.into()) as u16;
    let is_in_place = listed > 0 && Reader::new(list).mines(grid, listed, Pos::new).is_ok();
    let is_near_its_length = list.len() <= 2 * usize::from(count) + 2;
    usize::from(count) <= grid.area()
        && (list.len() == 2 * usize::from(count) || is_in_place && is_near_its_length)
}

/// Whether `line` is hex, perhaps with a typo in it.
pub(super) fn is_hex(line: Line<'_>) -> bool {
    let digits = line.cells().filter(char::is_ascii_hexdigit).count();
    line.cells().any(|character| character.is_ascii_digit())
        && 8 * digits >= 7 * line.cells().count()
        || digits == line.cells().count()
}

/// Whether `line` is spaced as bytes are, and as the cells of a grid are not.
pub(super) fn is_in_pairs(line: Line<'_>) -> bool {
    line.words().all(|word| word.width() <= 2) && line.words().any(|word| word.width() == 2)
}

pub(super) fn read_hex<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Layout, FormatError> {
    let (mut digits, mut last) = (String::new(), Place::Whole);
    for line in lines {
        if let Some(foreign) = line
            .cells()
            .find(|character| !character.is_ascii_hexdigit())
        {
            return Err(line.place.error(format!(
                "unknown character {foreign:?}; MBF text has only hex digits"
            )));
        }
        digits.extend(line.cells());
        last = line.place;
    }
    read(
        &hex::decode(digits)
            .map_err(|_| last.error("the hex is cut short: its last byte has one digit"))?,
    )
}

pub fn write(layout: &Layout) -> Result<Vec<u8>, FormatError> {
    let (width, height) = small_sides(layout.grid(), "MBF")?;
    let mut bytes = vec![width, height];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.extend(
        layout
            .grid()
            .cells()
            .filter(|&pos| layout.is_mine(pos))
            .flat_map(|pos| [pos.x as u8, pos.y as u8]),
    );
    Ok(bytes)
}

pub fn write_hex(layout: &Layout) -> Result<String, FormatError> {
    Ok(write(layout)?
        .into_iter()
        .map(|byte| hex::encode([byte]))
        .collect::<Vec<_>>()
        .join(" "))
}
