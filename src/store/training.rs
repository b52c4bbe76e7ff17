//! What the coach keeps about a player: puzzles from their games, and how long each topic takes.

use std::collections::BTreeMap;

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::version::{Format, UnknownKeys};
use crate::coach::{Cause, Puzzle, Timing, Topic};
use crate::formats::layout_text;
use crate::round::GameId;

const MOST_MISTAKES: usize = 200;
/// The days until a puzzle comes back, after it is solved once, twice in a row, and so on.
const GAPS: [i64; 6] = [1, 3, 7, 21, 60, 180];
/// A topic is timed over this many of the latest games, and of the latest positions of its drill.
const TIMED_GAMES: usize = 20;
const TIMED_POSITIONS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// The latest games, as far as they have been reviewed. All three are oldest first.
    games: Vec<StudiedGame>,
    mistakes: Vec<Mistake>,
    /// The milliseconds of each topic's latest positions.
    drills: BTreeMap<String, Vec<u64>>,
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

/// A puzzle from a game, and when it is to come back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    game: GameId,
    #[serde(rename = "move")]
    number: usize,
    pub cause: Cause,
    topic: String,
    rows: Vec<String>,
    /// How many times in a row it has been solved.
    streak: usize,
    /// `None` until it has been tried.
    due: Option<Date>,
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
    Drilled(Topic, Vec<u64>),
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
        times.map(|&ms| Timing { times: 1, ms }).sum()
    }

    /// Every topic with its mean time in games and drills together. Those with none come last.
    pub fn slowest_first(&self) -> Vec<(Topic, Option<u64>)> {
        let timed = |topic| {
            let both = [self.in_games(topic), self.in_drills(topic)];
            (topic, both.into_iter().sum::<Timing>().mean_ms())
        };
        let mut topics: Vec<_> = Topic::all().map(timed).collect();
        topics.sort_by_key(|&(_, ms)| std::cmp::Reverse(ms));
        topics
    }

    /// The change that adds a position of a drill, solved in `ms`.
    pub fn drilled(&self, topic: Topic, ms: u64) -> TrainingChange {
        let mut times = self.drills.get(&topic.key()).cloned().unwrap_or_default();
        times.push(ms);
        times.drain(..times.len().saturating_sub(TIMED_POSITIONS));
        TrainingChange::Drilled(topic, times)
    }

    pub(super) fn has_studied(&self, id: GameId) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    pub(super) fn apply(&mut self, change: &TrainingChange) {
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
            TrainingChange::Tried(mistake) => *self.keep(mistake) = mistake.clone(),
            TrainingChange::Drilled(topic, times) => {
                self.drills.insert(topic.key(), times.clone());
            }
        }
    }

    /// Adds `new` unless it is there already. The oldest that was never tried makes room.
    fn keep(&mut self, new: &Mistake) -> &mut Mistake {
        let is_it = |other: &Mistake| (other.game, other.number) == (new.game, new.number);
        let index = self.mistakes.iter().position(is_it).unwrap_or_else(|| {
            if self.mistakes.len() >= MOST_MISTAKES {
                let untried = self.mistakes.iter().position(|old| old.due.is_none());
                self.mistakes.remove(untried.unwrap_or(0));
            }
            self.mistakes.push(new.clone());
            self.mistakes.len() - 1
        });
        &mut self.mistakes[index]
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

impl Mistake {
    /// `number` is that of the move in its game, from 0.
    pub fn new(game: GameId, number: usize, cause: Cause, puzzle: &Puzzle) -> Self {
        Self {
            game,
            number,
            cause,
            topic: puzzle.topic.key(),
            rows: layout_text::rows(&puzzle.layout),
            streak: 0,
            due: None,
            unknown: UnknownKeys::default(),
        }
    }

    /// `None` if it was edited into nonsense, or has a topic of a later version.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle {
            layout: layout_text::read(&self.rows.join("\n")).ok()?,
            topic: Topic::with_key(&self.topic)?,
        })
    }

    /// Returns the days until it comes back.
    pub fn solve(&mut self, today: Date) -> i64 {
        let days = GAPS[self.streak.min(GAPS.len() - 1)];
        self.streak = self.streak.saturating_add(1);
        self.due = Some(today.saturating_add(Span::new().days(days)));
        days
    }

    pub fn miss(&mut self, today: Date) {
        (self.streak, self.due) = (0, Some(today));
    }
}
