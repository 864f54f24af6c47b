//! Everything that can be done at a table, or happen to one.

use super::{Closure, Guard, Outage, Person, Preferences, Proposal, SeatChoice, Thread};
use crate::ids::PersonId;
use crate::rules::{Level, Seat, Time};
use crate::words::Language;

#[derive(Clone, Debug)]
pub enum Act {
    /// Takes a free seat, accepts an invitation, or answers the Ready check.
    Join(Person),
    /// Joins on this one of the table's sides, or changes to it.
    JoinSide(Person, usize),
    /// Takes a seat at a table that waits for anyone, as the side that the person asked for.
    JoinAs(Person, SeatChoice),
    /// What a person who has a seat does.
    By(Actor, Action),
    ComputerMove(Seat, String, Guard),
    /// The seat has been given a hint, and the table is told.
    Hinted(Seat, Guard),
    /// Gives back these outages, then does all that is due.
    CatchUp(Vec<Outage>),
    /// Lets held clocks run again, from the moment at which the boards were shown.
    Resume(Time),
    /// Ends an unfinished table, unrated.
    Close(Closure),
    /// Makes the result count for nothing.
    Void,
    SetThread(Thread),
    SetLanguage(Language),
    SetPreferences(PersonId, Preferences),
    /// Leaves the table on a person's behalf.
    Remove(PersonId),
    /// Changes nothing but the revision, so that the table is shown again.
    Redraw,
}

/// The person who acts, and what their request shows of them and their channel.
#[derive(Clone, Debug)]
pub struct Actor {
    pub id: PersonId,
    /// None unless they act where they have the same name as at the table: in its server, or
    /// like it in none.
    pub name: Option<String>,
    pub language: Language,
    pub in_dm: bool,
    /// Whether the bot may attach files in the table's channel, if the request shows it.
    pub may_attach: Option<bool>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Leaves before the start only, so that a late tap on Leave resigns nothing.
    StandUp,
    /// Gives up the seat: during play that resigns, unless the seat has nothing more to play.
    Leave,
    Invite(Vec<Person>),
    /// Gives the free seats to computers.
    Fill(Level),
    StartShortHanded,
    /// A tapped move has a guard, and a typed one has none.
    Move(String, Option<Guard>),
    /// A tap that is part of a move. It only shows that the player is there.
    Step(Guard),
    Note(String, Guard),
    Routine(bool),
    /// Comes back after running out of time.
    Return,
    /// Makes an offer, or agrees to the one that stands.
    Propose(Proposal),
    /// Agrees to an offer only if it still stands.
    Accept(Proposal),
    /// Turns down the offer that stands or, for its maker, withdraws it.
    Decline,
    /// Gives notice that the pause is to end, or agrees to end it at once.
    EndPause,
    Withdraw,
    /// Asks for a rematch against computers of this level.
    RematchAt(Level),
}
