//! What players bring that is not read: each is named, with what to do.

use std::path::Path;

use super::text::{SEARCHED_WORDS, lines};
use super::{FormatError, Place, url};

const MVF: &str = "an MVF replay of Minesweeper Clone";
const MVR: &str = "an MVR replay of Minesweeper X";

fn needs_converting(replay: &str) -> FormatError {
    Place::Whole.error(format!(
        "this is {replay}, which is not read; convert it to RAWVF with minesweeper-rawvf"
    ))
}

pub(super) fn by_magic_number(bytes: &[u8]) -> Option<FormatError> {
    bytes
        .starts_with(&[0x11, 0x4d])
        .then(|| needs_converting(MVF))
}

/// Names the format of a file that could not be read. MVR and early MVF have no magic number.
pub fn by_extension(path: &Path) -> Option<FormatError> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "mvf" => Some(needs_converting(MVF)),
        "mvr" => Some(needs_converting(MVR)),
        _ => None,
    }
}

/// Explains a link in a text in which no board was found.
pub(super) fn by_link(text: &str) -> Option<FormatError> {
    lines(text).flat_map(|line| line.words()).take(SEARCHED_WORDS).find_map(|word| {
        let link = word.text.trim_start_matches(|first: char| !first.is_alphanumeric());
        let address = link.split_once("://").map_or(link, |(_, address)| address);
        let host = address.split('/').next().unwrap_or_default();
        if host.to_ascii_lowercase().trim_start_matches("www.") == "minesweeper.online" {
            Some(word.place.error(
                "a minesweeper.online link holds only a game's number, and nothing is ever downloaded; copy the board itself, as a grid or a b=…&m=… link",
            ))
        } else {
            url::is_web_address(link).then(|| word.place.error(
                "this link holds no board, and nothing is ever downloaded; save the file and open that, or give a b=…&m=… link",
            ))
        }
    })
}

pub fn unknown() -> FormatError {
    Place::Whole.error(
        "the format is unknown; give a grid, a code, a link, a game ID, or a JSON, MBF, AVF, EVF, RMV or RAWVF file",
    )
}
