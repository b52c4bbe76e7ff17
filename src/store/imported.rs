//! Adds the game of a replay file, unless it is kept already under another id.

use jiff::civil::DateTime;

use super::database::{Sql, integer};
use super::games::{finished, select};
use super::{Database, Finished};
use crate::board::{Record, Split};
use crate::formats::Replay;

impl Database {
    /// The kept games on the board of `game` that took as long and got as far.
    pub(super) fn games_like(&self, game: &Finished) -> Sql<Vec<Finished>> {
        let sql = select("WHERE board = ?1 AND ms = ?2 AND coalesce(solved_bbbv = ?3, 1)");
        let board = game.board.map(|board| board.0);
        self.all(&sql, (board, integer(game.ms), game.solved_bbbv), finished)
    }

    /// The kept game that a replay shows, under whatever id. `game` is what the replay tells.
    pub fn same_as(&self, game: &Finished, replay: &Replay) -> Sql<Option<Finished>> {
        for kept in self.games_like(game)? {
            if self.is_shown_by(&kept, replay)? {
                return Ok(Some(kept));
            }
        }
        Ok(None)
    }

    /// Two players may win one board in the same time. Their names tell them apart, or else their moves.
    pub(super) fn is_shown_by(&self, kept: &Finished, replay: &Replay) -> Sql<bool> {
        let name = kept.player.clone().unwrap_or_default();
        if name.is_chosen() && replay.player.is_chosen() {
            return Ok(replay.is_by(&name));
        }
        let other = self.replay_of(kept)?;
        Ok(other.is_none_or(|other| digs(&other.record) == digs(&replay.record)))
    }

    /// Says whether it is new. A copy that has a date takes the place of an imported one with none.
    pub fn import(&self, game: &Finished, replay: &Replay) -> Sql<bool> {
        /// Imported games are numbered from here, far below the player's own.
        const UNDATED: i64 = -(1 << 42);
        match self.same_as(game, replay)?.or(self.game(game.id)?) {
            Some(kept)
                if kept.is_imported()
                    && kept.has_replay()
                    && kept.date.is_none()
                    && game.date.is_some() =>
            {
                self.remove_game(kept.id)?;
                self.import(game, replay).map(|_| false)
            }
            Some(_) => Ok(false),
            None => {
                let since = |time: DateTime| time.duration_since(DateTime::MIN).as_secs();
                let number = UNDATED + replay.local_time().map_or(0, since);
                self.put_game(number, game, Some(replay)).map(|()| true)
            }
        }
    }
}

/// When each cell came open once the clock ran, which is the same in every format of a replay.
fn digs(record: &Record) -> Vec<Split> {
    let mut splits = Vec::from_iter(record.changes().into_iter().map(|(_, split)| split));
    splits.dedup_by_key(|split| split.dug);
    splits.retain(|split| split.ms > 0);
    splits
}
