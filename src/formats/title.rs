//! Tells the words around a grid from its rows. A line in doubt counts as a row, so that it is
//! refused by its number and never dropped.

use super::text::{Alphabet, Line};
use crate::board::Grid;
use crate::sort::SortOn;

/// Enough to show that there are too many.
const MOST_LINES: usize = 10 * Grid::LONGEST_SIDE as usize;
/// A whole row, with room for a label before it.
const LONGEST_LINE: usize = 4 * Grid::LONGEST_SIDE as usize;
/// Shorter runs of cells are common in titles.
const SHORTEST_PART_OF_A_ROW: usize = 4;

impl<T: Copy> Alphabet<T> {
    /// `lines` from the first row on. Text that is all words stays, to be refused by its line.
    pub fn without_title<'a>(&self, lines: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
        let mut lines: Vec<Line<'a>> = lines.take(MOST_LINES).collect();
        let first = (0..lines.len()).find(|&index| {
            !self.is_words(
                lines[index],
                lines.get(index + 1).map(|below| below.width()),
            )
        });
        let Some(first) = first.filter(|_| lines.len() < MOST_LINES) else {
            return lines;
        };
        let width = lines[first].width();
        let annotated = lines[..first]
            .iter()
            .position(|&line| self.holds_a_row(line, width));
        lines.split_off(annotated.unwrap_or(first))
    }

    /// `rows` without the words below the last of them.
    pub(super) fn without_footer<'a>(&self, mut rows: Vec<Line<'a>>) -> Vec<Line<'a>> {
        let width = rows.first().map_or(0, |first| first.width());
        while let [_, .., last] = rows[..]
            && rows.len() < MOST_LINES
            && self.is_words(last, Some(width))
            && !self.holds_a_row(last, width)
        {
            rows.pop();
        }
        rows
    }

    /// Whether `line` has too much else in it to be a row with typos, in a grid of that `width`.
    pub(super) fn is_words(&self, line: Line<'_>, width: Option<usize>) -> bool {
        let mut foreign: Vec<char> = line
            .cells()
            .take(LONGEST_LINE)
            .filter(|&character| !self.has(character))
            .collect();
        let stands_out = foreign.len() > 1 && width != Some(line.width());
        foreign.sort_on(|&it| it);
        foreign.dedup();
        foreign.len() > 2 || stands_out
    }

    /// Whether a line of words has a row in it, with a label, a remark or many typos.
    pub(super) fn holds_a_row(&self, line: Line<'_>, width: usize) -> bool {
        if self.is_banner(line) {
            return false;
        }
        let words = line.words().take(LONGEST_LINE);
        let words: Vec<Vec<bool>> = words.map(|word| self.cells_in(word)).collect();
        let whole = words.concat();
        let most_of_a_row = width.min(SHORTEST_PART_OF_A_ROW.max(width / 2));
        let has_a_run = whole
            .split(|&is_cell| !is_cell)
            .any(|run| run.len() >= most_of_a_row);
        let is_mostly_cells = |part: &Vec<bool>| {
            part.len() >= width && 2 * part.iter().filter(|&&is_cell| is_cell).count() >= part.len()
        };
        let is_mistyped = whole.len() == width
            && line
                .cells()
                .any(|character| self.has(character) && !character.is_alphanumeric());
        has_a_run || is_mistyped || is_mostly_cells(&whole) || words.iter().any(is_mostly_cells)
    }

    /// For each character of `word`, whether it is a cell. The `s` of "best" is not, nor are
    /// the dots of "wait...".
    fn cells_in(&self, word: Line<'_>) -> Vec<bool> {
        let characters: Vec<char> = word.cells().take(LONGEST_LINE).collect();
        let is_foreign_letter = |&near: &char| near.is_alphabetic() && !self.has(near);
        let dots_start = match &characters[..] {
            [.., last, '.', '.', '.'] if is_foreign_letter(last) => characters.len() - 3,
            all => all.len(),
        };
        let is_cell = |(index, &character): (usize, &char)| {
            let around = &characters[index.saturating_sub(1)..characters.len().min(index + 2)];
            let in_a_word = character.is_alphabetic() && around.iter().any(is_foreign_letter);
            self.has(character) && !in_a_word && index < dots_start
        };
        characters.iter().enumerate().map(is_cell).collect()
    }

    /// Words between two like runs of `*` or `#`, as in `*** Hard ***`.
    fn is_banner(&self, line: Line<'_>) -> bool {
        const ORNAMENTS: [char; 3] = ['*', '#', ' '];
        let before = line.text.len() - line.text.trim_start_matches(ORNAMENTS).len();
        let after = line.text.len() - line.text.trim_end_matches(ORNAMENTS).len();
        let first_word = line.text[before..].split_whitespace().next();
        before > 0
            && before == after
            && first_word.is_some_and(|word| {
                word.chars().all(char::is_alphabetic) && !word.chars().all(|sign| self.has(sign))
            })
    }
}
