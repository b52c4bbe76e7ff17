//! Markdown fences, in which chats and forums hold a grid.

use super::text::lines;
use super::{FormatError, Place};

const MARKERS: [&str; 2] = ["```", "~~~"];
/// The letters and symbols of all the kinds of grid, in lower case.
const CELLS: &str = "012345678*.?,xfhms";

fn is_cell(character: char) -> bool {
    CELLS.contains(character.to_ascii_lowercase())
}

/// Reads what is inside the fence of `text`. With no fence, or one that is only an ornament or
/// holds something else, it reads the whole.
pub(super) fn read_inside<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, FormatError>,
) -> Result<T, FormatError> {
    let Some(fence) = Fence::first_in(text) else {
        return read(text);
    };
    fence
        .contents()
        .and_then(|contents| read(&contents))
        .or_else(|error| read(text).map_err(|_| error))
}

struct Fence<'a> {
    before: &'a str,
    inside: &'a str,
    after: &'a str,
}

impl<'a> Fence<'a> {
    /// Chats let a fence open after words and close after a row, so markers may be anywhere.
    fn first_in(text: &'a str) -> Option<Self> {
        let (marker, (before, rest)) = MARKERS
            .into_iter()
            .find_map(|marker| Some((marker, text.split_once(marker)?)))?;
        let is_marker = |character| marker.contains(character);
        let rest = rest.trim_start_matches(is_marker);
        let (inside, after) = rest.split_once(marker).unwrap_or((rest, ""));
        inside.contains('\n').then_some(Self {
            before,
            inside,
            after: after.trim_start_matches(is_marker),
        })
    }

    /// With blank lines in place of what is before it, so that errors name the right line.
    fn contents(&self) -> Result<String, FormatError> {
        let lines_before = self.before.matches('\n').count();
        let lines_to_end = lines_before + self.inside.matches('\n').count();
        if let Some(second) = Self::first_in(self.after) {
            let line = lines_to_end + second.before.matches('\n').count() + 1;
            return Err(Place::Line(line).error("a second fence starts here; give one at a time"));
        }
        let contents = "\n".repeat(lines_before) + without_language(self.inside);
        let width = lines(&contents).last().map_or(0, |row| row.width());
        let outside = [
            self.before,
            &"\n".repeat(lines_to_end - lines_before),
            self.after,
        ]
        .concat();
        let stray = lines(&outside).find(|line| line.width() == width && line.cells().all(is_cell));
        match stray {
            Some(row) => Err(row
                .place
                .error("this row is outside the fence; move it inside, or remove it")),
            None => Ok(contents),
        }
    }
}

/// The marker's own line names a language, such as `text`, or else holds the first row.
fn without_language(inside: &str) -> &str {
    let (first, rest) = inside.split_at(inside.find('\n').unwrap_or(0));
    let is_word = first
        .trim()
        .chars()
        .all(|letter| letter.is_ascii_alphabetic());
    let is_row = first.trim().chars().all(is_cell);
    // No one kind of grid has both an s and an h.
    if is_word && !is_row || first.trim() == "sh" {
        rest
    } else {
        inside
    }
}
