use super::Person;
use crate::ids::{EventId, PersonId};
use crate::rules::{Level, Seat};

/// What a change to a table asks of the hall.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// This person has taken a seat, for which there must be room.
    Admit(PersonId),
    /// The host has invited this person, which may be once too often.
    Invite { host: PersonId, invitee: Person },
    /// The invitee has accepted the host's invitation.
    Accept { host: PersonId, invitee: PersonId },
    /// This person has lost their seat by missing the Ready check.
    Missed(PersonId),
    /// The match has ended, and its result is to be counted.
    Score,
    /// The result has been voided, and is to be taken back.
    Unscore,
    /// The table's event is to hear of its result, or of where it can now be seen.
    Report(EventId),
    /// Everyone wants a rematch: see [`super::Table::start_rematch`].
    Rematch,
    /// A computer is to move.
    Think(Seat, Level),
    /// The table's screens may be out of date.
    Show,
}
