use super::{Score, Verdict};
use crate::ids::EventId;
use crate::rules::{Seat, Terms};

/// How a table came to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Somebody opened it, and others sat down.
    Opened,
    /// `series` is the score before this match.
    Rematch { series: Series },
    /// An event paired its players. `is_shown` once its board has been delivered, or never can be.
    Event { event: EventId, round: usize, is_shown: bool },
}

impl Origin {
    pub fn event(&self) -> Option<EventId> {
        if let Self::Event { event, .. } = self { Some(*event) } else { None }
    }

    /// Whether an event waits for the table's board to be delivered.
    pub fn is_unshown(&self) -> bool {
        matches!(self, Self::Event { is_shown: false, .. })
    }

    pub fn series(&self) -> Series {
        match self {
            Self::Opened | Self::Event { .. } => Series::default(),
            Self::Rematch { series } => *series,
        }
    }
}

/// By seat, the half points of a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series(pub [u32; Seat::MOST]);

impl Series {
    pub fn is_scoreless(self) -> bool {
        self == Self::default()
    }

    /// The score with one more match in it.
    pub(super) fn with(mut self, verdict: &Verdict, terms: &Terms) -> Self {
        if let Some(places) = verdict.ending.outcome.places().filter(|_| !verdict.voided) {
            for seat in Seat::all(terms.seats) {
                let score = Score::of(places, seat, terms.opponents_of(seat));
                self.0[seat.index()] += score.half_points();
            }
        }
        self
    }
}
