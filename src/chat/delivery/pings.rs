//! Sending the calls that the hall has marked as due, and tidying away those that are over.

use super::messages::Ping;
use super::round::{Round, settled};
use super::{Address, Setback, Slot};
use crate::chat::{DoorError, cards};
use crate::hall::Table;
use crate::rules::Seat;
use crate::store::{Nudge, Person};

impl Round<'_> {
    pub async fn ping(self) -> Result<(), Setback> {
        let table = self.courier.hall.table(self.id).await?;
        let calls = &table.sheet.affairs.calls;
        let is_for = |ping: &Ping, seat: usize| {
            (ping.turn, Some(ping.nudge)) == (calls[seat].turn, calls[seat].nudge)
        };
        {
            let mut messages = self.desk.messages();
            let is_over = |ping: &mut Ping| !(0..calls.len()).any(|seat| is_for(ping, seat));
            let over: Vec<_> = messages.pings.extract_if(.., is_over).collect();
            for ping in over {
                messages.discard(ping.address);
            }
        }
        for (seat, person) in table.people() {
            let call = calls[seat.index()];
            let is_sent = self.desk.messages().pings.iter().any(|ping| is_for(ping, seat.index()));
            // A set-up begins with a DM, so only someone who cannot be sent one needs calling.
            let has_dm = !self.desk.messages().dms_closed[seat.index()];
            let is_needless =
                |nudge: &Nudge| *nudge == Nudge::Ping && table.is_setting_up() && has_dm;
            if let Some(nudge) = call.nudge.filter(|nudge| !is_sent && !is_needless(nudge)) {
                let address = self.call(&table, seat, person, nudge).await?;
                let mut messages = self.desk.messages();
                messages.pings.push(Ping { turn: call.turn, nudge, address });
                messages.unstored = true;
            }
        }
        Ok(())
    }

    /// Pings where the player last acted, or wherever else they can be reached.
    async fn call(
        self,
        table: &Table,
        seat: Seat,
        person: &Person,
        nudge: Nudge,
    ) -> Result<Option<Address>, DoorError> {
        let (door, sheet) = (&self.courier.door, &table.sheet);
        let call = sheet.affairs.calls[seat.index()];
        let nonce = format!("{:x}", cards::fingerprint((self.id, call.turn, nudge)));
        let (own, public, dms_closed) = {
            let messages = self.desk.messages();
            let public = messages.address(Slot::public(sheet));
            (messages.address(Slot::Dm(seat)), public, messages.dms_closed[seat.index()])
        };
        let to_board = door.link(Some(sheet.server), sheet.home(), public.map(|address| address.1));
        let post = async |channel, language, link| {
            let card = cards::ping(table, (seat, person.id), nudge, language, link);
            door.post(channel, &card, &nonce).await.map(|message| Address(channel, message))
        };
        // Only those who have sat down are written to by DM.
        if (call.in_dm || self.is_barred()) && table.game.is_some() && !dms_closed {
            // Their board has just come as a new DM.
            if own.is_some() && nudge == Nudge::Ping && sheet.control.is_slow() {
                return Ok(None);
            }
            let link =
                own.map_or(to_board.clone(), |Address(dm, board)| door.link(None, dm, Some(board)));
            match settled(
                async { post(self.dm(person.id).await?, person.language, link).await }.await,
            )? {
                None => self.desk.messages().dms_closed[seat.index()] = true,
                posted => return Ok(posted),
            }
        }
        if self.is_barred() {
            return Ok(None);
        }
        settled(post(sheet.home(), sheet.affairs.language, to_board).await)
    }
}
