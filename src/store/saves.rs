//! Games that were left unfinished, and the window that each belongs to.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql, json, unwritable};
use super::{BoardHash, Database, Table};
use crate::board::{Pos, Record};
use crate::formats::{FormatError, packed};
use crate::round::{Fact, GameId, Origin, Round, Standing};

/// A kind of game that can be saved.
pub trait Save: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

/// A game of Minesweeper, without its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub origin: Origin,
    pub standing: Standing,
    pub ms: u64,
    pub clicks: usize,
    pub cursor: Pos,
    pub marks: Vec<Pos>,
    /// There is so little to it that starting another game does away with it.
    pub only_first_dig: bool,
}

impl Save for SavedGame {
    const KIND: &'static str = "minesweeper";
}

impl SavedGame {
    pub fn of(round: &Round, cursor: Pos, now: Duration) -> Self {
        Self {
            id: round.id,
            origin: round.origin,
            standing: round.standing,
            ms: round.clock.ms(now),
            clicks: round.record().moves.len(),
            cursor,
            marks: round.marks().collect(),
            only_first_dig: !round.is_past_first_dig(),
        }
    }

    /// The table whose streak would end if the game were given up.
    pub fn streak_at_stake(&self) -> Option<Table> {
        let is_unfinished = !self.only_first_dig && !self.standing.has(Fact::Ended);
        Table::dealt_at(self.origin).filter(|_| is_unfinished)
    }

    /// `record` is from [`Database::saved_record`].
    pub fn round(&self, record: &[u8]) -> Result<Round, FormatError> {
        let record = packed::read(record)?;
        let mut round = Round::resumed(self.id, self.origin, self.standing, record, self.ms);
        round.restore_marks(&self.marks);
        Ok(round)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved2048 {
    pub id: GameId,
    /// Row by row; 0 is an empty place.
    pub tiles: Vec<u64>,
    pub points: u64,
    pub timed: bool,
    pub ms: u64,
}

impl Save for Saved2048 {
    const KIND: &'static str = "2048";
}

/// One run of the game.
#[derive(Clone, Copy, Debug)]
pub struct Window(pub i64);

/// Whether a window may write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Owned,
    /// It has taken the game over, but from a save that was no longer the last. It has to resume again.
    Behind,
    Taken,
}

impl Database {
    /// The last one left comes first.
    pub fn saves<S: Save>(&self) -> Sql<Vec<S>> {
        let sql = "SELECT state FROM saves WHERE kind = ?1 ORDER BY number DESC";
        self.all(sql, [S::KIND], |row| json(row, 0))
    }

    pub fn is_saved(&self, id: GameId) -> Sql<bool> {
        self.0
            .prepare("SELECT 1 FROM saves WHERE id = ?1")?
            .exists([id])
    }

    /// Still packed, since a huge one takes long to read.
    pub fn saved_record(&self, id: GameId) -> Sql<Vec<u8>> {
        let record = self.first(
            "SELECT record FROM saved_records WHERE id = ?1",
            [id],
            |row| row.get(0),
        )?;
        Ok(record.unwrap_or_default())
    }

    /// A save, and its text as it is stored.
    pub(super) fn save<S: Save>(&self, id: GameId) -> Sql<Option<(S, String)>> {
        let sql = "SELECT state FROM saves WHERE id = ?1 AND kind = ?2";
        self.first(sql, (id, S::KIND), |row| Ok((json(row, 0)?, row.get(0)?)))
    }

    pub(super) fn put_save<S: Save>(&self, id: GameId, save: &S) -> Sql<()> {
        self.run(
            "REPLACE INTO saves VALUES (NULL, ?, ?, ?)",
            (id, S::KIND, Json(save)),
        )
    }

    pub(super) fn put_saved_game(&self, game: &SavedGame, record: &Record) -> Sql<()> {
        if !matches!(game.origin, Origin::Dealt { .. }) && !self.is_saved(game.id)? {
            self.see(BoardHash::of(&record.layout), Some(game.id))?;
        }
        self.put_save(game.id, game)?;
        self.run(
            "INSERT INTO saved_records VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET record = ?2 WHERE record != ?2",
            (game.id, packed::write(record).map_err(unwritable)?),
        )
    }

    pub(super) fn remove_save(&self, id: GameId) -> Sql<()> {
        self.run("DELETE FROM saves WHERE id = ?1", [id])?;
        self.run(
            "DELETE FROM rivals WHERE id = ?1 AND id NOT IN (SELECT id FROM games)",
            [id],
        )?;
        self.run("DELETE FROM saved_records WHERE id = ?1", [id])
    }

    pub(super) fn remove_saves_barely_begun(&self) -> Sql<()> {
        let saves = self.saves::<SavedGame>()?;
        let mut barely_begun = saves.iter().filter(|game| game.only_first_dig);
        barely_begun.try_for_each(|game| self.remove_save(game.id))
    }

    /// `seen` is the text of the save that the window has resumed.
    pub(super) fn take_over(&self, id: GameId, window: Window, seen: &str) -> Sql<()> {
        self.run(
            "REPLACE INTO owners VALUES (NULL, ?1, ?2, NOT EXISTS (SELECT 1 FROM saves WHERE id = ?1 AND state = ?3))",
            (id, window.0, seen),
        )
    }

    pub(super) fn hold(&self, id: GameId, window: Window) -> Sql<Hold> {
        let sql = "SELECT owner = ?2, is_behind FROM owners WHERE id = ?1";
        let owner = self.first(sql, (id, window.0), |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(match owner {
            None | Some((true, false)) => Hold::Owned,
            Some((true, true)) => Hold::Behind,
            Some((false, _)) => Hold::Taken,
        })
    }
}
