//! Keeps invitations from being used to pester. A restart may forget them.

use std::collections::HashMap;
use std::time::Duration;

use super::{Error, Table, require};
use crate::ids::PersonId;
use crate::rules::{Seat, Time};
use crate::store::{Person, Presence};
use crate::words::say;

/// Invitations in a row that one person may send another, with none accepted.
const MOST_UNACCEPTED: u8 = 3;
const REMEMBERED: Duration = Duration::from_hours(1);

/// By host and guest: how many invitations are unaccepted, and when the last was sent.
#[derive(Default)]
pub(super) struct Invitations(HashMap<(PersonId, PersonId), (u8, Time)>);

impl Invitations {
    /// Refuses a change that invites someone once too often.
    pub fn check(&self, before: Option<&Table>, table: &Table, now: Time) -> Result<(), Error> {
        for (host, guest) in newly_invited(before, table) {
            let pesters = self.unaccepted((host, guest.id), now) >= MOST_UNACCEPTED;
            require(!pesters, say!("invitee-pestered", name = guest.name.as_str()))?;
        }
        Ok(())
    }

    /// Takes note of a change that has been committed.
    pub fn note(&mut self, before: Option<&Table>, table: &Table, now: Time) {
        for (host, guest) in newly_invited(before, table) {
            let pair = (host, guest.id);
            self.0.insert(pair, (self.unaccepted(pair, now) + 1, now));
        }
        for (host, guest) in before.into_iter().flat_map(invited) {
            let seat = table.seat_of(guest.id);
            if seat.is_some_and(|seat| table.player(seat).presence != Presence::Invited) {
                self.0.remove(&(host, guest.id));
            }
        }
    }

    pub fn tidy(&mut self, now: Time) {
        self.0.retain(|_, (_, last)| now.since(*last) < REMEMBERED);
    }

    fn unaccepted(&self, pair: (PersonId, PersonId), now: Time) -> u8 {
        let recent = self.0.get(&pair).filter(|(_, last)| now.since(*last) < REMEMBERED);
        recent.map_or(0, |(count, _)| *count)
    }
}

/// Each guest for whom a seat is kept, with their host.
fn invited(table: &Table) -> impl Iterator<Item = (PersonId, &Person)> {
    let guests = table.sheet.players.iter().filter(|player| player.presence == Presence::Invited);
    guests.filter_map(|guest| Some((table.player(Seat::FIRST).person_id()?, guest.person()?)))
}

fn newly_invited<'a>(
    before: Option<&'a Table>,
    table: &'a Table,
) -> impl Iterator<Item = (PersonId, &'a Person)> {
    invited(table)
        .filter(move |(_, guest)| before.is_none_or(|old| old.seat_of(guest.id).is_none()))
}
