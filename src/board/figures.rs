//! The figures by which players compare games.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub ms: u64,
    pub clicks: u32,
}

impl Figures {
    /// Solved 3BV per second, if the game took any time.
    pub fn speed(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.solved_bbbv) * 1000.0 / self.ms as f64)
    }

    /// Solved 3BV per click, as a percentage.
    pub fn efficiency(self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bbbv) * 100.0 / f64::from(self.clicks))
    }

    /// The time that the whole board would have taken at this speed.
    pub fn projected_ms(self) -> Option<u64> {
        let speed = self.speed().filter(|&speed| speed > 0.0)?;
        Some((f64::from(self.bbbv) * 1000.0 / speed).round() as u64)
    }
}
