//! A game of Minesweeper as it is saved.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::pending::Write;
use super::version::{Format, READ_AS_IT_IS, UnknownKeys};
use super::{Save, SaveChange, StoreError};
use crate::board::{Pos, Record};
use crate::round::{Fact, GameId, Origin, Round, Standing};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub origin: Origin,
    /// This and `recorded` are all of the standing that the first release wrote, or reads.
    unranked: Option<Fact>,
    recorded: bool,
    #[serde(default)]
    standing: Standing,
    #[serde(default)]
    pub turns: u64,
    pub ms: u64,
    pub cursor: Pos,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Pos>,
    #[serde(default)]
    only_first_dig: bool,
    record: LazyRecord,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// A huge record takes long to read or write, so that is done only for the game in hand.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum LazyRecord {
    InMemory(Arc<Record>),
    Unread(Arc<RawValue>),
}

impl<'de> Deserialize<'de> for LazyRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(|json| Self::Unread(json.into()))
    }
}

impl SavedGame {
    pub fn of(round: &Round, cursor: Pos, now: Duration) -> Self {
        Self {
            id: round.id,
            origin: round.origin,
            unranked: round.standing.why_unranked(),
            recorded: round.standing.has(Fact::Ended),
            standing: round.standing.clone(),
            turns: round.turns(),
            ms: round.clock.ms(now),
            cursor,
            marks: round.marks().collect(),
            only_first_dig: !round.is_past_first_dig(),
            record: LazyRecord::InMemory(Arc::new(round.record().clone())),
            unknown: UnknownKeys::default(),
        }
    }

    pub fn standing(&self) -> Standing {
        let ended = self.recorded.then_some(Fact::Ended);
        let mut standing = Standing::of(self.unranked.into_iter().chain(ended));
        standing.merge(&self.standing);
        standing
    }

    pub fn round(&self) -> Result<Round, StoreError> {
        let record = match &self.record {
            LazyRecord::InMemory(record) => Record::clone(record),
            LazyRecord::Unread(json) => serde_json::from_str(json.get())
                .map_err(|error| StoreError::Read(Self::FORMAT.file.into(), error.into()))?,
        };
        let mut round = Round::resumed(
            self.id,
            self.origin,
            &self.standing(),
            record,
            self.ms,
            self.turns,
        );
        round.restore_marks(&self.marks);
        Ok(round)
    }
}

impl Save for SavedGame {
    const FORMAT: Format = Format {
        file: "saved.json",
        // 2 adds the logic levels, and a daily attempt with no move yet.
        migrations: &[READ_AS_IT_IS],
    };

    fn version(&self) -> u64 {
        match self.origin {
            Origin::Dealt { mode, .. } if mode.is_level() => 2,
            // The first release drops a save that has no move.
            Origin::Daily(_) if self.turns == 0 && self.standing.has(Fact::Daily) => 2,
            _ => 1,
        }
    }

    fn id(&self) -> GameId {
        self.id
    }

    fn is_barely_begun(&self) -> bool {
        self.only_first_dig
    }

    fn merged(self, stored: Self) -> Self {
        let mut standing = self.standing();
        standing.merge(&stored.standing());
        let unknown = stored.unknown.clone();
        let further = if (stored.turns, stored.ms) > (self.turns, self.ms) {
            stored
        } else {
            self
        };
        Self {
            unranked: standing.why_unranked(),
            recorded: standing.has(Fact::Ended),
            standing,
            unknown,
            ..further
        }
    }

    fn write(change: SaveChange<Self>) -> Write {
        Write::Game(change)
    }

    fn change_in(write: &Write) -> Option<&SaveChange<Self>> {
        match write {
            Write::Game(change) => Some(change),
            _ => None,
        }
    }
}
