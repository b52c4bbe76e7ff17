//! The games that have ended, and their moves.

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Row, named_params};

use super::database::{Json, Sql, integer, unwritable, word, word_or_null};
use super::{BoardHash, Database, Finished, Score, ScoreValue, StoreError, Table, sql_tables};
use crate::board::{Mode, Record};
use crate::formats::{Name, PlayedMode, Replay, packed};
use crate::round::{GameFlag, GameFlags, GameId, Rival};
use crate::sort::SortOn;

/// Names the columns for a query and for reading its rows. To look each up by its name would make
/// a long list of games several times as slow.
macro_rules! columns {
    ($($name:ident),*) => {
        pub(super) const COLUMNS: &str = stringify!($($name),*);

        #[expect(non_camel_case_types, dead_code)]
        enum Column { $($name),* }
    };
}

columns!(
    id,
    number,
    date,
    player,
    width,
    height,
    mines,
    preset,
    mode,
    daily,
    result,
    ranked,
    flags,
    ms,
    bbbv,
    solved_bbbv,
    given_bbbv,
    clicks,
    no_flags,
    board
);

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
    /// The imported games, and then the player's own in the order of play. Deleted ones are among them.
    pub fn games(&self) -> Sql<Vec<Finished>> {
        let games = self.numbered_games()?.into_iter();
        Ok(games.map(|(_, game)| game).collect())
    }

    pub(super) fn numbered_games(&self) -> Sql<Vec<(i64, Finished)>> {
        // Reading them as they lie and sorting them here is quicker than going by the index.
        let numbered = |row: &Row<'_>| Ok((row.get(Column::number as usize)?, finished(row)?));
        let mut games: Vec<(i64, Finished)> = self.all(&select(""), (), numbered)?;
        games.sort_on(|(number, game)| (*number, game.id.0));
        Ok(games)
    }

    /// Up to `most` of the games that came before `game` at its table and are `wanted`, the latest first.
    pub fn before(
        &self,
        game: &Finished,
        most: usize,
        wanted: impl Fn(&Finished) -> bool,
    ) -> Sql<Vec<Finished>> {
        let mut select = self.0.prepare(&select("ORDER BY date DESC, number DESC"))?;
        let is_passed_over =
            |other: &Finished| other.table != game.table || other.is_deleted() || !wanted(other);
        let games = select.query_map((), finished)?;
        games
            .skip_while(|other| other.as_ref().is_ok_and(|other| other.id != game.id))
            .skip(1)
            .filter(|other| !other.as_ref().is_ok_and(is_passed_over))
            .take(most)
            .collect()
    }

    pub(super) fn game(&self, id: GameId) -> Sql<Option<Finished>> {
        self.first(&select("WHERE id = ?1"), [id], finished)
    }

    /// Leaves nothing of the game, so it can be imported again.
    pub fn remove_game(&self, id: GameId) -> Sql<()> {
        let mut tables = sql_tables::OF_A_GAME.iter();
        tables.try_for_each(|table| table.delete(self, "WHERE id = ?1", &[&id]))
    }

    /// The result stays, unlisted, and no import brings the rest back.
    pub(super) fn delete_game(&self, id: GameId) -> Sql<()> {
        self.run("INSERT OR IGNORE INTO deleted (id) VALUES (?1)", [id])?;
        let sql = "UPDATE games SET flags = flags | ?2, ranked = 0, no_flags = NULL WHERE id = ?1 AND NOT flags & ?2";
        self.run(sql, (id, GameFlag::Deleted.bit()))?;
        let mut parts = sql_tables::OF_A_GAME[1..].iter();
        parts.try_for_each(|table| table.delete(self, "WHERE id = ?1", &[&id]))
    }

    pub fn replay(&self, game: KeptGame) -> Sql<Result<Replay, StoreError>> {
        let game = match game {
            KeptGame::Id(id) => self.game(id)?.filter(|game| !game.is_deleted()),
            KeptGame::Last => {
                let sql = select("WHERE NOT flags & ?1 ORDER BY number DESC");
                self.first(&sql, [GameFlag::Deleted.bit()], finished)?
            }
        };
        Ok(match game {
            Some(game) => self.replay_of(&game)?.ok_or(StoreError::NoReplay),
            None => Err(StoreError::NoSuchGame),
        })
    }

    /// `None` if only the result is kept.
    pub fn replay_of(&self, game: &Finished) -> Sql<Option<Replay>> {
        if !game.has_replay() {
            return Ok(None);
        }
        let sql = format!(
            "SELECT {} FROM replays WHERE id = ?1",
            sql_tables::REPLAYS.columns
        );
        let stored = self.one(&sql, [game.id], replay)?;
        Ok(Some(Replay {
            // Format versions 2 and 3 stored a less exact mode.
            mode: stored.mode.map(|mode| {
                game.played_mode()
                    .filter(|_| !game.is_imported())
                    .unwrap_or(mode)
            }),
            player: game.player.clone().unwrap_or_default(),
            table: Some(game.table.to_string()),
            result: Some(game.end.key().to_owned()),
            level: game.mode.filter(|mode| mode.is_level()),
            assisted: !game.flags.is_fair(),
            ms: game.ms,
            ..stored
        }))
    }

    /// When the game ended, if its replay says so.
    pub(super) fn time_of_end(&self, id: GameId) -> Sql<Option<Timestamp>> {
        let sql = "SELECT ended FROM replays WHERE id = ?1";
        Ok(self
            .first(sql, [id], |row| word_or_null(row, "ended"))?
            .flatten())
    }

    /// Only a game's first ending is kept.
    pub(super) fn add_game(&self, game: &Finished, replay: &Replay) -> Sql<()> {
        if self.game(game.id)?.is_some() {
            return Ok(());
        }
        let sql = "SELECT max(0, coalesce(max(number), 0)) + 1 FROM games";
        self.put_game(self.one(sql, (), |row| row.get(0))?, game, Some(replay))
    }

    /// Adds the game, and its score if it is a ranked win.
    pub(super) fn put_game(
        &self,
        number: i64,
        game: &Finished,
        replay: Option<&Replay>,
    ) -> Sql<()> {
        let preset = match game.table {
            Table::Preset(_, preset) => Some(preset),
            _ => None,
        };
        let columns = named_params! {
            ":id": game.id,
            ":number": number,
            ":date": Json(game.date),
            ":player": Json(&game.player),
            ":width": game.width,
            ":height": game.height,
            ":mines": game.mines,
            ":preset": Json(preset),
            ":mode": Json(game.mode),
            ":daily": game.table == Table::Daily,
            ":result": game.end.key(),
            ":ranked": game.flags.is_ranked(),
            ":flags": game.flags.bits,
            ":ms": integer(game.ms),
            ":bbbv": game.bbbv,
            ":solved_bbbv": game.solved_bbbv,
            ":given_bbbv": game.given_bbbv,
            ":clicks": game.clicks,
            ":no_flags": game.no_flags,
            ":board": game.board.map(|board| board.0),
        };
        self.run(&sql_tables::GAMES.insert_sql(), columns)?;
        if let Some(replay) = replay {
            let columns = named_params! {
                ":id": game.id,
                ":ended": Json(replay.ended),
                ":evf_mode": replay.mode.map(u16::from),
                ":record": packed::write(&replay.record).map_err(unwritable)?,
                ":began": Json(replay.began),
                ":inherited": replay.inherited,
                ":name_bytes": replay.name_bytes,
            };
            self.run(&sql_tables::REPLAYS.insert_sql(), columns)?;
        }
        score_of(game).map_or(Ok(()), |score| self.add_score(game.table, &score))
    }

    /// A game that is no longer ranked loses its score.
    pub(super) fn set_flags(&self, id: GameId, flags: GameFlags) -> Sql<()> {
        let sql = "UPDATE games SET flags = ?2, ranked = ?3 WHERE id = ?1";
        self.run(sql, (id, flags.bits, flags.is_ranked()))?;
        self.run(
            "DELETE FROM scores WHERE id = ?1 AND NOT ?2",
            (id, flags.is_ranked()),
        )
    }

    /// The first of a preset's own games, in this `order`, that is `wanted`.
    pub(super) fn first_game_at(
        &self,
        table: Table,
        order: &str,
        wanted: impl Fn(&Finished) -> bool,
    ) -> Sql<Option<Finished>> {
        let Table::Preset(mode, preset) = table else {
            return Ok(None);
        };
        let sql = select(&format!(
            "WHERE preset = ?1 AND mode = ?2 AND NOT flags & ?3 {order}"
        ));
        let mut select = self.0.prepare_cached(&sql)?;
        let mut games = select.query_map(
            (Json(preset), Json(mode), GameFlag::Imported.bit()),
            finished,
        )?;
        games
            .find(|game| game.as_ref().map_or(true, &wanted))
            .transpose()
    }

    /// Other programs mostly deal classic boards, so those stand in for plain no-guess ones.
    pub(super) fn fastest_import(&self, table: Table) -> Sql<Option<Finished>> {
        let Table::Preset(mode, preset) = table else {
            return Ok(None);
        };
        // The condition is that of the index `imported_wins`.
        let sql = select(
            "WHERE flags & 4096 AND result = 'won' AND preset = ?1 AND mode = ?2 ORDER BY ms",
        );
        let mut select = self.0.prepare_cached(&sql)?;
        let is_timed = |game: &Finished| game.flags.is_fair() && !game.is_deleted();
        let mut games = select.query_map((Json(preset), Json(mode)), finished)?;
        match games.find(|game| game.as_ref().map_or(true, is_timed)) {
            None if mode == Mode::NoGuess => {
                self.fastest_import(Table::Preset(Mode::Classic, preset))
            }
            fastest => fastest.transpose(),
        }
    }

    pub(super) fn end_streak(&self, table: Table) -> Sql<()> {
        let Some(mut last) = self.first_game_at(table, "ORDER BY number DESC", |_| true)? else {
            return Ok(());
        };
        last.flags.add(GameFlag::LastOfStreak);
        self.set_flags(last.id, last.flags)
    }

    /// Whether the player has met `board` anywhere but in game `id`.
    pub fn has_seen(&self, board: BoardHash, id: GameId) -> Sql<bool> {
        let sql = "SELECT 1 FROM games WHERE board = ?1 AND id != ?2 UNION SELECT 1 FROM seen WHERE board = ?1 AND id != ?2";
        self.exists(sql, (board.0, id))
    }

    pub(super) fn see(&self, board: BoardHash, id: Option<GameId>) -> Sql<()> {
        let sql = "INSERT OR IGNORE INTO seen (board, id) VALUES (?1, coalesce(?2, ''))";
        self.run(sql, (board.0, id))
    }

    pub fn rival(&self, id: GameId) -> Sql<Option<Rival>> {
        let sql = "SELECT rival FROM rivals WHERE id = ?1";
        self.first(sql, [id], |row| word(row, "rival"))
    }

    pub(super) fn put_rival(&self, id: GameId, rival: &Rival) -> Sql<()> {
        self.run(
            "REPLACE INTO rivals (id, rival) VALUES (?1, ?2)",
            (id, Json(rival)),
        )
    }
}

/// `None` unless the game is a ranked win.
pub(super) fn score_of(game: &Finished) -> Option<Score> {
    let date = game
        .date
        .filter(|_| game.is_won() && game.flags.is_ranked())?;
    Some(Score {
        name: game.player.clone().unwrap_or_default(),
        value: ScoreValue::Ms(game.ms),
        date,
        id: game.id,
    })
}

pub(super) fn select(rows: &str) -> String {
    format!("SELECT {COLUMNS} FROM games {rows}")
}

pub(super) fn record(row: &Row<'_>) -> Sql<Record> {
    Ok(packed::read(row.get_ref("record")?.as_blob()?).map_err(FromSqlError::other)?)
}

/// The part of a replay that is not in its game's row.
pub(super) fn replay(row: &Row<'_>) -> Sql<Replay> {
    let mode: Option<u16> = row.get("evf_mode")?;
    Ok(Replay {
        ended: word_or_null(row, "ended")?,
        mode: mode.and_then(|mode| PlayedMode::try_from(mode).ok()),
        began: word_or_null(row, "began")?,
        inherited: row.get("inherited")?,
        name_bytes: row.get("name_bytes")?,
        ..Replay::new(Name::default(), record(row)?, 0)
    })
}

pub(super) fn finished(row: &Row<'_>) -> Sql<Finished> {
    let (width, height, mines) = (
        row.get(Column::width as usize)?,
        row.get(Column::height as usize)?,
        row.get(Column::mines as usize)?,
    );
    let mode = word_or_null(row, Column::mode as usize)?;
    let board: Option<i64> = row.get(Column::board as usize)?;
    Ok(Finished {
        id: row.get(Column::id as usize)?,
        date: word_or_null(row, Column::date as usize)?,
        player: word_or_null(row, Column::player as usize)?,
        width,
        height,
        mines,
        table: match mode.zip(word_or_null(row, Column::preset as usize)?) {
            Some((mode, preset)) => Table::Preset(mode, preset),
            None if row.get(Column::daily as usize)? => Table::Daily,
            None => Table::Custom(width, height, mines),
        },
        mode,
        end: word(row, Column::result as usize)?,
        flags: GameFlags {
            bits: row.get(Column::flags as usize)?,
        },
        ms: row.get(Column::ms as usize)?,
        bbbv: row.get(Column::bbbv as usize)?,
        solved_bbbv: row.get(Column::solved_bbbv as usize)?,
        given_bbbv: row.get(Column::given_bbbv as usize)?,
        clicks: row.get(Column::clicks as usize)?,
        no_flags: row.get(Column::no_flags as usize)?,
        board: board.map(BoardHash),
    })
}
