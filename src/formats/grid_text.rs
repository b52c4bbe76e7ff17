//! Grids of numbers with no header, as people paste them: solved ones and plain positions.

use super::text::{Alphabet, Line, lines};
use super::{FormatError, Place};
use crate::board::{Layout, PerCell, Pos, Position};

const SEPARATORS: [char; 2] = [',', ';'];
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"];

#[derive(Clone, Copy, PartialEq)]
enum GridCell {
    Number(u8),
    Hidden,
    /// A mine in a solved grid, and a flag in a position.
    Mine,
    Flag,
    /// An open zero to some programs, and a hidden cell to others.
    Dot,
}

const ALPHABET: Alphabet<GridCell> = Alphabet {
    cell: |character| match character.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(GridCell::Number(digit as u8 - b'0')),
        '?' | 'H' => Some(GridCell::Hidden),
        '*' | 'X' => Some(GridCell::Mine),
        'F' => Some(GridCell::Flag),
        '.' => Some(GridCell::Dot),
        _ => None,
    },
    legend: "a grid has 0-8 for an open cell, ? for a hidden one and * or x for a mine or a flag",
};

/// Whether `line` is a row with a number or a hidden cell in it, perhaps with a typo.
pub(super) fn is_row(line: Line<'_>) -> bool {
    let cells = || line.cells().filter(|&cell| !is_punctuation(cell));
    let foreign = cells().filter(|&cell| !ALPHABET.has(cell)).count();
    cells().any(|cell| {
        matches!(
            (ALPHABET.cell)(cell),
            Some(GridCell::Number(_) | GridCell::Hidden)
        )
    }) && foreign <= 1
        && cells().count() > 2 * foreign
}

pub(super) struct PlainGrid {
    signs: PerCell<GridCell>,
    /// The line of each row.
    places: Vec<Place>,
}

pub(super) fn read(text: &str) -> Result<PlainGrid, FormatError> {
    // A spreadsheet pads each line to the width of the longest.
    let unpadded =
        |line| str::trim_end_matches(line, |it: char| is_punctuation(it) || it.is_whitespace());
    let trimmed = Vec::from_iter(text.lines().map(unpadded)).join("\n");
    let spaced = trimmed.replace(is_punctuation, " ");
    let uncommented = lines(&spaced).filter(|&line| !is_comment(line));
    let rows = ALPHABET.without_footer(ALPHABET.without_title(uncommented));
    let places: Vec<Place> = rows.iter().map(|row| row.place).collect();
    refuse_blank_row(text, &places)?;
    check_fields(&trimmed, &places)?;
    let signs = ALPHABET.read(rows.iter().copied(), None)?;
    let mut blocks = rows.chunk_by(Line::touches).filter(|block| block.len() > 1);
    if let Some([second, ..]) = blocks.nth(1) {
        return Err(second.place.second_board());
    }
    Ok(PlainGrid { signs, places })
}

/// A row may well start with `#`, so it takes a word to make a comment.
fn is_comment(line: Line<'_>) -> bool {
    let is_word = |word: Line<'_>| {
        word.cells()
            .filter(|&it| it.is_alphabetic() && !ALPHABET.has(it))
            .count()
            > 1
    };
    let is_cell = SPREADSHEET_ERRORS
        .iter()
        .any(|error| line.text.starts_with(error));
    line.is_comment() && !is_cell && line.words().any(is_word)
}

/// Empty fields between the rows may have been meant as cells.
fn refuse_blank_row(text: &str, rows: &[Place]) -> Result<(), FormatError> {
    let mut between = lines(text)
        .skip_while(|line| Some(&line.place) != rows.first())
        .take_while(|line| Some(&line.place) != rows.last());
    match between.find(|line| line.cells().all(is_punctuation)) {
        Some(blank) => Err(blank.place.error(
            "this row has only empty fields; write 0-8 for an open cell and ? for a hidden one",
        )),
        None => Ok(()),
    }
}

/// What a spreadsheet puts between and around its cells.
fn is_punctuation(character: char) -> bool {
    SEPARATORS.contains(&character) || character == '"'
}

/// Where commas part the cells, each field is one cell, on every line with as many commas as a
/// row. Otherwise a blank would shift the cells after it, and a row with a word would be a title.
fn check_fields(text: &str, rows: &[Place]) -> Result<(), FormatError> {
    let separators = |line: Line<'_>| line.text.matches(SEPARATORS).count();
    let first = lines(text).find(|line| Some(&line.place) == rows.first());
    let Some(wanted) = first.map(separators).filter(|&wanted| wanted > 0) else {
        return Ok(());
    };
    let is_one_cell = |text: &str| text.replace('"', "").trim().chars().count() == 1;
    for line in lines(text).filter(|&line| separators(line) == wanted && !is_comment(line)) {
        if let Some(index) = line
            .text
            .split(SEPARATORS)
            .position(|field| !is_one_cell(field))
        {
            return Err(line.place.error(format!(
                "field {} is not one cell; write 0-8 for an open cell and ? for a hidden one, and remove labels",
                index + 1
            )));
        }
    }
    Ok(())
}

impl PlainGrid {
    fn first(&self, is_it: impl Fn(GridCell) -> bool) -> Option<Pos> {
        self.signs
            .grid()
            .cells()
            .find(|&pos| is_it(self.signs[pos]))
    }

    fn place(&self, pos: Pos) -> Place {
        self.places[usize::from(pos.y)]
    }

    fn number(&self, pos: Pos) -> Option<u8> {
        match self.signs[pos] {
            GridCell::Number(number) => Some(number),
            _ => None,
        }
    }

    fn is_position(&self) -> bool {
        self.first(|sign| sign == GridCell::Hidden).is_some()
    }

    /// Whether it has numbers and no dots, so that no part of it is layout text.
    pub fn is_numbered(&self) -> bool {
        self.first(|sign| matches!(sign, GridCell::Number(_)))
            .is_some()
            && self.first(|sign| sign == GridCell::Dot).is_none()
    }

    pub fn board(&self) -> Result<Layout, FormatError> {
        if self.is_position() {
            return Err(Place::Whole.error(
                "this is a position, which does not say where the mines are; `minesweeper solve` reads it with --mines",
            ));
        }
        let ambiguous = |place: Place, cause: &str| {
            place.error(format!(
                "this grid is ambiguous: it has no ? for a hidden cell, and is no solved board since {cause}; write ? for each hidden cell and 0-8 for each open one"
            ))
        };
        if let Some(pos) = self.first(|sign| matches!(sign, GridCell::Dot | GridCell::Flag)) {
            return Err(ambiguous(
                self.place(pos),
                &format!("cell {pos} is neither a number nor a mine"),
            ));
        }
        let layout = Layout::new(self.signs.grid(), |pos| self.signs[pos] == GridCell::Mine);
        if layout.mine_count() == 0 {
            return Err(ambiguous(Place::Whole, "it has no mine"));
        }
        if !self.is_numbered() {
            return Err(ambiguous(Place::Whole, "it has no number"));
        }
        match wrong_number(&layout, |pos| self.number(pos)) {
            Some((pos, cause)) => Err(ambiguous(self.place(pos), &cause)),
            None => Ok(layout),
        }
    }

    pub fn position(&self, mines: Option<u32>) -> Result<Position, FormatError> {
        if !self.is_position() {
            self.board()?;
            return Err(no_position());
        }
        if let Some(pos) = self.first(|sign| sign == GridCell::Dot) {
            return Err(self
                .place(pos)
                .error("a . is ambiguous; write 0 for an open cell and ? for a hidden one"));
        }
        let mines = mines.ok_or_else(|| {
            Place::Whole.error(
                "this grid does not say how many mines the board holds; give --mines N, or a first line such as 30x16x99",
            )
        })?;
        Ok(Position::new(self.signs.grid(), mines, |pos| {
            self.number(pos)
        }))
    }
}

pub(super) fn no_position() -> FormatError {
    Place::Whole
        .error("this is a whole board, not a position; `minesweeper check` and `play` read it")
}

/// The first number that disagrees with the mines of `layout`, and how.
pub(super) fn wrong_number(
    layout: &Layout,
    number: impl Fn(Pos) -> Option<u8>,
) -> Option<(Pos, String)> {
    layout.grid().cells().find_map(|pos| {
        let (shown, mines) = (number(pos)?, layout.number(pos));
        (shown != mines).then(|| (pos, format!("the {shown} at {pos} should be {mines}")))
    })
}
