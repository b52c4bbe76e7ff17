//! The one table of keys. Dispatch, footers, help and settings all read it.

use super::Direction::{Down, Left, Right, Up};
use super::{Action, Key};

/// An action that keys can be bound to.
#[derive(Debug)]
pub struct Binding {
    pub action: Action,
    /// The action's name in `settings.json`.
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

/// The groups in which a player finds them, each with its title.
#[rustfmt::skip]
pub const GROUPS: [(&str, &[Binding]); 6] = [
    ("Play", &[
        bind(Action::Dig, "dig", "Dig, or choose", "E Space Enter"),
        bind(Action::Flag, "flag", "Flag", "Q F"),
        bind(Action::Back, "back", "Go back", "Esc"),
        bind(Action::Pause, "pause", "Pause", "P"),
        bind(Action::New, "new", "New game", "N F2"),
        bind(Action::Retry, "retry", "Same board again", "R"),
        bind(Action::LargerCells, "larger", "Larger cells", "="),
        bind(Action::SmallerCells, "smaller", "Smaller cells", "-"),
    ]),
    ("Move", &[
        bind(Action::Step(Up), "up", "Move up", "W Up K"),
        bind(Action::Step(Left), "left", "Move left", "A Left H"),
        bind(Action::Step(Down), "down", "Move down", "S Down J"),
        bind(Action::Step(Right), "right", "Move right", "D Right L"),
        bind(Action::Next, "next", "Next number", "Tab"),
        bind(Action::Previous, "previous", "Previous number", "Shift-Tab"),
    ]),
    ("Jump", &[
        bind(Action::Jump(Up), "jump-up", "Jump up", "Shift-Up"),
        bind(Action::Jump(Left), "jump-left", "Jump left", "Shift-Left"),
        bind(Action::Jump(Down), "jump-down", "Jump down", "Shift-Down"),
        bind(Action::Jump(Right), "jump-right", "Jump right", "Shift-Right"),
        bind(Action::Edge(Up), "edge-up", "To the top edge", "PgUp"),
        bind(Action::Edge(Left), "edge-left", "To the left edge", "Home"),
        bind(Action::Edge(Down), "edge-down", "To the bottom edge", "PgDn"),
        bind(Action::Edge(Right), "edge-right", "To the right edge", "End"),
    ]),
    ("Help", &[
        bind(Action::Help, "help", "Explain the screen", "?"),
        bind(Action::Hint, "hint", "Show a hint", "T"),
        bind(Action::Odds, "odds", "Show the odds", "O"),
        bind(Action::Undo, "undo", "Undo a move", "U"),
    ]),
    ("After a game", &[
        bind(Action::Report, "report", "Open the report", "G"),
        bind(Action::Replay, "replay", "Watch the replay", "V"),
        bind(Action::Copy, "copy", "Copy the code", "C"),
        bind(Action::Race, "race", "Race a replay", "B"),
        bind(Action::Practise, "practise", "Practise a mistake", "X"),
        bind(Action::Accept, "accept", "Take the next step", "Y"),
        bind(Action::Boards, "boards", "Scores of other boards", "M"),
        bind(Action::Delete, "delete", "Delete a game", "Delete Backspace"),
    ]),
    ("Breakout cheats", &[
        bind(Action::CheatLevel, "cheat-level", "Clear the level", "]"),
        bind(Action::CheatLife, "cheat-life", "Add a life", "+"),
        bind(Action::CheatBall, "cheat-ball", "Reset the ball", "["),
        bind(Action::CheatPower, "cheat-power", "Drop a power-up", "*"),
    ]),
];

impl Binding {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.into_iter().flat_map(|(_, bindings)| bindings)
    }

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
pub struct NoKeyLeft(pub &'static str);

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
        let keys = Binding::all()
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
    ) -> Result<Self, NoKeyLeft> {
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
        match Binding::all()
            .find(|binding| binding.is_essential() && keymap.key(binding.action).is_none())
        {
            Some(binding) => Err(NoKeyLeft(binding.name)),
            None => Ok(keymap),
        }
    }

    pub fn adding(&self, key: Key, action: Action) -> Result<Self, NoKeyLeft> {
        let unbound = self.unbound.iter().copied().filter(|&other| other != key);
        Self::with(
            std::iter::once((key, action)).chain(self.own()),
            unbound.collect(),
        )
    }

    pub fn removing(&self, key: Key) -> Result<Self, NoKeyLeft> {
        Self::with(self.own(), [&self.unbound[..], &[key]].concat())
    }

    /// The keymap in which `binding` has its default keys and no others.
    pub fn resetting(&self, binding: &Binding) -> Result<Self, NoKeyLeft> {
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
        Binding::all().find(|binding| binding.action == action)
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
        self.describe_together(&[action])
    }

    /// The first key of each of `actions`, then the second of each, and so on.
    pub fn describe_together(&self, actions: &[Action]) -> String {
        let nth_keys =
            |nth| Vec::from_iter(actions.iter().filter_map(|&it| self.keys(it).nth(nth)));
        let sets = (0..).map(nth_keys).take_while(|keys| !keys.is_empty());
        let names = Vec::from_iter(sets.map(|keys| Key::name_together(&keys)));
        if names.is_empty() {
            "(no key)".to_owned()
        } else {
            names.join(", ")
        }
    }

    /// `text` with a key in place of each action's name in braces, such as `{dig}`.
    pub fn fill_in(&self, text: &str) -> String {
        Binding::all().fold(text.to_owned(), |text, binding| {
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
