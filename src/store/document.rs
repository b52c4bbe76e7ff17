//! Versioned JSON files that only the game writes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError};
use crate::formats::text;

/// The version of every stored format.
pub(super) const VERSION: u64 = 1;

pub(super) trait Document: Serialize + DeserializeOwned + Default {
    const FILE: &'static str;

    /// Whether there is nothing left to keep a file for.
    fn is_spent(&self) -> bool {
        false
    }
}

#[derive(Deserialize)]
pub(super) struct Version {
    pub version: u64,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

pub(super) fn to_json(file: &str, content: &impl Serialize) -> Result<String, StoreError> {
    serde_json::to_string(content).map_err(|error| StoreError::Write(file.into(), error.into()))
}

impl Store {
    pub(super) fn load<D: Document>(&mut self) -> Result<D, StoreError> {
        match self.parse()? {
            Some(document) => Ok(document),
            // Another process may have dealt with it by the time this one has the lock.
            None => self.parse_or_set_aside(&self.data.clone().lock()?),
        }
    }

    /// Changes the file as it is now, so that what other processes wrote is kept.
    pub(super) fn update<D: Document, R>(
        &mut self,
        change: impl FnOnce(&mut D) -> R,
    ) -> Result<R, StoreError> {
        let folder = self.data.clone();
        let locked = folder.lock()?;
        let mut document: D = self.parse_or_set_aside(&locked)?;
        let result = change(&mut document);
        if document.is_spent() {
            locked.remove(D::FILE)?;
        } else {
            locked.replace(
                D::FILE,
                (to_json(
                    D::FILE,
                    &Versioned {
                        version: VERSION,
                        content: &document,
                    },
                )? + "\n")
                    .as_bytes(),
            )?;
        }
        Ok(result)
    }

    fn parse_or_set_aside<D: Document>(
        &mut self,
        locked: &super::folder::Locked<'_>,
    ) -> Result<D, StoreError> {
        if let Some(document) = self.parse()? {
            return Ok(document);
        }
        let aside = locked.set_aside(D::FILE)?;
        self.notices.push(format!(
            "{} was damaged, and is set aside as {aside}.",
            D::FILE
        ));
        Ok(D::default())
    }

    /// `None` if the file is damaged.
    pub(super) fn parse<D: Document>(&self) -> Result<Option<D>, StoreError> {
        let Some(bytes) = self.data.read(D::FILE)? else {
            return Ok(Some(D::default()));
        };
        let text = text::decode(&bytes);
        match serde_json::from_str(&text) {
            Ok(Version { version: VERSION }) => Ok(serde_json::from_str(&text).ok()),
            Ok(Version { version }) if version > VERSION => Err(StoreError::Newer(D::FILE)),
            _ => Ok(None),
        }
    }
}
