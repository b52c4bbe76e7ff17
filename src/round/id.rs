//! What a game is known by, from its first dig on.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A random number, stored as hex because not every JSON reader holds 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u64);

impl GameId {
    /// Equal bytes give an equal id, on every machine.
    pub fn of_content(bytes: &[u8]) -> Self {
        let hash = sha1_smol::Sha1::from(bytes).digest().bytes();
        Self(hash.iter().fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(hex: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(hex, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(hex: String) -> Result<Self, ParseIntError> {
        hex.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
