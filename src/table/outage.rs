//! Giving back the time in which players could not move.

use crate::rules::Time;

/// A stretch in which players could not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began: Time,
    pub ended: Time,
    /// Boards may have fallen behind, so short clocks wait for them.
    pub holds: bool,
}

/// How much of the past outages a table has been given back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    /// Outages before this moment have been given back.
    pub until: Time,
    /// The clocks have stood still since then, and do until the boards are delivered or somebody acts.
    pub held: bool,
}

impl Credit {
    pub(super) fn from(until: Time) -> Self {
        Self { until, held: false }
    }

    /// Counts an outage as given back, and says from when it was still owed.
    pub(super) fn take(&mut self, outage: Outage) -> Time {
        let owed_from = if self.held { self.until } else { self.until.max(outage.began) };
        self.until = self.until.max(outage.ended);
        owed_from
    }

    /// Ends a hold at `now`, and says since when the clocks stood still.
    pub(super) fn release(&mut self, now: Time) -> Option<Time> {
        let since = self.until;
        self.held.then(|| *self = Self::from(since.max(now))).map(|()| since)
    }
}
