//! The games of one table, through time.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::stats::{Stats, median};
use crate::board::Figures;
use crate::round::GameId;
use crate::sort::SortOn;
use crate::store::Finished;

/// A win whose time tells how well the player plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub id: GameId,
    pub date: Option<Date>,
    pub figures: Figures,
    pub no_flags: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Month {
    pub games: u32,
    pub wins: u32,
    /// The times of the wins that had no help.
    times: Vec<u64>,
}

impl Month {
    pub fn best_ms(&self) -> Option<u64> {
        self.times.iter().copied().min()
    }

    pub fn median_ms(&self) -> Option<u64> {
        median(self.times.clone())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub games: usize,
    pub imported: usize,
    pub stats: Stats,
    /// The oldest comes first, and a win with no date counts as oldest.
    pub wins: Vec<Win>,
    /// The best time for each 3BV.
    pub bests: BTreeMap<u32, u64>,
    /// The key is the first day of the month.
    pub months: BTreeMap<Date, Month>,
}

impl History {
    pub fn of<'a>(games: impl Iterator<Item = &'a Finished>, today: Date) -> Self {
        let mut games = Vec::from_iter(games);
        // Streaks go by the order of play, which a clock that was reset does not change.
        let stats = Stats::of(games.iter().copied(), |game| game.flags.is_fair(), today);
        games.retain(|game| !game.is_deleted());
        // The player's own games keep their order of play, whatever their clock said.
        let mut latest = None;
        let mut games = Vec::from_iter(games.into_iter().map(|game| {
            latest = if game.is_imported() {
                latest
            } else {
                latest.max(game.date)
            };
            (
                if game.is_imported() {
                    game.date
                } else {
                    latest
                },
                game,
            )
        }));
        if !games.is_sorted_by_key(|&(date, _)| date) {
            games.sort_on(|&(date, _)| date);
        }
        let mut history = Self {
            games: games.len(),
            stats,
            ..Self::default()
        };
        for (_, game) in games {
            history.imported += usize::from(game.is_imported());
            let is_timed = game.is_won() && game.flags.is_fair();
            if let Some(date) = game.date {
                let month = history.months.entry(date.first_of_month()).or_default();
                month.games += 1;
                month.wins += u32::from(game.is_won());
                month.times.extend(is_timed.then_some(game.ms));
            }
            if is_timed {
                let best = history.bests.entry(game.bbbv).or_insert(game.ms);
                *best = game.ms.min(*best);
                history.wins.push(Win {
                    id: game.id,
                    date: game.date,
                    figures: Figures {
                        bbbv: game.bbbv,
                        solved_bbbv: game.bbbv,
                        given_bbbv: game.given_bbbv,
                        ms: game.ms,
                        clicks: game.clicks,
                    },
                    no_flags: game.no_flags,
                });
            }
        }
        history
    }
}
