//! JSMinesweeper's `.mine` positions: `WxHxM`, then a row per line.

use super::grid_text::{self, wrong_number};
use super::text::{Alphabet, Line, uncommented_lines};
use super::{FormatError, Place};
use crate::board::{Grid, Layout, PerCell, Pos, Position};

#[derive(Clone, Copy, PartialEq)]
enum PositionCell {
    Number(u8),
    Hidden,
    /// A flag, or a mine that the writer knew of.
    Marked,
}

const ALPHABET: Alphabet<PositionCell> = Alphabet {
    cell: |character| match character.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(PositionCell::Number(digit as u8 - b'0')),
        'H' => Some(PositionCell::Hidden),
        'F' | 'M' | '?' => Some(PositionCell::Marked),
        _ => None,
    },
    legend: "a position has 0-8 for an open cell, H for a hidden one and F for a flag",
};

/// Any of these may stand between the numbers of the header.
const SEPARATORS: [char; 4] = ['x', 'X', '×', '/'];

#[derive(Clone, Copy)]
struct Header {
    place: Place,
    width: usize,
    height: usize,
    mines: u32,
}

impl Header {
    fn on(line: Line<'_>) -> Option<Self> {
        if !line.text.contains(SEPARATORS) {
            return None;
        }
        let text: String = line.cells().collect();
        // A spreadsheet pads the line to the width of the rows.
        let mut numbers = text.trim_end_matches([',', ';']).split(SEPARATORS);
        let header = Self {
            place: line.place,
            width: numbers.next()?.parse().ok()?,
            height: numbers.next()?.parse().ok()?,
            mines: numbers.next()?.parse().ok()?,
        };
        numbers.next().is_none().then_some(header)
    }

    /// `1x2x1` may also be a row of a grid with `x` for a mine. Then it lies beside its like.
    fn find(text: &str) -> Option<Self> {
        let (mut lines, mut above) = (uncommented_lines(text).peekable(), None);
        while let Some(line) = lines.next() {
            if let Some(header) = Self::on(line) {
                let is_alike =
                    |near: Line<'_>| near.width() == line.width() && grid_text::is_row(near);
                let below = lines.peek().copied().filter(|&below| !has_hidden(below));
                let is_row = above.is_some_and(is_alike)
                    || header.width != line.width() && below.is_some_and(is_alike);
                if !is_row {
                    return Some(header);
                }
            }
            above = Some(line);
        }
        None
    }
}

pub(super) struct MineFile {
    header: Header,
    signs: PerCell<PositionCell>,
}

/// `None` if `text` has no header.
pub(super) fn read(text: &str) -> Option<Result<MineFile, FormatError>> {
    Header::find(text).map(|header| read_rows(text, header))
}

fn read_rows(text: &str, header: Header) -> Result<MineFile, FormatError> {
    let Header {
        place,
        width,
        height,
        ..
    } = header;
    let grid = Grid::new(width, height).map_err(|error| place.error(error))?;
    let mut above = uncommented_lines(text).take_while(|line| line.place != place);
    if let Some(stray) = above.find(|&line| has_hidden(line) && is_row(line, width)) {
        return Err(stray
            .place
            .error("this row is above the line with the size; move it below, or remove it"));
    }
    let below = uncommented_lines(text)
        .skip_while(|line| line.place != place)
        .skip(1);
    let rows = below.clone().take(height);
    let last = rows.clone().last().map_or(place, |row| row.place);
    let signs = ALPHABET.read(rows, Some(width))?;
    if signs.grid() != grid {
        return Err(last.error(format!(
            "the file ends after {} of {height} rows",
            signs.grid().height()
        )));
    }
    if let Some(extra) = below.skip(height).find(|&line| is_row(line, width)) {
        return Err(extra.place.error(format!(
            "this is one more row than the header's height of {height}; correct the height, or remove the row"
        )));
    }
    Ok(MineFile { header, signs })
}

fn has_hidden(line: Line<'_>) -> bool {
    line.text.contains(['H', 'h', 'F', 'f'])
}

/// Whether a line outside the rows is one more, rather than prose, which may well have numbers.
fn is_row(line: Line<'_>, width: usize) -> bool {
    let cells = |part: Line<'_>| part.cells().filter(|&cell| ALPHABET.has(cell)).count();
    let is_all_cells = |part: Line<'_>| cells(part) == part.width();
    let typos = line.width() - cells(line);
    let is_mistyped = line.width().abs_diff(width) <= 1
        && typos < cells(line)
        && (typos <= 1 || has_hidden(line));
    let leading: usize = line
        .words()
        .take_while(|&word| is_all_cells(word))
        .map(Line::width)
        .sum();
    let is_labelled = line
        .words()
        .any(|word| word.width() == width && is_all_cells(word) && has_hidden(word));
    is_mistyped || leading == width || is_labelled || is_all_cells(line) && has_hidden(line)
}

impl MineFile {
    fn number(&self, pos: Pos) -> Option<u8> {
        match self.signs[pos] {
            PositionCell::Number(number) => Some(number),
            PositionCell::Hidden | PositionCell::Marked => None,
        }
    }

    /// Marks are opinions, so their cells are hidden like any other. `mines` is what the player
    /// says the total is.
    pub fn position(&self, mines: Option<u32>) -> Result<Position, FormatError> {
        let Header {
            place,
            mines: total,
            ..
        } = self.header;
        if let Some(mines) = mines.filter(|&mines| mines != total) {
            return Err(place.error(format!(
                "the header has {total} mines, but --mines says {mines}; leave --mines out, or correct the header"
            )));
        }
        Ok(Position::new(self.signs.grid(), total, |pos| {
            self.number(pos)
        }))
    }

    /// The board, if every mine is marked and every number agrees.
    pub fn board(&self) -> Result<Layout, FormatError> {
        let layout = Layout::new(self.signs.grid(), |pos| {
            self.signs[pos] == PositionCell::Marked
        });
        let cause = if layout.mine_count() != self.header.mines {
            format!(
                "it marks {} of {} mines",
                layout.mine_count(),
                self.header.mines
            )
        } else if let Some((_, cause)) = wrong_number(&layout, |pos| self.number(pos)) {
            format!("by its marks {cause}")
        } else {
            return Ok(layout);
        };
        Err(Place::Whole.error(format!(
            "this is a .mine position, and no whole board since {cause}; `minesweeper solve` reads it"
        )))
    }
}
