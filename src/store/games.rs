//! The games that have ended, and their moves.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::database::{Json, Sql, integer, json, unwritable, word, word_or_null};
use super::{Database, Finished, Score, ScoreValue, StoreError};
use crate::formats::{PlayedMode, Replay, packed};
use crate::round::GameId;

/// A kept game as a player names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptGame {
    Last,
    Id(GameId),
}

impl KeptGame {
    /// `None` if `text` does not start with `game:`.
    pub fn named(text: &str) -> Option<Result<Self, StoreError>> {
        Some(
            match text.trim().to_lowercase().strip_prefix("game:")?.trim() {
                "last" => Ok(Self::Last),
                id => id.parse().map(Self::Id).map_err(|_| StoreError::NotAnId),
            },
        )
    }
}

impl Database {
    /// Oldest first.
    pub fn games(&self) -> Sql<Vec<Finished>> {
        self.all("SELECT * FROM games ORDER BY number", (), finished)
    }

    pub(super) fn game(&self, game: KeptGame) -> Sql<Option<Finished>> {
        match game {
            KeptGame::Last => self.first("SELECT * FROM games ORDER BY number DESC", (), finished),
            KeptGame::Id(id) => self.first("SELECT * FROM games WHERE id = ?1", [id], finished),
        }
    }

    pub fn replay(&self, game: KeptGame) -> Sql<Result<Replay, StoreError>> {
        let Some(game) = self.game(game)? else {
            return Ok(Err(StoreError::NoSuchGame));
        };
        let sql = "SELECT ended, evf_mode, record FROM replays WHERE id = ?1";
        let replay = self.first(sql, [game.id], |row| {
            let mode: Option<u16> = row.get(1)?;
            Ok(Replay {
                player: game.player.clone().unwrap_or_default(),
                ended: word_or_null(row, 0)?,
                mode: mode.and_then(|mode| PlayedMode::try_from(mode).ok()),
                ms: game.ms,
                record: packed::read(row.get_ref(2)?.as_blob()?).map_err(FromSqlError::other)?,
            })
        })?;
        Ok(replay.ok_or(StoreError::NoReplay))
    }

    /// Only a game's first ending is kept.
    pub(super) fn add_game(&self, game: &Finished, replay: &Replay) -> Sql<()> {
        if self.game(KeptGame::Id(game.id))?.is_some() {
            return Ok(());
        }
        let sql = "SELECT max(0, coalesce(max(number), 0)) + 1 FROM games";
        self.put_game(
            self.0.query_one(sql, (), |row| row.get(0))?,
            game,
            Some(replay),
        )
    }

    /// With its score, if it is a ranked win.
    pub(super) fn put_game(
        &self,
        number: i64,
        game: &Finished,
        replay: Option<&Replay>,
    ) -> Sql<()> {
        let sql =
            "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let columns = params![
            game.id,
            number,
            Json(game.date),
            Json(&game.player),
            game.width,
            game.height,
            game.mines,
            Json(game.preset),
            Json(game.mode),
            game.is_daily,
            Json(game.end),
            game.ranked,
            Json(&game.standing),
            integer(game.ms),
            game.bbbv,
            game.solved_bbbv,
            game.clicks,
            game.no_flags,
        ];
        self.run(sql, columns)?;
        if let Some(replay) = replay {
            let record = packed::write(&replay.record).map_err(unwritable)?;
            let columns = (
                game.id,
                Json(replay.ended),
                replay.mode.map(u16::from),
                record,
            );
            self.run("REPLACE INTO replays VALUES (?, ?, ?, ?)", columns)?;
        }
        match game.table().zip(game.date) {
            Some((table, date)) if game.ranked && game.is_won() => {
                let score = Score {
                    name: game.player.clone().unwrap_or_default(),
                    value: ScoreValue::Ms(game.ms),
                    date,
                    id: game.id,
                };
                self.add_score(table, &score)
            }
            _ => Ok(()),
        }
    }
}

fn finished(row: &Row<'_>) -> Sql<Finished> {
    Ok(Finished {
        id: row.get(0)?,
        date: word_or_null(row, 2)?,
        player: word_or_null(row, 3)?,
        width: row.get(4)?,
        height: row.get(5)?,
        mines: row.get(6)?,
        preset: word_or_null(row, 7)?,
        mode: word_or_null(row, 8)?,
        is_daily: row.get(9)?,
        end: word(row, 10)?,
        ranked: row.get(11)?,
        standing: json(row, 12)?,
        ms: row.get(13)?,
        bbbv: row.get(14)?,
        solved_bbbv: row.get(15)?,
        clicks: row.get(16)?,
        no_flags: row.get(17)?,
    })
}
