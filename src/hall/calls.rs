//! When a player is pinged. The hall only marks a call as due; the chat sends it.

use std::time::Duration;

use super::Table;
use crate::rules::{LogEntry, Match, Seat, Time, Turn};
use crate::store::{Call, Nudge, Phase, Presence};

/// On a short clock, the time without a tap after which a player is pinged.
const PATIENCE: Duration = Duration::from_secs(20);
/// A shorter turn is over before a warning could help.
const SHORTEST_WARNED: Duration = Duration::from_secs(8);

impl Table {
    /// Pings someone who is invited, wanted for the Ready check, or offered a rematch.
    pub(super) fn summon(&mut self, seat: Seat) {
        let turn = self.call_number(seat);
        let call = &mut self.sheet.affairs.calls[seat.index()];
        *call = Call { nudge: Some(Nudge::Ping), turn, ping_at: None, ..*call };
    }

    /// Differs for each seat and revision.
    fn call_number(&self, seat: Seat) -> i64 {
        self.sheet.revision * 8 + i64::from(u8::from(seat))
    }

    /// Starts a call for each turn that has begun since `before`, and ends those that are over.
    pub(super) fn call_players(&mut self, before: Option<&Self>, now: Time) {
        let old = before.and_then(Self::in_play);
        let added = &self.log()[before.map_or(0, |before| before.log().len())..];
        let moved = added
            .iter()
            .any(|line| matches!(line.entry, LogEntry::Move { .. } | LogEntry::Undo { .. }));
        let mut calls = self.sheet.affairs.calls;
        for ((seat, player), call) in self.seats().zip(&mut calls) {
            let turn_in = |game: Option<&Match>| game?.turn(seat);
            let awaited = match (self.sheet.phase, &self.sheet.affairs.offer) {
                (Phase::Waiting, _) => player.presence != Presence::Seated,
                (Phase::Finished, Some(offer)) => !offer.agreed.contains(&seat),
                _ => false,
            };
            let quiet = Call { nudge: None, ping_at: None, ..*call };
            *call = match (turn_in(old), turn_in(self.in_play())) {
                (_, None) if awaited => *call,
                (_, None) => quiet,
                (None, Some(_)) => {
                    self.first_call(seat, Call { turn: self.call_number(seat), ..quiet }, now)
                }
                // They have just moved, and move again.
                (Some(old), Some(new)) if moved && old != new => quiet,
                (Some(_), Some(_)) => *call,
            };
        }
        self.sheet.affairs.calls = calls;
    }

    fn first_call(&self, seat: Seat, call: Call, now: Time) -> Call {
        if !self.reminds(seat) {
            call
        } else if self.sheet.control.is_slow() || self.is_setting_up() {
            // In a secret set-up, a ping that a tap could put off would tell of the tap.
            Call { nudge: Some(Nudge::Ping), ..call }
        } else {
            Call { ping_at: Some(now + PATIENCE), ..call }
        }
    }

    /// Reminders are for the sake of whoever is kept waiting.
    pub(super) fn reminds(&self, seat: Seat) -> bool {
        self.player(seat).person().is_some_and(|person| person.preferences.reminders)
            && !self.terms.is_cooperative()
            && self.people().count() > 1
    }

    /// The seat's next nudge, and when it is due.
    pub(super) fn next_nudge(&self, seat: Seat) -> Option<(Time, Nudge)> {
        let Turn { since, deadline } = self.in_play()?.turn(seat).filter(|_| self.reminds(seat))?;
        let (call, allowed) = (self.sheet.affairs.calls[seat.index()], deadline.since(since));
        let unwarned = allowed >= SHORTEST_WARNED && call.nudge != Some(Nudge::Warning);
        let warning = unwarned.then(|| (deadline - allowed / 4, Nudge::Warning));
        call.ping_at
            .map(|at| (at, Nudge::Ping))
            .into_iter()
            .chain(warning)
            .min_by_key(|(at, _)| *at)
    }

    pub(super) fn nudge_players(&mut self, now: Time) {
        for seat in Seat::all(self.sheet.players.len()) {
            while let Some((_, nudge)) = self.next_nudge(seat).filter(|(due, _)| *due <= now) {
                let call = &mut self.sheet.affairs.calls[seat.index()];
                (call.nudge, call.ping_at) = (Some(nudge), None);
            }
        }
    }
}
