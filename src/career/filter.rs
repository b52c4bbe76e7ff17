//! The ways to pick and to order games.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Span;
use jiff::civil::Date;

use crate::sort::SortOn;
use crate::store::{Finished, Table};

/// Each table that has games, with how many.
pub fn tables(games: &[Finished]) -> BTreeMap<Table, usize> {
    let mut counts = BTreeMap::new();
    for game in games.iter().filter(|game| !game.is_deleted()) {
        *counts.entry(game.table).or_default() += 1;
    }
    counts
}

pub fn most_played(games: &[Finished]) -> Option<Table> {
    let most = tables(games).into_iter().max_by_key(|&(_, count)| count);
    most.map(|(table, _)| table)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Any,
    NoFlags,
    Flags,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Any, Self::NoFlags, Self::Flags];

    pub fn title(self) -> &'static str {
        ["all games", "no flags", "with flags"][self as usize]
    }

    pub fn fits(self, game: &Finished) -> bool {
        self == Self::Any || game.no_flags == Some(self == Self::NoFlags)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    Ever,
    /// Today is the first.
    LastDays(u16),
    Year(i16),
}

impl Period {
    /// Every period to choose from. The years that have games come last, the latest first.
    pub fn all(games: &[Finished]) -> Vec<Self> {
        let mut years = BTreeSet::new();
        years.extend(games.iter().filter_map(|game| Some(game.date?.year())));
        let mut all = vec![Self::Ever];
        all.extend([1, 7, 30, 365].map(Self::LastDays));
        all.extend(years.into_iter().rev().map(Self::Year));
        all
    }

    pub fn title(self) -> String {
        match self {
            Self::Ever => "all time".to_owned(),
            Self::LastDays(1) => "today".to_owned(),
            Self::LastDays(days) => format!("{days} days"),
            Self::Year(year) => year.to_string(),
        }
    }

    /// A test of whether a game falls in it.
    pub fn test(self, today: Date) -> impl Fn(&Finished) -> bool {
        let before = match self {
            Self::LastDays(days) => today.saturating_sub(Span::new().days(i32::from(days))),
            _ => Date::MIN,
        };
        move |game| match (self, game.date) {
            (Self::Ever, _) => true,
            (Self::LastDays(_), Some(date)) => date > before,
            (Self::Year(year), Some(date)) => date.year() == year,
            (_, None) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Time,
    Speed,
    Bbbv,
    Table,
    Result,
}

impl Order {
    pub const ALL: [Self; 7] = [
        Self::Newest,
        Self::Oldest,
        Self::Time,
        Self::Speed,
        Self::Bbbv,
        Self::Table,
        Self::Result,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Newest => "newest",
            Self::Oldest => "oldest",
            Self::Time => "time",
            Self::Speed => "3BV/s",
            Self::Bbbv => "3BV",
            Self::Table => "table",
            Self::Result => "result",
        }
    }

    /// Sorts `places` in `games`. Of two that are equal, the later comes first. A loss is no best
    /// time or speed, so by those the wins come first.
    pub fn sort(self, places: &mut [usize], games: &[Finished]) {
        places.sort_on(|&place| std::cmp::Reverse((games[place].date, place)));
        let by_wins = |place: usize, figure: i128| (!games[place].is_won(), figure);
        match self {
            Self::Newest => {}
            Self::Oldest => places.reverse(),
            Self::Time => places.sort_on(|&at| by_wins(at, games[at].ms.into())),
            Self::Speed => {
                places.sort_on(|&at| by_wins(at, (-1e6 * games[at].speed().unwrap_or(0.0)) as i128))
            }
            Self::Bbbv => places.sort_on(|&at| std::cmp::Reverse(games[at].bbbv)),
            Self::Table => places.sort_on(|&at| games[at].table),
            Self::Result => places.sort_on(|&at| games[at].end as u8),
        }
    }
}
