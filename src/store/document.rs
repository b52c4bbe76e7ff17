//! JSON files that only the game writes.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folder::Locked;
use super::version::Format;
use super::{Store, StoreError};
use crate::formats::text;

pub(super) trait Document:
    Serialize + DeserializeOwned + Default + Clone + Send + 'static
{
    const FORMAT: Format;

    /// The earliest version that can hold it.
    fn version(&self) -> u64 {
        Self::FORMAT.version()
    }

    /// Whether there is nothing left to keep a file for.
    fn is_spent(&self) -> bool {
        false
    }
}

impl Store {
    pub(super) fn load<D: Document>(&mut self) -> Result<D, StoreError> {
        let (file, stamp) = (D::FORMAT.file, self.data.stamp(D::FORMAT.file));
        if let Some(document) = stamp.and_then(|stamp| self.cache.get(file, stamp)) {
            return Ok(document);
        }
        match self.parse::<D>()? {
            Some(document) => {
                if let Some(stamp) = stamp {
                    self.cache.put(file, stamp, document.clone());
                }
                Ok(document)
            }
            // Another process may have dealt with it by the time this one has the lock.
            None => self.parse_or_set_aside(&self.data.clone().lock()?),
        }
    }

    /// Changes the file as it is now, so that what other processes wrote is kept.
    pub(super) fn update<D: Document>(
        &mut self,
        change: impl FnOnce(&mut D),
    ) -> Result<(), StoreError> {
        let folder = self.data.clone();
        let locked = folder.lock()?;
        let mut document: D = self.parse_or_set_aside(&locked)?;
        change(&mut document);
        let file = D::FORMAT.file;
        // Removing a link would leave the old content in its target.
        if document.is_spent() && !locked.is_link(file) {
            return locked.remove(file);
        }
        let text = D::FORMAT.write(&document, document.version())? + "\n";
        locked.replace(file, text.as_bytes())?;
        if let Some(stamp) = folder.stamp(file) {
            self.cache.put(file, stamp, document);
        }
        Ok(())
    }

    fn parse_or_set_aside<D: Document>(&mut self, locked: &Locked<'_>) -> Result<D, StoreError> {
        if let Some(document) = self.parse()? {
            return Ok(document);
        }
        let file = D::FORMAT.file;
        let aside = locked.set_aside(file)?;
        self.notices
            .push(format!("{file} was damaged, and is set aside as {aside}."));
        Ok(D::default())
    }

    /// `None` if the file is damaged.
    pub(super) fn parse<D: Document>(&self) -> Result<Option<D>, StoreError> {
        match self.data.read(D::FORMAT.file)? {
            Some(bytes) => D::FORMAT.read(&text::decode(&bytes)),
            None => Ok(Some(D::default())),
        }
    }
}
