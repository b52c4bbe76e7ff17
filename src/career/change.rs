//! Where a typical win's time goes, how that has changed, and what would save most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Win, study};
use crate::coach::{Part, Timing, Topic};
use crate::solver::Technique;
use crate::sort::SortOn;
use crate::store::{GameAnalysis, Store};

/// A period has between so many wins.
const FEWEST_WINS: usize = 8;
const MOST_WINS: usize = 30;
/// A pattern's time needs this many uses.
const FEWEST_USES: u32 = 10;
/// A difference is told only if it is this many standard errors, and this share of a game.
const STANDARD_ERRORS: f64 = 2.0;
const LEAST_SHARE: f64 = 0.02;

/// The wins of one period, without the quickest and the slowest tenth.
#[derive(Clone, Debug)]
pub struct Typical {
    pub wins: usize,
    pub first: Option<Date>,
    pub last: Option<Date>,
    games: Vec<(Win, GameAnalysis)>,
}

/// How many milliseconds more than before a typical win spends on something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub part: Part,
    pub ms: f64,
}

/// What there is most to gain from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestImprovement {
    pub part: Part,
    pub drill: Topic,
    pub times_a_game: f64,
    /// What a game would save if each took only as long as a move on one number.
    pub ms: f64,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub now: Typical,
    pub earlier: Option<Typical>,
}

impl Typical {
    fn of(wins: &[Win], analysis: &impl Fn(&Win) -> Option<GameAnalysis>) -> Option<Self> {
        let mut by_time = wins.to_vec();
        by_time.sort_on(|win| win.ms);
        let middle = &by_time[wins.len() / 10..wins.len() - wins.len() / 10];
        let analysed = |win: &Win| Some((*win, analysis(win).filter(|it| !it.parts.is_empty())?));
        let games = Vec::from_iter(middle.iter().filter_map(analysed));
        (games.len() >= FEWEST_WINS).then(|| Self {
            wins: wins.len(),
            first: wins.iter().filter_map(|win| win.date).min(),
            last: wins.iter().filter_map(|win| win.date).max(),
            games,
        })
    }

    pub fn ms(&self) -> f64 {
        self.sample(whole).mean
    }

    pub fn bbbv(&self) -> f64 {
        self.sample(|win, _| win.bbbv.into()).mean
    }

    pub fn ms_of(&self, part: Part) -> f64 {
        self.sample(share(part)).mean
    }

    fn sample(&self, figure: impl Fn(&Win, &GameAnalysis) -> f64) -> Sample {
        let values = Vec::from_iter(
            self.games
                .iter()
                .map(|(win, analysis)| figure(win, analysis)),
        );
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Sample {
            mean,
            variance_of_mean: squares / (count - 1.0) / count,
        }
    }

    fn total<K: Ord>(&self, key: &K, table: fn(&GameAnalysis) -> &BTreeMap<K, Timing>) -> Timing {
        self.games
            .iter()
            .filter_map(|(_, it)| table(it).get(key).copied())
            .sum()
    }

    /// `None` if nothing is worth a fiftieth of the game.
    pub fn best_improvement(&self) -> Option<BestImprovement> {
        let games = self.games.len() as f64;
        let usual_ms = self.total(&Part::Singles, |it| &it.parts).mean_ms()?;
        let best_improvement = |part, drill, timing: Timing| BestImprovement {
            part,
            drill,
            times_a_game: f64::from(timing.times) / games,
            ms: timing.ms.saturating_sub(usual_ms * u64::from(timing.times)) as f64 / games,
        };
        let habits = [Part::Pauses, Part::LeftWork].map(|part| {
            (
                part,
                Technique::Single.into(),
                self.total(&part, |it| &it.parts),
            )
        });
        let patterns = Topic::all().skip(1);
        let patterns = patterns.map(|topic| {
            (
                Part::Patterns,
                topic,
                self.total(&topic.key(), |it| &it.topics),
            )
        });
        (habits.into_iter().chain(patterns))
            .filter(|(.., timing)| timing.times >= FEWEST_USES)
            .map(|(part, drill, timing)| best_improvement(part, drill, timing))
            .max_by(|a, b| a.ms.total_cmp(&b.ms))
            .filter(|best| best.ms >= LEAST_SHARE * self.ms())
    }
}

struct Sample {
    mean: f64,
    variance_of_mean: f64,
}

fn whole(win: &Win, _: &GameAnalysis) -> f64 {
    win.ms as f64
}

fn share(part: Part) -> impl Fn(&Win, &GameAnalysis) -> f64 + Copy {
    move |_, analysis| {
        analysis
            .parts
            .get(&part)
            .map_or(0.0, |timing| timing.ms as f64)
    }
}

impl Comparison {
    pub const FEWEST_WINS: usize = FEWEST_WINS;

    /// The latest of `wins` against the earliest. It may analyse them, so it is for a job.
    pub fn of(wins: &[Win], store: &Store) -> Option<Self> {
        Self::with(wins, |win| {
            study::analyses(store, &[win.id], false).remove(&win.id)
        })
    }

    pub(super) fn with(
        wins: &[Win],
        analysis: impl Fn(&Win) -> Option<GameAnalysis>,
    ) -> Option<Self> {
        let wins = Vec::from_iter(wins.iter().copied().filter(|win| win.has_replay));
        // A game with no date is neither earlier nor later than another.
        let dated = &wins[wins.partition_point(|win| win.date.is_none())..];
        let each = (dated.len() / 2).min(MOST_WINS);
        let earlier = Typical::of(&dated[..each], &analysis);
        let latest = if earlier.is_some() {
            each
        } else {
            wins.len().min(MOST_WINS)
        };
        let now = Typical::of(&wins[wins.len() - latest..], &analysis)?;
        Some(Self { now, earlier })
    }

    /// Whether a typical win's time differs by more than chance would make it.
    pub fn has_changed(&self) -> bool {
        self.difference(whole).is_some()
    }

    /// The parts that do, the largest first.
    pub fn changes(&self) -> Vec<Change> {
        let change = |part| {
            Some(Change {
                part,
                ms: self.difference(share(part))?,
            })
        };
        let parts = Part::ALL.into_iter().filter(|&part| part != Part::Other);
        let mut changes = Vec::from_iter(parts.filter_map(change));
        changes.sort_on(|change| Reverse(change.ms.abs() as u64));
        changes
    }

    fn difference(&self, figure: impl Fn(&Win, &GameAnalysis) -> f64 + Copy) -> Option<f64> {
        let (now, then) = (
            self.now.sample(figure),
            self.earlier.as_ref()?.sample(figure),
        );
        let (ms, error) = (
            now.mean - then.mean,
            (now.variance_of_mean + then.variance_of_mean).sqrt(),
        );
        (ms.abs() > STANDARD_ERRORS * error && ms.abs() >= LEAST_SHARE * self.now.ms())
            .then_some(ms)
    }
}

impl Change {
    pub fn drill(self) -> Option<Topic> {
        match self.part {
            Part::Singles | Part::LeftWork | Part::Pauses => Some(Technique::Single.into()),
            Part::Patterns | Part::Guesses => Some(Technique::Pair.into()),
            Part::Travel | Part::Other => None,
        }
    }
}
