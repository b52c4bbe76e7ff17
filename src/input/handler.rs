//! The `InputHandler`: crossterm's events in, `Action`s out.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::background::{BackgroundAnswer, Sifted};
use super::layouts::Layouts;
use super::{Action, Direction, Gesture, Key, Keymap, Point};

/// What the current screen takes characters for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    /// Every key goes through the keymap.
    #[default]
    Nothing,
    /// The same, and the release of a key for a step counts too.
    HeldKeys,
    /// Every key goes through the keymap, and a paste is a text.
    OnlyPasted,
    Digits,
    Text,
    /// The next key is one to bind.
    AKey,
}

/// The mouse buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    /// None, or none whose release means anything.
    #[default]
    Nothing,
    Left,
    Right,
    Both,
}

#[derive(Debug, Default)]
pub struct InputHandler {
    held: Held,
    layouts: Layouts,
    background: BackgroundAnswer,
}

impl InputHandler {
    /// The actions that `event` stands for, in order.
    pub fn actions(&mut self, event: Event, keymap: &Keymap, typing: Typing) -> Vec<Action> {
        match self.background.sift(event) {
            Sifted::Typed(events) => events
                .into_iter()
                .flat_map(|event| self.translate(event, keymap, typing))
                .collect(),
            Sifted::Held => Vec::new(),
            Sifted::Answered { is_light } => vec![Action::Background { is_light }],
        }
    }

    fn translate(&mut self, mut event: Event, keymap: &Keymap, typing: Typing) -> Vec<Action> {
        if let Event::Key(key) = &mut event {
            self.use_latin(key, keymap, typing);
        }
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                key_actions(key, keymap, typing)
            }
            Event::Key(key) if typing == Typing::HeldKeys => {
                match key_action(key, keymap, typing) {
                    Some(Action::Step(direction)) => vec![Action::Release(direction)],
                    _ => Vec::new(),
                }
            }
            Event::Mouse(mouse) => {
                let point = Point {
                    column: mouse.column,
                    row: mouse.row,
                };
                self.gesture(mouse)
                    .map(|gesture| Action::Mouse(gesture, point))
                    .into_iter()
                    .collect()
            }
            // Anywhere else, pasted letters would dig and flag at random.
            Event::Paste(text)
                if matches!(typing, Typing::Text | Typing::Digits | Typing::OnlyPasted) =>
            {
                let mut actions = vec![Action::PasteBegins];
                actions.extend(text.chars().map(Action::Type));
                actions.push(Action::PasteEnds);
                actions
            }
            _ => Vec::new(),
        }
    }

    /// A letter of another alphabet stays itself in a text, and where the player has set it.
    fn use_latin(&mut self, key: &mut KeyEvent, keymap: &Keymap, typing: Typing) {
        let KeyCode::Char(typed) = key.code else {
            return;
        };
        let is_meant = matches!(typing, Typing::Text | Typing::AKey)
            || Key::pressed(*key).is_some_and(|key| keymap.mentions(key));
        if let Some(latin) = self.layouts.latin_in_place_of(typed)
            && (!is_meant || key.modifiers.contains(KeyModifiers::CONTROL))
        {
            key.code = KeyCode::Char(latin);
        }
    }

    fn gesture(&mut self, mouse: MouseEvent) -> Option<Gesture> {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{
            Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp, Up,
        };

        let modified = mouse
            .modifiers
            .intersects(KeyModifiers::CONTROL | KeyModifiers::SHIFT);
        let scroll =
            |plain, sideways| Some(Gesture::Scroll(if modified { sideways } else { plain }));
        let (held, gesture) = match (mouse.kind, self.held) {
            (Down(Left), Held::Right) => (Held::Both, Some(Gesture::JoinChord)),
            (Down(Right), Held::Left) | (Down(Middle), _) => (Held::Both, Some(Gesture::AimChord)),
            (Down(Left), _) if modified => (Held::Nothing, Some(Gesture::Flag)),
            (Down(Left), _) => (Held::Left, Some(Gesture::Aim)),
            (Down(Right), _) => (Held::Right, Some(Gesture::Flag)),
            // With the right button kept down, each left click chords again.
            (Up(Left), Held::Both) => (Held::Right, Some(Gesture::Chord)),
            (Up(_), Held::Both) => (Held::Nothing, Some(Gesture::Chord)),
            (Up(Left), Held::Left) => (Held::Nothing, Some(Gesture::Click)),
            (Up(_), _) => (Held::Nothing, None),
            (Drag(_), Held::Both) => (Held::Both, Some(Gesture::AimChord)),
            (Drag(_), Held::Left) => (Held::Left, Some(Gesture::Aim)),
            (Drag(_), held) => (held, Some(Gesture::Hover)),
            // This also makes up for a release that the terminal never sent.
            (Moved, _) => (Held::Nothing, Some(Gesture::Hover)),
            (ScrollUp, held) => (held, scroll(Direction::Up, Direction::Left)),
            (ScrollDown, held) => (held, scroll(Direction::Down, Direction::Right)),
            (ScrollLeft, held) => (held, Some(Gesture::Scroll(Direction::Left))),
            (ScrollRight, held) => (held, Some(Gesture::Scroll(Direction::Right))),
        };
        self.held = held;
        gesture
    }
}

fn key_actions(mut event: KeyEvent, keymap: &Keymap, typing: Typing) -> Vec<Action> {
    // Windows reports AltGr as Ctrl and Alt, along with the character that it typed.
    let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if cfg!(windows) && event.modifiers.contains(both) {
        event.modifiers.remove(both);
    }
    // Esc and a key that arrive in one read look like Alt and that key.
    let escape = event
        .modifiers
        .contains(KeyModifiers::ALT)
        .then(|| KeyEvent::from(KeyCode::Esc));
    let after_escape = if escape.is_some() {
        Typing::Nothing
    } else {
        typing
    };
    let first = escape.and_then(|escape| key_action(escape, keymap, typing));
    first
        .into_iter()
        .chain(key_action(event, keymap, after_escape))
        .collect()
}

fn key_action(event: KeyEvent, keymap: &Keymap, typing: Typing) -> Option<Action> {
    let code = match event.code {
        KeyCode::Char(letter) if event.modifiers.contains(KeyModifiers::CONTROL) => {
            match letter.to_ascii_lowercase() {
                'c' => return Some(Action::Quit),
                'z' => return Some(Action::Suspend),
                'l' => return Some(Action::Redraw),
                // What some terminals send for these two keys.
                'h' => KeyCode::Backspace,
                'j' => KeyCode::Enter,
                _ => return None,
            }
        }
        code => code,
    };
    let key = Key::pressed(KeyEvent { code, ..event });
    match (typing, code) {
        (Typing::Text | Typing::AKey, KeyCode::Esc) => Some(Action::Back),
        (Typing::AKey, _) => key.map(Action::Bind),
        (Typing::Text | Typing::Digits, KeyCode::Backspace | KeyCode::Delete) => {
            Some(Action::Erase)
        }
        (Typing::Text, KeyCode::Down) => Some(Action::Step(Direction::Down)),
        (Typing::Text, KeyCode::Enter) => Some(Action::Dig),
        (Typing::Text, KeyCode::Char(typed))
        | (Typing::Digits, KeyCode::Char(typed @ '0'..='9')) => Some(Action::Type(typed)),
        (Typing::Text, _) => None,
        _ => key.and_then(|key| {
            keymap.action(if keymap.mentions(key) {
                key
            } else {
                key.without_shift()
            })
        }),
    }
}
