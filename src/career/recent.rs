//! The player's recent games of one table, which a report holds its game against.

use super::stats::median;
use super::study;
use crate::coach::{Habit, Timing, Usual};
use crate::store::{Finished, Store};

const GAMES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recent {
    /// The medians of their time, of their 3BV/s in thousandths, and of their efficiency in percent.
    pub ms: Option<u64>,
    pub milli_speed: Option<u64>,
    pub efficiency: Option<u64>,
    pub step_ms: Option<u64>,
    /// `None` if none of them could be analysed.
    pub usual: Option<Usual>,
}

impl Recent {
    /// The wins that came before `game`. This may analyse them, so it is for a job.
    pub fn before(game: &Finished, store: &Store) -> Self {
        let is_wanted = |other: &Finished| other.is_won() && other.flags.is_fair();
        let games = store.read(|database| database.before(game, GAMES, is_wanted));
        Self::of(&games.unwrap_or_default(), store)
    }

    fn of(games: &[Finished], store: &Store) -> Self {
        let figure = |of: fn(&Finished) -> Option<f64>| {
            median(
                games
                    .iter()
                    .filter_map(of)
                    .map(|it| it.round() as u64)
                    .collect(),
            )
        };
        let all = study::analyses(
            store,
            &Vec::from_iter(games.iter().map(|game| game.id)),
            false,
        );
        let analysed = |game: &Finished| Some((game.ms, all.get(&game.id)?));
        let mut analyses = Vec::from_iter(games.iter().filter_map(analysed));
        analyses.retain(|(_, analysis)| !analysis.habits.is_empty());
        let mut usual = Usual::default();
        let whole: f64 = analyses.iter().map(|&(ms, _)| ms as f64).sum();
        for habit in Habit::ALL {
            let costs = analyses
                .iter()
                .filter_map(|(_, analysis)| analysis.habits.get(&habit));
            usual.habits.insert(
                habit,
                costs.map(|&ms| ms as f64).sum::<f64>() / whole.max(1.0),
            );
        }
        for (topic, &timing) in analyses.iter().flat_map(|(_, analysis)| &analysis.topics) {
            let sum: &mut Timing = usual.topics.entry(topic.clone()).or_default();
            *sum = [*sum, timing].into_iter().sum();
        }
        Self {
            ms: figure(|game| Some(game.ms as f64)),
            milli_speed: figure(|game| Some(1000.0 * game.speed()?)),
            efficiency: figure(Finished::efficiency),
            step_ms: median(
                analyses
                    .iter()
                    .filter_map(|(_, analysis)| analysis.step_ms)
                    .collect(),
            ),
            usual: (!analyses.is_empty()).then_some(usual),
        }
    }
}
