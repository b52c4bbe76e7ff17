//! One row of a screen's table of commands. The keys that work, the footer and the help all come
//! from that table.

use super::Action::{self, Edge, Jump, Step};
use super::Direction::{Down, Left, Right, Up};
use super::{Key, Keymap};

#[derive(Clone, Copy, Debug)]
enum Keys {
    One(Action),
    Several(&'static [Action]),
    /// This key works whatever the keymap says, as in a text field.
    Fixed(&'static str, Action),
}

#[derive(Clone, Copy, Debug)]
pub struct Command {
    keys: Keys,
    /// The footer shows this beside the key. It leaves out a command with no label.
    pub label: &'static str,
    /// The help shows this beside the key.
    pub help: &'static str,
    pub is_offered: bool,
}

pub const STEPS: &[Action] = &[Step(Up), Step(Left), Step(Down), Step(Right)];
pub const JUMPS: &[Action] = &[Jump(Up), Jump(Left), Jump(Down), Jump(Right)];
pub const EDGES: &[Action] = &[Edge(Up), Edge(Left), Edge(Down), Edge(Right)];
pub const UP_AND_DOWN: &[Action] = &[Step(Up), Step(Down)];
pub const LEFT_AND_RIGHT: &[Action] = &[Step(Left), Step(Right)];
pub const NEXT_AND_PREVIOUS: &[Action] = &[Action::Next, Action::Previous];

pub const fn key(action: Action, label: &'static str, help: &'static str) -> Command {
    Command::new(Keys::One(action), label, help)
}

pub const fn keys(actions: &'static [Action], label: &'static str, help: &'static str) -> Command {
    Command::new(Keys::Several(actions), label, help)
}

impl Command {
    pub const CHOOSE: Self = key(Action::Dig, "choose", "Choose the selected entry");
    pub const PAUSE: Self = key(Action::Pause, "pause", "Pause");
    pub const BACK: Self = key(Action::Back, "back", "Go back");
    pub const TO_MENU: Self = key(Action::Back, "menu", "Go to the main menu");
    pub const HELP: Self = key(Action::Help, "help", "Explain the screen");

    const fn new(keys: Keys, label: &'static str, help: &'static str) -> Self {
        Self {
            keys,
            label,
            help,
            is_offered: true,
        }
    }

    pub const fn fixed(
        name: &'static str,
        action: Action,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        Self::new(Keys::Fixed(name, action), label, help)
    }

    /// The command exists only if `is_offered`.
    pub const fn when(self, is_offered: bool) -> Self {
        Self {
            is_offered: self.is_offered && is_offered,
            ..self
        }
    }

    /// The command works in any case, but the footer has it only if `is_shown`.
    pub const fn in_footer(self, is_shown: bool) -> Self {
        Self {
            label: if is_shown { self.label } else { "" },
            ..self
        }
    }

    pub fn actions(&self) -> &[Action] {
        match &self.keys {
            Keys::One(action) | Keys::Fixed(_, action) => std::slice::from_ref(action),
            Keys::Several(actions) => actions,
        }
    }

    pub fn is_for(&self, action: Action) -> bool {
        self.actions().contains(&action)
    }

    /// What a click on it in the footer does.
    pub fn clicked(&self) -> Option<Action> {
        match self.actions() {
            [action] | [action @ Action::Next, _] | [_, action @ Step(Right)] => Some(*action),
            _ => None,
        }
    }

    /// Names the first key of each action, for the footer. `None` if there is none.
    pub fn first_keys(&self, keymap: &Keymap) -> Option<String> {
        if let Keys::Fixed(name, _) = self.keys {
            return Some(name.to_owned());
        }
        let shown = self
            .actions()
            .iter()
            .filter(|&&action| action != Action::Previous);
        let keys = Vec::from_iter(shown.filter_map(|&action| keymap.key(action)));
        (!keys.is_empty()).then(|| Key::name_together(&keys))
    }

    /// Names all keys of the command, for the help.
    pub fn all_keys(&self, keymap: &Keymap) -> String {
        match self.keys {
            Keys::Fixed(name, _) => name.to_owned(),
            _ => keymap.describe_together(self.actions()),
        }
    }
}
