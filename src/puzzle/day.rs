use std::fmt;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use crate::rules::Time;

/// A Monday, so that a day's number as a seed gives the grade of its weekday.
const FIRST: Date = date(1970, 1, 5);

/// A date, as the days since [`FIRST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn at(time: Time, zone: &TimeZone) -> Self {
        let today = zone.to_datetime(Timestamp::from(time)).date();
        Self(u32::try_from((today - FIRST).get_days()).unwrap_or(0))
    }

    /// That of the day's puzzles.
    pub fn seed(self) -> u64 {
        self.0.into()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FIRST.saturating_add(i64::from(self.0).days()).fmt(f)
    }
}
