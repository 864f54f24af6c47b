//! What the passing of time does to a table.

use std::sync::Arc;
use std::time::Duration;

use super::{Error, Hall, Table};
use crate::ids::TableId;
use crate::rules::{LogEntry, Seat, Time};
use crate::store::Outage;

/// How soon a computer's turn is looked at again, should a restart have cut its thinking short.
const COMPUTER_CHECK: Duration = Duration::from_secs(5);

/// Less than this is not worth a line in the log and on the board.
const LEAST_CREDIT: Duration = Duration::from_millis(500);

impl Hall {
    /// Lets a held table's clocks run again, from the moment at which its boards were shown.
    pub async fn resume(self: &Arc<Self>, id: TableId, shown_at: Time) -> Result<(), Error> {
        self.change(id, None, move |table, _| table.resume(shown_at)).await.map(drop)
    }
}

impl Table {
    /// Gives back lost time, then does what is due.
    pub(super) fn catch_up(&mut self, outages: &[Outage], now: Time) -> Result<(), Error> {
        for outage in outages {
            self.give_back(outage)?;
        }
        if self.sheet.affairs.offer.as_ref().is_some_and(|offer| offer.expires_at <= now) {
            self.drop_offer();
        }
        if self.sheet.affairs.expires_at.is_some_and(|end| end <= now) {
            self.stop_waiting(now)?;
        }
        if !self.sheet.affairs.held {
            while let Some((_, seat)) = self.deadlines().min().filter(|(end, _)| *end <= now) {
                self.declare(LogEntry::Timeout { seat }, now)?;
            }
            self.nudge_players(now);
        }
        self.sheet.wake_at = self.next_wake(now);
        Ok(())
    }

    fn give_back(&mut self, outage: &Outage) -> Result<(), Error> {
        let counted = self.sheet.affairs.credited_until;
        // A held clock has stood still ever since it was last credited.
        let from = if self.sheet.affairs.held { counted } else { counted.max(outage.began) };
        let affairs = &mut self.sheet.affairs;
        affairs.expires_at = affairs.expires_at.map(|end| end + outage.ended.since(from));
        self.credit(from, outage.ended)?;
        self.sheet.affairs.held |=
            outage.holds && self.in_play().is_some() && !self.sheet.control.is_slow();
        Ok(())
    }

    /// Moves the running clocks on by as much of this stretch as they have run in.
    fn credit(&mut self, from: Time, to: Time) -> Result<(), Error> {
        let affairs = &mut self.sheet.affairs;
        affairs.credited_until = affairs.credited_until.max(to);
        let Some(game) = self.in_play() else { return Ok(()) };
        let began = game.seats().filter_map(|seat| Some(game.turn(seat)?.since)).min();
        let lost = to.since(began.map_or(from, |began| began.max(from)));
        if lost < LEAST_CREDIT {
            return Ok(());
        }
        for call in &mut self.sheet.affairs.calls {
            call.ping_at = call.ping_at.map(|due| due + lost);
        }
        self.declare(
            LogEntry::Credit { millis: u64::try_from(lost.as_millis()).unwrap_or(u64::MAX) },
            to,
        )
    }

    /// Lets held clocks run again from `now`.
    pub fn resume(&mut self, now: Time) -> Result<(), Error> {
        if std::mem::take(&mut self.sheet.affairs.held) {
            self.credit(self.sheet.affairs.credited_until, now)?;
        }
        Ok(())
    }

    /// Those of people. A computer that is slow because the machine is busy does not lose for it.
    fn deadlines(&self) -> impl Iterator<Item = (Time, Seat)> {
        let timed = self.seats().filter(|(_, player)| player.computer().is_none());
        timed.filter_map(|(seat, _)| Some((self.in_play()?.turn(seat)?.deadline, seat)))
    }

    pub(super) fn next_wake(&self, now: Time) -> Option<Time> {
        let affairs = &self.sheet.affairs;
        let nudges = self.seats().filter_map(|(seat, _)| Some(self.next_nudge(seat)?.0));
        let clocks = self.deadlines().map(|(end, _)| end).chain(nudges).filter(|_| !affairs.held);
        let computer = self.computers_to_move().next().map(|_| now + COMPUTER_CHECK);
        let offer = affairs.offer.as_ref().map(|offer| offer.expires_at);
        clocks.chain(computer).chain(offer).chain(affairs.expires_at).min()
    }
}
