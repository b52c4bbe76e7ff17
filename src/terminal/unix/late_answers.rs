//! Answers that come after the game has stopped waiting for them. crossterm gives each as Alt with
//! a sign, plain keys and an end, and those keys must not be played. Here they are put together again.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers};

use super::questions::{answers, is_in_wezterm};
use crate::terminal::{Answers, PixelSize};

/// No terminal says this much.
const LONGEST: usize = 1000;
/// Even on a slow link, the rest of an answer comes sooner than this.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct LateAnswers {
    /// All that the terminal has answered so far.
    text: String,
    /// When the last key of an unfinished answer came.
    inside: Option<Instant>,
}

impl LateAnswers {
    pub fn after(text: String) -> Self {
        Self { text, inside: None }
    }

    /// What the terminal has said in all, unless it is in the middle of an answer.
    pub fn answers(&self) -> Option<Answers> {
        // crossterm drops the answer that gives a character's size. A tile is scaled to its cell, so a usual size will do.
        self.inside.is_none().then(|| Answers {
            character: PixelSize::new(10, 20),
            ..answers(&self.text, is_in_wezterm())
        })
    }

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
        if let KeyCode::Char(typed) = key.code
            && (begins || is_inside)
            && self.text.len() < LONGEST
        {
            self.text.extend((begins || ends).then_some('\x1b'));
            self.text.push(if ends { '\\' } else { typed });
        }
        begins || is_inside
    }
}
