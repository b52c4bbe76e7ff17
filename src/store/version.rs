//! How a stored format changes without losing what was written in an earlier or a later one.
//!
//! A new optional key needs nothing: every version keeps the keys that it does not know. A change
//! that an earlier release would misread adds a migration, which raises that one format's version,
//! and a fixture under `tests/stored/`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use super::StoreError;

/// Turns a value of one version into one of the next.
pub type Migration = Option<fn(&mut Value)>;

/// Older files need no conversion. The new version only keeps earlier releases from misreading it.
pub const READ_AS_IT_IS: Migration = None;

pub struct Format {
    pub file: &'static str,
    /// The first leads from version 1 to 2, and so on.
    pub migrations: &'static [Migration],
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

impl Format {
    pub fn version(&self) -> u64 {
        self.migrations.len() as u64 + 1
    }

    pub fn reads_as_it_is(&self, version: u64) -> bool {
        (1..=self.version()).contains(&version)
            && self.migrations[version as usize - 1..]
                .iter()
                .all(Option::is_none)
    }

    /// `None` if the text is damaged.
    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<Option<T>, StoreError> {
        let Ok(Header {
            version: version @ 1..,
        }) = serde_json::from_str(text)
        else {
            return Ok(None);
        };
        if version > self.version() {
            return Err(StoreError::Newer(self.file));
        }
        if self.reads_as_it_is(version) {
            return Ok(serde_json::from_str(text).ok());
        }
        let Ok(mut value) = serde_json::from_str(text) else {
            return Ok(None);
        };
        for migrate in self.migrations[version as usize - 1..].iter().flatten() {
            migrate(&mut value);
        }
        Ok(serde_json::from_value(value).ok())
    }

    /// `version` is the earliest that can hold `content`, so that an earlier release can go on
    /// reading all that it understands.
    pub fn write(&self, content: &impl Serialize, version: u64) -> Result<String, StoreError> {
        serde_json::to_string(&Versioned { version, content })
            .map_err(|error| StoreError::Write(self.file.into(), error.into()))
    }
}

/// The keys of an object that this version does not know, to be written back as they were.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct UnknownKeys(Map<String, Value>);

impl UnknownKeys {
    /// Whether there are none, apart from the version.
    pub fn is_empty(&self) -> bool {
        self.entries().next().is_none()
    }

    /// The format writes the version itself.
    fn entries(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter().filter(|(key, _)| *key != "version")
    }
}

impl Serialize for UnknownKeys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries())
    }
}
