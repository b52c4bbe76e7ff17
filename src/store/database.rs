//! A connection to the games, on disk or in memory. Each kind of row has its queries in a file of
//! its own, and `schema.sql` has the tables.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use serde_json::Value;

use crate::round::GameId;

pub type Sql<T> = rusqlite::Result<T>;

pub struct Database(pub(super) Connection);

impl Database {
    pub(super) fn in_memory() -> Sql<Self> {
        let database = Self(Connection::open_in_memory()?);
        database.create_tables()?;
        Ok(database)
    }

    pub(super) fn create_tables(&self) -> Sql<()> {
        self.0.execute_batch(include_str!("schema.sql"))
    }

    pub(super) fn run(&self, sql: &str, params: impl Params) -> Sql<()> {
        self.0.execute(sql, params).map(drop)
    }

    pub(super) fn all<T, C: FromIterator<T>>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> Sql<T>,
    ) -> Sql<C> {
        self.0.prepare(sql)?.query_map(params, read)?.collect()
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> Sql<T>,
    ) -> Sql<Option<T>> {
        let mut statement = self.0.prepare(sql)?;
        statement.query_map(params, read)?.next().transpose()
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
pub(super) fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Sql<T> {
    let text = row.get_ref(column)?.as_str_or_null()?.unwrap_or("null");
    Ok(serde_json::from_str(text).map_err(FromSqlError::other)?)
}

/// Reads a column that holds a string, such as a date or a variant's name.
pub(super) fn word<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Sql<T> {
    let text = row.get_ref(column)?.as_str()?;
    let word = T::deserialize(StrDeserializer::<serde_json::Error>::new(text));
    Ok(word.map_err(FromSqlError::other)?)
}

pub(super) fn word_or_null<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Sql<Option<T>> {
    let is_null = row.get_ref(column)? == ValueRef::Null;
    (!is_null).then(|| word(row, column)).transpose()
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
