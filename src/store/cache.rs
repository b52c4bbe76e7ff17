//! Large documents as they were last read or written, so that no key waits for one to be read again.

use std::any::Any;
use std::collections::HashMap;
use std::fs::Metadata;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

/// A smaller file is read in no time, and can change twice within one tick of the file system's clock.
const LARGE: u64 = 1 << 20;

/// Tells one state of a large file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    bytes: u64,
    modified: SystemTime,
}

impl Stamp {
    pub fn of(file: &Metadata) -> Option<Self> {
        let (bytes, modified) = (file.len(), file.modified().ok()?);
        (bytes >= LARGE).then_some(Self { bytes, modified })
    }
}

type Entry = (Stamp, Box<dyn Any + Send>);

/// Its clones share their content.
#[derive(Clone, Debug, Default)]
pub struct Cache(Arc<Mutex<HashMap<&'static str, Entry>>>);

impl Cache {
    pub fn get<D: Clone + 'static>(&self, file: &str, stamp: Stamp) -> Option<D> {
        let entries = self.0.lock().ok()?;
        let (_, document) = entries.get(file).filter(|(cached, _)| *cached == stamp)?;
        document.downcast_ref().cloned()
    }

    pub fn put<D: Send + 'static>(&self, file: &'static str, stamp: Stamp, document: D) {
        if let Ok(mut entries) = self.0.lock() {
            entries.insert(file, (stamp, Box::new(document)));
        }
    }
}
