//! Cuts the terminal's bytes into whole keys, pastes and answers, and drops what was cut short.

use std::time::Duration;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
/// The Esc key as the kitty protocol spells it, which cannot be the start of another key.
const ESCAPE_KEY: &[u8] = b"\x1b[27u";
const PASTE_BEGINS: &[u8] = b"\x1b[200~";
const PASTE_ENDS: &[u8] = b"\x1b[201~";
/// No key or answer has more bytes.
const LONGEST: usize = 64;
/// Even on a slow link, the rest of a sequence or a paste comes sooner than this.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// Or a report of the mouse or the focus.
    Key(Vec<u8>),
    Paste(String),
    /// Without the escape that begins it, and without any that ends it.
    Answer(String),
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Keys,
    /// An escape with nothing after it was taken for the key. It may yet prove to have begun more.
    AfterEscapeKey,
    Pasting(Vec<u8>),
}

#[derive(Debug, Default)]
pub struct Framer {
    state: State,
    /// The start of a sequence whose end has not come.
    unfinished: Vec<u8>,
}

/// What some bytes begin with.
enum Start {
    Key,
    Escape,
    Paste,
    Answer,
    /// It was cut short, or crossterm would not find its end.
    Junk,
}

impl Framer {
    /// How long a silence has to be for `hear_silence`, if one would change anything.
    pub fn patience(&self) -> Option<Duration> {
        match (&self.state, &self.unfinished[..]) {
            (State::Keys, []) => None,
            (State::Keys | State::AfterEscapeKey, [ESC]) => Some(Duration::ZERO),
            (State::Pasting(text), []) if text.ends_with(&[CTRL_C]) => Some(Duration::ZERO),
            _ => Some(PATIENCE),
        }
    }

    pub fn hear_silence(&mut self) -> Vec<Piece> {
        let unfinished = std::mem::take(&mut self.unfinished);
        match std::mem::take(&mut self.state) {
            State::Pasting(text) if text.ends_with(&[CTRL_C]) => vec![Piece::Key(vec![CTRL_C])],
            State::Pasting(text) => vec![paste(&text)],
            _ if unfinished == [ESC] => {
                self.state = State::AfterEscapeKey;
                vec![Piece::Key(ESCAPE_KEY.into())]
            }
            _ => Vec::new(),
        }
    }

    pub fn hear(&mut self, new: &[u8]) -> Vec<Piece> {
        let mut bytes = std::mem::take(&mut self.unfinished);
        if matches!(self.state, State::AfterEscapeKey) {
            self.state = State::Keys;
            // No hand types this and more at once, so a slow link has split a sequence.
            if matches!(new, [b'[', _, ..] | [b']', b'0'..=b'9', ..]) {
                bytes.push(ESC);
            }
        }
        bytes.extend(new);
        let (mut rest, mut pieces) = (&bytes[..], Vec::new());
        while let Some(length) = self.take(rest, &mut pieces) {
            rest = &rest[length..];
        }
        self.unfinished = rest.to_vec();
        pieces
    }

    /// Takes what `bytes` begin with and returns its length, unless it is unfinished.
    fn take(&mut self, bytes: &[u8], pieces: &mut Vec<Piece>) -> Option<usize> {
        if let State::Pasting(text) = &mut self.state {
            if bytes.starts_with(PASTE_ENDS) {
                pieces.push(paste(text));
                self.state = State::Keys;
                return Some(PASTE_ENDS.len());
            }
            if PASTE_ENDS.starts_with(bytes) {
                return None;
            }
            text.push(bytes[0]);
            return Some(1);
        }
        let (start, length) = match start_of(&bytes[..bytes.len().min(LONGEST)]) {
            None if bytes.len() >= LONGEST => (Start::Junk, LONGEST),
            found => found?,
        };
        match start {
            Start::Key => pieces.push(Piece::Key(bytes[..length].into())),
            Start::Escape => pieces.push(Piece::Key(ESCAPE_KEY.into())),
            Start::Paste => self.state = State::Pasting(Vec::new()),
            Start::Answer => {
                let text = String::from_utf8_lossy(&bytes[1..length]);
                let text = text.trim_end_matches(['\x07', '\x1b', '\\']);
                pieces.push(Piece::Answer(text.to_owned()));
            }
            Start::Junk => {}
        }
        Some(length)
    }
}

fn paste(text: &[u8]) -> Piece {
    Piece::Paste(String::from_utf8_lossy(text).into_owned())
}

/// With its length, or `None` if more bytes are needed to tell.
fn start_of(bytes: &[u8]) -> Option<(Start, usize)> {
    match bytes {
        [] | [ESC] | [ESC, b']'] => None,
        // The oldest kind of mouse report, the function keys of the Linux console, and those of others.
        [ESC, b'[', b'M', ..] => key_of_length(bytes, 6),
        [ESC, b'[', b'[', ..] => key_of_length(bytes, 4),
        [ESC, b'O', ..] => key_of_length(bytes, 3),
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b']', b'0'..=b'9', ..] => colour_answer(bytes),
        // Alt with Enter, Tab or Backspace. Alt with a character cannot be told from Esc before it.
        [ESC, b'\r' | b'\t' | 0x7f, ..] => Some((Start::Junk, 2)),
        [ESC, ..] => Some((Start::Escape, 1)),
        _ => character(bytes),
    }
}

fn key_of_length(bytes: &[u8], length: usize) -> Option<(Start, usize)> {
    match (1..length.min(bytes.len())).find(|&at| bytes[at] < b' ') {
        Some(cut) => Some((Start::Junk, cut)),
        None => (bytes.len() >= length).then_some((Start::Key, length)),
    }
}

/// `ESC [`, then numbers and their separators, then one last character.
fn control_sequence(bytes: &[u8]) -> Option<(Start, usize)> {
    let end = (2..bytes.len()).find(|&at| !(b'0'..=b'?').contains(&bytes[at]))?;
    let start = match (&bytes[2..end], bytes[end]) {
        (_, last) if !last.is_ascii_graphic() => return Some((Start::Junk, end)),
        _ if bytes.starts_with(PASTE_BEGINS) => Start::Paste,
        ([b'2', b';', ..], b'R') => Start::Answer,
        ([] | [b'0'..=b'9', ..], b'@'..=b'~') | ([b'<', ..], b'M' | b'm') => Start::Key,
        _ => Start::Junk,
    };
    Some((start, end + 1))
}

fn colour_answer(bytes: &[u8]) -> Option<(Start, usize)> {
    let is_part = |byte: u8| byte.is_ascii_hexdigit() || b"rg;:/".contains(&byte);
    let end = (2..bytes.len()).find(|&at| !is_part(bytes[at]))?;
    match bytes[end..] {
        [BELL, ..] => Some((Start::Answer, end + 1)),
        [ESC, b'\\', ..] => Some((Start::Answer, end + 2)),
        [ESC] => None,
        _ => Some((Start::Junk, end)),
    }
}

fn character(bytes: &[u8]) -> Option<(Start, usize)> {
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((Start::Key, character.len_utf8())),
        None => Some((Start::Junk, str::from_utf8(bytes).err()?.error_len()?)),
    }
}
