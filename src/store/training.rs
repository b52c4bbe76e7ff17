//! What the coach keeps about a player: puzzles from their games, and how long each topic takes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql, integer, json};
use super::{Database, Mistake};
use crate::coach::{Habit, Moment, Part, Timing, Topic};
use crate::round::GameId;
use crate::sort::SortOn;

/// New puzzles come from this many of the latest games.
pub(super) const STUDIED_GAMES: usize = 100;
/// A topic is timed over this many of the latest games, and of the latest positions of its drill.
const TIMED_GAMES: usize = 20;
pub(super) const TIMED_POSITIONS: usize = 10;

/// What the coach has found in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Analysis {
    /// By the topic's key.
    pub topics: BTreeMap<String, Timing>,
    pub parts: BTreeMap<Part, Timing>,
    /// The milliseconds that each cost.
    pub habits: BTreeMap<Habit, u64>,
    pub step_ms: Option<u64>,
    /// Those to practise, the costliest first.
    pub moments: Vec<Moment>,
    /// Their puzzles, which are cut only for the latest games.
    pub mistakes: Option<Vec<Mistake>>,
}

/// Each list has its newest entry first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Training {
    games: Vec<Analysis>,
    /// Those that the player has tried, with what came of it.
    puzzles: Vec<Mistake>,
    drill_times: Vec<(String, u64)>,
}

impl Training {
    /// Those that have come back are first, and then the new ones from the latest game on.
    pub fn due(&self, today: Date) -> Vec<Mistake> {
        let found = self
            .games
            .iter()
            .flat_map(|game| game.mistakes.iter().flatten());
        let (tried, untried): (Vec<_>, Vec<_>) = self.puzzles.iter().partition(|it| it.tries > 0);
        let mut seen = HashSet::new();
        let mut due: Vec<Mistake> = (tried.into_iter().chain(found).chain(untried))
            .filter(|mistake| seen.insert(&mistake.rows))
            .filter(|mistake| mistake.is_due(today) && mistake.puzzle().is_some())
            .cloned()
            .collect();
        due.sort_on(|mistake| (mistake.due.is_none(), mistake.due));
        due
    }

    pub fn in_games(&self, topic: Topic) -> Timing {
        let (latest, key) = (self.games.iter().take(TIMED_GAMES), topic.key());
        latest
            .filter_map(|game| game.topics.get(&key).copied())
            .sum()
    }

    pub fn in_drills(&self, topic: Topic) -> Timing {
        let key = topic.key();
        let times = self.drill_times.iter().filter(|(topic, _)| *topic == key);
        times
            .take(TIMED_POSITIONS)
            .map(|&(_, ms)| Timing { times: 1, ms })
            .sum()
    }

    /// Every topic with its mean time in games and drills together. Those with too few uses to tell come last.
    pub fn slowest_first(&self) -> Vec<(Topic, Option<u64>)> {
        let timed = |topic| {
            let both = [self.in_games(topic), self.in_drills(topic)];
            let both: Timing = both.into_iter().sum();
            (topic, both.mean_ms().filter(|_| both.is_telling()))
        };
        let mut topics: Vec<_> = Topic::all().map(timed).collect();
        topics.sort_on(|&(_, ms)| Reverse(ms));
        topics
    }

    /// `mistake` with what has come of it so far, if it is among the puzzles already.
    pub fn as_stored(&self, mistake: &Mistake) -> Mistake {
        let stored = self.puzzles.iter().find(|it| it.rows == mistake.rows);
        stored.unwrap_or(mistake).clone()
    }
}

impl Database {
    pub fn training(&self) -> Sql<Training> {
        let games = "SELECT analysis FROM analyses JOIN games USING (id) ORDER BY date DESC, number DESC LIMIT ?1";
        let times = "SELECT topic, ms FROM drill_times ORDER BY number DESC";
        Ok(Training {
            games: self.all(games, [STUDIED_GAMES], |row| json(row, 0))?,
            puzzles: self.all(
                "SELECT puzzle FROM puzzles ORDER BY number DESC",
                (),
                |row| json(row, 0),
            )?,
            drill_times: self.all(times, (), |row| Ok((row.get(0)?, row.get(1)?)))?,
        })
    }

    /// Those of the latest games that have no puzzles by this `version` of the analyser, newest first.
    pub fn unstudied(&self, version: u32) -> Sql<Vec<GameId>> {
        let sql = "SELECT id FROM (SELECT * FROM games ORDER BY date DESC, number DESC LIMIT ?1) LEFT JOIN analyses USING (id)
                   WHERE no_flags IS NOT NULL AND (version IS NOT ?2 OR json_extract(analysis, '$.mistakes') IS NULL)
                   ORDER BY date DESC, number DESC";
        self.all(sql, (STUDIED_GAMES, version), |row| row.get::<_, GameId>(0))
    }

    /// Every game that this `version` of the analyser has not seen, newest first.
    pub fn unanalysed(&self, version: u32) -> Sql<Vec<GameId>> {
        let sql = "SELECT id FROM games LEFT JOIN analyses USING (id)
                   WHERE no_flags IS NOT NULL AND version IS NOT ?1 ORDER BY date DESC, number DESC";
        self.all(sql, [version], |row| row.get::<_, GameId>(0))
    }

    pub fn analysis(&self, id: GameId, version: u32) -> Sql<Option<Analysis>> {
        let sql = "SELECT analysis FROM analyses WHERE id = ? AND version = ?";
        self.first(sql, (id, version), |row| json(row, 0))
    }

    pub fn put_analysis(&self, id: GameId, version: u32, analysis: &Analysis) -> Sql<()> {
        self.run(
            "REPLACE INTO analyses VALUES (?, ?, ?)",
            (id, version, Json(analysis)),
        )
    }

    /// Of two accounts of one puzzle, the one with more tries is the later.
    pub(super) fn put_puzzle(&self, puzzle: &Mistake) -> Sql<()> {
        self.run(
            "INSERT INTO puzzles VALUES (NULL, ?1, ?2, ?3)
             ON CONFLICT (layout) DO UPDATE SET tries = ?2, puzzle = ?3 WHERE tries < ?2",
            (Json(&puzzle.rows), puzzle.tries, Json(puzzle)),
        )
    }

    pub(super) fn add_drill_time(&self, topic: &str, ms: u64) -> Sql<()> {
        self.run(
            "INSERT INTO drill_times VALUES (NULL, ?, ?)",
            (topic, integer(ms)),
        )
    }
}
