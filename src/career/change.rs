//! How the latest wins at one table compare with earlier ones.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Factors, TimeParts, Win};

/// A period has between so many wins.
pub const FEWEST_WINS: usize = 8;
const MOST_WINS: usize = 30;
/// Wins count as those of a year before if they are within this many days of that.
const NEAR_A_YEAR: i32 = 183;
/// What lies before a gap of this many years was most likely dated by a clock that had been reset.
const LONGEST_GAP: i16 = 5;
/// A difference is clear if it is this many standard errors.
const STANDARD_ERRORS: f64 = 2.0;

/// The wins that the latest are held against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Baseline {
    /// The first wins stand in for these if there were none then.
    #[default]
    YearBefore,
    First,
    /// The last wins of this year.
    Year(i16),
}

/// Some wins in a row.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub wins: Vec<Win>,
    pub typical: Factors,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub now: Stretch,
    pub earlier: Option<(Baseline, Stretch)>,
}

impl Stretch {
    fn of(wins: &[Win]) -> Option<Self> {
        let typical = Factors::typical(&Vec::from_iter(wins.iter().map(|win| win.figures)))?;
        (wins.len() >= FEWEST_WINS).then(|| Self {
            wins: wins.to_vec(),
            typical,
        })
    }

    /// `None` unless three quarters of the wins are in one style.
    pub fn is_without_flags(&self) -> Option<bool> {
        let count = |style| {
            self.wins
                .iter()
                .filter(|win| win.no_flags == Some(style))
                .count()
        };
        [true, false]
            .into_iter()
            .find(|&style| 4 * count(style) >= 3 * self.wins.len())
    }

    fn variance_of_mean(&self) -> f64 {
        let squares = self
            .wins
            .iter()
            .map(|win| (win.figures.ms as f64 - self.typical.ms as f64).powi(2));
        squares.sum::<f64>() / (self.wins.len() * (self.wins.len() - 1)) as f64
    }
}

impl Comparison {
    /// `wins` are oldest first. `None` if they are too few.
    pub fn of(wins: &[Win], baseline: Baseline) -> Option<Self> {
        // A game with no date is neither earlier nor later than another.
        let dated = &wins[wins.partition_point(|win| win.date.is_none())..];
        let is_gap = |pair: &[Win]| {
            pair[0]
                .date
                .zip(pair[1].date)
                .is_some_and(|(a, b)| b.year() - a.year() > LONGEST_GAP)
        };
        let first = dated.windows(2).rposition(is_gap).map_or(0, |gap| gap + 1);
        let first = if dated.len() - first < 2 * FEWEST_WINS {
            0
        } else {
            first
        };
        let count = ((dated.len() - first) / 2).min(MOST_WINS);
        let (before, latest) = dated.split_at(dated.len() - count);
        let last_of = |wins: &[Win]| Stretch::of(&wins[wins.len().saturating_sub(MOST_WINS)..]);
        let Some(now) = Stretch::of(latest) else {
            return Some(Self {
                now: last_of(wins)?,
                earlier: None,
            });
        };
        let between = |from: Date, to: Date| {
            let is_between = |win: &&Win| win.date.is_some_and(|date| (from..=to).contains(&date));
            Vec::from_iter(before.iter().filter(is_between).copied())
        };
        let chosen = match baseline {
            Baseline::YearBefore => {
                let then = latest.last()?.date?.saturating_sub(1.year());
                let near = between(
                    then.saturating_sub(NEAR_A_YEAR.days()),
                    then.saturating_add(NEAR_A_YEAR.days()),
                );
                let end = near
                    .partition_point(|win| win.date <= Some(then))
                    .max(MOST_WINS)
                    .min(near.len());
                last_of(&near[..end]).filter(|_| dated[first].date <= Some(then))
            }
            Baseline::First => None,
            Baseline::Year(year) => last_of(&between(
                Date::new(year, 1, 1).ok()?,
                Date::new(year, 12, 31).ok()?,
            )),
        };
        let first = || Some((Baseline::First, Stretch::of(&dated[first..first + count])?));
        Some(Self {
            now,
            earlier: chosen.map(|it| (baseline, it)).or_else(first),
        })
    }

    pub fn parts(&self) -> Option<TimeParts> {
        Some(self.now.typical.against(self.earlier.as_ref()?.1.typical))
    }

    /// Whether a typical win's time differs by more than chance would make it.
    pub fn has_changed(&self) -> bool {
        self.earlier
            .as_ref()
            .zip(self.parts())
            .is_some_and(|((_, earlier), parts)| {
                let error = (self.now.variance_of_mean() + earlier.variance_of_mean()).sqrt();
                parts.total_ms().unsigned_abs() as f64 > STANDARD_ERRORS * error
            })
    }
}
