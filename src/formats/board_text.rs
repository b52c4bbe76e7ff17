//! Chooses among the boards that are plain text, and among their errors when none fits.

use super::text::{Line, TITLE_LINES, refuse_too_long, uncommented_lines};
use super::{Content, FormatError, grid_text, layout_text, mbf, one_liner, position_text, unread};
use crate::board::Layout;

/// `None` if the text is nothing like the format, whose error would then name a false cause.
type Reading = Option<Result<Layout, FormatError>>;

pub(super) fn read(text: &str) -> Result<Content, FormatError> {
    refuse_too_long(text)?;
    let mut first_error = None;
    for reading in [as_layout, as_mine_file, as_hex, as_solved_grid] {
        match reading(text) {
            Some(Ok(layout)) => return Ok(Content::Board(layout)),
            Some(Err(error)) => first_error = first_error.or(Some(error)),
            None => {}
        }
    }
    // A title such as "9x9: my best" is like a broken ID, but the rows below it say otherwise.
    let has_rows = count(text, |line| {
        layout_text::is_row(line) || grid_text::is_row(line)
    }) > 1;
    match one_liner::read(text) {
        Some(reading) if reading.is_ok() || !has_rows => reading,
        _ => Err(first_error
            .or_else(|| unread::by_link(text))
            .unwrap_or_else(unread::unknown)),
    }
}

fn count(text: &str, is_row: fn(Line<'_>) -> bool) -> usize {
    const ENOUGH_LINES: usize = 100;
    const ENOUGH_CHARACTERS: usize = 4000;
    let is_row = |line: &Line<'_>| {
        let end = line.text.char_indices().nth(ENOUGH_CHARACTERS);
        let text = end.map_or(line.text, |(end, _)| &line.text[..end]);
        is_row(Line { text, ..*line })
    };
    uncommented_lines(text)
        .take(ENOUGH_LINES)
        .filter(is_row)
        .count()
}

fn is_numbered_grid(text: &str) -> bool {
    grid_text::read(text).is_ok_and(|grid| grid.is_numbered())
}

fn as_layout(text: &str) -> Reading {
    let reading = layout_text::read(text);
    let grid_rows = count(text, grid_text::is_row);
    // It would take the numbers above a row of mines for a title.
    if grid_rows > 0 && is_numbered_grid(text) {
        return None;
    }
    let is_likely =
        count(text, layout_text::is_row) > grid_rows && (grid_rows == 0 || text.contains('*'));
    (reading.is_ok() || is_likely).then_some(reading)
}

fn as_mine_file(text: &str) -> Reading {
    position_text::read(text).map(|file| file?.board())
}

fn as_hex(text: &str) -> Reading {
    let lines = uncommented_lines(text);
    let title = lines.clone().take(TITLE_LINES).position(mbf::is_hex)?;
    let lines = lines.skip(title);
    let reading = mbf::read_hex(lines.clone());
    let is_likely = || {
        lines.clone().all(mbf::is_in_pairs)
            || lines.clone().all(mbf::is_hex)
                && (count(text, |_| true) == 1 || !is_numbered_grid(text))
    };
    (reading.is_ok() || is_likely()).then_some(reading)
}

fn as_solved_grid(text: &str) -> Reading {
    let has_only_signs = |line: Line<'_>| line.cells().all(|cell| "xX*.,;".contains(cell));
    (count(text, grid_text::is_row) > 0 || count(text, has_only_signs) > 0)
        .then(|| grid_text::read(text)?.board())
}
