//! What the game asks its terminal.
//!
//! The answers come in among the keys. Picking them out there, and not before the game starts,
//! costs no wait and no key, and an answer that is late plays no moves.

use std::io::{self, Write};

use crate::input::Action;
use crate::terminal::{WIDTH_SAMPLE, is_sample_wide};

pub fn ask_for_background(terminal: &mut impl Write) -> io::Result<()> {
    write!(terminal, "\x1b]11;?\x1b\\")
}

/// Asks where the cursor is after the sample, and wipes that. In the first row, the answer would be
/// the same as F3. It comes later, so none is returned.
pub fn ask_for_symbol_width(terminal: &mut impl Write) -> io::Result<Option<Action>> {
    write!(terminal, "\x1b[2;1H{WIDTH_SAMPLE}\x1b[6n\x1b[2K")?;
    Ok(None)
}

/// `text` is as in `]11;rgb:ffff/ffff/dddd` or `[2;4R`.
pub fn answer(text: &str) -> Option<Action> {
    if let Some(colour) = text.strip_prefix("]11;") {
        return is_light(colour).map(|is_light| Action::Background { is_light });
    }
    let column: usize = text.strip_prefix("[2;")?.strip_suffix('R')?.parse().ok()?;
    is_sample_wide(column.checked_sub(1)?).then_some(Action::WideSymbols)
}

fn is_light(colour: &str) -> Option<bool> {
    // A channel has one to four digits, of which the first says enough.
    let mut channels = colour
        .split_once(':')?
        .1
        .split('/')
        .map(|digits| digits.chars().next()?.to_digit(16));
    let (red, green, blue) = (channels.next()??, channels.next()??, channels.next()??);
    Some(3 * red + 6 * green + blue >= 80)
}
