//! How far the player has come on the path, and their rating at puzzles.

use std::collections::HashMap;

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql, json, word};
use super::{Database, Snapshot, Table, sql_tables};
use crate::board::{Mode, Move, Preset};
use crate::coach::{PATH, PathStep, Rating};

/// The rating's history goes back over this many tries.
const MOST_TRIES: usize = 1000;
const NEW_PLAYERS_RATING: i32 = 800;
/// A player who has won at this size within this time starts with this rating instead.
const FIRST_RATINGS: [(Preset, u64, i32); 4] = [
    (Preset::Hard, 100_000, 1500),
    (Preset::Hard, u64::MAX, 1250),
    (Preset::Medium, 60_000, 1250),
    (Preset::Medium, u64::MAX, 1000),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepState {
    /// The fewest misses with which the step was done. `None` if it was not done.
    pub misses: Option<u32>,
    /// Whether it was done with no miss and no hint.
    pub is_perfect: bool,
    pub unfinished: Option<UnfinishedStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedStep {
    pub moves: Vec<Move>,
    pub misses: u32,
    pub has_had_help: bool,
}

/// A first try at a rated puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleTry {
    /// The topic's key.
    pub topic: String,
    pub difficulty: i32,
    pub is_solved: bool,
    pub points_before: i32,
    pub rating: Rating,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathProgress {
    /// The key is the step's own.
    pub steps: HashMap<String, StepState>,
    /// The oldest comes first.
    pub tries: Vec<PuzzleTry>,
}

impl StepState {
    /// Takes in a later try, and keeps the better result.
    pub(super) fn update(&mut self, later: &Self) {
        self.misses = self.misses.into_iter().chain(later.misses).min();
        self.is_perfect |= later.is_perfect;
        self.unfinished.clone_from(&later.unfinished);
    }
}

impl Snapshot {
    pub fn step_state(&self, step: &PathStep) -> StepState {
        self.path.steps.get(&step.key).cloned().unwrap_or_default()
    }

    /// Earlier releases kept only that a lesson was done.
    pub fn is_done(&self, step: &PathStep) -> bool {
        self.path
            .steps
            .get(&step.key)
            .is_some_and(|it| it.misses.is_some())
            || self.progress.lessons.contains(&step.key)
    }

    /// The place of the next step of the path. `None` if all are done.
    pub fn next_step(&self) -> Option<usize> {
        PATH.next(|step| self.is_done(step))
    }

    /// Until the first try, it is a guess from the player's best games.
    pub fn rating(&self) -> Rating {
        let has_won = |&&(preset, ms, _): &&(Preset, u64, i32)| {
            Mode::ALL
                .into_iter()
                .filter_map(|mode| self.best_ms(Table::Preset(mode, preset)))
                .any(|best| best <= ms)
        };
        let first = || {
            Rating::first(
                FIRST_RATINGS
                    .iter()
                    .find(has_won)
                    .map_or(NEW_PLAYERS_RATING, |it| it.2),
            )
        };
        self.path
            .tries
            .last()
            .map_or_else(first, |last| last.rating)
    }
}

pub(super) fn step(row: &Row<'_>) -> Sql<(String, StepState)> {
    let (misses, is_perfect) = (row.get("misses")?, row.get("is_perfect")?);
    Ok((
        word(row, "step")?,
        StepState {
            misses,
            is_perfect,
            unfinished: json(row, "unfinished")?,
        },
    ))
}

pub(super) fn puzzle_try(row: &Row<'_>) -> Sql<PuzzleTry> {
    json(row, "try")
}

impl Database {
    pub(super) fn path_progress(&self) -> Sql<PathProgress> {
        let tries = "SELECT try FROM (SELECT * FROM puzzle_tries ORDER BY time DESC LIMIT ?1) ORDER BY time";
        Ok(PathProgress {
            steps: self.all("SELECT * FROM path_steps", (), step)?,
            tries: self.all(tries, [MOST_TRIES], puzzle_try)?,
        })
    }

    pub(super) fn update_step(&self, key: &str, later: &StepState) -> Sql<()> {
        let columns = (key, later.misses, later.is_perfect, Json(&later.unfinished));
        self.run(&sql_tables::PATH_STEPS.insert_sql(), columns)?;
        let sql = "UPDATE path_steps SET unfinished = ?2 WHERE step = ?1";
        self.run(sql, (key, Json(&later.unfinished)))
    }

    /// It comes after all other tries, even if the clock has been set back.
    pub(super) fn add_puzzle_try(&self, unix_ms: i64, tried: &PuzzleTry) -> Sql<()> {
        let sql = "INSERT INTO puzzle_tries (time, try) SELECT max(?1, coalesce(max(time) + 1, ?1)), ?2 FROM puzzle_tries";
        self.run(sql, (unix_ms, Json(tried)))
    }
}
