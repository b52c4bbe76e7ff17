//! How far the player has come in lessons, drills and daily boards.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{GameId, Store, StoreError};

/// The first attempt at a daily board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: GameId,
    /// `None` while it is under way, or if it was given up.
    pub result: Option<DailyResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub won: bool,
    pub ms: u64,
    /// Whether undo or the coach was used.
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The best streak of each drill.
    pub drills: BTreeMap<String, u32>,
    pub daily: BTreeMap<Date, Attempt>,
}

impl Document for Progress {
    const FILE: &'static str = "progress.json";
}

impl Progress {
    pub fn reach_streak(&mut self, drill: &str, streak: u32) {
        let best = self.drills.entry(drill.to_owned()).or_default();
        *best = streak.max(*best);
    }

    /// The first attempt stays, and so does its first result.
    pub fn attempt(&mut self, date: Date, attempt: Attempt) {
        let first = self.daily.entry(date).or_insert(attempt);
        if first.id == attempt.id {
            first.result = first.result.or(attempt.result);
        }
    }

    /// The days in a row, up to `date`, whose first attempt was won.
    pub fn daily_streak(&self, date: Date) -> u32 {
        let won = |date: &Date| {
            self.daily
                .get(date)
                .and_then(|first| first.result)
                .is_some_and(|result| result.won)
        };
        std::iter::successors(Some(date), |date| date.yesterday().ok())
            .take_while(won)
            .count() as u32
    }

    /// Progress only ever grows, so two accounts of it add up in any order.
    pub fn add(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        other
            .drills
            .iter()
            .for_each(|(drill, &streak)| self.reach_streak(drill, streak));
        other
            .daily
            .iter()
            .for_each(|(&date, &attempt)| self.attempt(date, attempt));
    }
}

impl Store {
    pub fn progress(&mut self) -> Result<Progress, StoreError> {
        self.load()
    }

    pub fn add_progress(&mut self, new: &Progress) -> Result<(), StoreError> {
        self.update(|progress: &mut Progress| progress.add(new))
    }
}
