//! How far the player has come in lessons, drills and daily boards, and what the menus remember.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql, id, json, word};
use super::{Database, sql_tables};
use crate::board::{Mode, Preset, Size};
use crate::round::DailyAttempt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The lessons that were done in a release that had no path.
    pub lessons: HashSet<String>,
    /// The best streak of each drill.
    pub drills: HashMap<String, u32>,
    pub(super) daily: HashMap<Date, DailyAttempt>,
    pub(super) practice_days: HashMap<Date, PracticeDay>,
}

/// How far a day's practice has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeDay {
    /// The puzzles that have had their first try.
    #[serde(rename = "solved")]
    pub tried: u32,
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

pub(super) fn attempt(row: &Row<'_>) -> Sql<(Date, DailyAttempt)> {
    let (id, result) = (id(row)?, json(row, "result")?);
    Ok((word(row, "date")?, DailyAttempt { id, result }))
}

impl Database {
    pub(super) fn progress(&self) -> Sql<Progress> {
        Ok(Progress {
            lessons: self.all("SELECT lesson FROM lessons", (), |row| {
                word::<String>(row, "lesson")
            })?,
            drills: self.all("SELECT topic, best FROM drill_streaks", (), |row| {
                Ok((word::<String>(row, "topic")?, row.get::<_, u32>("best")?))
            })?,
            practice_days: self.all("SELECT date, day FROM practice_days", (), |row| {
                Ok((word::<Date>(row, "date")?, json::<PracticeDay>(row, "day")?))
            })?,
            daily: self.all("SELECT date, id, result FROM daily_attempts", (), attempt)?,
        })
    }

    pub(super) fn add_lesson(&self, lesson: &str) -> Sql<()> {
        self.run(&sql_tables::LESSONS.insert_sql(), [lesson])
    }

    pub(super) fn put_practice_day(&self, date: Date, day: PracticeDay) -> Sql<()> {
        self.run(
            &sql_tables::PRACTICE_DAYS.insert_sql(),
            (Json(date), Json(day)),
        )
    }

    pub(super) fn reach_streak(&self, topic: &str, streak: u32) -> Sql<()> {
        self.run(&sql_tables::DRILL_STREAKS.insert_sql(), (topic, streak))
    }

    /// The first attempt stays whatever the clock says, and so does its first result.
    pub(super) fn add_daily(
        &self,
        date: Date,
        attempt: DailyAttempt,
        began: Option<Timestamp>,
    ) -> Sql<()> {
        self.run(
            "INSERT INTO daily_attempts (date, id, result, began) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET result = ?3 WHERE id = ?2 AND result IS NULL",
            (
                Json(date),
                attempt.id,
                Json(attempt.result),
                began.map(Timestamp::as_millisecond),
            ),
        )
    }

    /// `None` until the player has chosen a game.
    pub(super) fn last_choice(&self) -> Sql<Option<LastChoice>> {
        self.one("SELECT last_choice FROM profile", (), |row| {
            json(row, "last_choice")
        })
    }

    pub(super) fn set_last_choice(&self, choice: Option<LastChoice>) -> Sql<()> {
        self.run("UPDATE profile SET last_choice = ?1", [Json(choice)])
    }
}
