//! Share codes: a whole layout and its start cells in letters and digits.

use super::range_coder::{Decoder, Encoder};
use super::{FormatError, Place};
use crate::board::{Grid, Layout, PerCell, Pos};

/// `ms`, and the version of the format.
const PREFIX: &str = "ms1";
/// The digits leave out i, l, o and u, which are misread.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Three digits, which catch every single wrong digit and every swap of two neighbours.
static CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_15_MPT1327);
/// Width, height and mines that cost next to nothing. They are part of the format, so they
/// stay as they are even if the presets change.
const COMMON: [[u64; 3]; 4] = [[9, 9, 10], [16, 16, 40], [30, 16, 99], [30, 20, 130]];
/// The largest board takes fewer digits.
const LONGEST: usize = 500_000;
const SIDES: u64 = 1000;
/// A layout has no start cell, one, or several.
const START_COUNTS: u64 = 3;

/// How the end of a code was found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    OfWord,
    /// Its check digits fit there, which may also be chance.
    ByCheckDigits,
}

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
pub(super) fn read(code: &str, end: End, place: Place) -> Result<Layout, FormatError> {
    parse(PREFIX, code, end, place, take_layout, put_layout)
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
    digits.extend(check_digits(CHECKSUM.checksum(&digits)));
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
    end: End,
    place: Place,
    take: fn(&mut Decoder<'_>) -> Option<T>,
    put: fn(&mut Encoder, &T),
) -> Result<T, FormatError> {
    let code = String::from_iter(code.chars().map(as_meant));
    let body = code.strip_prefix(prefix).ok_or_else(|| {
        place.error("this code is from a newer version, or has a typo in its third character")
    })?;
    let digit = |character: char| {
        value(character)
            .ok_or_else(|| place.error(format!("the code has a typo: no code has a {character:?}")))
    };
    let digits = body.chars().map(digit).collect::<Result<Vec<u8>, _>>()?;
    // There is one way to spell it, so this also refuses most of what slips past the checksum.
    let spelt_so =
        |digits: &[u8]| take(&mut Decoder::new(digits)).filter(|it| spell(prefix, it, put) == code);
    // Half of a code spells a board too, but then the digits that might follow would change it.
    let is_whole =
        |digits: &[u8]| end == End::OfWord || spelt_so(&[digits, &[0, 0, 1]].concat()).is_some();
    digits
        .split_last_chunk()
        .filter(|(digits, check)| {
            check_digits(CHECKSUM.checksum(digits)) == **check && is_whole(digits)
        })
        .and_then(|(digits, _)| spelt_so(digits))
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

/// The letters that no code has are those that are mistaken for digits.
pub(super) fn as_meant(character: char) -> char {
    match character.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    }
}

fn value(character: char) -> Option<u8> {
    Some(
        DIGITS
            .iter()
            .position(|&digit| char::from(digit) == character)? as u8,
    )
}

/// The lengths at which `text`, which begins with a prefix, ends in check digits that fit.
pub(super) fn possible_ends(text: &str) -> impl Iterator<Item = usize> {
    let digits = Vec::from_iter(
        text.chars()
            .skip(PREFIX.len())
            .take(LONGEST)
            .map_while(value),
    );
    let mut sum = CHECKSUM.digest();
    (3..=digits.len()).filter_map(move |end| {
        let fits = check_digits(sum.clone().finalize()) == digits[end - 3..end];
        sum.update(&[digits[end - 3]]);
        fits.then_some(PREFIX.len() + end)
    })
}

fn check_digits(sum: u16) -> [u8; 3] {
    [sum >> 10, sum >> 5, sum].map(|part| part as u8 & 31)
}
