//! Tells a format by its content. Few of them have a magic number, so the order matters.

use super::text::{self, Line, lines};
use super::{
    Content, FormatError, Place, avf, code, evf, json, layout_text, mbf, position_text, rawvf,
    tatham,
};
use crate::board::Layout;

/// How many lines of title may stand above a code, an ID or hex.
const TITLE_LINES: usize = 10;

pub fn read(bytes: &[u8]) -> Result<Content, FormatError> {
    // Nothing else has just the length that its first bytes call for, with every mine in place.
    let as_mbf = match mbf::read(bytes) {
        Ok(layout) => return Ok(Content::Board(layout)),
        Err(error) => error,
    };
    let text = text::decode(bytes);
    if rawvf::is_rawvf(&text) && !text.contains('\0') {
        rawvf::read(&text).map(Content::Replay)
    } else if is_text(&text) {
        read_text(&text)
    } else if bytes
        .first()
        .is_some_and(|&version| version <= evf::NEWEST_VERSION)
    {
        evf::read(bytes).map(Content::Replay)
    } else if avf::is_avf(bytes) {
        avf::read(bytes).map(Content::Replay)
    } else {
        Err(as_mbf.place.error(format!(
            "this is no AVF, no EVF of version 0 to {}, and no whole MBF: {}",
            evf::NEWEST_VERSION,
            as_mbf.problem
        )))
    }
}

/// A share code or a Tatham game ID, as given on the command line. `None` if it is neither.
pub fn read_argument(text: &str) -> Option<Result<Layout, FormatError>> {
    let read = read_one_liner(text)?;
    Some(read.map_err(|error| Place::Whole.error(error.problem)))
}

fn is_text(text: &str) -> bool {
    // An escape is let through, to be refused as an unknown character on its line.
    !text.contains(|character: char| {
        character.is_ascii_control() && !character.is_whitespace() && character != '\u{1b}'
    })
}

fn read_text(text: &str) -> Result<Content, FormatError> {
    let uncommented = lines(text).filter(|line| !line.text.starts_with('#'));
    let first_of =
        |is_it: fn(Line<'_>) -> bool| uncommented.clone().take(TITLE_LINES).position(is_it);
    if let Some(index) = first_of(|line| line.text.starts_with('{')) {
        return json::read(
            text,
            uncommented
                .clone()
                .nth(index)
                .map_or(Place::Whole, |line| line.place),
        );
    }
    let as_layout = match layout_text::read(text) {
        Ok(layout) => return Ok(Content::Board(layout)),
        Err(error) => error,
    };
    let layout = if let Some(read) = read_one_liner(text) {
        read
    } else if position_text::read(text).is_ok() {
        Err(Place::Whole.error("this is a .mine position, which does not say where the mines are; `minesweeper solve` reads it"))
    } else if let Some(index) =
        first_of(mbf::is_hex).filter(|_| first_of(layout_text::is_row).is_none())
    {
        mbf::read_hex(uncommented.skip(index))
    } else {
        Err(as_layout)
    };
    layout.map(Content::Board)
}

/// Finds a code or an ID after any words before it, and joins what pasting has broken up.
fn read_one_liner(text: &str) -> Option<Result<Layout, FormatError>> {
    const MOST_WORDS_BEFORE: usize = 60;
    let words: Vec<Line<'_>> = lines(text)
        .flat_map(|line| {
            line.text
                .split_whitespace()
                .map(move |text| Line { text, ..line })
        })
        .collect();
    let joined = |words: &[Line<'_>]| {
        words
            .iter()
            .flat_map(|word| word.cells())
            .collect::<String>()
    };
    let mut first_error = None;
    for (index, word) in words.iter().enumerate().take(MOST_WORDS_BEFORE) {
        let opening: String = words[index..]
            .iter()
            .flat_map(|word| word.cells())
            .take(24)
            .collect();
        let read = match (code::is_code(&opening), tatham::is_id(&opening)) {
            (true, _) => code::read,
            (_, true) => tatham::read,
            _ => continue,
        };
        if words[index + 1..].first().is_some_and(|next| {
            read(word.text, word.place).is_ok() && read(next.text, next.place).is_ok()
        }) {
            return Some(Err(words[index + 1]
                .place
                .error("a second board starts here; give one board at a time")));
        }
        // Words may follow it too.
        match read(&joined(&words[index..]), word.place)
            .or_else(|error| read(word.text, word.place).map_err(|_| error))
        {
            Ok(layout) => return Some(Ok(layout)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    first_error.map(Err)
}
