//! A stopwatch that is told the time.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    /// It waits for the first move.
    #[default]
    Ready,
    Running {
        before: Duration,
        since: Duration,
    },
    Stopped(Duration),
}

impl Clock {
    pub fn ms(self, now: Duration) -> u64 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX)
    }

    pub fn start(&mut self, now: Duration) {
        if *self == Self::Ready {
            *self = Self::Running {
                before: Duration::ZERO,
                since: now,
            };
        }
    }

    /// Stops a clock that has started, or lets it go on.
    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = match (*self, running) {
            (Self::Stopped(before), true) => Self::Running { before, since: now },
            (Self::Running { .. }, false) => Self::Stopped(self.elapsed(now)),
            (unchanged, _) => unchanged,
        };
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    /// How long until the seconds change.
    pub fn next_second(self, now: Duration) -> Option<Duration> {
        self.is_running()
            .then(|| Duration::from_millis(1000 - self.ms(now) % 1000))
    }

    fn elapsed(self, now: Duration) -> Duration {
        match self {
            Self::Ready => Duration::ZERO,
            Self::Running { before, since } => before.saturating_add(now.saturating_sub(since)),
            Self::Stopped(elapsed) => elapsed,
        }
    }
}
