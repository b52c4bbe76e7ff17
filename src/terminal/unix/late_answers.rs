//! Answers that come after the game has stopped waiting for them. crossterm gives each as Alt with
//! a sign, plain keys and an end, and those keys must not be played.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers};

/// Even on a slow link, the rest of an answer comes sooner than this.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct LateAnswers {
    /// When the last key of an unfinished answer came.
    inside: Option<Instant>,
}

impl LateAnswers {
    /// Whether `event` is part of an answer.
    pub fn takes(&mut self, event: &Event, now: Instant) -> bool {
        let Event::Key(key) = event else {
            return false;
        };
        let is_inside = self.inside.is_some_and(|last| now < last + PATIENCE);
        let begins = key.modifiers.contains(KeyModifiers::ALT)
            && matches!(key.code, KeyCode::Char(']' | '_' | 'P'));
        let is_bell = key.code == KeyCode::Char('g') && key.modifiers == KeyModifiers::CONTROL;
        let ends = is_bell || key.code == KeyCode::Char('\\');
        self.inside = (begins || (is_inside && !ends)).then_some(now);
        begins || is_inside
    }
}
