//! Saved games of Simon Tatham's Mines: `KEY:LENGTH:VALUE` lines. Only the board is read.

use super::text::{Line, lines};
use super::{FormatError, Place, tatham};
use crate::board::Layout;

/// What follows the key of the first line that has it.
fn field<'a>(text: &'a str, key: &str) -> Option<Line<'a>> {
    lines(text).find_map(|line| {
        let (name, text) = line.text.split_once(':')?;
        name.trim_end()
            .eq_ignore_ascii_case(key)
            .then_some(Line { text, ..line })
    })
}

fn value(field: Line<'_>) -> Result<&str, FormatError> {
    match field.text.split_once(':') {
        Some((length, value)) if length.parse() == Ok(value.len()) => Ok(value),
        _ => Err(field
            .place
            .error("this line is not as long as it says; the save is cut short or damaged")),
    }
}

pub(super) fn is_save(text: &str) -> bool {
    field(text, "SAVEFILE").is_some()
}

pub(super) fn read(text: &str) -> Result<Layout, FormatError> {
    if let Some(game) = field(text, "GAME")
        && !value(game)?.eq_ignore_ascii_case("Mines")
    {
        return Err(game
            .place
            .error("this save is of another of Simon Tatham's puzzles; only Mines is read"));
    }
    let missing = |key| {
        Place::Whole.error(format!(
            "the save has no {key} line; it is cut short or damaged"
        ))
    };
    // Where the two differ, PARAMS is the size of the next game.
    let parameters = field(text, "CPARAMS")
        .or_else(|| field(text, "PARAMS"))
        .ok_or_else(|| missing("PARAMS"))?;
    let description = field(text, "DESC").ok_or_else(|| missing("DESC"))?;
    if value(description)?.starts_with(['r', 'R']) {
        return Err(description.place.error(
            "this game was saved before its mines were laid; in Mines, click once and save again",
        ));
    }
    let id = format!("{}:{}", value(parameters)?, value(description)?);
    tatham::read(&id, description.place)
}
