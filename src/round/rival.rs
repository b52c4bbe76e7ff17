//! The game that a round is raced against.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Playback;
use crate::board::{Pos, Record, Split};
use crate::formats::{self, Content, NoRace, Race, Replay, json, race_code};
use crate::sort::SortOn;

/// The moments of a race at which its lead is drawn.
const SAMPLES: u64 = 120;
/// A place is the cells within this many steps of one.
const REACH: usize = 2;
/// Only so many of the slowest moves are tried as the middle of a place.
const MOST_PLACES: usize = 200;

#[derive(Clone, Debug)]
pub struct Rival {
    pub race: Race,
    pub playback: Playback,
    /// The rival's moves, from the same start as the race. A race code has none.
    pub replay: Option<Arc<Replay>>,
}

/// How a race ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Both cleared the board, with this lead in milliseconds.
    Both(i64),
    OnlyPlayer,
    OnlyRival,
    /// Whether the player dug more cells.
    Neither(Ordering),
}

/// Where a race was lost most: each game's time around a cell, and its move to watch from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LargestLoss {
    pub centre: Pos,
    pub own: Visit,
    pub rival: Visit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub ms: u64,
    pub number: usize,
}

impl From<Race> for Rival {
    fn from(race: Race) -> Self {
        Self {
            playback: Playback::of_race(&race),
            race,
            replay: None,
        }
    }
}

impl Serialize for Rival {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.write().map_err(serde::ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Rival {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("this is no rival"))
    }
}

impl Rival {
    pub fn of(replay: &Replay) -> Result<Self, NoRace> {
        let replay = replay.after_opening_clicks()?;
        let race = Race::of(&replay)?;
        Ok(Self {
            replay: Some(Arc::new(replay)),
            ..race.into()
        })
    }

    /// As it is kept with a game: replay JSON, or a race code.
    fn write(&self) -> serde_json::Result<String> {
        match &self.replay {
            Some(replay) => json::write_replay(replay),
            None => Ok(race_code::write(&self.race)),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match formats::read(text.as_bytes()).ok()? {
            Content::Race(race) => Some(race.into()),
            Content::Replay(replay) => Self::of(&replay).ok(),
            Content::Board(_) => None,
        }
    }

    /// The lead is the difference of the two times as they are shown, in hundredths.
    pub fn finish(&self, own: Split, is_won: bool) -> Finish {
        let shown = |ms: u64| (ms / 10 * 10).try_into().unwrap_or(i64::MAX);
        match (is_won, self.race.is_won) {
            (true, true) => Finish::Both(shown(self.race.end.ms) - shown(own.ms)),
            (true, false) => Finish::OnlyPlayer,
            (false, true) => Finish::OnlyRival,
            (false, false) => Finish::Neither(own.dug.cmp(&self.race.end.dug)),
        }
    }

    /// The player's lead at even steps through their game, for as long as there was one to tell.
    pub fn leads(&self, own: &Playback, finish: Finish) -> Vec<i64> {
        let lead = |nth: u64| {
            let ms = (u128::from(own.total_ms) * u128::from(nth) / u128::from(SAMPLES)) as u64;
            self.playback.lead_of(Split {
                ms,
                dug: own.dug_at(ms),
            })
        };
        let mut leads = Vec::from_iter((1..SAMPLES).map_while(lead));
        if let Finish::Both(lead) = finish {
            leads.push(lead);
        }
        leads
    }

    /// `None` against a code, or if the player was nowhere slower.
    pub fn largest_loss(&self, own: &Record) -> Option<LargestLoss> {
        let (mut own, rival) = (visits(own), visits(&self.replay.as_ref()?.record));
        own.sort_on(|(_, visit)| std::cmp::Reverse(visit.ms));
        let around = |&(centre, slow): &(Pos, Visit)| {
            let ms_near = |visits: &[(Pos, Visit)]| {
                let near = visits
                    .iter()
                    .filter(|(pos, _)| centre.steps_to(*pos) <= REACH);
                near.map(|(_, visit)| visit.ms).sum()
            };
            let (_, nearest) = rival.iter().min_by_key(|(pos, _)| centre.steps_to(*pos))?;
            Some(LargestLoss {
                centre,
                own: Visit {
                    ms: ms_near(&own),
                    ..slow
                },
                rival: Visit {
                    ms: ms_near(&rival),
                    ..*nearest
                },
            })
        };
        let places = own.iter().take(MOST_PLACES).filter_map(around);
        // Of places that lost as much, the last is taken: the one around the slowest move.
        let losses = places.rev().filter(|it| it.own.ms > it.rival.ms);
        losses.max_by_key(|it| it.own.ms - it.rival.ms)
    }
}

/// Each change of the board, with the time since the one before.
fn visits(record: &Record) -> Vec<(Pos, Visit)> {
    let mut last_ms = 0;
    let visit = |(number, split): (usize, Split)| {
        let ms = split
            .ms
            .saturating_sub(std::mem::replace(&mut last_ms, split.ms));
        (record.moves[number].made.pos(), Visit { ms, number })
    };
    record.changes().into_iter().map(visit).collect()
}
