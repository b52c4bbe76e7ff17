//! The line below every screen, made from the keymap.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::input::{Action, Direction, Key, Keymap};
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

    /// `hints`, and the one for the help as the first to go where there is no room. A line of
    /// fixed keys belongs to a text field, in which the help's key types.
    pub fn with_help(hints: &[Self]) -> Vec<Self> {
        let mut hints = hints.to_vec();
        if !hints
            .iter()
            .any(|hint| hint.is_for(Action::Help) || matches!(hint.keys, Keys::Fixed(..)))
        {
            hints.insert(hints.len().saturating_sub(1), Self::HELP);
        }
        hints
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
                let steps = directions.iter().map(|&direction| Action::Step(direction));
                Some(Key::name_together(&Vec::from_iter(
                    steps.filter_map(|step| keymap.key(step)),
                )))
            }
        }
    }
}

impl Canvas<'_> {
    /// Draws `hint` into the right-hand end of a frame's `wall`.
    pub(super) fn key_in_corner(&mut self, hint: KeyHint, wall: Rect) {
        let Some(names) = hint.key_names(self.keymap) else {
            return;
        };
        let width = (names.width() + hint.label.len() + 3) as u16;
        let place = Rect {
            x: wall.right().saturating_sub(width + 2),
            width,
            ..wall
        };
        self.render(" ".repeat(width.into()), place);
        self.key_hint(
            hint,
            names,
            Rect {
                x: place.x + 1,
                width: width - 2,
                ..place
            },
        );
    }

    fn key_hint(&mut self, KeyHint { keys, label }: KeyHint, names: String, place: Rect) {
        let spans = vec![
            Span::styled(names, self.theme.strong),
            Span::styled(format!(" {label}"), self.theme.dim),
        ];
        self.render(spans, place);
        if let Keys::One(action) | Keys::Fixed(_, action) = keys {
            self.target(place, Target::Key(action));
        }
    }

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
        for (width, names, hint) in shown {
            place.width = width;
            self.key_hint(hint, names, place);
            place.x += place.width + GAP;
        }
    }
}
