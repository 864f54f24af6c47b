//! Keeps invitations from being used to pester. A restart may forget them.

use std::collections::HashMap;
use std::time::Duration;

use super::Error;
use crate::ids::PersonId;
use crate::rules::Time;
use crate::table::{Effect, require};
use crate::words::say;

/// Invitations in a row that one person may send another, with none accepted.
const MOST_UNACCEPTED: u8 = 3;
const REMEMBERED: Duration = Duration::from_hours(1);

/// By host and invitee: how many invitations are unaccepted, and when the last was sent.
#[derive(Default)]
pub(super) struct Invitations(HashMap<(PersonId, PersonId), (u8, Time)>);

impl Invitations {
    /// Refuses a change that invites someone once too often.
    pub fn check(&self, effects: &[Effect], now: Time) -> Result<(), Error> {
        for effect in effects {
            if let Effect::Invite { host, invitee } = effect {
                let pesters = self.unaccepted((*host, invitee.id), now) >= MOST_UNACCEPTED;
                require(!pesters, say!("invitee-pestered", name = invitee.name.as_str()))?;
            }
        }
        Ok(())
    }

    /// Takes note of a change that has been committed.
    pub fn note(&mut self, effects: &[Effect], now: Time) {
        for effect in effects {
            match effect {
                Effect::Invite { host, invitee } => {
                    let pair = (*host, invitee.id);
                    self.0.insert(pair, (self.unaccepted(pair, now) + 1, now))
                }
                Effect::Accept { host, invitee } => self.0.remove(&(*host, *invitee)),
                _ => None,
            };
        }
    }

    pub fn drop_old(&mut self, now: Time) {
        self.0.retain(|_, (_, last)| now.since(*last) < REMEMBERED);
    }

    fn unaccepted(&self, pair: (PersonId, PersonId), now: Time) -> u8 {
        let recent = self.0.get(&pair).filter(|(_, last)| now.since(*last) < REMEMBERED);
        recent.map_or(0, |(count, _)| *count)
    }
}
