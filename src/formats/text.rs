//! Text as people and their editors really save it.

use super::{FormatError, Place};
use crate::board::{Grid, PerCell};

/// What to say of a [`char::REPLACEMENT_CHARACTER`] where it matters.
pub const NOT_UNICODE: &str = "this has bytes that are not UTF-8; save the file as UTF-8";

/// How many lines of title may stand above JSON or hex.
pub(super) const TITLE_LINES: usize = 10;

/// How many words of a text are searched for a link or a second board.
pub(super) const SEARCHED_WORDS: usize = 10_000;
/// The largest board, well spaced out, takes half of this many bytes of text.
const LONGEST_BOARD_TEXT: usize = 8 << 20;

/// Boards are tried in several formats, which on the largest file would take seconds.
pub(super) fn refuse_too_long(text: &str) -> Result<(), FormatError> {
    if text.len() > LONGEST_BOARD_TEXT {
        return Err(Place::Whole.error(format!(
            "this is no replay, and a board or a position is at most {} MB of text",
            LONGEST_BOARD_TEXT >> 20
        )));
    }
    Ok(())
}

/// Decodes UTF-8, or UTF-16 by its byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Ctrl-Z ends a file from DOS.
    let text = text.trim_end_matches('\u{1a}');
    text.replace('\r', if text.contains('\n') { "" } else { "\n" })
}

/// `None` for a binary file, as a zero byte shows in all but UTF-16.
pub(super) fn of_file(bytes: &[u8]) -> Option<String> {
    (!bytes.contains(&0) || encoding_rs::Encoding::for_bom(bytes).is_some()).then(|| decode(bytes))
}

/// Whether a character could command a terminal, or reorder the text around it.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as it can safely be shown.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if is_unsafe(character) { '?' } else { character })
        .collect()
}

/// What the system has said, as part of a sentence and without its number.
pub fn in_words(error: &std::io::Error) -> String {
    let message = error.to_string();
    match (error.kind(), message.split_once(" (os error")) {
        (std::io::ErrorKind::NotFound, _) => "there is no such file or folder".to_owned(),
        (_, Some((cause, _))) => cause.trim_end_matches('.').to_lowercase(),
        (_, None) => message,
    }
}

/// A line that is not blank, without the space around it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub place: Place,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// How many cells it has, if it is a row.
    pub(super) fn width(self) -> usize {
        self.cells().count()
    }

    pub(super) fn words(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let words = self.text.split(is_space).filter(|word| !word.is_empty());
        words.map(move |text| Line { text, ..self })
    }

    /// Whether no blank line lies between it and the line `below`.
    pub(super) fn touches(&self, below: &Self) -> bool {
        matches!((self.place, below.place), (Place::Line(above), Place::Line(below)) if below == above + 1)
    }

    pub(super) fn is_comment(self) -> bool {
        self.text.starts_with('#')
    }

    /// The characters that stand for cells: all but the space between them.
    pub fn cells(self) -> impl Iterator<Item = char> {
        // Word processors make one character of three dots.
        let spelled_out = |character| {
            if character == '…' {
                std::iter::repeat_n('.', 3)
            } else {
                std::iter::repeat_n(character, 1)
            }
        };
        self.text
            .chars()
            .filter(|&character| !is_space(character))
            .flat_map(spelled_out)
    }
}

fn is_space(character: char) -> bool {
    // Chats and editors add soft hyphens, joiners and direction marks, which nobody sees.
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let line = |(number, text): (usize, _)| Line {
        place: Place::Line(number),
        text: str::trim_matches(text, is_space),
    };
    (1..)
        .zip(text.lines())
        .map(line)
        .filter(|line| !line.text.is_empty())
}

pub(super) fn uncommented_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !line.is_comment())
}

/// The characters of one kind of grid.
pub struct Alphabet<T> {
    pub cell: fn(char) -> Option<T>,
    /// Tells the reader of an error what would work.
    pub legend: &'static str,
}

impl<T: Copy> Alphabet<T> {
    pub(super) fn has(&self, character: char) -> bool {
        (self.cell)(character).is_some()
    }

    /// Reads rows of one length: `width`, or else that of the first.
    pub fn read<'a>(
        &self,
        rows: impl Iterator<Item = Line<'a>>,
        mut width: Option<usize>,
    ) -> Result<PerCell<T>, FormatError> {
        let mut cells = Vec::new();
        let mut grid = None;
        for (height, row) in (1..).zip(rows) {
            let before = cells.len();
            for character in row.cells().take(usize::from(Grid::LONGEST_SIDE) + 1) {
                let unknown = || {
                    if character == char::REPLACEMENT_CHARACTER {
                        return row.place.error(NOT_UNICODE);
                    }
                    let advice =
                        if row.text.contains(char::is_whitespace) && self.is_words(row, None) {
                            ", and words need a line of their own above the rows"
                        } else {
                            ""
                        };
                    row.place.error(format!(
                        "unknown character {character:?}; {}{advice}",
                        self.legend
                    ))
                };
                cells.push((self.cell)(character).ok_or_else(unknown)?);
            }
            let found = cells.len() - before;
            let width = *width.get_or_insert(found);
            if found != width {
                return Err(row.place.error(format!(
                    "this row has {found} cells, but the board is {width} wide"
                )));
            }
            grid = Some(Grid::new(width, height).map_err(|error| row.place.error(error))?);
        }
        let grid =
            grid.ok_or_else(|| Place::Whole.error(format!("there are no rows; {}", self.legend)))?;
        Ok(PerCell::from_fn(grid, |pos| cells[grid.index(pos)]))
    }
}
