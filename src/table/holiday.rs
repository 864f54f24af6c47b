//! The days on which a person's slow clocks stand still.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::{Rejection, require};
use crate::rules::Time;
use crate::words::say;

const DAY: Duration = Duration::from_hours(24);

/// A person's latest holiday, and how much of their allowance is gone. Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holiday {
    until: Time,
    /// The UTC year in which the holiday began, against which all its days count.
    year: i16,
    days_used: u32,
}

impl Holiday {
    pub const DAYS_A_YEAR: u32 = 21;

    /// When the holiday ends, if it has not ended.
    pub fn ends_after(self, now: Time) -> Option<Time> {
        Some(self.until).filter(|until| now < *until)
    }

    /// The most days that could be taken from now. Whole days of a holiday that is cut short are
    /// given back.
    pub fn days_left(self, now: Time) -> u32 {
        let unused = u32::try_from(self.until.since(now).as_secs() / DAY.as_secs()).unwrap_or(0);
        let used =
            if self.year == year_of(now) { self.days_used.saturating_sub(unused) } else { 0 };
        Self::DAYS_A_YEAR.saturating_sub(used)
    }

    /// A holiday of so many days from now, in place of this one. None at all ends it.
    pub fn take(self, days: u32, now: Time) -> Result<Self, Rejection> {
        let left = self.days_left(now);
        require(days <= left, say!("holiday-too-long", days = left))?;
        let days_used = Self::DAYS_A_YEAR - left + days;
        let until = if days == 0 { Time::default() } else { now + DAY * days };
        Ok(Self { until, year: year_of(now), days_used })
    }

    pub(super) fn was_never_taken(&self) -> bool {
        *self == Self::default()
    }
}

fn year_of(time: Time) -> i16 {
    Offset::UTC.to_datetime(Timestamp::from(time)).year()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Time {
        text.parse::<Timestamp>().unwrap().into()
    }

    #[test]
    fn a_day_that_has_begun_is_spent_and_the_rest_are_given_back() {
        let away = Holiday::default().take(10, at("2027-03-01T12:00Z")).unwrap();
        let later = at("2027-03-03T13:00Z");
        assert_eq!(away.ends_after(later), Some(at("2027-03-11T12:00Z")));
        let back = away.take(0, later).unwrap();
        assert_eq!((back.ends_after(later), back.days_left(later)), (None, 18));
        assert!(back.take(19, later).is_err() && back.take(18, later).is_ok());
    }

    #[test]
    fn each_year_has_its_own_days() {
        let all = Holiday::default().take(21, at("2027-03-01T12:00Z")).unwrap();
        assert_eq!(all.days_left(at("2027-12-31T23:59Z")), 0);
        assert_eq!(all.days_left(at("2028-01-01T00:00Z")), 21);
    }
}
