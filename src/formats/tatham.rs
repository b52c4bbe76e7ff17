//! Game IDs of Simon Tatham's Mines: `WxH:x,y,` and then a bitmap in hex, plain or masked.

use super::bytes::{from_bitmap, to_bitmap};
use super::{FormatError, Place, url};
use crate::board::{Grid, Layout, Pos};

/// Whether `text`, which has no spaces, starts with parameters such as `30x16n99` and a `:` or `#`.
pub(super) fn is_id(text: &str) -> bool {
    let parameters = text
        .split_once([':', '#'])
        .filter(|(_, rest)| !rest.is_empty())
        .map_or("", |(parameters, _)| parameters);
    parameters.starts_with(|first: char| first.is_ascii_digit())
        && parameters
            .chars()
            .all(|character| character.is_ascii_digit() || "xnaXNA".contains(character))
}

/// The page of the web version, whose links carry an ID after a `#`.
const PAGE: &str = "mines.html";

pub(super) fn is_link(word: &str) -> bool {
    let link = url::plain(word);
    link.contains(&format!("{PAGE}#")) || url::is_web_address(word) && link.ends_with(PAGE)
}

pub(super) fn read_link(link: &str, place: Place) -> Result<Layout, FormatError> {
    match url::plain(link).split_once(&format!("{PAGE}#")) {
        Some((_, id)) if is_id(id) => read(id, place),
        _ => Err(place
            .error("this link holds no board; in Mines, click once and copy the link by game ID")),
    }
}

/// The number at the start of `text`, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(
        text.find(|character: char| !character.is_ascii_digit())
            .unwrap_or(text.len()),
    );
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}

pub(super) fn read(id: &str, place: Place) -> Result<Layout, FormatError> {
    let id = id.to_ascii_lowercase();
    let (parameters, description) = id
        .split_once(':')
        .filter(|(_, description)| !description.starts_with('r'))
        .ok_or_else(|| place.error("this ID holds a random seed, not a board; in Mines, click once and copy the ID from Game > Specific"))?;
    let (width, rest) = number(parameters)
        .ok_or_else(|| place.error("a game ID starts with its size, such as 9x9"))?;
    let height = rest
        .strip_prefix('x')
        .and_then(number)
        .map_or(width, |(height, _)| height);
    let grid = Grid::new(width, height).map_err(|error| place.error(error))?;

    let (start, bitmap) = match description.rsplit_once(',') {
        Some((start, bitmap)) => (
            Some(start.parse::<Pos>().map_err(|error| place.error(error))?),
            bitmap,
        ),
        None => (None, description),
    };
    let digits = bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap);
    if let Some(foreign) = digits
        .chars()
        .find(|character| !character.is_ascii_hexdigit())
    {
        return Err(place.error(format!(
            "unknown character {foreign:?}; a game ID ends in hex digits"
        )));
    }
    let wanted = grid.area().div_ceil(4);
    let bytes = hex::decode(format!("{digits}{}", "0".repeat(wanted % 2)))
        .ok()
        .filter(|_| digits.len() == wanted);
    let mut bytes = bytes.ok_or_else(|| {
        place.error(format!(
            "a {width}x{height} game ID has {wanted} hex digits, not {}",
            digits.len()
        ))
    })?;
    if bitmap.starts_with('m') {
        mask_second_half(&mut bytes, grid);
        mask_first_half(&mut bytes);
    }
    from_bitmap(grid, &bytes)
        .with_starts(start)
        .map_err(|error| place.error(error))
}

/// Masked, as Mines writes them, so that a glance gives nothing away. An ID holds one start.
pub fn write(layout: &Layout) -> String {
    let (grid, mut bytes) = (layout.grid(), to_bitmap(layout));
    mask_first_half(&mut bytes);
    mask_second_half(&mut bytes, grid);
    let start = layout
        .starts()
        .first()
        .map_or_else(String::new, |start| format!("{start},"));
    format!(
        "{}x{}:{start}m{}",
        grid.width(),
        grid.height(),
        &hex::encode(bytes)[..grid.area().div_ceil(4)]
    )
}

fn mask_first_half(bytes: &mut [u8]) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mask(first, second);
}

fn mask_second_half(bytes: &mut [u8], grid: Grid) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << (grid.area().next_multiple_of(8) - grid.area());
    }
}

/// XORs `target` with the SHA-1 digests of `key` and 0, of `key` and 1, and so on.
fn mask(target: &mut [u8], key: &[u8]) {
    let keyed = sha1_smol::Sha1::from(key);
    for (counter, chunk) in target.chunks_mut(20).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
