//! Metasweeper's `.board`: `key: value` lines, and then a solved grid under `[real]`, a position
//! under `[view]`, or both.

use super::grid_text::wrong_number;
use super::text::{Alphabet, Line, lines};
use super::{FormatError, Place};
use crate::board::{Layout, PerCell, Position};

const FIRST_LINE: &str = "# minesweeper-board";

#[derive(Clone, Copy, PartialEq)]
enum BoardFileCell {
    Number(u8),
    Mine,
    /// Hidden or flagged, rightly or not.
    Other,
}

const ALPHABET: Alphabet<BoardFileCell> = Alphabet {
    cell: |character| match character.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(BoardFileCell::Number(digit as u8 - b'0')),
        '*' | '@' | 'X' | '💣' | '💥' => Some(BoardFileCell::Mine),
        'U' | 'F' | '?' | '#' | '⬜' | '🚩' | '❓' | '❌' => Some(BoardFileCell::Other),
        _ => None,
    },
    legend: "a .board has 0-8 for a number, * for a mine, U for a hidden cell and F for a flag",
};

pub(super) struct BoardFile(String);

impl BoardFile {
    /// `None` if `text` is no such file.
    pub fn of(text: &str) -> Option<Self> {
        let first = lines(text).next()?.text.to_ascii_lowercase();
        // These make a digit a keycap.
        let plain = || Self(text.replace(['\u{fe0f}', '\u{20e3}'], ""));
        first.starts_with(FIRST_LINE).then(plain)
    }

    pub fn board(&self) -> Result<Layout, FormatError> {
        let missing = || {
            Place::Whole.error(
                "this .board has no [real] part, so it is a position; `minesweeper solve` reads it",
            )
        };
        let (place, signs) = self.section("[real]")?.ok_or_else(missing)?;
        if let Some(pos) = signs
            .grid()
            .cells()
            .find(|&pos| signs[pos] == BoardFileCell::Other)
        {
            return Err(place.error(format!(
                "cell {pos} of this part is neither a number nor a mine"
            )));
        }
        let layout = Layout::new(signs.grid(), |pos| signs[pos] == BoardFileCell::Mine);
        if let Some((_, cause)) = wrong_number(&layout, |pos| number(signs[pos])) {
            return Err(place.error(format!("by the mines of this part, {cause}")));
        }
        self.require("mines", layout.mine_count())?;
        Ok(layout)
    }

    /// `mines` is what the player says the total is.
    pub fn position(&self, mines: Option<u32>) -> Result<Position, FormatError> {
        let (_, signs) = self
            .section("[view]")?
            .ok_or_else(super::grid_text::no_position)?;
        let total = (mines.or(self.value("mines")?.map(|(_, total)| total)))
            .or_else(|| Some(self.board().ok()?.mine_count()))
            .ok_or_else(|| {
                Place::Whole.error("this .board has no line such as `mines: 99`; add one")
            })?;
        self.require("mines", total)?;
        Ok(Position::new(signs.grid(), total, |pos| number(signs[pos])))
    }

    fn section(
        &self,
        heading: &str,
    ) -> Result<Option<(Place, PerCell<BoardFileCell>)>, FormatError> {
        let mut rest = lines(&self.0).skip_while(|line| !line.text.eq_ignore_ascii_case(heading));
        let Some(first) = rest.next() else {
            return Ok(None);
        };
        // A row may begin with the sign for a wrong flag.
        let is_row =
            |line: &Line<'_>| !line.is_comment() || line.cells().all(|cell| ALPHABET.has(cell));
        let rows = rest
            .take_while(|line| !line.text.starts_with('['))
            .filter(is_row);
        let signs = ALPHABET.read(rows, None)?;
        self.require("columns", signs.grid().width().into())?;
        self.require("rows", signs.grid().height().into())?;
        Ok(Some((first.place, signs)))
    }

    fn value(&self, key: &str) -> Result<Option<(Place, u32)>, FormatError> {
        for line in lines(&self.0).take_while(|line| !line.text.starts_with('[')) {
            if let Some((name, value)) = line.text.split_once(':')
                && name.trim().eq_ignore_ascii_case(key)
            {
                let value = value.trim().parse();
                let value = value
                    .map_err(|_| line.place.error(format!("{key} is not a number in range")))?;
                return Ok(Some((line.place, value)));
            }
        }
        Ok(None)
    }

    fn require(&self, key: &str, found: u32) -> Result<(), FormatError> {
        match self.value(key)? {
            Some((place, claimed)) if claimed != found => {
                Err(place.error(format!("this says {claimed} {key}, but there are {found}")))
            }
            _ => Ok(()),
        }
    }
}

fn number(sign: BoardFileCell) -> Option<u8> {
    match sign {
        BoardFileCell::Number(number) => Some(number),
        _ => None,
    }
}
