//! How far the player has come in lessons, drills and daily boards.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::version::{Format, UnknownKeys};
use crate::round::DailyAttempt;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The best streak of each drill.
    pub drills: BTreeMap<String, u32>,
    daily: BTreeMap<Date, StoredDay>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredDay {
    #[serde(flatten)]
    first: DailyAttempt,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Document for Progress {
    const FORMAT: Format = Format {
        file: "progress.json",
        migrations: &[],
    };
}

impl Progress {
    pub fn reach_streak(&mut self, drill: &str, streak: u32) {
        let best = self.drills.entry(drill.to_owned()).or_default();
        *best = streak.max(*best);
    }

    /// The first attempt at the board of `date`.
    pub fn daily(&self, date: Date) -> Option<DailyAttempt> {
        self.daily.get(&date).map(|day| day.first)
    }

    /// The first attempt stays, and so does its first result.
    pub(super) fn add_daily(&mut self, date: Date, attempt: DailyAttempt) {
        let StoredDay { first, .. } = self.daily.entry(date).or_insert(StoredDay {
            first: attempt,
            unknown: UnknownKeys::default(),
        });
        if first.id == attempt.id {
            first.result = first.result.or(attempt.result);
        }
    }

    /// The days in a row, up to `date`, whose first attempt was won.
    pub fn daily_streak(&self, date: Date) -> u32 {
        let won = |&date: &Date| {
            self.daily(date)
                .and_then(|first| first.result)
                .is_some_and(|result| result.won)
        };
        std::iter::successors(Some(date), |date| date.yesterday().ok())
            .take_while(won)
            .count() as u32
    }

    /// Progress only ever grows, so two accounts of it add up in any order.
    pub(super) fn add(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        for (drill, &streak) in &other.drills {
            self.reach_streak(drill, streak);
        }
    }
}
