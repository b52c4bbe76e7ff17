//! The line below every screen, made from the keymap.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::input::{Action, Direction, Keymap};
use crate::ui::{Canvas, Target, centred};

const GAP: u16 = 2;

#[derive(Clone, Copy, Debug)]
enum Keys {
    One(Action),
    Steps(&'static [Direction]),
    /// A key that works whatever the keymap says, as in a text field.
    Fixed(&'static str, Action),
}

#[derive(Clone, Copy, Debug)]
pub struct KeyHint {
    keys: Keys,
    label: &'static str,
}

pub const fn key(action: Action, label: &'static str) -> KeyHint {
    KeyHint {
        keys: Keys::One(action),
        label,
    }
}

impl KeyHint {
    pub const MOVE: Self = Self::steps(&Direction::ALL, "move");
    pub const SELECT: Self = Self::vertical("move");
    pub const CONFIRM: Self = key(Action::Dig, "choose");
    pub const BACK: Self = key(Action::Back, "back");
    pub const HELP: Self = key(Action::Help, "help");

    pub const fn steps(directions: &'static [Direction], label: &'static str) -> Self {
        Self {
            keys: Keys::Steps(directions),
            label,
        }
    }

    pub const fn vertical(label: &'static str) -> Self {
        Self::steps(&[Direction::Up, Direction::Down], label)
    }

    pub const fn sideways(label: &'static str) -> Self {
        Self::steps(&[Direction::Left, Direction::Right], label)
    }

    pub const fn fixed(name: &'static str, action: Action, label: &'static str) -> Self {
        Self {
            keys: Keys::Fixed(name, action),
            label,
        }
    }

    pub fn is_for(self, action: Action) -> bool {
        matches!(self.keys, Keys::One(own) if own == action)
    }

    /// `None` if the action has no key.
    fn key_names(self, keymap: &Keymap) -> Option<String> {
        match self.keys {
            Keys::One(action) => keymap.key(action).map(|key| key.to_string()),
            Keys::Fixed(name, _) => Some(name.to_owned()),
            Keys::Steps(directions) => {
                let names: Vec<String> = directions
                    .iter()
                    .filter_map(|&direction| keymap.key(Action::Step(direction)))
                    .map(|key| key.to_string())
                    .collect();
                let reads_as_word =
                    names.len() == 4 && names.iter().all(|name| name.chars().count() == 1);
                Some(names.join(if reads_as_word { "" } else { "/" }))
            }
        }
    }
}

impl Canvas<'_> {
    /// Draws the hints that fit in `row`. The last hint always stays;
    /// of the others, earlier ones are kept first.
    pub fn key_line(&mut self, hints: &[KeyHint], row: u16) {
        let area = self.area();
        let named = |hint: &KeyHint| {
            let names = hint.key_names(self.keymap)?;
            Some(((names.width() + 1 + hint.label.len()) as u16, names, *hint))
        };
        let mut shown: Vec<_> = hints.iter().filter_map(named).collect();
        let mut width = shown
            .iter()
            .map(|(width, ..)| width + GAP)
            .sum::<u16>()
            .saturating_sub(GAP);
        while shown.len() > 1 && width + 2 > area.width {
            width -= shown.remove(shown.len() - 2).0 + GAP;
        }
        let mut place = centred(
            Rect {
                y: row,
                height: 1,
                ..area
            },
            width,
            1,
        );
        for (width, names, KeyHint { keys, label }) in shown {
            place.width = width;
            let spans = vec![
                Span::styled(names, self.theme.strong),
                Span::styled(" ", self.theme.dim),
                Span::styled(label, self.theme.dim),
            ];
            self.render(spans, place);
            if let Keys::One(action) | Keys::Fixed(_, action) = keys {
                self.target(place, Target::Key(action));
            }
            place.x += place.width + GAP;
        }
    }
}
