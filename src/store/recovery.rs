//! Finds damage in `games.sqlite`, and replaces the file with the backup and every row that can
//! still be read.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use jiff::Zoned;
use rusqlite::{Row, TransactionBehavior, params_from_iter};

use super::database::{Sql, id};
use super::database_file::FILE;
use super::folder::Draft;
use super::games::score_of;
use super::merge::Source;
use super::migrations::VERSION;
use super::{Database, Snapshot, Store, StoreError, backup, sql_tables};
use crate::round::GameId;
use crate::sort::SortOn;

/// A larger file would hold up each start. Its damage shows when a query meets it.
const LARGEST_CHECKED_BYTES: u64 = 4 << 20;
/// A scan gives a table up after so many failures in a row. By then it has tried 100,000 rows on.
const MOST_FAILURES: i64 = 2000;
const MOST_NAMED_GAMES: usize = 3;

/// What a file has lost, as far as it shows.
#[derive(Default)]
struct Losses {
    has_unreadable_rows: bool,
    /// Every game that the file mentions, readable or not.
    games: HashSet<GameId>,
    /// Every game that the file has or had a replay of.
    replays: HashSet<GameId>,
}

impl Store {
    /// The caller holds the lock on this process's use of the file.
    pub(super) fn recover_if_damaged(&self) -> Result<(), StoreError> {
        let locked = self.data.lock(self.lock_timeout)?;
        // Another window may have replaced the file by the time this one has the lock.
        match self.connect(FILE).and_then(|database| database.check()) {
            Err(error) if error.could_be_damage() => {}
            outcome => return outcome,
        }
        let path = self.database_path()?;
        let failed = |error| StoreError::Write(path.clone(), error);
        let draft = Draft::for_file(&path, &path).map_err(failed)?;
        let fresh = Database::at(draft.file.path(), self.lock_timeout)?;
        let report = fresh.transaction(TransactionBehavior::Immediate, || {
            fresh.migrate(0, VERSION)?;
            self.rebuild(&fresh)
        })?;
        drop(fresh);
        let aside = (!self.data.is_blank(FILE))
            .then(|| locked.set_aside(FILE))
            .transpose()?;
        draft.put_in_place().map_err(failed)?;
        match aside {
            Some(aside) => self.notify_of_damage(FILE, &aside),
            None => self.notify(format!("{FILE} was empty or gone.")),
        }
        self.notify(report);
        self.shared
            .is_backup_compared
            .store(false, Ordering::Relaxed);
        self.shared.is_backup_due.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Fills an empty database from the backup and the file, and says what came of that.
    pub(super) fn rebuild(&self, fresh: &Database) -> Result<String, StoreError> {
        let of_backup = self.salvage(backup::FILE, fresh)?;
        // The backup lacks only the games that come after these.
        fresh.run("DELETE FROM backup_queue", ())?;
        let (from_backup, rest) = (fresh.games()?, Database::temporary()?);
        let of_file = self.salvage(FILE, &rest)?;
        fresh.merge(&rest, Source::DamagedFile)?;

        let (games, deleted) = (fresh.games()?, fresh.deleted()?);
        let kept = HashSet::<GameId>::from_iter(games.iter().map(|game| game.id));
        let whole = HashSet::<GameId>::from_iter(
            games
                .iter()
                .filter(|game| game.has_replay())
                .map(|game| game.id),
        );
        let is_lost = |id: &&GameId| !kept.contains(id) && !deleted.contains(id);
        let lacks_moves =
            |id: &&GameId| kept.contains(id) && !whole.contains(id) && !deleted.contains(id);
        let listed =
            |games: &[super::Finished]| games.iter().filter(|game| !game.is_deleted()).count();
        let time = (self.data.path(backup::FILE)?.metadata().ok())
            .and_then(|file| Zoned::try_from(file.modified().ok()?).ok())
            .filter(|_| !self.data.is_blank(backup::FILE));
        let mut report = format!("Games recovered: {}", listed(&games));
        if let Some(time) = &time {
            let (count, time) = (
                listed(&from_backup).min(listed(&games)),
                time.strftime("%Y-%m-%d %H:%M"),
            );
            report += &format!(", {count} of them from the backup of {time}");
        }
        report += match (
            of_file.has_unreadable_rows,
            time.is_some() && !of_backup.has_unreadable_rows,
        ) {
            (false, _) => ".",
            (true, true) => ". What you played after that may be missing.",
            (true, false) => ". There was no sound backup, so others may be missing.",
        };
        report += &named(
            " Lost",
            of_file.games.union(&of_backup.games).filter(is_lost),
        );
        report += &named(
            " Only the result is left of",
            of_file
                .replays
                .union(&of_backup.replays)
                .filter(lacks_moves),
        );
        Ok(report)
    }

    /// Puts each row of a file that can be read into the empty database `sound`.
    fn salvage(&self, name: &str, sound: &Database) -> Result<Losses, StoreError> {
        let mut losses = Losses::default();
        let opened = (!self.data.is_blank(name)).then(|| {
            let file = self.connect(name)?;
            // This makes SQLite pass over a damaged table's definition, and a file that is cut short.
            file.0.pragma_update(None, "writable_schema", true)?;
            Ok((file.version()?, file))
        });
        let (version, file) = match opened.unwrap_or(Err(StoreError::Damaged)) {
            Ok((version @ 1.., file)) => (version, file),
            Err(error) if !error.could_be_damage() => return Err(error),
            _ => {
                losses.has_unreadable_rows = true;
                return Ok(losses);
            }
        };
        // A migration needs a file that is whole, and the rows can be checked only after it.
        let unchecked = Database::temporary_of_version(version)?;
        unchecked.transaction(TransactionBehavior::Immediate, || {
            unchecked.run("DELETE FROM profile", ())?;
            for table in sql_tables::all().map(|table| table.name).chain(["profile"]) {
                losses.has_unreadable_rows |= !file.copy_what_can_be_read(table, &unchecked)?;
            }
            Ok::<_, StoreError>(unchecked.migrate(version, VERSION)?)
        })?;
        for table in sql_tables::all() {
            table.each(&unchecked, "", &[], &mut |row| {
                losses.has_unreadable_rows |= row.is_err();
                row.map_or(Ok(()), |row| table.insert(sound, &row))
            })?;
        }
        sound.set_last_choice(unchecked.last_choice().unwrap_or_default())?;
        for (ids, sql) in [
            (&mut losses.games, "SELECT id FROM games"),
            (&mut losses.replays, "SELECT id FROM replays"),
        ] {
            // The file answers from an index, which may have outlived the rows.
            for database in [&file, &unchecked] {
                let _ = database.each(sql, (), &mut |row| {
                    ids.extend(id(row).ok());
                    Ok(())
                });
            }
        }
        losses.games.extend(&losses.replays);
        sound.mend_loose_ends()?;
        Ok(losses)
    }
}

fn named<'a>(heading: &str, ids: impl Iterator<Item = &'a GameId>) -> String {
    let mut names = Vec::from_iter(ids.map(|id| format!("game:{id}")));
    names.sort_on(Clone::clone);
    match names.len().checked_sub(MOST_NAMED_GAMES) {
        _ if names.is_empty() => String::new(),
        Some(more @ 1..) => format!(
            "{heading}: {} and {more} more.",
            names[..MOST_NAMED_GAMES].join(", ")
        ),
        _ => format!("{heading}: {}.", names.join(", ")),
    }
}

impl Database {
    /// SQLite's own check, if the file is small.
    pub(super) fn passes_quick_check(&self) -> Sql<bool> {
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(
            self.one(sql, (), |row| row.get::<_, u64>(0))? > LARGEST_CHECKED_BYTES
                || self.has_integrity()?,
        )
    }

    fn has_integrity(&self) -> Sql<bool> {
        self.one("PRAGMA integrity_check(1)", (), |row| {
            Ok(row.get_ref(0)?.as_bytes()? == b"ok")
        })
    }

    /// Reads the whole file, and fails on any damage. The caller has tried to migrate it, so an older version is damage too.
    fn check(&self) -> Result<(), StoreError> {
        let schema = |database: &Self| -> Sql<HashSet<String>> {
            database.all(
                "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL",
                (),
                |row| row.get::<_, String>(0),
            )
        };
        let lacks_replay =
            "SELECT 1 FROM games WHERE no_flags IS NOT NULL AND id NOT IN (SELECT id FROM replays)";
        if self.version()? < VERSION
            || !self.has_integrity()?
            || !schema(&Self::temporary()?)?.is_subset(&schema(self)?)
            || self.exists(lacks_replay, ())?
        {
            return Err(StoreError::Damaged);
        }
        for table in sql_tables::all() {
            table.each(self, "", &[], &mut |row| row.map(drop))?;
        }
        self.last_change()?;
        self.all::<_, Vec<_>>("SELECT id FROM backup_queue", (), id)?;
        Ok(Snapshot::read(self).map(drop)?)
    }

    /// Copies the columns that `to` has in that table. Says whether it met no damage.
    fn copy_what_can_be_read(&self, table: &str, to: &Self) -> Result<bool, StoreError> {
        let sql = "SELECT group_concat(name), group_concat('?'), (SELECT wr FROM pragma_table_list(?1)) FROM pragma_table_info(?1)";
        let shape = |row: &Row<'_>| {
            Ok((
                row.get::<_, Option<String>>(0)?,
                row.get::<_, Option<String>>(1)?,
                row.get::<_, Option<bool>>(2)?,
            ))
        };
        let (Some(columns), Some(places), Some(has_no_rowid)) = to.one(sql, [table], shape)? else {
            return Ok(true);
        };
        let insert = format!("INSERT INTO {table} ({columns}) VALUES ({places})");
        let mut is_whole = true;
        // Says whether the scan came to its end, and the last rowid that it met.
        let mut scan = |rowid: &str, rows: String| {
            let mut last = None;
            let outcome = self.each(
                &format!("SELECT {rowid}, {columns} FROM {table} {rows}"),
                (),
                &mut |row| {
                    last = last.max(row.get::<_, i64>(0).ok());
                    let copied = sql_tables::values(row)
                        .and_then(|values| to.run(&insert, params_from_iter(&values[1..])));
                    match copied {
                        Err(error) if is_of_the_disk(&error) => Err(error),
                        copied => {
                            is_whole &= copied.is_ok();
                            Ok(())
                        }
                    }
                },
            );
            is_whole &= outcome.is_ok();
            match outcome.map_err(StoreError::from) {
                Err(error) if !error.could_be_damage() => Err(error),
                outcome => Ok((outcome.is_ok(), last)),
            }
        };
        if has_no_rowid {
            // Reading from both ends gets every row but those on one damaged page.
            if !scan("0", String::new())?.0 {
                scan("0", "ORDER BY 2 DESC".to_owned())?;
            }
            return Ok(is_whole);
        }
        let (mut from, mut failures) = (i64::MIN, 0);
        while failures < MOST_FAILURES {
            let (has_ended, last) = scan("rowid", format!("WHERE rowid >= {from}"))?;
            if has_ended {
                break;
            }
            failures = if last > Some(from) { 0 } else { failures + 1 };
            from = last
                .unwrap_or(from)
                .max(from)
                .max(0)
                .saturating_add(1 + failures / 20);
        }
        Ok(is_whole)
    }

    /// Makes the rows agree with each other, where some have been lost.
    fn mend_loose_ends(&self) -> Sql<()> {
        self.0.execute_batch(
            "UPDATE games SET no_flags = NULL WHERE no_flags IS NOT NULL AND id NOT IN (SELECT id FROM replays);
             DELETE FROM saves WHERE kind != '2048' AND id NOT IN (SELECT id FROM saved_records)",
        )?;
        for game in self.games()? {
            score_of(&game).map_or(Ok(()), |score| self.add_score(game.table, &score))?;
        }
        Ok(())
    }
}

/// A row with a value too few breaks a constraint, and is passed over. A full disk must stop the recovery.
fn is_of_the_disk(error: &rusqlite::Error) -> bool {
    use rusqlite::ErrorCode::{CannotOpen, DiskFull, SystemIoFailure};
    matches!(
        error.sqlite_error_code(),
        Some(CannotOpen | DiskFull | SystemIoFailure)
    )
}
