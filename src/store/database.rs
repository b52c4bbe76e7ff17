//! A connection to a database. Each kind of row has its queries in a file of its own.

use std::path::Path;
use std::time::Duration;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, Params, Row, RowIndex, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use serde_json::Value;

use super::migrations::VERSION;
use crate::round::GameId;

pub type Sql<T> = rusqlite::Result<T>;

/// With SQLite's usual 4,096 bytes, a game of over half that would take a whole page.
const PAGE_BYTES: u32 = 1024;

pub struct Database(pub(super) Connection);

impl Database {
    /// The file is made if it is not there.
    pub(super) fn at(path: &Path, lock_timeout: Duration) -> Sql<Self> {
        // SQLite would take a relative path that starts with `file:` for a URI.
        let connection = Connection::open(Path::new(".").join(path))?;
        connection.busy_timeout(lock_timeout)?;
        Self::on(connection)
    }

    /// An empty one, which is gone when it is dropped.
    pub(super) fn temporary() -> Sql<Self> {
        Self::temporary_of_version(VERSION)
    }

    pub(super) fn temporary_of_version(version: u32) -> Sql<Self> {
        let database = Self::on(Connection::open("")?)?;
        database.migrate(0, version)?;
        Ok(database)
    }

    fn on(connection: Connection) -> Sql<Self> {
        connection.pragma_update(None, "page_size", PAGE_BYTES)?;
        // A merge takes turns among more statements than the usual cache holds.
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Self(connection))
    }

    pub(super) fn transaction<T, E: From<rusqlite::Error>>(
        &self,
        kind: TransactionBehavior,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let transaction = Transaction::new_unchecked(&self.0, kind)?;
        let answer = work()?;
        transaction.commit()?;
        Ok(answer)
    }

    /// Says whether any row has changed.
    pub(super) fn changes(&self, sql: &str, params: impl Params) -> Sql<bool> {
        Ok(self.0.prepare_cached(sql)?.execute(params)? > 0)
    }

    pub(super) fn run(&self, sql: &str, params: impl Params) -> Sql<()> {
        self.changes(sql, params).map(drop)
    }

    pub(super) fn exists(&self, sql: &str, params: impl Params) -> Sql<bool> {
        self.0.prepare_cached(sql)?.exists(params)
    }

    pub(super) fn each(
        &self,
        sql: &str,
        params: impl Params,
        visit: &mut dyn FnMut(&Row<'_>) -> Sql<()>,
    ) -> Sql<()> {
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    pub(super) fn all<T, C: Default + Extend<T>>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row<'_>) -> Sql<T>,
    ) -> Sql<C> {
        let mut all = C::default();
        self.each(sql, params, &mut |row| read(row).map(|it| all.extend([it])))?;
        Ok(all)
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> Sql<T>,
    ) -> Sql<Option<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        statement.query(params)?.next()?.map(read).transpose()
    }

    pub(super) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> Sql<T>,
    ) -> Sql<T> {
        (self.first(sql, params, read)?).ok_or(rusqlite::Error::QueryReturnedNoRows)
    }

    /// A number that tells one state of the database from another.
    pub(super) fn last_change(&self) -> Sql<i64> {
        self.one("SELECT change FROM profile", (), |row| row.get(0))
    }

    pub(super) fn mark_change(&self) -> Sql<()> {
        self.run("UPDATE profile SET change = random()", ())
    }
}

/// A value in a column as its JSON, or without the quotes if that is a string.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, column: Assign) -> Sql<()> {
        match serde_json::to_value(&self.0).map_err(unwritable)? {
            Value::Null => rusqlite::types::Null.to_sql(column),
            Value::String(text) => text.to_sql(column),
            other => other.to_string().to_sql(column),
        }
    }
}

/// Reads a column that holds a JSON object or list.
pub(super) fn json<T: DeserializeOwned>(row: &Row<'_>, column: impl RowIndex) -> Sql<T> {
    let text = row.get_ref(column)?.as_str_or_null()?.unwrap_or("null");
    Ok(serde_json::from_str(text).map_err(FromSqlError::other)?)
}

/// Reads a column that holds a string, such as a date or a variant's name.
pub(super) fn word<T: DeserializeOwned>(row: &Row<'_>, column: impl RowIndex) -> Sql<T> {
    let text = row.get_ref(column)?.as_str()?;
    let word = T::deserialize(StrDeserializer::<serde_json::Error>::new(text));
    Ok(word.map_err(FromSqlError::other)?)
}

pub(super) fn word_or_null<T: DeserializeOwned>(
    row: &Row<'_>,
    column: impl RowIndex,
) -> Sql<Option<T>> {
    let is_null = row.get_ref(column)? == ValueRef::Null;
    (!is_null).then(|| word(row, column)).transpose()
}

pub(super) fn id(row: &Row<'_>) -> Sql<GameId> {
    row.get("id")
}

/// SQLite's integers have a sign. Only an edited file holds a number that does not fit.
pub(super) fn integer(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

pub(super) fn unwritable(error: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(Box::new(error))
}

impl ToSql for GameId {
    fn to_sql(&self, column: Assign) -> Sql<()> {
        self.to_string().to_sql(column)
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}
