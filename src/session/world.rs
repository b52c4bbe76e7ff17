//! What the rules of a session need to know from outside.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

use crate::store::{Settings, Snapshot};

#[derive(Clone, Copy)]
pub struct World<'a> {
    /// The time by which clocks run, counted from any fixed moment.
    pub now: Duration,
    pub calendar: fn() -> Zoned,
    pub snapshot: &'a Snapshot,
    pub settings: &'a Settings,
}

impl World<'_> {
    pub fn timestamp(self) -> Timestamp {
        (self.calendar)().timestamp()
    }

    pub fn today(self) -> Date {
        (self.calendar)().date()
    }

    /// The date of the current daily board, which changes at midnight UTC.
    pub fn daily_date(self) -> Date {
        self.timestamp().to_zoned(TimeZone::UTC).date()
    }
}
