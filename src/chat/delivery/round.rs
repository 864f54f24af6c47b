//! One pass over a table's messages.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::time::timeout;

use super::{Address, Content, Courier, Desk, Setback, Slot};
use crate::chat::pen::{Pen, clip};
use crate::chat::{DoorError, cards};
use crate::hall::{Error, Table};
use crate::ids::TableId;
use crate::store::{ThreadPlan, Verdict};

/// A board that took longer than this to arrive no longer shows its player's whole time.
const PROMPT: Duration = Duration::from_secs(2);
/// A round that has taken this long is waiting for something.
const STUCK: Duration = Duration::from_millis(500);
/// For this long after the end, a board that could not be written is still worth trying again.
const WORTH_SHOWING: Duration = Duration::from_hours(1);
const LONGEST_THREAD_NAME: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Round<'a> {
    pub courier: &'a Courier,
    pub id: TableId,
    pub desk: &'a Desk,
}

impl Round<'_> {
    /// Gives the revision that all the messages now show, or never can.
    pub async fn make(self) -> Result<i64, Setback> {
        let _alone = self.desk.round.lock().await;
        self.desk.load(self.courier.hall.store(), self.id).await?;
        match AssertUnwindSafe(self.show_table_unblocked()).catch_unwind().await {
            Ok(Err(Setback::Hall(Error::NoSuchTable))) => Ok(0),
            Ok(Err(Setback::Hall(Error::SetAside))) => self.show_set_aside().await,
            Ok(shown) => shown,
            Err(_) => {
                self.courier.hall.set_aside(self.id, "a panic in showing it").await;
                self.show_set_aside().await
            }
        }
    }

    /// While a round waits for one slow message, the others are given each change at once.
    async fn show_table_unblocked(self) -> Result<i64, Setback> {
        let mut round = pin!(self.show_table());
        if let Ok(shown) = timeout(STUCK, &mut round).await {
            return shown;
        }
        let (mut overtaking, mut rung) = (FuturesUnordered::new(), false);
        let shown = loop {
            tokio::select! {
                biased;
                shown = &mut round => break shown,
                Some(()) = overtaking.next() => {}
                () = self.desk.bell.notified() => {
                    overtaking.push(self.overtake());
                    rung = true;
                }
            }
        };
        overtaking.count().await;
        if rung {
            self.desk.bell.notify_one();
        }
        shown
    }

    /// Refreshes the messages that nobody is writing to. The next round sees to any failure.
    async fn overtake(self) {
        let hall = &self.courier.hall;
        let Ok(table) = hall.table(self.id).await else { return };
        let is_free = |slot: &Slot| self.desk.claims[slot.index()].try_lock().is_ok();
        let slots = Slot::all().filter(|slot| self.wants(&table, *slot) && is_free(slot));
        join_all(slots.map(|slot| self.refresh(slot, hall.now()))).await;
    }

    async fn show_table(self) -> Result<i64, Setback> {
        let hall = &self.courier.hall;
        let table = self.open_thread(hall.table(self.id).await?).await?;
        self.retire_dms(&table);
        let began = hall.now();
        // A failure in one slot can call for another: a lost permission, for boards by DM.
        let (mut done, mut shown) = (Vec::new(), Ok(()));
        loop {
            let wanted = |slot: &Slot| !done.contains(slot) && self.wants(&table, *slot);
            let slots: Vec<_> = Slot::all().filter(wanted).collect();
            if slots.is_empty() {
                break;
            }
            let refreshed = join_all(slots.iter().map(|slot| self.refresh(*slot, began))).await;
            shown = refreshed.into_iter().fold(shown, Result::and);
            done.extend(slots);
        }
        let pinged = self.ping().await;
        let tidied = self.tidy().await;
        shown?;
        if table.sheet.affairs.held {
            let now = hall.now();
            hall.resume(self.id, if now.since(began) < PROMPT { began } else { now }).await?;
        }
        pinged.and(tidied)?;
        self.archive(&table).await?;
        // A board that is barred stays behind, so that the sweep comes back to it.
        let is_news = |verdict: &Verdict| hall.now().since(verdict.ended_at) < WORTH_SHOWING;
        let matters =
            table.sheet.phase.is_live() || table.sheet.verdict.as_ref().is_some_and(is_news);
        Ok(if self.is_barred() && matters { 0 } else { table.sheet.revision })
    }

    /// The thread grows from the room's card, once the match has started.
    async fn open_thread(self, table: Arc<Table>) -> Result<Arc<Table>, Setback> {
        let sheet = &table.sheet;
        if sheet.affairs.thread_plan != ThreadPlan::Wanted
            || sheet.thread.is_some()
            || table.in_play().is_none()
        {
            return Ok(table);
        }
        let hall = &self.courier.hall;
        self.refresh(Slot::Room, hall.now()).await?;
        let _claim = self.desk.claims[Slot::Room.index()].lock().await;
        let name = Pen::new(sheet.affairs.language).plain(&cards::outline(sheet));
        let room_card = self.desk.messages().address(Slot::Room);
        let opened = match room_card {
            Some(Address(channel, message)) => {
                self.courier
                    .door
                    .open_thread(channel, message, &clip(name, LONGEST_THREAD_NAME))
                    .await
            }
            None => Err(DoorError::MessageGone),
        };
        match opened {
            Err(unsure @ DoorError::Unsure(_)) => Err(unsure.into()),
            opened => Ok(hall.give_thread(self.id, opened.ok()).await?),
        }
    }

    async fn archive(self, table: &Table) -> Result<(), Setback> {
        let due = !table.sheet.phase.is_live() && !self.desk.messages().archived;
        if let Some(thread) = table.sheet.thread.filter(|_| due) {
            settled(self.courier.door.archive_thread(thread).await)?;
            self.desk.messages().archived = true;
        }
        Ok(())
    }

    /// Stores the ids of new messages, and only then removes those that they replace.
    async fn tidy(self) -> Result<(), Setback> {
        let litter = self.desk.messages().litter.clone();
        if std::mem::take(&mut self.desk.messages().unstored) || !litter.is_empty() {
            self.courier.store(self.id, self.desk, None).await?;
        }
        for address @ Address(channel, message) in litter {
            settled(self.courier.door.remove(channel, message).await)?;
            self.desk.messages().litter.retain(|left| *left != address);
        }
        Ok(())
    }

    async fn show_set_aside(self) -> Result<i64, Setback> {
        let card = cards::set_aside(self.id);
        let content = Content::Card { revision: i64::MAX, fingerprint: 0 };
        for slot in Slot::all() {
            let _claim = self.desk.claims[slot.index()].lock().await;
            let stale =
                self.desk.messages().shown(slot).filter(|shown| shown.content != content).cloned();
            if let Some(address) = stale.and_then(|shown| shown.address) {
                settled(self.edit(slot, address, &card).await)?;
                self.desk.messages().shown_mut(slot).content = content;
            }
        }
        Ok(i64::MAX)
    }
}

/// For a request that is worth repeating only if its outcome is unknown.
pub(super) fn settled<T>(outcome: Result<T, DoorError>) -> Result<Option<T>, DoorError> {
    match outcome {
        Err(unsure @ DoorError::Unsure(_)) => Err(unsure),
        outcome => Ok(outcome.ok()),
    }
}
