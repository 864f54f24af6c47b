use std::time::Duration;

use crate::rules::Time;

/// Check-in opens this long before the start.
pub const CHECK_IN: Duration = Duration::from_mins(10);

/// How far an event has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Entry,
    CheckIn {
        until: Time,
    },
    /// A round's games are being played.
    Round,
    Break {
        until: Time,
    },
    /// Pairing stops at `until`; the games begun by then are played out.
    Arena {
        until: Time,
        next_pairing: Time,
    },
    Over {
        at: Time,
        finish: Finish,
    },
}

/// Why an event is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Complete,
    /// A Swiss ended early, since another round would have repeated a game.
    NoPairing,
    /// A Swiss ended early, with fewer than two players left.
    Deserted,
    /// Too few came to start it.
    CalledOff,
    Cancelled,
}

impl Finish {
    /// Whether the standings are a result.
    pub fn has_result(self) -> bool {
        !matches!(self, Self::CalledOff | Self::Cancelled)
    }
}

impl Stage {
    pub fn is_before_start(self) -> bool {
        matches!(self, Self::Entry | Self::CheckIn { .. })
    }

    pub fn finish(self) -> Option<Finish> {
        if let Self::Over { finish, .. } = self { Some(finish) } else { None }
    }

    /// Gives back an outage. One that covered the start makes check-in begin afresh.
    pub(super) fn credit(&mut self, began: Time, ended: Time) {
        let lost = ended.since(began);
        match self {
            Self::CheckIn { until } if *until <= ended => *until = ended + CHECK_IN,
            Self::CheckIn { until } | Self::Break { until } => *until = *until + lost,
            Self::Arena { until, next_pairing } => {
                (*until, *next_pairing) = (*until + lost, *next_pairing + lost);
            }
            Self::Entry | Self::Round | Self::Over { .. } => {}
        }
    }
}
