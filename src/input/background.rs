//! Asks the terminal for its background colour.
//!
//! The answer comes in among the keys, and crossterm takes it for typing. Picking it out here, and
//! not before the game starts, costs no wait and no key, and an answer that is late plays no moves.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

pub const BACKGROUND_QUERY: &str = "\x1b]11;?\x1b\\";
/// What follows the escape. The rest is as in `rgb:ffff/ffff/dddd`.
const OPENING: &str = "]11;rgb";
const LONGEST: usize = 40;

/// What became of an event.
pub(super) enum Sifted {
    /// It is no part of an answer, nor were the events held back before it.
    Typed(Vec<Event>),
    Held,
    Answered {
        is_light: bool,
    },
}

#[derive(Debug, Default)]
pub(super) struct BackgroundAnswer {
    held: Vec<Event>,
    text: String,
    /// A read that ends after the escape makes it a key of its own.
    follows_escape: bool,
}

impl BackgroundAnswer {
    pub fn sift(&mut self, event: Event) -> Sifted {
        let key = event.as_key_press_event();
        let follows_escape =
            std::mem::replace(&mut self.follows_escape, key == Some(KeyCode::Esc.into()));
        if let Some(KeyEvent {
            code: KeyCode::Char(character),
            modifiers,
            ..
        }) = key
        {
            let is_escaped = follows_escape || modifiers.contains(KeyModifiers::ALT);
            let is_bell = character == 'g' && modifiers == KeyModifiers::CONTROL;
            if self.text.starts_with(OPENING) && (is_bell || character == '\\') {
                let is_light = is_light(&self.text);
                *self = Self::default();
                return is_light.map_or(Sifted::Held, |is_light| Sifted::Answered { is_light });
            }
            let continues = match OPENING.chars().nth(self.text.len()) {
                Some(expected) => character == expected && (is_escaped || !self.text.is_empty()),
                None => {
                    (character.is_ascii_hexdigit() || ":/".contains(character))
                        && self.text.len() < LONGEST
                }
            };
            if continues && !modifiers.contains(KeyModifiers::CONTROL) {
                self.text.push(character);
                self.held.push(event);
                return Sifted::Held;
            }
        }
        if self.text.starts_with(OPENING) {
            // Only a terminal sends this much, so none of it is typing, even if it was cut short.
            self.held.clear();
            if self.follows_escape && !follows_escape {
                return Sifted::Held;
            }
        }
        self.text.clear();
        self.held.push(event);
        Sifted::Typed(std::mem::take(&mut self.held))
    }
}

fn is_light(answer: &str) -> Option<bool> {
    // A channel has one to four digits, of which the first says enough.
    let mut channels = answer
        .split_once(':')?
        .1
        .split('/')
        .map(|digits| digits.chars().next()?.to_digit(16));
    let (red, green, blue) = (channels.next()??, channels.next()??, channels.next()??);
    Some(3 * red + 6 * green + blue >= 80)
}
