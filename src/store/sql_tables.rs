//! What a merge, the backup and a recovery need to know of each SQL table: its columns, how to
//! tell that a row can be read, and which of two rows with one key stays.

use jiff::civil::Date;
use rusqlite::types::Value;
use rusqlite::{Row, ToSql, params_from_iter};

use super::database::{Sql, id, json, word};
use super::path_progress;
use super::{Database, GameAnalysis, Mistake, PracticeDay, Table, games, progress, saves, scores};
use crate::round::Rival;

pub struct SqlTable {
    pub name: &'static str,
    /// It leaves out a `number` that only keeps the rows in order.
    pub columns: &'static str,
    /// An expression that tells one row from another in every data folder.
    pub key: &'static str,
    /// What a row does when its key is there already, as the end of an `ON CONFLICT DO`.
    on_conflict: &'static str,
    /// It fails on a row that the game could not read.
    check: fn(&Row<'_>) -> Sql<()>,
}

const fn table(
    name: &'static str,
    columns: &'static str,
    key: &'static str,
    check: fn(&Row<'_>) -> Sql<()>,
) -> SqlTable {
    SqlTable {
        name,
        columns,
        key,
        on_conflict: "NOTHING",
        check,
    }
}

pub const GAMES: SqlTable = table("games", games::COLUMNS, "id", |row| {
    row.get::<_, i64>("number")?;
    games::finished(row).map(drop)
});
pub const REPLAYS: SqlTable = table(
    "replays",
    "id, ended, evf_mode, record, began, inherited, name_bytes",
    "id",
    |row| id(row).and(games::replay(row)).map(drop),
);
pub const RIVALS: SqlTable = table("rivals", "id, rival", "id", |row| {
    word::<Rival>(row, "rival").map(drop)
});
const ANALYSES: SqlTable = table("analyses", "id, version, analysis", "id", |row| {
    json::<GameAnalysis>(row, "analysis").map(drop)
});
/// A game has one score, its best. A chosen name beats `guest`, and then the earlier entry wins.
pub const SCORES: SqlTable = SqlTable {
    on_conflict: "UPDATE SET name = excluded.name, date = excluded.date, ms = excluded.ms, points = excluded.points,
        turn = excluded.turn, number = (SELECT max(number) + 1 FROM scores)
        WHERE excluded.ms < ms OR excluded.points > points
        OR (excluded.ms IS ms AND excluded.points IS points
            AND (excluded.name = 'guest', excluded.date, excluded.turn) < (name = 'guest', date, turn))",
    ..table("scores", "id, score_table, name, date, ms, points, turn", "id", |row| {
        word::<Table>(row, "score_table").and(scores::score(row)).map(drop)
    })
};
pub const SAVES: SqlTable = table("saves", "id, kind, state", "id", |row| {
    id(row).and(saves::state(row)).map(drop)
});
const SAVED_RECORDS: SqlTable = table("saved_records", "id, record", "id", |row| {
    games::record(row).map(drop)
});
/// The earlier attempt stays, and so does its first result.
pub const DAILY_ATTEMPTS: SqlTable = SqlTable {
    on_conflict: "UPDATE SET id = excluded.id, result = excluded.result, began = excluded.began
        WHERE iif(excluded.id = id, result IS NULL AND excluded.result IS NOT NULL,
        (coalesce(excluded.began, 1e18), excluded.id) < (coalesce(began, 1e18), id))",
    ..table("daily_attempts", "date, id, result, began", "date", |row| {
        progress::attempt(row).map(drop)
    })
};
pub const LESSONS: SqlTable = table("lessons", "lesson", "lesson", |row| {
    word::<String>(row, "lesson").map(drop)
});
/// The better result stays. So does the longer of two unfinished tries, unless only one side has done the step.
pub const PATH_STEPS: SqlTable = SqlTable {
    on_conflict: "UPDATE SET misses = coalesce(min(misses, excluded.misses), misses, excluded.misses),
        is_perfect = is_perfect OR excluded.is_perfect,
        unfinished = iif(
            (excluded.misses NOTNULL, coalesce(length(excluded.unfinished), 0), excluded.unfinished)
            > (misses NOTNULL, coalesce(length(unfinished), 0), unfinished), excluded.unfinished, unfinished)",
    ..table("path_steps", "step, misses, is_perfect, unfinished", "step", |row| path_progress::step(row).map(drop))
};
pub const PUZZLE_TRIES: SqlTable = table("puzzle_tries", "time, try", "time", |row| {
    path_progress::puzzle_try(row).map(drop)
});
/// A day that is done stays so.
pub const PRACTICE_DAYS: SqlTable = SqlTable {
    on_conflict: "UPDATE SET day = excluded.day
        WHERE NOT day ->> 'is_done' AND (excluded.day ->> 'is_done' OR excluded.day ->> 'solved' > day ->> 'solved')",
    ..table("practice_days", "date, day", "date", |row| {
        word::<Date>(row, "date").and(json::<PracticeDay>(row, "day")).map(drop)
    })
};
pub const DRILL_STREAKS: SqlTable = SqlTable {
    on_conflict: "UPDATE SET best = excluded.best WHERE excluded.best > best",
    ..table("drill_streaks", "topic, best", "topic", |row| {
        word::<String>(row, "topic")
            .and(row.get::<_, u32>("best"))
            .map(drop)
    })
};
const DRILL_TIMES: SqlTable = table(
    "drill_times",
    "topic, ms, turn",
    "turn || ' ' || ms || topic",
    |row| {
        word::<String>(row, "topic")
            .and(row.get::<_, u64>("ms"))
            .map(drop)
    },
);
/// Of two accounts of one puzzle, the one with more tries is the later.
pub const PUZZLES: SqlTable = SqlTable {
    on_conflict: "UPDATE SET tries = excluded.tries, puzzle = excluded.puzzle WHERE excluded.tries > tries",
    ..table("puzzles", "layout, tries, puzzle", "layout", |row| {
        json::<Mistake>(row, "puzzle").map(drop)
    })
};

/// The rows of one finished game, each by its `id`. The game's own comes first.
pub const OF_A_GAME: [SqlTable; 5] = [GAMES, REPLAYS, RIVALS, ANALYSES, SCORES];
pub const OF_A_SAVE: [SqlTable; 2] = [SAVES, SAVED_RECORDS];
/// A merge takes these row by row.
pub const OF_PROGRESS: [SqlTable; 9] = [
    PATH_STEPS,
    PUZZLE_TRIES,
    DAILY_ATTEMPTS,
    LESSONS,
    PRACTICE_DAYS,
    DRILL_STREAKS,
    DRILL_TIMES,
    PUZZLES,
    table("seen", "board, id", "board || id", |_| Ok(())),
];
/// These belong to one data folder, and go to no other.
pub const OF_THE_FOLDER: [SqlTable; 6] = [
    table("deleted", "id", "id", |row| id(row).map(drop)),
    table("removed", "what, id", "what || id", |row| id(row).map(drop)),
    table("merged", "table_name, key", "table_name || key", |_| Ok(())),
    table("arrived", "id", "id", |_| Ok(())),
    table("old_files", "name, stamp", "name", |row| {
        word::<String>(row, "name")
            .and(word::<String>(row, "stamp"))
            .map(drop)
    }),
    table("owners", "id, owner, is_behind", "id", |row| {
        saves::owner(row).map(drop)
    }),
];

pub fn all() -> impl Iterator<Item = SqlTable> {
    let tables = OF_A_GAME.into_iter().chain(OF_A_SAVE).chain(OF_PROGRESS);
    tables.chain(OF_THE_FOLDER)
}

impl SqlTable {
    /// Each parameter is named after its column, with a colon before it.
    pub fn insert_sql(&self) -> String {
        let Self {
            name,
            columns,
            on_conflict,
            ..
        } = self;
        let values = Vec::from_iter(columns.split(',').map(str::trim)).join(", :");
        format!("INSERT INTO {name} ({columns}) VALUES (:{values}) ON CONFLICT DO {on_conflict}")
    }

    /// Shows `visit` the values of these `rows` in their order, or why a row cannot be read.
    pub fn each(
        &self,
        database: &Database,
        rows: &str,
        params: &[&dyn ToSql],
        visit: &mut dyn FnMut(Sql<Vec<Value>>) -> Sql<()>,
    ) -> Sql<()> {
        let rows = if rows.is_empty() { "NOT INDEXED" } else { rows };
        let sql = format!("SELECT {} FROM {} {rows}", self.columns, self.name);
        database.each(&sql, params, &mut |row| {
            visit((self.check)(row).and_then(|()| values(row)))
        })
    }

    pub fn read(
        &self,
        database: &Database,
        rows: &str,
        params: &[&dyn ToSql],
    ) -> Sql<Vec<Vec<Value>>> {
        let mut all = Vec::new();
        self.each(database, rows, params, &mut |row| {
            row.map(|row| all.push(row))
        })?;
        Ok(all)
    }

    pub fn insert(&self, database: &Database, row: &[Value]) -> Sql<()> {
        database.run(&self.insert_sql(), params_from_iter(row))
    }

    pub fn copy(
        &self,
        from: &Database,
        to: &Database,
        rows: &str,
        params: &[&dyn ToSql],
    ) -> Sql<()> {
        self.each(from, rows, params, &mut |row| self.insert(to, &row?))
    }

    pub fn delete(&self, database: &Database, rows: &str, params: &[&dyn ToSql]) -> Sql<()> {
        database.run(&format!("DELETE FROM {} {rows}", self.name), params)
    }
}

pub fn values(row: &Row<'_>) -> Sql<Vec<Value>> {
    (0..row.as_ref().column_count())
        .map(|column| row.get(column))
        .collect()
}
