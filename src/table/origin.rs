use super::{Score, Verdict};
use crate::rules::{Seat, Terms};

/// How a table came to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Somebody opened it, and others sat down.
    Opened,
    /// `series` is the score before this match.
    Rematch { series: Series },
}

impl Origin {
    pub fn series(&self) -> Series {
        match self {
            Self::Opened => Series::default(),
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
