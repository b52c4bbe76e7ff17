//! A key that can be bound, and its name.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key, with letter case folded away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    /// Shift is set only for keys that are no character, since a character has it built in.
    shift: bool,
}

/// The first name of a key is the one shown.
const NAMES: [(&str, KeyCode); 25] = [
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Return", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Escape", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Del", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("ArrowUp", KeyCode::Up),
    ("ArrowDown", KeyCode::Down),
    ("ArrowLeft", KeyCode::Left),
    ("ArrowRight", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PgUp", KeyCode::PageUp),
    ("PageUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("PgDown", KeyCode::PageDown),
    ("PageDown", KeyCode::PageDown),
];

impl Key {
    /// `WASD`, `Shift-arrows` or `A/D`, for keys that do the same in different directions.
    pub fn name_together(keys: &[Self]) -> String {
        let names = Vec::from_iter(keys.iter().map(Self::to_string));
        let all = names.join("/");
        match all.as_str() {
            "Up/Left/Down/Right" => "arrows".to_owned(),
            "Shift-Up/Shift-Left/Shift-Down/Shift-Right" => "Shift-arrows".to_owned(),
            _ if names.len() == 4 && names.iter().all(|name| name.chars().count() == 1) => {
                names.concat()
            }
            _ => all,
        }
    }

    /// The key that `name` stands for, in any letter case: `z`, `Space`, `shift-left`, `F5`.
    pub fn named(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        if let (Some(character), None) = (characters.next(), characters.next()) {
            return Self::new(KeyCode::Char(character), false);
        }
        let name = name.to_ascii_lowercase().replace([' ', '-', '+', '_'], "");
        let (name, shift) = name
            .strip_prefix("shift")
            .map_or((&name[..], false), |rest| (rest, true));
        let code = match NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            Some(&(_, code)) => code,
            None => KeyCode::F(name.strip_prefix('f')?.parse().ok()?),
        };
        Self::new(code, shift)
    }

    pub(super) fn pressed(event: KeyEvent) -> Option<Self> {
        Self::new(event.code, event.modifiers.contains(KeyModifiers::SHIFT))
    }

    pub(super) fn without_shift(self) -> Self {
        Self {
            shift: false,
            ..self
        }
    }

    #[cfg(test)]
    pub fn event(self) -> crossterm::event::Event {
        let modifiers = if self.shift {
            KeyModifiers::SHIFT
        } else {
            KeyModifiers::NONE
        };
        crossterm::event::Event::Key(KeyEvent::new(self.code, modifiers))
    }

    /// `None` for a key that has no name, and so could not be stored.
    fn new(code: KeyCode, shift: bool) -> Option<Self> {
        match code {
            KeyCode::Char(character) if character.is_control() => None,
            KeyCode::Char(character) => Some(Self {
                code: KeyCode::Char(character.to_lowercase().next()?),
                shift: false,
            }),
            KeyCode::BackTab => Some(Self {
                code: KeyCode::Tab,
                shift: true,
            }),
            KeyCode::F(1..=24) => Some(Self { code, shift }),
            _ => NAMES
                .iter()
                .any(|&(_, named)| named == code)
                .then_some(Self { code, shift }),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shift {
            f.write_str("Shift-")?;
        }
        match (
            NAMES.iter().find(|&&(_, code)| code == self.code),
            self.code,
        ) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::Char(character)) => write!(f, "{}", character.to_ascii_uppercase()),
            (None, code) => write!(f, "{code}"),
        }
    }
}
