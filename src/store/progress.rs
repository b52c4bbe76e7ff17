//! How far the player has come in lessons and drills.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Store, StoreError};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The best streak of each drill.
    pub drills: BTreeMap<String, u32>,
}

impl Document for Progress {
    const FILE: &'static str = "progress.json";
}

impl Progress {
    pub fn reach_streak(&mut self, drill: &str, streak: u32) {
        let best = self.drills.entry(drill.to_owned()).or_default();
        *best = streak.max(*best);
    }

    /// Progress only ever grows, so two accounts of it add up in any order.
    pub fn add(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        other
            .drills
            .iter()
            .for_each(|(drill, &streak)| self.reach_streak(drill, streak));
    }
}

impl Store {
    pub fn progress(&mut self) -> Result<Progress, StoreError> {
        self.load()
    }

    pub fn add_progress(&mut self, new: &Progress) -> Result<(), StoreError> {
        self.update(|progress: &mut Progress| progress.add(new))
    }
}
