//! The one table of keys. Dispatch, key lines, help and settings all read it.

use super::Direction::{Down, Left, Right, Up};
use super::{Action, Key};

/// An action that keys can be bound to.
#[derive(Debug)]
pub struct Binding {
    pub action: Action,
    /// Its name in `settings.json`.
    pub name: &'static str,
    pub purpose: &'static str,
    defaults: &'static str,
}

const fn bind(
    action: Action,
    name: &'static str,
    purpose: &'static str,
    defaults: &'static str,
) -> Binding {
    Binding {
        action,
        name,
        purpose,
        defaults,
    }
}

pub const BINDINGS: &[Binding] = &[
    bind(Action::Step(Up), "up", "Move up", "W Up K"),
    bind(Action::Step(Left), "left", "Move left", "A Left H"),
    bind(Action::Step(Down), "down", "Move down", "S Down J"),
    bind(Action::Step(Right), "right", "Move right", "D Right L"),
    bind(Action::Dig, "dig", "Dig, confirm", "E Space Enter"),
    bind(Action::Flag, "flag", "Flag", "Q F"),
    bind(Action::Back, "back", "Back", "Esc"),
    bind(Action::Pause, "pause", "Pause", "P"),
    bind(Action::New, "new", "New game", "N F2"),
    bind(Action::Retry, "retry", "Retry board", "R"),
    bind(Action::Undo, "undo", "Undo", "U"),
    bind(Action::Hint, "hint", "Hint", "T"),
    bind(Action::Odds, "odds", "Odds map", "O"),
    bind(Action::Copy, "copy", "Show the code", "C"),
    bind(Action::Replay, "replay", "Watch replay", "V"),
    bind(Action::Report, "report", "Game report", "G"),
    bind(Action::Race, "race", "Race a replay", "B"),
    bind(Action::Practise, "practise", "Try it again", "X"),
    bind(Action::Accept, "accept", "Take the next step", "Y"),
    bind(Action::Help, "help", "Help", "?"),
    bind(Action::Next, "next", "Next number", "Tab"),
    bind(Action::Previous, "previous", "Previous number", "Shift-Tab"),
    bind(Action::Jump(Up), "jump-up", "Five up", "Shift-Up"),
    bind(Action::Jump(Left), "jump-left", "Five left", "Shift-Left"),
    bind(Action::Jump(Down), "jump-down", "Five down", "Shift-Down"),
    bind(
        Action::Jump(Right),
        "jump-right",
        "Five right",
        "Shift-Right",
    ),
    bind(Action::Edge(Up), "edge-up", "Top edge", "PgUp"),
    bind(Action::Edge(Left), "edge-left", "Left edge", "Home"),
    bind(Action::Edge(Down), "edge-down", "Bottom edge", "PgDn"),
    bind(Action::Edge(Right), "edge-right", "Right edge", "End"),
    bind(
        Action::CheatLevel,
        "cheat-level",
        "Breakout cheat: clear the level",
        "]",
    ),
    bind(
        Action::CheatLife,
        "cheat-life",
        "Breakout cheat: add a life",
        "+",
    ),
    bind(
        Action::CheatBall,
        "cheat-ball",
        "Breakout cheat: reset the ball",
        "[",
    ),
    bind(
        Action::CheatPower,
        "cheat-power",
        "Breakout cheat: drop a power-up",
        "*",
    ),
];

impl Binding {
    /// Whether a player without a key for this could get stuck.
    fn is_essential(&self) -> bool {
        matches!(self.action, Action::Step(_) | Action::Dig | Action::Back)
    }

    fn default_keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.defaults.split(' ').filter_map(Key::named)
    }
}

/// A change that was refused because the player could no longer move, confirm or go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that would leave \"{0}\" with no key; give it another first")]
pub struct Stranded(pub &'static str);

/// The default keys, and the player's own on top. Each key has one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    /// The player's own come first, so those are the ones shown.
    keys: Vec<(Key, Action)>,
    own: usize,
    /// Keys that are to do nothing.
    unbound: Vec<Key>,
}

impl Default for Keymap {
    fn default() -> Self {
        let keys = BINDINGS
            .iter()
            .flat_map(|binding| binding.default_keys().map(|key| (key, binding.action)))
            .collect();
        Self {
            keys,
            own: 0,
            unbound: Vec::new(),
        }
    }
}

impl Keymap {
    /// The defaults, with each of `own` added to its action and taken from any other, less `unbound`.
    pub fn with(
        own: impl IntoIterator<Item = (Key, Action)>,
        unbound: Vec<Key>,
    ) -> Result<Self, Stranded> {
        let mut keymap = Self {
            keys: Vec::new(),
            own: 0,
            unbound,
        };
        for (key, action) in own.into_iter() {
            keymap.add_if_free(key, action);
        }
        keymap.own = keymap.keys.len();
        for (key, action) in Self::default().keys.into_iter() {
            keymap.add_if_free(key, action);
        }
        match BINDINGS
            .iter()
            .find(|binding| binding.is_essential() && keymap.key(binding.action).is_none())
        {
            Some(binding) => Err(Stranded(binding.name)),
            None => Ok(keymap),
        }
    }

    pub fn adding(&self, key: Key, action: Action) -> Result<Self, Stranded> {
        let unbound = self.unbound.iter().copied().filter(|&other| other != key);
        Self::with(
            std::iter::once((key, action)).chain(self.own()),
            unbound.collect(),
        )
    }

    pub fn removing(&self, key: Key) -> Result<Self, Stranded> {
        Self::with(self.own(), [&self.unbound[..], &[key]].concat())
    }

    /// The keymap in which `binding` has its default keys and no others.
    pub fn resetting(&self, binding: &Binding) -> Result<Self, Stranded> {
        let is_default = |key: Key| binding.default_keys().any(|default| default == key);
        Self::with(
            self.own()
                .filter(|&(key, action)| action != binding.action && !is_default(key)),
            self.unbound
                .iter()
                .copied()
                .filter(|&key| !is_default(key))
                .collect(),
        )
    }

    pub fn unbound(&self) -> &[Key] {
        &self.unbound
    }

    /// Whether `key` has an action, or has been told to have none.
    pub(super) fn mentions(&self, key: Key) -> bool {
        self.action(key).is_some() || self.unbound.contains(&key)
    }

    pub fn binding(&self, key: Key) -> Option<&'static Binding> {
        let action = self.action(key)?;
        BINDINGS.iter().find(|binding| binding.action == action)
    }

    pub fn own(&self) -> impl Iterator<Item = (Key, Action)> {
        self.keys[..self.own].iter().copied()
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.keys
            .iter()
            .find(|&&(bound, _)| bound == key)
            .map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.keys
            .iter()
            .filter(move |&&(_, bound)| bound == action)
            .map(|&(key, _)| key)
    }

    /// The key to show where there is room for one.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.keys(action).next()
    }

    /// All the keys of `action`, as words.
    pub fn describe(&self, action: Action) -> String {
        let names: Vec<String> = self.keys(action).map(|key| key.to_string()).collect();
        if names.is_empty() {
            "(no key)".to_owned()
        } else {
            names.join(", ")
        }
    }

    /// `text` with a key in place of each action's name in braces, such as `{dig}`.
    pub fn fill_in(&self, text: &str) -> String {
        BINDINGS.iter().fold(text.to_owned(), |text, binding| {
            let key = self
                .key(binding.action)
                .map_or_else(|| self.describe(binding.action), |key| key.to_string());
            text.replace(&format!("{{{}}}", binding.name), &key)
        })
    }

    fn add_if_free(&mut self, key: Key, action: Action) {
        if !self.mentions(key) {
            self.keys.push((key, action));
        }
    }
}
