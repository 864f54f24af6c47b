//! What can happen to an event, and what it then asks for.

use super::result::GameResult;
use crate::ids::{PersonId, TableId};
use crate::rules::Time;

/// Who may start, cancel or remove is for the caller to check.
#[derive(Clone, Debug)]
pub enum Act {
    /// Enters, checks in or returns.
    Join {
        id: PersonId,
        name: String,
        rating: f64,
    },
    Leave(PersonId),
    Remove(PersonId),
    /// Begins now, with no check-in.
    Start,
    Cancel,
    /// Does what is due, and nothing more.
    Tick,
    Note(News),
}

/// What an event is told of the world. It only takes note, with no effects, and leaves what
/// follows to its next act: so a match that ends can tell it, and do no more.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// The answer to [`Effect::Open`].
    Opened {
        pairing: usize,
        table: TableId,
    },
    /// A table's game is over or, with [`GameResult::Void`], has been voided since.
    Result {
        table: TableId,
        result: GameResult,
    },
    Outage {
        began: Time,
        ended: Time,
    },
}

/// What an event needs done. All but [`Effect::Repeat`] are asked for again by every act until
/// the event hears that they have been, so none is lost to a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A table for the pairing at this place in the scoresheet.
    Open(usize),
    Resign {
        table: TableId,
        person: PersonId,
    },
    /// The table is to end with no result.
    Stop(TableId),
    /// The event has just ended, and its sequel is to be opened.
    Repeat,
}
