//! How far the player has come in lessons, drills and daily boards, and what the menus remember.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Database;
use super::database::{Json, Sql, json, word};
use crate::board::{Mode, Preset, Size};
use crate::round::DailyAttempt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The best streak of each drill.
    pub drills: BTreeMap<String, u32>,
    daily: BTreeMap<Date, DailyAttempt>,
    practice_days: BTreeMap<Date, PracticeDay>,
}

/// How far a day's practice has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeDay {
    pub solved: u32,
    pub at_first_try: u32,
    pub ms: u64,
    pub is_done: bool,
}

impl Progress {
    pub fn practice(&self, date: Date) -> PracticeDay {
        self.practice_days.get(&date).copied().unwrap_or_default()
    }

    pub fn has_practised(&self, date: Date) -> bool {
        self.practice(date).is_done
    }

    /// The days in a row with practice. Today does not end it by not being done yet.
    pub fn practice_streak(&self, today: Date) -> u32 {
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        let days = days.skip((!self.has_practised(today)).into());
        days.take_while(|&date| self.has_practised(date)).count() as u32
    }

    /// The first attempt at the board of `date`.
    pub fn daily(&self, date: Date) -> Option<DailyAttempt> {
        self.daily.get(&date).copied()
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
}

/// What the difficulty screens were last left at. Commands do not look at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastChoice {
    /// The size of the last game started: a preset, or the same as `custom`.
    pub size: Size,
    pub custom: Option<Size>,
    pub mode: Mode,
}

impl Default for LastChoice {
    fn default() -> Self {
        Self {
            size: Preset::Easy.size(),
            custom: None,
            mode: Mode::default(),
        }
    }
}

impl Database {
    pub fn progress(&self) -> Sql<Progress> {
        Ok(Progress {
            lessons: self.all("SELECT * FROM lessons", (), |row| row.get::<_, String>(0))?,
            drills: self.all("SELECT * FROM drill_streaks", (), |row| {
                Ok((row.get(0)?, row.get(1)?))
            })?,
            practice_days: self.all("SELECT * FROM practice_days", (), |row| {
                Ok((word(row, 0)?, json(row, 1)?))
            })?,
            daily: self.all("SELECT * FROM daily_attempts", (), |row| {
                let (id, result) = (row.get(1)?, json(row, 2)?);
                Ok((word(row, 0)?, DailyAttempt { id, result }))
            })?,
        })
    }

    pub(super) fn add_lesson(&self, lesson: &str) -> Sql<()> {
        self.run("INSERT OR IGNORE INTO lessons VALUES (?1)", [lesson])
    }

    /// A day that is done stays so.
    pub(super) fn put_practice_day(&self, date: Date, day: PracticeDay) -> Sql<()> {
        self.run(
            "INSERT INTO practice_days VALUES (?1, ?2)
             ON CONFLICT (date) DO UPDATE SET day = ?2 WHERE NOT day ->> 'is_done'",
            (Json(date), Json(day)),
        )
    }

    pub(super) fn reach_streak(&self, topic: &str, streak: u32) -> Sql<()> {
        let sql = "INSERT INTO drill_streaks VALUES (?1, ?2) ON CONFLICT (topic) DO UPDATE SET best = max(best, ?2)";
        self.run(sql, (topic, streak))
    }

    /// The first attempt stays, and so does its first result.
    pub(super) fn add_daily(&self, date: Date, attempt: DailyAttempt) -> Sql<()> {
        self.run(
            "INSERT INTO daily_attempts VALUES (?1, ?2, ?3)
             ON CONFLICT (date) DO UPDATE SET result = ?3 WHERE id = ?2 AND result IS NULL",
            (Json(date), attempt.id, Json(attempt.result)),
        )
    }

    pub fn last_choice(&self) -> Sql<LastChoice> {
        let choice: Option<_> = self
            .0
            .query_one("SELECT last_choice FROM profile", (), |row| json(row, 0))?;
        Ok(choice.unwrap_or_default())
    }

    pub(super) fn remember(&self, choice: LastChoice) -> Sql<()> {
        self.run("UPDATE profile SET last_choice = ?1", [Json(choice)])
    }
}
