//! The games that have ended, and their moves.

use jiff::civil::DateTime;
use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::database::{Json, Sql, integer, unwritable, word, word_or_null};
use super::{BoardHash, Database, Finished, Score, ScoreValue, StoreError};
use crate::formats::{PlayedMode, Replay, packed};
use crate::round::{GameId, Standing};
use crate::sort::SortOn;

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
    /// The imported ones, and then the player's own in the order in which they were played.
    pub fn games(&self) -> Sql<Vec<Finished>> {
        // Reading them as they lie and sorting them here is quicker than going by the index.
        let numbered = |row: &Row<'_>| Ok((row.get::<_, i64>(1)?, finished(row)?));
        let mut games: Vec<_> = self.all("SELECT * FROM games", (), numbered)?;
        games.sort_on(|&(number, _)| number);
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }

    /// Up to `most` of the games that came before `game` at its table and are `wanted`, the latest first.
    pub fn before(
        &self,
        game: &Finished,
        most: usize,
        wanted: impl Fn(&Finished) -> bool,
    ) -> Sql<Vec<Finished>> {
        let mut select = self
            .0
            .prepare("SELECT * FROM games ORDER BY date DESC, number DESC")?;
        let is_passed_over = |other: &Finished| other.group() != game.group() || !wanted(other);
        let games = select.query_map((), finished)?;
        games
            .skip_while(|other| other.as_ref().is_ok_and(|other| other.id != game.id))
            .skip(1)
            .filter(|other| !other.as_ref().is_ok_and(is_passed_over))
            .take(most)
            .collect()
    }

    /// The kept game that is `game`, under whatever id.
    pub fn same_as(&self, game: &Finished) -> Sql<Option<Finished>> {
        let sql = "SELECT * FROM games WHERE board = ? AND ms = ? AND coalesce(solved_bbbv = ?, 1)";
        self.first(
            sql,
            (
                game.board.map(|board| board.0),
                integer(game.ms),
                game.solved_bbbv,
            ),
            finished,
        )
    }

    /// Says whether it is new. A copy that has a date takes the place of an imported one with none.
    pub fn import(&self, game: &Finished, replay: &Replay) -> Sql<bool> {
        /// Far below the numbers of the player's own games.
        const UNDATED: i64 = -(1 << 42);
        let known = self.same_as(game)?;
        if known
            .as_ref()
            .is_none_or(|known| known.imported && known.date.is_none() && game.date.is_some())
        {
            let since = |time: DateTime| time.duration_since(DateTime::MIN).as_secs();
            self.put_game(
                UNDATED + replay.local_time().map_or(0, since),
                game,
                Some(replay),
            )?;
        }
        Ok(known.is_none())
    }

    pub fn delete_game(&self, id: GameId) -> Sql<()> {
        self.keep_streak_ended_by(id)?;
        self.run(
            "INSERT OR IGNORE INTO deleted SELECT id FROM games WHERE id = ?1 AND NOT imported",
            [id],
        )?;
        self.run(
            "INSERT OR IGNORE INTO seen SELECT board, id FROM games WHERE id = ?1 AND NOT imported",
            [id],
        )?;
        let mut tables = ["games", "replays", "rivals", "analyses", "scores"].into_iter();
        tables.try_for_each(|table| self.run(&format!("DELETE FROM {table} WHERE id = ?1"), [id]))
    }

    pub(super) fn deleted(&self) -> Sql<Vec<GameId>> {
        self.all("SELECT id FROM deleted", (), |row| row.get::<_, GameId>(0))
    }

    pub fn game(&self, game: KeptGame) -> Sql<Option<Finished>> {
        match game {
            KeptGame::Last => self.first("SELECT * FROM games ORDER BY number DESC", (), finished),
            KeptGame::Id(id) => self.first("SELECT * FROM games WHERE id = ?1", [id], finished),
        }
    }

    pub fn replay(&self, game: KeptGame) -> Sql<Result<Replay, StoreError>> {
        let Some(game) = self.game(game)? else {
            return Ok(Err(StoreError::NoSuchGame));
        };
        let sql = "SELECT ended, evf_mode, record, began, inherited, name_bytes FROM replays WHERE id = ?1";
        let replay = self.first(sql, [game.id], |row| {
            let mode: Option<u16> = row.get(1)?;
            Ok(Replay {
                player: game.player.clone().unwrap_or_default(),
                ended: word_or_null(row, 0)?,
                mode: mode.and_then(|mode| PlayedMode::try_from(mode).ok()),
                // A replay from the old files, which has no standing, comes out as it went in.
                level: game.standing.and(game.mode).filter(|mode| mode.is_level()),
                assisted: game.standing.is_some_and(|standing| !standing.is_fair()),
                ms: game.ms,
                began: word_or_null(row, 3)?,
                inherited: row.get(4)?,
                name_bytes: row.get(5)?,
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
        let sql = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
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
            game.standing.map(|standing| standing.bits),
            integer(game.ms),
            game.bbbv,
            game.solved_bbbv,
            game.clicks,
            game.no_flags,
            game.imported,
            game.board.map(|board| board.0),
        ];
        self.run(sql, columns)?;
        if let Some(replay) = replay {
            let record = packed::write(&replay.record).map_err(unwritable)?;
            let columns = (
                game.id,
                Json(replay.ended),
                replay.mode.map(u16::from),
                record,
                Json(replay.began),
                replay.inherited,
                &replay.name_bytes,
            );
            self.run("REPLACE INTO replays VALUES (?, ?, ?, ?, ?, ?, ?)", columns)?;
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
        standing: row.get::<_, Option<u32>>(12)?.map(|bits| Standing { bits }),
        ms: row.get(13)?,
        bbbv: row.get(14)?,
        solved_bbbv: row.get(15)?,
        clicks: row.get(16)?,
        no_flags: row.get(17)?,
        imported: row.get(18)?,
        board: row.get::<_, Option<i64>>(19)?.map(BoardHash),
    })
}
