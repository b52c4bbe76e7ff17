//! Share codes: a whole layout and its start cells in letters and digits.

use super::range_coder::{Decoder, Encoder};
use super::{FormatError, Place};
use crate::board::{Grid, Layout, PerCell, Pos};

/// `ms`, and the version of the format.
const PREFIX: &str = "ms1";
/// The digits leave out i, l, o and u, which are misread.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Three digits, which catch every single wrong digit and every swap of two neighbours.
const CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_15_MPT1327);
/// Width, height and mines that cost next to nothing. They are part of the format, so they
/// stay as they are even if the presets change.
const COMMON: [[u64; 3]; 4] = [[9, 9, 10], [16, 16, 40], [30, 16, 99], [30, 20, 130]];
const SIDES: u64 = 1000;
/// A layout has no start cell, one, or several.
const START_COUNTS: u64 = 3;

/// Whether `text`, which has no spaces, is meant as a code of this version or another.
pub(super) fn is_code(text: &str) -> bool {
    begins_with(b"ms", text)
}

/// Whether it has these two letters, a version and more.
pub(super) fn begins_with(letters: &[u8; 2], text: &str) -> bool {
    matches!(text.as_bytes(), &[a, b, b'0'..=b'9', _, ..] if letters.eq_ignore_ascii_case(&[a, b]))
}

pub fn write(layout: &Layout) -> String {
    spell(PREFIX, layout, put_layout)
}

/// `code` has no spaces.
pub(super) fn read(code: &str, place: Place) -> Result<Layout, FormatError> {
    parse(PREFIX, code, place, take_layout, put_layout)
}

pub(super) fn put_layout(encoder: &mut Encoder, layout: &Layout) {
    let grid = layout.grid();
    let size = [
        grid.width().into(),
        grid.height().into(),
        layout.mine_count().into(),
    ];
    let area = grid.area() as u64;
    let common = COMMON.iter().position(|&common| common == size);
    encoder.value(
        common.unwrap_or(COMMON.len()) as u64,
        COMMON.len() as u64 + 1,
    );
    if common.is_none() {
        encoder.value(size[0] - 1, SIDES);
        encoder.value(size[1] - 1, SIDES);
        encoder.value(size[2], area + 1);
    }
    let starts = layout.starts().len() as u64;
    encoder.value(starts.min(2), START_COUNTS);
    if starts > 1 {
        encoder.value(starts, area + 1);
    }
    put_cells(encoder, grid, starts, |pos| layout.is_start(pos));
    put_cells(encoder, grid, size[2], |pos| layout.is_mine(pos));
}

pub(super) fn spell<T>(prefix: &str, content: &T, put: fn(&mut Encoder, &T)) -> String {
    let mut encoder = Encoder::new();
    put(&mut encoder, content);
    let mut digits = encoder.finish();
    digits.extend(checksum(&digits));
    prefix
        .chars()
        .chain(
            digits
                .into_iter()
                .map(|digit| char::from(DIGITS[usize::from(digit)])),
        )
        .collect()
}

pub(super) fn parse<T>(
    prefix: &str,
    code: &str,
    place: Place,
    take: fn(&mut Decoder<'_>) -> Option<T>,
    put: fn(&mut Encoder, &T),
) -> Result<T, FormatError> {
    let code = code.to_ascii_lowercase();
    let body = code.strip_prefix(prefix).ok_or_else(|| {
        place.error("this code is from a newer version, or has a typo in its third character")
    })?;
    let digit = |character: char| {
        let digit = DIGITS
            .iter()
            .position(|&digit| char::from(digit) == character);
        digit
            .map(|digit| digit as u8)
            .ok_or_else(|| place.error(format!("the code has a typo: no code has a {character:?}")))
    };
    let digits = body.chars().map(digit).collect::<Result<Vec<u8>, _>>()?;
    let content = digits
        .split_last_chunk()
        .filter(|(digits, check)| checksum(digits) == **check)
        .and_then(|(digits, _)| take(&mut Decoder::new(digits)));
    // There is one way to spell it, so this also refuses most of what slips past the checksum.
    content
        .filter(|content| spell(prefix, content, put) == code)
        .ok_or_else(|| {
            place.error("the code has a typo or is cut short: its checksum does not match")
        })
}

pub(super) fn take_layout(decoder: &mut Decoder<'_>) -> Option<Layout> {
    let [width, height, mines] = match COMMON.get(decoder.value(COMMON.len() as u64 + 1)? as usize)
    {
        Some(&common) => common,
        None => {
            let (width, height) = (decoder.value(SIDES)? + 1, decoder.value(SIDES)? + 1);
            [width, height, decoder.value(width * height + 1)?]
        }
    };
    let grid = Grid::new(width as usize, height as usize).ok()?;
    let starts = match decoder.value(START_COUNTS)? {
        2 => decoder.value(width * height + 1)?,
        few => few,
    };
    let (starts, mines) = (
        take_cells(decoder, grid, starts)?,
        take_cells(decoder, grid, mines)?,
    );
    Layout::new(grid, |pos| mines[pos])
        .with_starts(grid.cells().filter(|&pos| starts[pos]))
        .ok()
}

/// Each cell in turn, at the odds that the members and cells still to come give it.
fn put_cells(encoder: &mut Encoder, grid: Grid, mut members: u64, is_member: impl Fn(Pos) -> bool) {
    for (cells_left, pos) in (1..=grid.area() as u64).rev().zip(grid.cells()) {
        encoder.choice(is_member(pos), members, cells_left);
        members -= u64::from(is_member(pos));
    }
}

fn take_cells(decoder: &mut Decoder<'_>, grid: Grid, mut members: u64) -> Option<PerCell<bool>> {
    let mut cells = PerCell::filled(grid, false);
    for (cells_left, pos) in (1..=grid.area() as u64).rev().zip(grid.cells()) {
        cells[pos] = decoder.choice(members, cells_left)?;
        members -= u64::from(cells[pos]);
    }
    Some(cells)
}

fn checksum(digits: &[u8]) -> [u8; 3] {
    let sum = CHECKSUM.checksum(digits);
    [sum >> 10, sum >> 5, sum].map(|part| part as u8 & 31)
}
