//! The figures by which players compare games.

use super::Size;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub bbbv: u32,
    pub solved_bbbv: u32,
    /// The part of that which the start cells solved, and so is not the player's work.
    pub given_bbbv: u32,
    pub ms: u64,
    pub clicks: u32,
}

impl Figures {
    /// The 3BV that the player solved.
    pub fn work(self) -> u32 {
        self.solved_bbbv.saturating_sub(self.given_bbbv)
    }

    pub fn clicks_per_second(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.clicks) * 1000.0 / self.ms as f64)
    }

    /// Solved 3BV per second, if the game took any time.
    pub fn speed(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.work()) * 1000.0 / self.ms as f64)
    }

    /// Solved 3BV per click, as a percentage.
    pub fn efficiency(self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.work()) * 100.0 / f64::from(self.clicks))
    }

    /// The score that ranking sites compare across their three sizes. Other sizes have none.
    pub fn stnb(self, size: Size) -> Option<f64> {
        let factor = match (size.grid().width(), size.grid().height(), size.mines()) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) | (16, 30, 99) => 435.0,
            _ => return None,
        };
        let (work, seconds) = (f64::from(self.work()), self.ms as f64 / 1000.0);
        (self.ms > 0)
            .then(|| factor * work / seconds.powf(1.7) * (work / f64::from(self.bbbv)).sqrt())
    }

    /// The time that the whole board would have taken at this speed.
    pub fn projected_ms(self) -> Option<u64> {
        let speed = self.speed().filter(|&speed| speed > 0.0)?;
        Some((f64::from(self.bbbv.saturating_sub(self.given_bbbv)) * 1000.0 / speed).round() as u64)
    }
}
