//! The one division of time: the board, the player's speed and their efficiency.
//!
//! A time is 3BV ÷ (efficiency × clicks a second), exactly. So the difference between two times is
//! shared among the three by the logarithms of their ratios, and the parts add up.

use serde::Serialize;

use crate::board::Figures;
use crate::sort::SortOn;

/// The three figures of one game, or of a typical one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factors {
    /// The time is cut to hundredths, as it is shown.
    pub ms: u64,
    pub bbbv: f64,
    clicks: f64,
}

/// How much longer one game took than another, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TimeParts {
    pub board_ms: i64,
    pub speed_ms: i64,
    pub efficiency_ms: i64,
}

impl Factors {
    /// `None` for a game with no time, no click or no work.
    pub fn of(figures: Figures) -> Option<Self> {
        Self::typical(&[figures])
    }

    /// The means of `games`, without the quickest and the slowest tenth.
    pub fn typical(games: &[Figures]) -> Option<Self> {
        let mut games = games.to_vec();
        games.sort_on(|game| game.ms);
        let middle = &games[games.len() / 10..games.len() - games.len() / 10];
        let mean = |figure: fn(&Figures) -> f64| {
            middle.iter().map(figure).sum::<f64>() / middle.len() as f64
        };
        let factors = Self {
            ms: mean(|game| game.ms as f64) as u64 / 10 * 10,
            bbbv: mean(|game| game.work().into()),
            clicks: mean(|game| game.clicks.into()),
        };
        (factors.ms > 0 && factors.bbbv > 0.0 && factors.clicks > 0.0).then_some(factors)
    }

    pub fn clicks_per_second(self) -> f64 {
        1000.0 * self.clicks / self.ms as f64
    }

    /// The 3BV for each click, as a percentage.
    pub fn efficiency(self) -> f64 {
        100.0 * self.bbbv / self.clicks
    }

    /// The parts are whole hundredths, so that they add up as they are shown.
    pub fn against(self, other: Self) -> TimeParts {
        let (now, then) = (self.ms as f64, other.ms as f64);
        let scale = if self.ms == other.ms {
            now
        } else {
            (now - then) / (now / then).ln()
        };
        let share = |ratio: f64| ((scale * ratio.ln() / 10.0).round() * 10.0) as i64;
        let board_ms = share(self.bbbv / other.bbbv);
        let efficiency_ms = share(other.efficiency() / self.efficiency());
        let speed_ms = ((now - then) as i64)
            .saturating_sub(board_ms)
            .saturating_sub(efficiency_ms);
        TimeParts {
            board_ms,
            speed_ms,
            efficiency_ms,
        }
    }
}

impl TimeParts {
    pub fn all(self) -> [i64; 3] {
        [self.board_ms, self.speed_ms, self.efficiency_ms]
    }

    pub fn total_ms(self) -> i64 {
        self.all().into_iter().fold(0, i64::saturating_add)
    }
}
