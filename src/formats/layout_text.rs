//! Layout text: a row per line, with `*` for a mine, `.` for a safe cell and `S` for a start.

use super::text::{Alphabet, Line, lines, uncommented_lines};
use super::{FormatError, Place};
use crate::board::Layout;

#[derive(Clone, Copy, PartialEq)]
enum LayoutCell {
    Safe,
    Mine,
    Start,
}

const ALPHABET: Alphabet<LayoutCell> = Alphabet {
    cell: |character| match character {
        '.' => Some(LayoutCell::Safe),
        '*' => Some(LayoutCell::Mine),
        'S' | 's' => Some(LayoutCell::Start),
        _ => None,
    },
    legend: "a layout has * for a mine, . for a safe cell and S for a start",
};

/// Whether `line` is a row, perhaps with a typo in it or with words beside it.
pub(super) fn is_row(line: Line<'_>) -> bool {
    const SHORT_ROW: usize = 4;
    line.text.contains(['.', '*', '…'])
        && (!ALPHABET.is_words(line, Some(line.width())) || ALPHABET.holds_a_row(line, SHORT_ROW))
}

pub fn read(text: &str) -> Result<Layout, FormatError> {
    let rows = ALPHABET.without_title(uncommented_lines(text));
    if let Some(second) = second_board(&rows) {
        return Err(second.second_board());
    }
    let layout = read_rows(rows.into_iter())?;
    let width = usize::from(layout.grid().width());
    if let Some(line) = lines(text).find(|&line| is_row_in_comment(line, width)) {
        return Err(line.place.error(format!(
            "this could be a comment or a row with # in it; {}",
            ALPHABET.legend
        )));
    }
    Ok(layout)
}

/// Other programs draw a mine or a hidden cell as `#`.
fn is_row_in_comment(line: Line<'_>, width: usize) -> bool {
    let mut others = line
        .cells()
        .filter(|&character| character != '#')
        .peekable();
    line.is_comment()
        && others.peek().is_some()
        && others.all(|other| ALPHABET.has(other))
        && line.width() == width
}

/// Blank lines may fall anywhere in a board. But where they part blocks of one height that each
/// have one start, the text is several boards, as `generate --count` prints them.
fn second_board(rows: &[Line<'_>]) -> Option<Place> {
    let blocks: Vec<&[Line<'_>]> = rows.chunk_by(Line::touches).collect();
    let starts = |block: &[Line<'_>]| {
        block
            .iter()
            .map(|row| row.text.matches(['S', 's']).count())
            .sum::<usize>()
    };
    let is_board = |block: &&[Line<'_>]| {
        block.len() > 1 && block.len() == blocks[0].len() && starts(block) == 1
    };
    blocks
        .get(1)
        .filter(|_| blocks.iter().all(is_board))
        .map(|second| second[0].place)
}

pub fn read_rows<'a>(rows: impl Iterator<Item = Line<'a>>) -> Result<Layout, FormatError> {
    let signs = ALPHABET.read(rows, None)?;
    let starts = signs
        .grid()
        .cells()
        .filter(|&pos| signs[pos] == LayoutCell::Start);
    Layout::new(signs.grid(), |pos| signs[pos] == LayoutCell::Mine)
        .with_starts(starts)
        .map_err(|error| Place::Whole.error(error))
}

pub fn rows(layout: &Layout) -> Vec<String> {
    let grid = layout.grid();
    let sign = |pos| match (layout.is_mine(pos), layout.is_start(pos)) {
        (true, _) => '*',
        (false, true) => 'S',
        (false, false) => '.',
    };
    let mut rows =
        Vec::from_iter((0..grid.height()).map(|_| String::with_capacity(grid.width().into())));
    for pos in grid.cells() {
        rows[usize::from(pos.y)].push(sign(pos));
    }
    rows
}

pub fn write(layout: &Layout) -> String {
    rows(layout).join("\n") + "\n"
}
