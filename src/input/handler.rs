//! The `InputHandler`: crossterm's events in, `Action`s out.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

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
    #[default]
    Nothing,
    Left,
    /// The left button is still down after a chord, and its release digs nothing.
    LeftAfterChord,
    Right,
    Middle,
    Both,
}

#[derive(Debug, Default)]
pub struct InputHandler {
    held: Held,
    layouts: Layouts,
    /// The steps whose keys are down, with the latest last.
    held_steps: Vec<Direction>,
}

impl InputHandler {
    /// The actions that `event` stands for, in order.
    pub fn actions(&mut self, mut event: Event, keymap: &Keymap, typing: Typing) -> Vec<Action> {
        if let Event::Key(key) = &mut event {
            if cfg!(windows) {
                *key = without_alt_gr(*key);
            }
            self.use_latin(key, keymap, typing);
        }
        if typing != Typing::HeldKeys {
            self.held_steps.clear();
        }
        match event {
            Event::Key(key) if key.is_release() => self.release(key, keymap, typing),
            // These belong to the window or the system, as Alt-Enter and Cmd-E do.
            Event::Key(key)
                if !(KeyModifiers::SHIFT | KeyModifiers::CONTROL).contains(key.modifiers) =>
            {
                Vec::new()
            }
            Event::Key(key) => {
                let action = key_action(key, keymap, typing);
                if let Some(Action::Step(direction)) = action {
                    self.held_steps.retain(|&held| held != direction);
                    self.held_steps.push(direction);
                }
                let is_unknown = |typed| self.layouts.is_first_unknown(typed);
                let is_unknown = action.is_none() && key.code.as_char().is_some_and(is_unknown);
                Vec::from_iter(action.or(is_unknown.then_some(Action::UnknownAlphabet)))
            }
            // The releases of the keys that are down will go to the other window.
            Event::FocusLost => {
                let releases = self.held_steps.drain(..).map(Action::Release);
                releases.chain([Action::FocusLost]).collect()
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

    /// A step whose key is still down takes over from the one that was let go.
    fn release(&mut self, key: KeyEvent, keymap: &Keymap, typing: Typing) -> Vec<Action> {
        // Shift or Ctrl may have gone down since the press.
        let step = [key, key.code.into()].into_iter().find_map(|key| {
            match key_action(key, keymap, typing) {
                Some(Action::Step(direction)) => Some(direction),
                _ => None,
            }
        });
        let Some(direction) = step.filter(|_| typing == Typing::HeldKeys) else {
            return Vec::new();
        };
        self.held_steps.retain(|&held| held != direction);
        let still_held = self.held_steps.last().copied().map(Action::Step);
        [Action::Release(direction)]
            .into_iter()
            .chain(still_held)
            .collect()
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
            (Down(Left), Held::Right) | (Down(Right), Held::Left | Held::LeftAfterChord) => {
                (Held::Both, Some(Gesture::AimChord))
            }
            (Down(Middle), _) => (Held::Middle, Some(Gesture::AimChord)),
            (Down(Left), _) if modified => (Held::Right, Some(Gesture::RightPress)),
            (Down(Left), _) => (Held::Left, Some(Gesture::Aim)),
            (Down(Right), _) => (Held::Right, Some(Gesture::RightPress)),
            // With one button kept down, each click of the other chords again.
            (Up(Left), Held::Both) => (Held::Right, Some(Gesture::Chord)),
            (Up(_), Held::Both) => (Held::LeftAfterChord, Some(Gesture::Chord)),
            (Up(_), Held::Middle) => (Held::Nothing, Some(Gesture::Chord)),
            (Up(Left), Held::Left) => (Held::Nothing, Some(Gesture::Click)),
            (Up(_), Held::Right) => (Held::Nothing, Some(Gesture::RightRelease)),
            (Up(_), _) => (Held::Nothing, None),
            (Drag(_), held @ (Held::Both | Held::Middle)) => (held, Some(Gesture::AimChord)),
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

/// Windows reports AltGr as Ctrl and Alt, along with the character that it typed.
pub(super) fn without_alt_gr(mut key: KeyEvent) -> KeyEvent {
    let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if key.modifiers.contains(both) {
        key.modifiers.remove(both);
    }
    key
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
        KeyCode::Backspace => KeyCode::Backspace,
        _ if event.modifiers.contains(KeyModifiers::CONTROL) => return None,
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
