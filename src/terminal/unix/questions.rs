//! What the game asks its terminal: everything once at the start, and one last thing at the end.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::keyboard::{converse, is_in_foreground};
use crate::terminal::output::Output;
use crate::terminal::{Answers, PixelSize, WIDTH_SAMPLE, is_sample_wide};
use crate::ui::Background;

const BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// Its name, the size of a character, and whether it shows images. That answer comes last, so a late one can be judged.
const GRAPHICS: &str = "\x1b[>q\x1b[16t\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// Every real terminal answers this, and only after the questions before it.
const ATTRIBUTES: &str = "\x1b[c";

/// How long a silent terminal is waited for, and one that is in the middle of its answers.
const FIRST_WAIT: Duration = Duration::from_millis(300);
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const LAST_WAIT: Duration = Duration::from_millis(600);

/// The screen has to be cleared afterwards, since some terminals print what they do not know.
pub fn ask(output: &mut Output, shows_unicode: bool) -> io::Result<Answers> {
    write!(output, "{BACKGROUND}")?;
    if shows_unicode {
        // In the first row, the answer would be the same as F3.
        write!(output, "\x1b[2;1H{WIDTH_SAMPLE}\x1b[6n\x1b[2K")?;
    }
    if !is_in_multiplexer() {
        write!(output, "{GRAPHICS}")?;
    }
    write!(output, "{ATTRIBUTES}")?;
    let patience = |bytes: &[u8]| match bytes {
        _ if ends_with_attributes(bytes) => Duration::ZERO,
        _ if bytes
            .windows(2)
            .any(|two| two == b"\x1b]" || two == b"\x1b_") =>
        {
            LONGEST_WAIT
        }
        _ => FIRST_WAIT,
    };
    let bytes = converse(|| output.drain(FIRST_WAIT), patience)?;
    Ok(answers(&String::from_utf8_lossy(&bytes), is_in_wezterm()))
}

/// Drops the reports of the mouse that were on their way when it was turned off.
pub fn discard_input(output: &mut Output) {
    if is_in_foreground() {
        let ask = || {
            let _ = write!(output, "{ATTRIBUTES}");
            output.drain(LAST_WAIT);
        };
        let _ = converse(ask, |bytes| match ends_with_attributes(bytes) {
            true => Duration::ZERO,
            false => LAST_WAIT,
        });
    }
}

/// tmux and screen pass no images on, and take the question for a title.
fn is_in_multiplexer() -> bool {
    let name = std::env::var("TERM").unwrap_or_default();
    name.starts_with("tmux")
        || name.starts_with("screen")
        || ["TMUX", "STY"]
            .iter()
            .any(|name| std::env::var_os(name).is_some())
}

fn ends_with_attributes(bytes: &[u8]) -> bool {
    let last = bytes.rsplit(|&byte| byte == 0x1b).next();
    matches!(last, Some([b'[', b'?', .., b'c']))
}

pub(super) fn is_in_wezterm() -> bool {
    std::env::var_os("WEZTERM_PANE").is_some()
}

pub(super) fn answers(text: &str, is_in_wezterm: bool) -> Answers {
    let mut answers = Answers {
        unfinished: (!ends_with_attributes(text.as_bytes())).then(|| text.to_owned()),
        ..Answers::default()
    };
    let mut pieces = text.split('\x1b');
    let typed_ahead = pieces.next().unwrap_or_default();
    let mut has_other_keys = false;
    for piece in pieces {
        if let Some(colour) = piece.strip_prefix("]11;") {
            answers.capabilities.background = background(colour);
        } else if let Some([column]) = numbers(piece, "[2;", 'R') {
            answers.capabilities.has_wide_symbols = is_sample_wide(column.saturating_sub(1).into());
        } else if let Some([height, width]) = numbers(piece, "[6;", 't') {
            answers.character = PixelSize::new(width, height);
        } else if piece.starts_with("_G") {
            answers.capabilities.has_graphics = piece.ends_with(";OK");
        } else {
            has_other_keys |=
                !(piece == "\\" || piece.starts_with("P>|") || piece.starts_with("[?"));
        }
    }
    // WezTerm can fail to take a tile away, and xterm.js takes too many. A wrong tile loses a game.
    // zellij answers for the terminal around it, under its own name.
    let is_named = |name: &str| text.to_lowercase().contains(&format!(">|{name}"));
    answers.capabilities.has_graphics &=
        !(is_named("wezterm") || is_named("xterm.js") || (is_named("zellij") && is_in_wezterm));
    // Without the arrows between them, digs would land on other cells.
    if !has_other_keys {
        let key = |typed| match typed {
            '\r' | '\n' => KeyCode::Enter,
            typed => KeyCode::Char(typed),
        };
        answers.typed_ahead = (typed_ahead.chars())
            .map(|typed| Event::Key(key(typed).into()))
            .collect();
    }
    answers
}

fn numbers<const N: usize>(piece: &str, before: &str, after: char) -> Option<[u16; N]> {
    let numbers = piece.strip_prefix(before)?.strip_suffix(after)?.split(';');
    let numbers: Option<Vec<u16>> = numbers.map(|number| number.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// `colour` is as in `rgb:ffff/ffff/dddd`.
fn background(colour: &str) -> Option<Background> {
    // A channel has one to four digits, of which the first says enough.
    let mut channels = colour
        .split_once(':')?
        .1
        .split('/')
        .map(|digits| digits.chars().next()?.to_digit(16));
    let (red, green, blue) = (channels.next()??, channels.next()??, channels.next()??);
    Some(match 3 * red + 6 * green + blue {
        80.. => Background::Light,
        _ => Background::Dark,
    })
}
