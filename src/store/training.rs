//! What the coach keeps about a player: puzzles from their games, and how long each topic takes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql, id, integer, json};
use super::{Database, Mistake, sql_tables};
use crate::coach::{Moment, Timing, Topic, Weakness};
use crate::round::{GameFlag, GameId};
use crate::sort::SortOn;

/// New puzzles come from this many of the latest games.
const STUDIED_GAMES: usize = 100;
/// A topic is timed over this many of the latest games, and of the latest positions of its drill.
const TIMED_GAMES: usize = 20;
const TIMED_POSITIONS: usize = 10;

/// What the coach has found in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameAnalysis {
    /// The key is the topic's own.
    pub topics: BTreeMap<String, Timing>,
    pub weaknesses: BTreeMap<Weakness, Timing>,
    /// The whole cells from click to click.
    pub distance: u64,
    pub usual_move_ms: u64,
    /// The moments to practise, the costliest first.
    pub moments: Vec<Moment>,
    /// The puzzles of those moments, which are made only for the latest games.
    pub mistakes: Option<Vec<Mistake>>,
}

/// Each list has its newest entry first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Training {
    games: Vec<GameAnalysis>,
    /// The puzzles that the player has tried, with what came of it.
    puzzles: Vec<Mistake>,
    drill_times: Vec<(String, u64)>,
}

impl Training {
    /// The puzzles that are due. Those that have come back are first, and then the new ones from the
    /// latest game on.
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
        times.map(|&(_, ms)| Timing { times: 1, ms }).sum()
    }

    /// Every topic with its mean time in games and drills together. Those with too few uses to tell come last.
    pub fn slowest_first(&self) -> Vec<(Topic, Option<u64>)> {
        let timed = |topic| {
            let both = [self.in_games(topic), self.in_drills(topic)];
            let both: Timing = both.into_iter().sum();
            (topic, both.mean_ms().filter(|_| both.has_enough_uses()))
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
    pub(super) fn training(&self) -> Sql<Training> {
        let games = "SELECT analysis FROM (SELECT id, date, number FROM games ORDER BY date DESC, number DESC LIMIT ?1)
                     JOIN analyses USING (id) ORDER BY date DESC, number DESC";
        let puzzles = "SELECT puzzle FROM puzzles ORDER BY number DESC";
        let mut drill_times = Vec::new();
        for topic in Topic::all().map(Topic::key) {
            let sql = "SELECT ms FROM drill_times WHERE topic = ?1 ORDER BY number DESC LIMIT ?2";
            self.each(sql, (&topic, TIMED_POSITIONS), &mut |row| {
                row.get("ms")
                    .map(|ms| drill_times.push((topic.clone(), ms)))
            })?;
        }
        Ok(Training {
            games: self.all(games, [STUDIED_GAMES], |row| {
                json::<GameAnalysis>(row, "analysis")
            })?,
            puzzles: self.all(puzzles, (), |row| json::<Mistake>(row, "puzzle"))?,
            drill_times,
        })
    }

    /// The latest games that have no puzzles by this `version` of the analyser, newest first.
    pub fn games_with_uncut_puzzles(&self, version: u32) -> Sql<Vec<GameId>> {
        let sql = "SELECT id FROM (SELECT id, date, number, no_flags FROM games ORDER BY date DESC, number DESC LIMIT ?1) LEFT JOIN analyses USING (id)
                   WHERE no_flags IS NOT NULL AND (version IS NOT ?2 OR json_extract(analysis, '$.mistakes') IS NULL)
                   ORDER BY date DESC, number DESC";
        self.all(sql, (STUDIED_GAMES, version), id)
    }

    /// Every game that this `version` of the analyser has not seen, newest first.
    pub fn unanalysed(&self, version: u32) -> Sql<Vec<GameId>> {
        let sql = "SELECT id FROM games LEFT JOIN analyses USING (id)
                   WHERE no_flags IS NOT NULL AND version IS NOT ?1 ORDER BY date DESC, number DESC";
        self.all(sql, [version], id)
    }

    pub fn analysis(&self, id: GameId, version: u32) -> Sql<Option<GameAnalysis>> {
        let sql = "SELECT analysis FROM analyses WHERE id = ? AND version = ?";
        self.first(sql, (id, version), |row| json(row, "analysis"))
    }

    pub fn put_analysis(&self, id: GameId, version: u32, analysis: &GameAnalysis) -> Sql<()> {
        self.run(
            "REPLACE INTO analyses (id, version, analysis) SELECT id, ?2, ?3 FROM games WHERE id = ?1 AND NOT flags & ?4",
            (id, version, Json(analysis), GameFlag::Deleted.bit()),
        )
    }

    pub(super) fn put_puzzle(&self, puzzle: &Mistake) -> Sql<()> {
        let columns = (Json(&puzzle.rows), puzzle.tries, Json(puzzle));
        self.run(&sql_tables::PUZZLES.insert_sql(), columns)
    }

    pub(super) fn add_drill_time(&self, topic: &str, ms: u64) -> Sql<()> {
        let sql = "INSERT OR IGNORE INTO drill_times (topic, ms, turn) SELECT ?1, ?2, coalesce(max(number), 0) + 1 FROM drill_times";
        self.run(sql, (topic, integer(ms)))
    }
}
