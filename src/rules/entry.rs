use serde::{Deserialize, Serialize};

use super::{Drawn, Seat, Time};

/// One line of a match's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub at: Time,
    pub entry: LogEntry,
}

/// The stored form of these is part of the database format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum LogEntry {
    /// Always the first entry.
    Start {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drawn: Option<Box<Drawn>>,
    },
    Move {
        seat: Seat,
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drawn: Option<Box<Drawn>>,
        #[serde(default, skip_serializing_if = "By::is_player")]
        by: By,
    },
    /// The seat resigned or left.
    Forfeit {
        seat: Seat,
    },
    Timeout {
        seat: Seat,
    },
    /// A player whose turns were being played for them is back.
    Return {
        seat: Seat,
    },
    /// Play goes back to before this seat's last move.
    Undo {
        seat: Seat,
    },
    Hint {
        seat: Seat,
    },
    /// The seat's routine actions are, or are no longer, played for it.
    Routine {
        seat: Seat,
        on: bool,
    },
    /// Time given back to the running clocks after an outage.
    Credit {
        millis: u64,
    },
    /// The running clocks stood still for a pause or a holiday.
    Pause {
        millis: u64,
    },
    /// Everyone agreed to a draw.
    Agreement,
    Abort,
}

/// Who chose a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum By {
    /// Whoever sits in the seat.
    #[default]
    Player,
    /// The move was forced, routine, or played for someone absent.
    Referee,
}

impl By {
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    fn is_player(&self) -> bool {
        *self == Self::Player
    }
}

impl LogEntry {
    pub fn drawn(&self) -> Option<&Drawn> {
        match self {
            Self::Start { drawn } | Self::Move { drawn, .. } => drawn.as_deref(),
            _ => None,
        }
    }
}
