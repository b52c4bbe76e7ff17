//! A puzzle from one of the player's games, and when it is to come back.

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::coach::{Cause, Puzzle, Topic};
use crate::formats::{json, layout_text};

/// The days until a puzzle comes back, after it is solved once, twice in a row, and so on.
const GAPS: [i32; 6] = [1, 3, 7, 21, 60, 180];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub cause: Cause,
    topic: String,
    /// Layout text, with a start on each open cell. It tells one puzzle from another.
    pub(super) rows: Vec<String>,
    #[serde(default)]
    is_bare: bool,
    pub(super) tries: u32,
    /// How many times in a row it has been solved.
    pub(super) streak: usize,
    /// `None` until it has been tried.
    pub(super) due: Option<Date>,
}

impl Mistake {
    pub fn new(cause: Cause, puzzle: &Puzzle) -> Self {
        Self {
            cause,
            topic: puzzle.topic.key(),
            rows: layout_text::rows(&puzzle.layout),
            is_bare: puzzle.is_bare,
            tries: 0,
            streak: 0,
            due: None,
        }
    }

    /// `None` if it was edited into nonsense.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle {
            layout: json::layout_from(&self.rows).ok()?,
            topic: Topic::with_key(&self.topic)?,
            is_bare: self.is_bare,
        })
    }

    /// A date that is further off than its wait was set under a wrong clock.
    pub fn is_due(&self, today: Date) -> bool {
        let wait = GAPS[self.streak.saturating_sub(1).min(GAPS.len() - 1)];
        // One day more allows for a journey across time zones.
        let latest = today.saturating_add(Span::new().days(wait + 1));
        self.due.is_none_or(|due| due <= today || due > latest)
    }

    /// Returns the days until it comes back. Solving it before it is due does not put that off.
    pub fn solve(&mut self, today: Date) -> i32 {
        let due = self.due.filter(|_| !self.is_due(today)).unwrap_or_else(|| {
            let days = GAPS[self.streak.min(GAPS.len() - 1)];
            self.streak = self.streak.saturating_add(1);
            today.saturating_add(Span::new().days(days))
        });
        self.schedule(due);
        (due - today).get_days()
    }

    pub fn miss(&mut self, today: Date) {
        self.streak = 0;
        self.schedule(today);
    }

    /// The player has had enough of it for today.
    pub fn put_off(&mut self, today: Date) {
        self.schedule(today.tomorrow().unwrap_or(today));
    }

    fn schedule(&mut self, due: Date) {
        (self.tries, self.due) = (self.tries.saturating_add(1), Some(due));
    }
}
