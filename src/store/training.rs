//! What the coach keeps about a player: puzzles from their games, and how long each topic takes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Mistake;
use super::document::Document;
use super::version::{Format, UnknownKeys};
use crate::coach::{Timing, Topic};
use crate::round::GameId;

const MOST_MISTAKES: usize = 200;
/// However many puzzles are being learnt, this many new ones are kept.
const NEW_MISTAKES_KEPT: usize = 50;
/// A topic is timed over this many of the latest games, and of the latest positions of its drill.
const TIMED_GAMES: usize = 20;
const TIMED_POSITIONS: usize = 10;

/// Each list has its oldest entry first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// Those of the latest games that have been reviewed.
    games: Vec<StudiedGame>,
    mistakes: Vec<Mistake>,
    /// The latest positions of each topic.
    drills: BTreeMap<String, Vec<DrillTime>>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudiedGame {
    id: GameId,
    topics: BTreeMap<String, Timing>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillTime {
    /// A random number, so that it is never added twice.
    id: GameId,
    ms: u64,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// Making one twice does no harm, since a write counts before and after it reaches the file.
#[derive(Clone, Debug)]
pub enum TrainingChange {
    Studied {
        /// The games that are to be remembered, oldest first.
        latest: Vec<GameId>,
        new: Vec<(StudiedGame, Vec<Mistake>)>,
    },
    Tried(Mistake),
    Drilled {
        topic: Topic,
        id: GameId,
        ms: u64,
    },
}

impl Document for Training {
    const FORMAT: Format = Format {
        file: "training.json",
        migrations: &[],
    };
}

impl Training {
    /// Those that have come back are first, and then the new ones from the latest game on.
    pub fn due(&self, today: Date) -> Vec<Mistake> {
        let is_due = |mistake: &&Mistake| mistake.due.is_none_or(|due| due <= today);
        let mut due: Vec<Mistake> = self.mistakes.iter().rev().filter(is_due).cloned().collect();
        due.retain(|mistake| mistake.puzzle().is_some());
        due.sort_by_key(|mistake| (mistake.due.is_none(), mistake.due));
        due
    }

    /// The first day after `today` on which a puzzle comes back.
    pub fn next_due(&self, today: Date) -> Option<Date> {
        let dates = self.mistakes.iter().filter_map(|mistake| mistake.due);
        dates.filter(|&due| due > today).min()
    }

    pub fn in_games(&self, topic: Topic) -> Timing {
        let (latest, key) = (self.games.iter().rev().take(TIMED_GAMES), topic.key());
        latest
            .filter_map(|game| game.topics.get(&key).copied())
            .sum()
    }

    pub fn in_drills(&self, topic: Topic) -> Timing {
        let times = self.drills.get(&topic.key()).into_iter().flatten();
        times
            .map(|&DrillTime { ms, .. }| Timing { times: 1, ms })
            .sum()
    }

    /// Every topic with its mean time in games and drills together. Those with none come last.
    pub fn slowest_first(&self) -> Vec<(Topic, Option<u64>)> {
        let timed = |topic| {
            let both = [self.in_games(topic), self.in_drills(topic)];
            (topic, both.into_iter().sum::<Timing>().mean_ms())
        };
        let mut topics: Vec<_> = Topic::all().map(timed).collect();
        topics.sort_by_key(|&(_, ms)| Reverse(ms));
        topics
    }

    /// `mistake` with what has come of it so far, if it is among the puzzles already.
    pub fn as_stored(&self, mistake: &Mistake) -> Mistake {
        let stored = self.mistakes.iter().find(|it| it.rows == mistake.rows);
        stored.unwrap_or(mistake).clone()
    }

    pub(super) fn has_studied(&self, id: GameId) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    pub fn apply(&mut self, change: &TrainingChange) {
        match change {
            TrainingChange::Studied { latest, new } => {
                for (game, mistakes) in new {
                    if !self.has_studied(game.id) {
                        self.games.push(game.clone());
                        // The costliest is to be the newest.
                        for mistake in mistakes.iter().rev() {
                            self.keep(mistake);
                        }
                    }
                }
                let place = |game: &StudiedGame| latest.iter().position(|&id| id == game.id);
                self.games.retain(|game| place(game).is_some());
                self.games.sort_by_key(place);
            }
            TrainingChange::Tried(mistake) => self.keep(mistake),
            &TrainingChange::Drilled { topic, id, ms } => {
                let times = self.drills.entry(topic.key()).or_default();
                if times.iter().all(|time| time.id != id) {
                    let unknown = UnknownKeys::default();
                    times.push(DrillTime { id, ms, unknown });
                    times.drain(..times.len().saturating_sub(TIMED_POSITIONS));
                }
            }
        }
    }

    fn keep(&mut self, new: &Mistake) {
        match self.mistakes.iter_mut().find(|old| old.rows == new.rows) {
            Some(old) if new.tries > old.tries => *old = new.clone(),
            Some(_) => {}
            None => {
                if self.mistakes.len() >= MOST_MISTAKES {
                    self.mistakes.remove(self.least_needed_mistake());
                }
                self.mistakes.push(new.clone());
            }
        }
    }

    /// The oldest that was never tried, or if those are few, the one that is known best.
    fn least_needed_mistake(&self) -> usize {
        let all = self.mistakes.iter().enumerate();
        let mut untried = all.clone().filter(|(_, mistake)| mistake.tries == 0);
        let found = if untried.clone().count() > NEW_MISTAKES_KEPT {
            untried.next()
        } else {
            all.min_by_key(|(_, mistake)| (Reverse(mistake.streak), mistake.tries == 0))
        };
        found.map_or(0, |(index, _)| index)
    }
}

impl StudiedGame {
    pub(super) fn new(id: GameId, topics: impl Iterator<Item = (Topic, Timing)>) -> Self {
        Self {
            id,
            topics: topics
                .map(|(topic, timing)| (topic.key(), timing))
                .collect(),
            unknown: UnknownKeys::default(),
        }
    }
}
