//! Puts the player's name on games and scores that are stored already.

use super::Database;
use super::database::Sql;
use crate::formats::Name;
use crate::round::{GameFlag, GameFlags, GameId};

impl Database {
    /// Puts a name on a game and on its score.
    pub(super) fn set_name(&self, id: GameId, name: &Name) -> Sql<()> {
        self.run(
            "UPDATE scores SET name = ?2 WHERE id = ?1",
            (id, name.as_str()),
        )?;
        self.run(
            "UPDATE games SET player = ?2 WHERE id = ?1",
            (id, name.as_str()),
        )
    }

    /// If this is the first name that the player has given, it goes on all that they have played here.
    pub(super) fn name_earlier_games(&self, name: &Name) -> Sql<()> {
        let (foreign, guest) = (
            GameFlags::of([GameFlag::Imported, GameFlag::Merged]).bits,
            Name::default(),
        );
        let named =
            "SELECT 1 FROM games WHERE NOT flags & ?1 AND player != ?2 ORDER BY number DESC";
        if !name.is_chosen() || self.exists(named, (foreign, guest.as_str()))? {
            return Ok(());
        }
        self.run(
            "UPDATE games SET player = ?1 WHERE NOT flags & ?2",
            (name.as_str(), foreign),
        )?;
        let sql = "UPDATE scores SET name = ?1 WHERE name = ?3
            AND id NOT IN (SELECT id FROM games WHERE flags & ?2)
            AND id NOT IN (SELECT key FROM merged WHERE table_name = 'scores')";
        self.run(sql, (name.as_str(), foreign, guest.as_str()))
    }
}
