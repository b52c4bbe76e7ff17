//! Tells a format by its content. Few of them have a magic number, so the order matters.

use super::board_file::BoardFile;
use super::text::{self, TITLE_LINES, uncommented_lines};
use super::{
    Content, FormatError, Place, Replay, avf, board_text, evf, evfs, fence, grid_text, json, mbf,
    one_liner, position_text, rawvf, rmv, tatham_save, unread,
};
use crate::board::{Layout, Position};

pub fn read(bytes: &[u8]) -> Result<Content, FormatError> {
    // Nothing else has just the length that its first bytes call for, with every mine in place.
    let as_mbf = match mbf::read(bytes) {
        Ok(layout) => return Ok(Content::Board(layout)),
        Err(error) => error,
    };
    if bytes.starts_with(rmv::MAGIC) {
        return rmv::read(bytes).map(Content::Replay);
    }
    let text = text::of_file(bytes);
    if let Some(text) = text.as_ref().filter(|text| rawvf::is_rawvf(text)) {
        rawvf::read(text, bytes).map(Content::Replay)
    } else if let Some(text) = text.as_ref().filter(|text| is_text(text)) {
        fence::read_inside(text, read_text)
    } else if let Some(mut games) = evfs::read(bytes) {
        match games.len() {
            1 => games.remove(0).map(Content::Replay),
            several => Err(Place::Whole.error(format!(
                "this file holds {several} games; `minesweeper import` reads them all"
            ))),
        }
    } else if let Some(read) = evf::read(bytes) {
        read.map(Content::Replay)
    } else if let Some(error) = unread::by_magic_number(bytes) {
        Err(error)
    } else if avf::is_avf(bytes) {
        avf::read(bytes).map(Content::Replay)
    } else if mbf::is_damaged_mbf(bytes) {
        Err(as_mbf)
    } else {
        Err(unread::unknown())
    }
}

/// Every game of a file, of which only an EVFS has several.
pub fn read_games(bytes: &[u8]) -> Vec<Result<Replay, FormatError>> {
    evfs::read(bytes).unwrap_or_else(|| {
        vec![read(bytes).and_then(|content| match content {
            Content::Replay(replay) => Ok(replay),
            Content::Board(_) | Content::Race(_) => {
                Err(Place::Whole.error("this is a board with no moves"))
            }
        })]
    })
}

/// A `.mine` position or a plain grid. `mines` is the board's total, which a plain grid lacks.
pub fn read_position(bytes: &[u8], mines: Option<u32>) -> Result<Position, FormatError> {
    let text = text::decode(bytes);
    text::refuse_too_long(&text)?;
    match fence::read_inside(&text, |text| read_position_text(text, mines)) {
        Err(error) if error.place == Place::Whole && read(bytes).is_ok() => {
            Err(grid_text::no_position())
        }
        reading => reading,
    }
}

fn read_position_text(text: &str, mines: Option<u32>) -> Result<Position, FormatError> {
    if let Some(file) = BoardFile::of(text) {
        file.position(mines)
    } else if let Some(file) = position_text::read(text) {
        file?.position(mines)
    } else if is_text(text) && uncommented_lines(text).any(grid_text::is_row) {
        grid_text::read(text)?.position(mines)
    } else {
        Err(Place::Whole.error(
            "this is no position; give rows of 0-8 for open cells and ? for hidden ones, \
             under a line such as 30x16x99 or with --mines",
        ))
    }
}

/// A share code or a race code, a link, a game ID or MBF as hex, on one line that could also be a file's name.
/// `None` if it is none of these.
pub fn read_argument(text: &str) -> Option<Result<Content, FormatError>> {
    let read = match one_liner::read(text) {
        Some(Err(_)) if is_like_a_path(text) && !one_liner::is_clearly_meant(text) => None,
        found => found,
    };
    let read = read
        .or_else(|| unread::by_link(text).map(Err))
        .or_else(|| Some(read_hex_argument(text)?.map(Content::Board)))?;
    Some(read.map_err(|error| match error.place {
        Place::Line(_) => Place::Whole.error(error.problem),
        _ => error,
    }))
}

fn is_like_a_path(text: &str) -> bool {
    text.trim_end_matches('.').contains(['.', '/', '\\'])
}

/// One word of hex that is no board is more likely a name or a number.
fn read_hex_argument(text: &str) -> Option<Result<Layout, FormatError>> {
    const HEADER_BYTES: usize = 4;
    let read = mbf::read_hex(uncommented_lines(text));
    let is_spaced_hex = uncommented_lines(text)
        .all(|line| mbf::is_hex(line) && mbf::is_in_pairs(line))
        && text.split_whitespace().count() >= HEADER_BYTES;
    (read.is_ok() || is_spaced_hex).then_some(read)
}

fn is_text(text: &str) -> bool {
    // An escape is let through, to be refused as an unknown character on its line.
    !text.contains(|character: char| {
        character.is_ascii_control() && !character.is_whitespace() && character != '\u{1b}'
    })
}

fn read_text(text: &str) -> Result<Content, FormatError> {
    if let Some(file) = BoardFile::of(text) {
        return file.board().map(Content::Board);
    }
    let mut top = uncommented_lines(text).take(TITLE_LINES);
    match top.find(|line| line.text.starts_with('{')) {
        Some(first) => json::read(text, first.place),
        None if tatham_save::is_save(text) => tatham_save::read(text).map(Content::Board),
        None => board_text::read(text),
    }
}
