//! crossterm's parser, given one whole key at a time.
//!
//! Left to read the terminal, crossterm waits for ever for the rest of a sequence that was cut
//! short, and takes every later key as part of it. Its parser is private and reads only standard
//! input, so that becomes a pipe.

use std::fs::File;
use std::io::{self, PipeWriter, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};
use rustix::stdio::dup2_stdin;

/// Follows each key through the pipe, since a key that crossterm does not know gives no event.
/// It reports the focus gained, which the game has no use for.
const END_MARK: &[u8] = b"\x1b[I";

pub struct Parser {
    pipe: PipeWriter,
}

impl Parser {
    pub fn in_place_of_stdin(keyboard: &File) -> io::Result<Self> {
        // At its first call crossterm settles on standard input, if that is a terminal then.
        // It goes on reading the same descriptor only with its `use-dev-tty` feature.
        dup2_stdin(keyboard)?;
        event::poll(Duration::ZERO)?;
        let (reader, pipe) = io::pipe()?;
        dup2_stdin(reader)?;
        Ok(Self { pipe })
    }

    pub fn event(&mut self, key: &[u8]) -> io::Result<Option<Event>> {
        match key {
            END_MARK => return Ok(None),
            // Most keys in a game are these, and need no trip through the pipe.
            &[letter @ b'a'..=b'z'] => {
                return Ok(Some(Event::Key(KeyCode::Char(letter.into()).into())));
            }
            _ => {}
        }
        let in_latin = control_key_in_latin(key);
        let key = in_latin.as_ref().map_or(key, String::as_bytes);
        self.pipe.write_all(&[key, END_MARK].concat())?;
        let mut parsed = None;
        loop {
            match event::read()? {
                Event::FocusGained => return Ok(parsed),
                event => parsed = Some(event),
            }
        }
    }
}

/// The kitty protocol tells which Latin key is in the place of a letter of another alphabet, as the
/// 99 in `ESC [ 1489::99;5u`. crossterm passes over that, and Ctrl-C needs it.
fn control_key_in_latin(key: &[u8]) -> Option<String> {
    const CONTROL: u8 = 4;
    let (codes, rest) = str::from_utf8(key)
        .ok()?
        .strip_prefix("\x1b[")?
        .strip_suffix('u')?
        .split_once(';')?;
    let mut codes = codes.split(':');
    let (typed, latin) = (codes.next()?.parse().ok()?, codes.nth(1)?);
    let modifiers: u8 = rest.split([':', ';']).next()?.parse().ok()?;
    let is_control = modifiers.checked_sub(1)? & CONTROL != 0;
    (is_control && !char::from_u32(typed)?.is_ascii()).then(|| format!("\x1b[{latin};{rest}u"))
}
