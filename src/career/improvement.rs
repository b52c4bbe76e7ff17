//! What a player has most to gain from, by their latest wins alone.

use std::collections::BTreeMap;

use super::{Comparison, Stretch, study};
use crate::coach::{Timing, Topic, Weakness};
use crate::solver::Technique;
use crate::store::{GameAnalysis, Store};

/// What takes less than this share of a game is not worth advice.
const LEAST_SHARE: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestImprovement {
    pub weakness: Weakness,
    /// The drill that helps. For patterns, it is the one that costs most.
    pub drill: Option<Topic>,
    pub times_a_game: f64,
    /// The same in the wins that the latest are held against.
    pub times_before: Option<f64>,
    /// The mean time of one pause, or of one use of that pattern.
    pub mean_ms: u64,
    pub usual_move_ms: u64,
    /// The distance from click to click in a game, in cells.
    pub distance: u64,
}

impl BestImprovement {
    /// This may analyse the wins, so it is for a job.
    pub fn of(Comparison { now, earlier }: &Comparison, store: &Store) -> Option<Self> {
        let analyses = |stretch: &Stretch| {
            let ids = Vec::from_iter(stretch.wins.iter().map(|win| win.id));
            Vec::from_iter(study::analyses(store, &ids, false).into_values())
        };
        let best = Self::among(&analyses(now), now.typical.ms)?;
        let before = earlier
            .as_ref()
            .map(|(_, it)| analyses(it))
            .filter(|games| !games.is_empty());
        let times = |game: &GameAnalysis| match best
            .drill
            .filter(|_| best.weakness == Weakness::Patterns)
        {
            Some(topic) => game
                .topics
                .get(&topic.key())
                .map_or(0, |timing| timing.times),
            None => game
                .weaknesses
                .get(&best.weakness)
                .map_or(0, |timing| timing.times),
        };
        let mean = |games: Vec<GameAnalysis>| {
            games.iter().map(|it| f64::from(times(it))).sum::<f64>() / games.len() as f64
        };
        Some(Self {
            times_before: before.map(mean),
            ..best
        })
    }

    /// `ms` is the time of a typical one of `games`.
    pub(super) fn among(games: &[GameAnalysis], ms: u64) -> Option<Self> {
        let count = games.len() as u64;
        let mean = |figure: fn(&GameAnalysis) -> u64| {
            games.iter().map(figure).sum::<u64>().checked_div(count)
        };
        let usual_move_ms = mean(|game| game.usual_move_ms)?;
        let mut weaknesses = BTreeMap::<Weakness, Timing>::new();
        for (&weakness, &timing) in games.iter().flat_map(|game| &game.weaknesses) {
            weaknesses.entry(weakness).or_default().add(timing);
        }
        let (weakness, total) = weaknesses.into_iter().max_by_key(|(_, timing)| timing.ms)?;
        let (drill, timing) = match weakness {
            Weakness::Patterns => {
                let times = |topic: Topic| {
                    games
                        .iter()
                        .filter_map(|game| game.topics.get(&topic.key()).copied())
                        .sum()
                };
                let patterns = Topic::all()
                    .skip(1)
                    .map(|topic| (Some(topic), times(topic)));
                patterns.max_by_key(|(_, it): &(_, Timing)| {
                    it.ms.saturating_sub(usual_move_ms * u64::from(it.times))
                })?
            }
            Weakness::Pauses => {
                let whole_ms = total.ms + usual_move_ms * u64::from(total.times);
                (
                    Some(Technique::Single.into()),
                    Timing {
                        ms: whole_ms,
                        ..total
                    },
                )
            }
            Weakness::Clicks | Weakness::Jumps => (None, total),
        };
        let best = Self {
            weakness,
            drill,
            times_a_game: f64::from(timing.times) / count as f64,
            times_before: None,
            mean_ms: timing.mean_ms()?,
            usual_move_ms,
            distance: mean(|game| game.distance)?,
        };
        ((total.ms / count) as f64 >= LEAST_SHARE * ms as f64).then_some(best)
    }
}
