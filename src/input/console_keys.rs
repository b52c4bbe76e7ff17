//! Makes the events of the Windows console like those of other terminals.
//!
//! The console types a paste key by key, and tells of a character made with Alt and the number pad
//! only as a release.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::handler::without_alt_gr;

/// Two fingers may land together, but not this many.
const SHORTEST_PASTE: usize = 3;
/// The second key of a paste may not be there yet when the first is read. Windows would round a
/// wait of a millisecond up to its clock's tick, which a player could feel.
const SECOND_KEY_GAP: Duration = Duration::from_micros(900);
/// A long paste comes in parts, with at most this between them.
const PASTE_GAP: Duration = Duration::from_millis(30);
/// A dead key, too, is told only as a release.
const ACCENTS: &str = "`´^¨~'\"";

#[derive(Debug, Default)]
pub struct ConsoleKeys {
    /// The characters whose keys are down, in the order of their presses.
    down: Vec<char>,
}

impl ConsoleKeys {
    /// `first` and the events that came along with it, with a paste as one event. `within` gives the
    /// next event, unless the time passes first.
    pub fn gather(
        &mut self,
        first: Event,
        mut within: impl FnMut(Duration) -> io::Result<Option<Event>>,
    ) -> io::Result<Vec<Event>> {
        let (mut events, mut text, mut next) = (Vec::new(), Vec::new(), Some(first));
        // The repeats of a held key may pile up too, but have no releases between them.
        let mut has_release = false;
        while let Some(event) = next {
            has_release |= event.is_key_release();
            let event = self.with_alt_code_as_press(event);
            text.extend(typed(&event));
            events.push(event);
            next = within(match text.len() {
                0 => Duration::ZERO,
                2.. if has_release => PASTE_GAP,
                _ => SECOND_KEY_GAP,
            })?;
        }
        if has_release && text.len() >= SHORTEST_PASTE {
            let start = events.iter().take_while(|event| typed(event).is_none());
            events.insert(start.count(), Event::Paste(text.into_iter().collect()));
            events.retain(|event| typed(event).is_none());
        }
        Ok(events)
    }

    fn with_alt_code_as_press(&mut self, event: Event) -> Event {
        if event == Event::FocusLost {
            // Their releases go to another window.
            self.down.clear();
        }
        let Some((key, character)) = event
            .as_key_event()
            .and_then(|key| Some((key, key.code.as_char()?)))
        else {
            return event;
        };
        let place = self.down.iter().position(|&down| down == character);
        match (key.kind, place) {
            (KeyEventKind::Release, None) if self.down.is_empty() => {
                if could_be_alt_code(character) {
                    return Event::Key(KeyEvent::from(key.code));
                }
            }
            // A key gives another character at its release if Shift was let go first.
            (KeyEventKind::Release, _) => drop(self.down.remove(place.unwrap_or(0))),
            (_, None) => self.down.push(character),
            (_, Some(_)) => {}
        }
        event
    }
}

/// A key that was pressed in another window may be released in this one, and that must not dig.
fn could_be_alt_code(character: char) -> bool {
    !(character.is_ascii_alphanumeric() || character == ' ' || ACCENTS.contains(character))
}

/// The character that `event` would be in a paste.
fn typed(event: &Event) -> Option<char> {
    let key = without_alt_gr(event.as_key_press_event()?);
    match key.code {
        KeyCode::Enter if key.modifiers.contains(KeyModifiers::CONTROL) => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(character) if (key.modifiers - KeyModifiers::SHIFT).is_empty() => {
            Some(character)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(character: char, kind: KeyEventKind) -> Event {
        let code = match character {
            '\r' => KeyCode::Enter,
            _ => KeyCode::Char(character),
        };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn press(character: char) -> Event {
        key(character, KeyEventKind::Press)
    }

    fn release(character: char) -> Event {
        key(character, KeyEventKind::Release)
    }

    fn tapped(text: &str) -> Vec<Event> {
        Vec::from_iter(text.chars().flat_map(|c| [press(c), release(c)]))
    }

    /// Feeds in `parts` that each arrive at once, `gap` microseconds apart, and returns all events but
    /// the releases.
    fn gathered(parts: &[Vec<Event>], gap: u64) -> Vec<Event> {
        let mut queue = std::collections::VecDeque::new();
        for part in parts {
            let delays = [gap].into_iter().chain(std::iter::repeat(0));
            queue.extend(delays.map(Duration::from_micros).zip(part.clone()));
        }
        let (mut keys, mut events) = (ConsoleKeys::default(), Vec::new());
        while let Some((_, first)) = queue.pop_front() {
            let within = |wait| {
                let is_due = queue.front().is_some_and(|(delay, _)| *delay <= wait);
                Ok(is_due.then(|| queue.pop_front().unwrap().1))
            };
            events.extend(keys.gather(first, within).unwrap());
        }
        events.retain(|event| !event.is_key_release());
        events
    }

    #[test]
    fn keys_that_come_all_at_once_are_a_paste_even_in_parts() {
        let parts = [tapped("S.*\re"), vec![release('é')], tapped("q")];
        assert_eq!(gathered(&parts, 10_000), [Event::Paste("S.*\reéq".into())]);
        let trickle = [tapped("e"), tapped("asy")];
        assert_eq!(gathered(&trickle, 200), [Event::Paste("easy".into())]);
    }

    #[test]
    fn fast_typing_two_keys_together_and_a_held_key_are_no_paste() {
        let presses = |text: &str| Vec::from_iter(text.chars().map(press));
        let typing = ["d", "e", "s", "q"].map(tapped);
        assert_eq!(gathered(&typing, 5000), presses("desq"));
        assert_eq!(gathered(&[tapped("de")], 0), presses("de"));
        assert_eq!(gathered(&[presses("dddd")], 0), presses("dddd"));
    }

    #[test]
    fn ctrl_c_is_no_part_of_a_paste() {
        let ctrl_c = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
        assert_eq!(
            gathered(&[tapped("abc"), vec![ctrl_c.clone()]], 0),
            [Event::Paste("abc".into()), ctrl_c]
        );
    }

    #[test]
    fn only_a_release_that_had_no_press_is_an_alt_code() {
        let one_by_one = |events: &[Event]| {
            gathered(
                &Vec::from_iter(events.iter().map(|e| vec![e.clone()])),
                99_000,
            )
        };
        assert_eq!(one_by_one(&[release('ë')]), [press('ë')]);
        assert_eq!(one_by_one(&tapped("ë")), [press('ë')]);
        assert_eq!(one_by_one(&[press('Ц'), release('ц')]), [press('Ц')]);
        assert_eq!(one_by_one(&[release('e'), release('´')]), []);
        assert_eq!(
            one_by_one(&[press('a'), Event::FocusLost, release('@')]),
            [press('a'), Event::FocusLost, press('@')]
        );
    }
}
