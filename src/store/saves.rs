//! Games that were left unfinished, and the window that each belongs to.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use super::database::{Json, Sql, id, json, unwritable, word};
use super::{BoardHash, Database, Table, games};
use crate::board::{Pos, Record};
use crate::formats::packed;
use crate::round::{GameFlag, GameFlags, GameId, Origin, Round};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Save {
    Minesweeper(SavedGame, Arc<Record>),
    Twenty48(Saved2048),
}

/// A game of Minesweeper, without its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub origin: Origin,
    #[serde(rename = "standing")]
    pub flags: GameFlags,
    pub ms: u64,
    pub clicks: usize,
    pub cursor: Pos,
    pub marks: Vec<Pos>,
    /// Such a save is dropped when the player starts another game.
    pub only_first_dig: bool,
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

/// How far a saved game has come. Of two saves of one game, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SaveStage {
    moves: u64,
    ms: u64,
    flag_bits: u32,
}

impl Save {
    pub fn of(round: &Round, cursor: Pos, now: Duration) -> Self {
        let game = SavedGame {
            id: round.id,
            origin: round.origin,
            flags: round.flags,
            ms: round.clock.ms(now),
            clicks: round.record().moves.len(),
            cursor,
            marks: round.marks().collect(),
            only_first_dig: !round.is_past_first_dig(),
        };
        Self::Minesweeper(game, Arc::new(round.record().clone()))
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Minesweeper(game, _) => game.id,
            Self::Twenty48(game) => game.id,
        }
    }

    pub fn flags(&self) -> GameFlags {
        match self {
            Self::Minesweeper(game, _) => game.flags,
            Self::Twenty48(_) => GameFlags::default(),
        }
    }

    pub(super) fn stage(&self) -> SaveStage {
        let (moves, ms) = match self {
            Self::Minesweeper(game, _) => (game.clicks as u64, game.ms),
            // Each move adds a tile.
            Self::Twenty48(game) => (
                game.tiles
                    .iter()
                    .fold(0, |sum, &tile| tile.saturating_add(sum)),
                game.ms,
            ),
        };
        let flag_bits = self.flags().bits;
        SaveStage {
            moves,
            ms,
            flag_bits,
        }
    }

    /// Of two saves of one game, keeps the one with more moves, with the larger clock and the flags of
    /// both.
    pub(super) fn merged_with(self, other: Self) -> Self {
        let (ms, flags) = (
            self.stage().ms.max(other.stage().ms),
            [self.flags(), other.flags()],
        );
        let mut later = std::cmp::max_by_key(other, self, Self::stage);
        match &mut later {
            Self::Minesweeper(game, _) => {
                game.ms = ms;
                flags.into_iter().for_each(|flags| game.flags.merge(flags));
            }
            Self::Twenty48(game) => game.ms = ms,
        }
        later
    }
}

impl SavedGame {
    /// The table whose streak would end if the game were given up.
    pub fn streak_at_stake(&self) -> Option<Table> {
        let is_unfinished = !self.only_first_dig && !self.flags.has(GameFlag::Ended);
        Table::dealt_at(self.origin).filter(|_| is_unfinished)
    }

    pub fn round(&self, record: &Record) -> Round {
        let mut round = Round::resumed(self.id, self.origin, self.flags, record.clone(), self.ms);
        round.restore_marks(&self.marks);
        round
    }
}

/// This tells one run of the program from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowId(pub i64);

/// Whether a window may write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    Owned,
    /// The window has resumed the game from a save that was no longer the last, and must resume it again.
    Behind,
    /// Another window has resumed the game.
    Taken,
}

/// The window that last resumed a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Owner {
    pub window: WindowId,
    pub is_behind: bool,
}

impl Ownership {
    /// A game that was never resumed belongs to the one window that knows it.
    pub(super) fn of(window: WindowId, owner: Option<Owner>) -> Self {
        match owner {
            Some(owner) if owner.window != window => Self::Taken,
            Some(owner) if owner.is_behind => Self::Behind,
            _ => Self::Owned,
        }
    }
}

pub(super) enum State {
    Minesweeper(SavedGame),
    Twenty48(Saved2048),
}

pub(super) fn state(row: &Row<'_>) -> Sql<State> {
    Ok(match word::<String>(row, "kind")?.as_str() {
        "2048" => State::Twenty48(json(row, "state")?),
        _ => State::Minesweeper(json(row, "state")?),
    })
}

pub(super) fn owner(row: &Row<'_>) -> Sql<(GameId, Owner)> {
    let (window, is_behind) = (WindowId(row.get("owner")?), row.get("is_behind")?);
    Ok((id(row)?, Owner { window, is_behind }))
}

impl Database {
    /// The one that was left last comes first.
    pub(super) fn saves(&self) -> Sql<Vec<Save>> {
        let sql = "SELECT kind, state FROM saves ORDER BY number DESC";
        self.all(sql, (), |row| self.with_record(state(row)?))
    }

    pub(super) fn save(&self, id: GameId) -> Sql<Option<Save>> {
        let sql = "SELECT kind, state FROM saves WHERE id = ?1";
        self.first(sql, [id], |row| self.with_record(state(row)?))
    }

    fn with_record(&self, state: State) -> Sql<Save> {
        Ok(match state {
            State::Twenty48(game) => Save::Twenty48(game),
            State::Minesweeper(game) => {
                let sql = "SELECT record FROM saved_records WHERE id = ?1";
                let record = self.one(sql, [game.id], games::record)?;
                Save::Minesweeper(game, Arc::new(record))
            }
        })
    }

    /// A game that has ended is saved only if the player has gone on from its ending, by an undo.
    pub(super) fn put_save(&self, save: &Save) -> Sql<()> {
        if !save.flags().has(GameFlag::Ended) && self.game(save.id())?.is_some() {
            return Ok(());
        }
        let sql = "REPLACE INTO saves (id, kind, state) VALUES (?1, ?2, ?3)";
        let (game, record) = match save {
            Save::Twenty48(game) => return self.run(sql, (game.id, "2048", Json(game))),
            Save::Minesweeper(game, record) => (game, record),
        };
        if !matches!(game.origin, Origin::Dealt { .. })
            && !self.exists("SELECT 1 FROM saves WHERE id = ?1", [game.id])?
        {
            self.see(BoardHash::of(&record.layout), Some(game.id))?;
        }
        self.run(sql, (game.id, "minesweeper", Json(game)))?;
        self.run(
            "INSERT INTO saved_records (id, record) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET record = ?2 WHERE record != ?2",
            (game.id, packed::write(record).map_err(unwritable)?),
        )
    }

    pub(super) fn remove_save(&self, id: GameId) -> Sql<()> {
        self.run("DELETE FROM saves WHERE id = ?1", [id])?;
        self.run("DELETE FROM saved_records WHERE id = ?1", [id])?;
        self.run(
            "DELETE FROM rivals WHERE id = ?1 AND id NOT IN (SELECT id FROM games)",
            [id],
        )
    }

    /// No merge brings it back.
    pub(super) fn discard_save(&self, id: GameId) -> Sql<()> {
        let sql =
            "INSERT OR IGNORE INTO removed (what, id) SELECT 'save', id FROM saves WHERE id = ?1";
        self.run(sql, [id])?;
        self.remove_save(id)
    }

    /// `resumed` is the stage of the save that the window has gone on from.
    pub(super) fn take_over(&self, id: GameId, window: WindowId, resumed: SaveStage) -> Sql<()> {
        let is_behind = self.save(id)?.is_none_or(|save| save.stage() != resumed);
        let sql = "REPLACE INTO owners (id, owner, is_behind) VALUES (?1, ?2, ?3)";
        self.run(sql, (id, window.0, is_behind))
    }

    pub(super) fn ownership(&self, id: GameId, window: WindowId) -> Sql<Ownership> {
        let owner = self.first(
            "SELECT id, owner, is_behind FROM owners WHERE id = ?1",
            [id],
            owner,
        )?;
        Ok(Ownership::of(window, owner.map(|(_, owner)| owner)))
    }
}
