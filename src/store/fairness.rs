//! What keeps records honest: streaks that are left behind, boards that were seen, and rivals.

use super::database::{Json, Sql, unwritable};
use super::{BoardHash, Database, Table};
use crate::round::{Fact, GameId, Rival, Standing};

/// The game that a preset's streak turns on. An unranked win neither lengthens nor ends one.
pub(super) const LAST_OF_STREAK: &str = "WHERE preset = ?1 AND mode = ?2 AND NOT imported \
     AND (ranked OR result != 'won') ORDER BY number DESC LIMIT 1";

const ENDS_STREAK: [Fact; 1] = [Fact::LastOfStreak];

impl Database {
    pub fn has_streak(&self, table: Table) -> Sql<bool> {
        let Table::Mines(mode, preset) = table else {
            return Ok(false);
        };
        let sql = format!(
            "SELECT result = 'won' AND NOT coalesce(standing, 0) & ?3 FROM games {LAST_OF_STREAK}"
        );
        let params = (Json(preset), Json(mode), Standing::of(ENDS_STREAK).bits);
        Ok(self.first(&sql, params, |row| row.get(0))? == Some(true))
    }

    pub(super) fn end_streak(&self, table: Table) -> Sql<()> {
        let Table::Mines(mode, preset) = table else {
            return Ok(());
        };
        let sql = format!(
            "UPDATE games SET standing = coalesce(standing, 0) | ?3 WHERE ranked AND id = (SELECT id FROM games {LAST_OF_STREAK})"
        );
        self.run(
            &sql,
            (Json(preset), Json(mode), Standing::of(ENDS_STREAK).bits),
        )
    }

    /// A streak that game `id` has ended does not come back when that is deleted.
    pub(super) fn keep_streak_ended_by(&self, id: GameId) -> Sql<()> {
        self.run(
            "UPDATE games SET standing = coalesce(standing, 0) | ?2 WHERE ranked AND id = (
                 SELECT earlier.id FROM games AS gone JOIN games AS earlier USING (preset, mode, imported)
                 WHERE gone.id = ?1 AND NOT imported AND (gone.result != 'won' OR gone.standing & ?2)
                 AND earlier.number < gone.number AND (earlier.ranked OR earlier.result != 'won')
                 ORDER BY earlier.number DESC LIMIT 1
             )",
            (id, Standing::of(ENDS_STREAK).bits),
        )
    }

    /// Whether the player has met `board` anywhere but in game `id`.
    pub fn has_seen(&self, board: BoardHash, id: GameId) -> Sql<bool> {
        let sql = "SELECT 1 FROM games WHERE board = ?1 AND id != ?2 UNION SELECT 1 FROM seen WHERE board = ?1 AND id != ?2";
        self.0.prepare(sql)?.exists((board.0, id))
    }

    pub(super) fn see(&self, board: BoardHash, id: Option<GameId>) -> Sql<()> {
        self.run(
            "INSERT OR IGNORE INTO seen VALUES (?1, coalesce(?2, ''))",
            (board.0, id),
        )
    }

    pub fn rival(&self, id: GameId) -> Sql<Option<Rival>> {
        let text: Option<String> =
            self.first("SELECT rival FROM rivals WHERE id = ?1", [id], |row| {
                row.get(0)
            })?;
        Ok(text.as_deref().and_then(Rival::read))
    }

    pub(super) fn put_rival(&self, id: GameId, rival: &Rival) -> Sql<()> {
        self.run(
            "REPLACE INTO rivals VALUES (?1, ?2)",
            (id, rival.write().map_err(unwritable)?),
        )
    }
}
