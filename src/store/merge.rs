//! The one merge, which an import, a recovery and the old files all go through.
//!
//! It only adds: what was deleted in a folder stays deleted there, and deletes nothing elsewhere.
//! Twice is the same as once, and two folders that have merged each other hold the same.
//! `sql_tables.rs` has the rules for all that is no game or save.

use std::collections::{HashMap, HashSet};

use rusqlite::ffi;

use super::database::{Json, Sql, id};
use super::sql_tables::{self, SqlTable};
use super::{Database, Finished};
use crate::formats::Name;
use crate::round::{GameFlag, GameId};
use crate::solver::is_cancelled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// What it adds is marked, so that it can be taken out again.
    OtherFolder,
    /// This folder's files of format versions 1 and 2.
    OldFiles,
    /// This folder's own database, merged into its backup. A flipped bit may still read, so it
    /// changes no game that the backup has whole. What it has deleted is deleted.
    DamagedFile,
}

/// The numbers of games that a merge has changed and left as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub changed: u64,
    pub unchanged: u64,
}

impl Database {
    pub(super) fn merge(&self, from: &Self, source: Source) -> Sql<Merged> {
        if source == Source::DamagedFile {
            (sql_tables::OF_THE_FOLDER.iter())
                .try_for_each(|table| table.copy(from, self, "", &[]))?;
        }
        let (merged, changed_dailies) = self.merge_games(from, source)?;
        let before: Vec<_> = marked_tables()
            .map(|table| self.keys(&table))
            .collect::<Sql<_>>()?;
        self.merge_saves(from)?;
        for table in sql_tables::OF_PROGRESS {
            table.copy(from, self, "", &[])?;
        }
        for id in changed_dailies {
            self.game(id)?
                .map_or(Ok(()), |game| self.update_daily_result(&game))?;
        }
        self.merge_other_scores(from)?;
        self.set_last_choice(self.last_choice()?.or(from.last_choice()?))?;
        if source == Source::DamagedFile {
            self.deleted()?
                .into_iter()
                .try_for_each(|id| self.delete_game(id))?;
        }
        for (table, before) in marked_tables()
            .zip(before)
            .filter(|_| source == Source::OtherFolder)
        {
            for key in self.keys(&table)?.difference(&before) {
                self.run(
                    "INSERT OR IGNORE INTO merged (table_name, key) VALUES (?1, ?2)",
                    (table.name, key),
                )?;
            }
        }
        Ok(merged)
    }

    /// Takes out what `from` holds and an import has added, unless the player has worked on it here.
    /// A merge of `from` brings it all back.
    pub(super) fn unmerge(&self, from: &Self) -> Sql<Merged> {
        let (games, mut merged) = (from.games()?, Merged::default());
        let their_ids = games.iter().map(|game| game.id).collect();
        for game in &games {
            match self.counterpart(from, game, &their_ids)? {
                Some(kept)
                    if (kept.is_imported() || kept.flags.has(GameFlag::Merged))
                        && (game.has_replay() || !kept.has_replay())
                        && (!game.is_deleted() || kept.is_deleted()) =>
                {
                    self.remove_score(kept.id)?;
                    self.remove_game(kept.id)?;
                    merged.changed += u64::from(!kept.is_deleted());
                }
                kept => merged.unchanged += u64::from(kept.is_some_and(|kept| !kept.is_deleted())),
            }
        }
        for table in marked_tables() {
            for key in from.keys(&table)? {
                if !self.changes(
                    "DELETE FROM merged WHERE table_name = ?1 AND key = ?2",
                    (table.name, &key),
                )? {
                    continue;
                }
                match (table.name, key.parse()) {
                    ("saves", Ok(id)) => self.remove_save(id),
                    ("scores", Ok(id)) => self.remove_score(id),
                    _ => table.delete(self, &format!("WHERE {} = ?1", table.key), &[&key]),
                }?;
            }
        }
        Ok(merged)
    }

    pub(super) fn deleted(&self) -> Sql<HashSet<GameId>> {
        self.all("SELECT id FROM deleted", (), id)
    }

    fn keys(&self, table: &SqlTable) -> Sql<HashSet<String>> {
        let sql = format!("SELECT CAST({} AS TEXT) FROM {}", table.key, table.name);
        self.all(&sql, (), |row| {
            Ok(
                String::from_utf8_lossy(row.get_ref(0)?.as_bytes_or_null()?.unwrap_or_default())
                    .into_owned(),
            )
        })
    }

    /// Also returns the daily games whose result or flags have changed.
    fn merge_games(&self, from: &Self, source: Source) -> Sql<(Merged, Vec<GameId>)> {
        let (theirs, deleted) = (from.games()?, self.deleted()?);
        let their_ids = theirs.iter().map(|game| game.id).collect();
        let (mut ours, mut their_order) = (self.games()?, Vec::new());
        ours.retain(|game| !game.is_imported());
        let (mut merged, mut changed_dailies) = (Merged::default(), Vec::new());
        // For each of our games that was replaced, the id in its place, unless that is another ending.
        let mut replaced = HashMap::new();
        for game in &theirs {
            if is_cancelled() {
                let stopped = ffi::Error::new(ffi::SQLITE_INTERRUPT);
                return Err(rusqlite::Error::SqliteFailure(stopped, None));
            }
            let kept = self.counterpart(from, game, &their_ids)?;
            let kept = kept.as_ref();
            let is_deleted_here = deleted.contains(&kept.unwrap_or(game).id)
                && (kept.is_some() || !game.is_deleted());
            let has_same_ending =
                kept.map_or(Ok(true), |kept| self.has_same_ending(kept, from, game))?;
            let is_taken = !is_deleted_here
                && kept.map_or(Ok(true), |kept| self.is_replaced(kept, from, game, source))?;
            let is_new = is_taken
                && kept.is_none_or(|kept| {
                    kept.is_deleted() || kept.is_imported() != game.is_imported()
                });
            if !game.is_deleted() {
                merged.changed += u64::from(is_new);
                merged.unchanged += u64::from(!is_new);
            }

            let now = match (is_taken, kept) {
                (true, _) => {
                    replaced.extend(kept.map(|kept| (kept.id, has_same_ending.then_some(game.id))));
                    self.copy_game(from, game, kept, source)?
                }
                (false, Some(kept)) => self.unite(kept.clone(), game, source)?,
                (false, None) => continue,
            };
            let result = |game: &Finished| (ending(game), game.flags.of_conduct());
            if now.table == super::Table::Daily
                && kept.is_some_and(|kept| result(kept) != result(&now))
            {
                changed_dailies.push(now.id);
            }
            if !game.is_imported() && (is_taken || has_same_ending) {
                their_order.push(now.id);
            }
        }
        let our_order = ours
            .iter()
            .filter_map(|game| *replaced.get(&game.id).unwrap_or(&Some(game.id)));
        self.put_in_order(&our_order.collect::<Vec<_>>(), &their_order)?;
        Ok((merged, changed_dailies))
    }

    /// Gives `game` the flags and the chosen name of `other`, which is another copy of it.
    fn unite(&self, mut game: Finished, other: &Finished, source: Source) -> Sql<Finished> {
        // A replay file says less of a game than its own folder does, and may say it wrongly.
        if source == Source::DamagedFile || game.is_imported() != other.is_imported() {
            return Ok(game);
        }
        let before = game.flags;
        game.flags.merge(other.flags.of_conduct());
        if game.flags != before {
            self.set_flags(game.id, game.flags)?;
        }
        let chosen = |game: &Finished| game.player.clone().filter(Name::is_chosen);
        if let (None, Some(name)) = (chosen(&game), chosen(other)) {
            self.set_name(game.id, &name)?;
        }
        Ok(game)
    }

    /// A save that was finished in two folders has two endings under one id.
    fn has_same_ending(&self, kept: &Finished, from: &Self, game: &Finished) -> Sql<bool> {
        let times = self.time_of_end(kept.id)?.zip(from.time_of_end(game.id)?);
        let is_replay_file = kept.is_imported() || game.is_imported();
        Ok(ending(kept) == ending(game)
            && (is_replay_file || times.is_none_or(|(ours, theirs)| ours == theirs)))
    }

    /// The game here that is `game` of `from`, by its id or by its content.
    fn counterpart(
        &self,
        from: &Self,
        game: &Finished,
        their_ids: &HashSet<GameId>,
    ) -> Sql<Option<Finished>> {
        if let Some(kept) = self.game(game.id)? {
            return Ok(Some(kept));
        }
        // A game that `from` has under its own id is another one, however alike they are.
        for kept in self
            .games_like(game)?
            .into_iter()
            .filter(|kept| !their_ids.contains(&kept.id))
        {
            let is_same = match (
                from.replay_of(game)?,
                kept.is_imported() || game.is_imported(),
            ) {
                (Some(replay), true) => self.is_shown_by(&kept, &replay)?,
                // A retry can end just as the game before it did, but not at the same moment.
                (Some(replay), false) => self
                    .replay_of(&kept)?
                    .is_some_and(|ours| (ours.ended, ours.record) == (replay.ended, replay.record)),
                (None, _) => {
                    (&kept.player, kept.date, kept.clicks) == (&game.player, game.date, game.clicks)
                }
            };
            if is_same {
                return Ok(Some(kept));
            }
        }
        Ok(None)
    }

    /// Whether `game` of `from` takes the place of `kept`.
    fn is_replaced(
        &self,
        kept: &Finished,
        from: &Self,
        game: &Finished,
        source: Source,
    ) -> Sql<bool> {
        // An own game beats an imported copy, and a whole one beats what is left of it.
        let worth = |game: &Finished| {
            (
                !game.is_imported(),
                !game.is_deleted(),
                game.has_replay(),
                game.mode.is_some(),
                game.date.is_some(),
            )
        };
        if source == Source::DamagedFile {
            return Ok(worth(game) > worth(kept)
                && !kept.is_deleted()
                && (kept.is_imported() || !kept.has_replay()));
        }
        if kept.is_imported() || game.is_imported() || self.has_same_ending(kept, from, game)? {
            return Ok(worth(game) > worth(kept));
        }
        let when = |database: &Self, game: &Finished| {
            Sql::Ok((database.time_of_end(game.id)?, game.date, ending(game)))
        };
        Ok(!game.is_deleted() && when(from, game)? < when(self, kept)?)
    }

    /// Returns the copy. It has the place of the game that it replaces, until the games are put in order.
    fn copy_game(
        &self,
        from: &Self,
        game: &Finished,
        replaced: Option<&Finished>,
        source: Source,
    ) -> Sql<Finished> {
        // A race is saved with its rival, and `from` may have the game without it.
        let rival = replaced
            .map(|kept| self.rival(kept.id))
            .transpose()?
            .flatten();
        for id in replaced.map(|kept| kept.id).into_iter().chain([game.id]) {
            self.remove_game(id)?;
        }
        for table in sql_tables::OF_A_GAME {
            table.copy(from, self, "WHERE id = ?1", &[&game.id])?;
        }
        rival.map_or(Ok(()), |rival| self.put_rival(game.id, &rival))?;

        let mut copy = game.clone();
        if source == Source::OtherFolder {
            let was_played_here = replaced
                .is_some_and(|kept| !kept.is_imported() && !kept.flags.has(GameFlag::Merged));
            copy.flags
                .set(GameFlag::Merged, !was_played_here && !game.is_imported());
        }
        if copy.flags != game.flags {
            self.set_flags(copy.id, copy.flags)?;
        }
        match replaced {
            Some(replaced) => self.unite(copy, replaced, source),
            None => Ok(copy),
        }
    }

    /// Numbers the own games. A game keeps its number where it can, so that the backup need not get it again.
    fn put_in_order(&self, ours: &[GameId], theirs: &[GameId]) -> Sql<()> {
        let games = HashMap::<GameId, _>::from_iter(
            self.numbered_games()?
                .into_iter()
                .map(|(number, game)| (game.id, (number, game.date))),
        );
        let date = |id| games.get(&id).and_then(|&(_, date)| date);
        let is_earlier = |a: GameId, b: GameId| {
            Ok(match self.time_of_end(a)?.zip(self.time_of_end(b)?) {
                Some((a_ended, b_ended)) => (a_ended, a.0) < (b_ended, b.0),
                None => (date(a), a.0) < (date(b), b.0),
            })
        };
        let mut last = None;
        for id in interleaved(ours, theirs, is_earlier)? {
            let Some(&(old, _)) = games.get(&id) else {
                continue;
            };
            // A flipped bit can make a number that leaves no room after it.
            let number = last.map_or(old.clamp(-(1 << 32), 1), |last: i64| {
                if (last + 1..last + (1 << 20)).contains(&old) {
                    old
                } else {
                    last + 1
                }
            });
            if number != old {
                self.run("UPDATE games SET number = ?2 WHERE id = ?1", (id, number))?;
            }
            last = Some(number);
        }
        Ok(())
    }

    /// An ending beats a save, but learns of any help that the save had.
    fn merge_saves(&self, from: &Self) -> Sql<()> {
        for theirs in from.saves()?.into_iter().rev() {
            let (id, ours) = (theirs.id(), self.save(theirs.id())?);
            let sql = "SELECT 1 FROM removed WHERE what = 'save' AND id = ?1 UNION ALL SELECT 1 FROM deleted WHERE id = ?1";
            if ours.is_none() && self.exists(sql, [id])? {
                continue;
            }
            let save = ours
                .clone()
                .map_or(theirs.clone(), |ours| ours.merged_with(theirs));
            if Some(&save) != ours.as_ref() && !self.end_save(&save)? {
                self.put_save(&save)?;
                sql_tables::RIVALS.copy(from, self, "WHERE id = ?1", &[&id])?;
            }
        }
        self.saves()?
            .iter()
            .try_for_each(|save| self.end_save(save).map(drop))
    }

    /// Removes a save if its game has ended since, and says whether it has.
    fn end_save(&self, save: &super::Save) -> Sql<bool> {
        let Some(mut game) = self
            .game(save.id())?
            .filter(|_| !save.flags().has(GameFlag::Ended))
        else {
            return Ok(false);
        };
        let before = game.flags;
        game.flags.merge(save.flags().of_conduct());
        if game.flags != before {
            self.set_flags(game.id, game.flags)?;
            self.update_daily_result(&game)?;
        }
        self.remove_save(game.id).map(|()| true)
    }

    fn update_daily_result(&self, game: &Finished) -> Sql<()> {
        let sql = "UPDATE daily_attempts SET result = ?2 WHERE id = ?1";
        self.run(sql, (game.id, Json(game.daily_result())))
    }

    /// Merges the scores of the side games, and those whose game an early release did not keep.
    fn merge_other_scores(&self, from: &Self) -> Sql<()> {
        sql_tables::SCORES.copy(
            from,
            self,
            "WHERE id NOT IN (SELECT id FROM games) ORDER BY number",
            &[],
        )?;
        let sql = "DELETE FROM scores WHERE id IN (SELECT id FROM deleted) OR id IN (SELECT id FROM games WHERE NOT ranked)";
        self.run(sql, ())
    }
}

/// The tables whose rows a merge marks in `merged`.
fn marked_tables() -> impl Iterator<Item = SqlTable> {
    [sql_tables::SAVES, sql_tables::SCORES]
        .into_iter()
        .chain(sql_tables::OF_PROGRESS)
}

/// What tells two endings of one game apart.
fn ending(game: &Finished) -> (u64, u32, &'static str) {
    (game.ms, game.clicks, game.end.key())
}

/// One order of the games of two folders. `ours` keeps its order, since clocks get reset, and so
/// does `theirs` wherever the two agree. Times only decide between a game that is only ours and one
/// that is only theirs.
pub(super) fn interleaved(
    ours: &[GameId],
    theirs: &[GameId],
    is_earlier: impl Fn(GameId, GameId) -> Sql<bool>,
) -> Sql<Vec<GameId>> {
    let [in_ours, in_theirs] = [ours, theirs].map(HashSet::<&GameId>::from_iter);
    let (mut ours, mut theirs) = (ours.iter().peekable(), theirs.iter().peekable());
    let (mut order, mut placed) = (Vec::new(), HashSet::new());
    loop {
        while theirs.next_if(|id| placed.contains(id)).is_some() {}
        let is_ours_next = match (ours.peek(), theirs.peek()) {
            (Some(_), Some(b)) if in_ours.contains(b) => true,
            (Some(a), Some(_)) if in_theirs.contains(a) => false,
            (Some(&&a), Some(&&b)) => is_earlier(a, b)?,
            (a, _) => a.is_some(),
        };
        let Some(id) = (if is_ours_next {
            ours.next()
        } else {
            theirs.next()
        }) else {
            return Ok(order);
        };
        placed.insert(id);
        order.push(*id);
    }
}
