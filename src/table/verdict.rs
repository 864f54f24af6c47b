//! How a table ended, and what that counts for. Whatever is serialised here is stored as it is.

use serde::{Deserialize, Serialize};

use crate::rules::{Ending, LogEntry, LogLine, Match, Outcome, Reason, Seat, Seats, Time};

/// A match given up or drawn by agreement before each seat has made this many moves is hasty.
const HASTY_MOVES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "the stored format has these flags")]
pub struct Verdict {
    pub ending: Ending,
    pub ended_at: Time,
    /// From the first move to the last. An outage counts, since people can think during it.
    pub millis: u64,
    /// The level under which `millis` counts as a best time.
    pub timed: Option<String>,
    /// `millis` beat the player's best time at that level.
    #[serde(default)]
    pub best_time: bool,
    /// The match was given up, or drawn by agreement, almost at once.
    pub hasty: bool,
    /// The match earns nothing, because the same people have just ended another as hastily.
    pub repeated: bool,
    pub voided: bool,
    /// The monthly table leaves the match out, because the same people had played enough that day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub capped: bool,
}

impl Verdict {
    /// None while the match goes on.
    pub(super) fn of(game: &Match, now: Time) -> Option<Self> {
        let (ending, terms) = (game.ending()?, game.terms());
        let is_move = |line: &LogLine| matches!(line.entry, LogEntry::Move { .. });
        let length = now.since(game.log().lines().find(is_move).map_or(now, |first| first.at));
        let hinted =
            game.log().whole_entries().iter().any(|entry| matches!(entry, LogEntry::Hint { .. }));
        let unaided =
            ending.outcome == Outcome::Together { cleared: true } && terms.seats == 1 && !hinted;
        Some(Self {
            ending: ending.clone(),
            ended_at: now,
            millis: u64::try_from(length.as_millis()).unwrap_or(u64::MAX),
            timed: terms.timed.filter(|_| unaided).map(str::to_owned),
            hasty: matches!(ending.reason, Reason::Resignation | Reason::Agreement)
                && game.final_log().filter(is_move).count() < HASTY_MOVES * terms.seats,
            best_time: false,
            repeated: false,
            voided: false,
            capped: false,
        })
    }

    pub fn is_called_off(&self) -> bool {
        self.ending.outcome == Outcome::Aborted
    }
}

/// Why a table stopped without its players' doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Expired,
    Abandoned,
    Declined,
    Moderator,
    Unreachable,
    /// An event's game that never started, because of the players who are gone.
    Forfeited,
    /// A long turn ran out where its player could not be reminded of it.
    Untold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

impl Score {
    /// How `seat` did against `opponents`: above them all is a win, level with the best a draw.
    pub fn of(places: &[u8], seat: Seat, opponents: Seats) -> Self {
        let best = opponents.iter().map(|opponent| places[opponent.index()]).min();
        match places[seat.index()].cmp(&best.unwrap_or(u8::MAX)) {
            std::cmp::Ordering::Less => Self::Win,
            std::cmp::Ordering::Equal => Self::Draw,
            std::cmp::Ordering::Greater => Self::Loss,
        }
    }

    pub fn half_points(self) -> u32 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}
