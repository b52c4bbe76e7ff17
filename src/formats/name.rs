//! A player's name, in any script.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::text::printable;

/// A name that is safe to show, wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// In characters.
    pub const LONGEST: usize = 64;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("guest".to_owned())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let name: String = text.trim().chars().take(Self::LONGEST).collect();
        if name.is_empty() {
            Self::default()
        } else {
            Self(printable(name.trim_end()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
