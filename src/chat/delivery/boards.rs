//! Keeping the card in each slot current, and what to do when that fails.

use std::sync::Arc;
use std::time::Duration;

use super::round::Round;
use super::{Address, Content, Setback, Shown, Slot};
use crate::chat::cards::fingerprint;
use crate::chat::{Card, DoorError};
use crate::hall::{Error, Table};
use crate::ids::{ChannelId, PersonId};
use crate::rules::Time;
use crate::store::{Closure, Presence};

/// Discord counts every refused request against the bot, so a refusal is remembered this long.
const BARRED_FOR: Duration = Duration::from_mins(10);

impl Round<'_> {
    pub fn is_barred(self) -> bool {
        self.desk.messages().barred_until.is_some_and(|until| self.courier.hall.now() < until)
    }

    /// Whether the table should have a card in this slot.
    pub fn wants(self, table: &Table, slot: Slot) -> bool {
        let barred = self.is_barred();
        let messages = self.desk.messages();
        match slot {
            // The trouble may be the thread's alone, and the room's card has to tell the end.
            Slot::Room if table.sheet.thread.is_some() && !table.sheet.phase.is_live() => {
                !barred || messages.shown(slot).is_some_and(|shown| !shown.is_final)
            }
            Slot::Room | Slot::Thread
                if barred || table.sheet.affairs.closure == Some(Closure::Unreachable) =>
            {
                false
            }
            Slot::Room => true,
            Slot::Thread => table.sheet.thread.is_some() && !messages.archived,
            Slot::Dm(seat) => {
                let Some(player) = table.sheet.players.get(seat.index()) else { return false };
                let needed = table.has_private_views() || barred;
                table.game.is_some()
                    && player.person().is_some()
                    && !messages.dms_closed[seat.index()]
                    && (messages.address(slot).is_some()
                        || (needed && player.presence != Presence::Gone))
            }
            Slot::Copy(seat) => {
                messages.address(slot).is_some() && table.player(seat).person().is_some()
            }
        }
    }

    /// Takes away the DM boards of those who play on the public one, which would otherwise cost a
    /// request for each move.
    pub fn retire_dms(self, table: &Table) {
        let mut messages = self.desk.messages();
        if table.in_play().is_none() || table.has_private_views() || messages.barred_until.is_some()
        {
            return;
        }
        for (seat, _) in table.people() {
            // An answer that holds the board calls for another round when it lets go.
            if let Ok(_claim) = self.desk.claims[Slot::Dm(seat).index()].try_lock()
                && !table.sheet.affairs.calls[seat.index()].in_dm
            {
                messages.retire(seat, table.sheet.revision);
            }
        }
    }

    /// Writes the slot's card if it has changed. Held clocks are shown as running from `now`.
    pub async fn refresh(self, slot: Slot, now: Time) -> Result<(), Setback> {
        let _claim = self.desk.claims[slot.index()].lock().await;
        let mut shown = self.desk.messages().shown(slot).cloned().unwrap_or_default();
        let revision = self.courier.hall.table(self.id).await?.sheet.revision;
        if !shown.superseded
            && matches!(shown.content, Content::Card { revision: showing, .. } if showing == revision)
        {
            return Ok(());
        }
        let _turn = self.courier.writes.acquire().await;
        let mut table = self.courier.hall.table(self.id).await?;
        if table.sheet.affairs.held {
            Arc::make_mut(&mut table).resume(now)?;
        }
        shown.superseded |= calls_afresh(&table, slot, &shown);
        let sketch = self.courier.sketch(&table, slot, shown.draft.as_ref());
        let fingerprint = sketch.fingerprint;
        let unchanged = matches!(shown.content, Content::Card { fingerprint: showing, .. } if showing == fingerprint);
        let written = match shown.address {
            Some(address) if unchanged && !shown.superseded => Ok((address, true)),
            _ => self.write(&table, slot, &shown, &sketch.draw()).await,
        };
        // Meanwhile its reader may have moved on to another copy, without waiting for the claim.
        if matches!(slot, Slot::Copy(_)) && self.desk.messages().address(slot) != shown.address {
            return Ok(());
        }
        match written {
            Ok((address, certain)) => {
                let mut now_shown = Shown::of(&table, slot, address, fingerprint, shown.draft);
                if !certain {
                    now_shown.content = Content::Unknown;
                }
                self.desk.messages().record(slot, now_shown);
                if certain {
                    Ok(())
                } else {
                    Err(DoorError::Unsure("an earlier post may stand".into()).into())
                }
            }
            Err(error) => self.cope(slot, error).await,
        }
    }

    /// Gives the message's address, and whether it certainly shows `card`.
    async fn write(
        self,
        table: &Table,
        slot: Slot,
        shown: &Shown,
        card: &Card,
    ) -> Result<(Address, bool), DoorError> {
        if let Some(address) = shown.address.filter(|_| !shown.superseded) {
            match self.edit(slot, address, card).await {
                Err(DoorError::MessageGone | DoorError::MessageFrozen) if !shown.is_final => {
                    self.desk.messages().shown_mut(slot).superseded = true;
                }
                edited => return edited.map(|()| (address, true)),
            }
        }
        let channel = match slot {
            Slot::Room => table.sheet.channel,
            Slot::Thread => table.sheet.thread.ok_or(DoorError::MessageGone)?,
            Slot::Dm(seat) => {
                self.dm(table.player(seat).person_id().ok_or(DoorError::DmsClosed)?).await?
            }
            Slot::Copy(_) => return Err(DoorError::MessageGone),
        };
        // A repeated post gets back the first, which may show an earlier card.
        let nonce = format!("{:x}", fingerprint((self.id, slot, shown.address, shown.retired_at)));
        let message = self.courier.door.post(channel, card, &nonce).await?;
        Ok((Address(channel, message), shown.content != Content::Unknown))
    }

    pub async fn edit(self, slot: Slot, address: Address, card: &Card) -> Result<(), DoorError> {
        let (door, Address(channel, message)) = (&self.courier.door, address);
        match slot {
            Slot::Copy(_) => door.edit_private(channel, message, card).await,
            _ => door.edit(channel, message, card).await,
        }
    }

    pub async fn dm(self, person: PersonId) -> Result<ChannelId, DoorError> {
        let store = self.courier.hall.store();
        if let Ok(Some(known)) = store.dm(person).await {
            return Ok(known);
        }
        let opened = self.courier.door.open_dm(person).await?;
        // If this is lost, the channel is asked for once more.
        let _ = store.remember_dm(person, opened).await;
        Ok(opened)
    }

    /// Decides what a failed write means. Only one with an unknown outcome is tried again.
    async fn cope(self, slot: Slot, error: DoorError) -> Result<(), Setback> {
        let hall = &self.courier.hall;
        match (slot, &error) {
            // It has a Refresh button, and so is not worth holding the table's other messages for.
            (Slot::Copy(seat), _) => self.desk.messages().let_go(seat),
            (_, DoorError::Unsure(_)) => {
                self.desk.messages().shown_mut(slot).content = Content::Unknown;
                return Err(error.into());
            }
            (_, DoorError::MessageGone | DoorError::MessageFrozen) => {}
            (_, DoorError::Refused(_) | DoorError::UploadsRefused | DoorError::RateLimited(_)) => {
                tracing::warn!(table = %self.id, %error, "a board was refused");
            }
            (Slot::Dm(seat), _) => self.desk.messages().dms_closed[seat.index()] = true,
            (_, DoorError::ChannelGone) => {
                match hall.close_table(self.id, Closure::Unreachable).await {
                    Ok(_) | Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error.into()),
                }
            }
            (_, DoorError::Forbidden | DoorError::DmsClosed) => {
                self.desk.messages().barred_until = Some(hall.now() + BARRED_FOR);
            }
        }
        Ok(())
    }
}

/// On a slow clock a private view is sent anew each turn, since an edit notifies nobody.
fn calls_afresh(table: &Table, slot: Slot, shown: &Shown) -> bool {
    let Slot::Dm(seat) = slot else { return false };
    let call = table.sheet.affairs.calls[seat.index()];
    table.sheet.control.is_slow() && call.nudge.is_some() && call.turn != shown.turn
}
