//! Clocks that stand still: for a pause that all have agreed to, or for a player's holiday.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Rejection, require};
use crate::rules::{Seat, Seats, Time};
use crate::words::say;

const LONGEST_PAUSE: Duration = Duration::from_hours(14 * 24);
/// Whoever ends a pause gives as much notice as it has lasted, within these bounds. So a short
/// break is soon over, and nobody finds that their clock ran out while they slept.
const LEAST_NOTICE: Duration = Duration::from_mins(5);
const MOST_NOTICE: Duration = Duration::from_hours(24);

/// Stored as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    began: Time,
    pub ends_at: Time,
    /// The players have been told that the pause is ending.
    pub is_ending: bool,
    /// The seats that have asked to play on.
    pub ready: Vec<Seat>,
}

impl Pause {
    pub(super) fn begin(now: Time) -> Self {
        Self { began: now, ends_at: now + LONGEST_PAUSE, is_ending: false, ready: Vec::new() }
    }

    /// Gives notice that the seat wants to play on.
    pub(super) fn ask_to_end(&mut self, seat: Seat, now: Time) -> Result<(), Rejection> {
        require(!self.ready.contains(&seat), say!("pause-ending-already"))?;
        let notice = now.since(self.began).clamp(LEAST_NOTICE, MOST_NOTICE);
        (self.ends_at, self.is_ending) = (self.ends_at.min(now + notice), true);
        self.ready.push(seat);
        Ok(())
    }

    /// A pause that nobody ends gives notice too.
    pub(super) fn catch_up(&mut self, now: Time) {
        self.is_ending |= self.next_due() <= now;
    }

    /// Whether its time is up, or all of `voters` are there to play on.
    pub(super) fn is_over(&self, voters: Seats, now: Time) -> bool {
        self.ends_at <= now || voters.iter().all(|seat| self.ready.contains(&seat))
    }

    pub(super) fn warns(&self, seat: Seat) -> bool {
        self.is_ending && !self.ready.contains(&seat)
    }

    pub(super) fn next_due(&self) -> Time {
        if self.is_ending { self.ends_at } else { self.ends_at - MOST_NOTICE }
    }
}

/// A stretch in which the clocks stand still, and which the log has yet to hold. Stored as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standstill {
    pub since: Time,
    pub until: Time,
}
