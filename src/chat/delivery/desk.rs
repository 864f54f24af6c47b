use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{self, Notify, OnceCell};
use tokio::time::timeout;

use super::Courier;
use super::messages::{Address, Content, Draft, Messages, Shown, Slot};
use crate::chat::cards::{self, Showing, Sketch, Surface};
use crate::hall::{Table, lock};
use crate::ids::{ChannelId, TableId};
use crate::rules::Viewer;
use crate::store::{Fault, Store};

/// How long an answer waits for a write that is in flight before it leaves the message alone.
const CLAIM_WAIT: Duration = Duration::from_millis(400);

/// One table's messages, and who is writing to each.
#[derive(Default)]
pub struct Desk {
    messages: OnceCell<Mutex<Messages>>,
    pub(super) claims: [Arc<sync::Mutex<()>>; Slot::COUNT],
    /// Held for a whole round.
    pub(super) round: sync::Mutex<()>,
    pub(super) bell: Notify,
    attended: Mutex<bool>,
}

impl Desk {
    pub(super) async fn load(&self, store: &Store, id: TableId) -> Result<(), Fault> {
        let read = || async {
            match store.messages(id).await {
                Ok(stored) => Ok(Mutex::new(stored.unwrap_or_default())),
                // Boards can be posted again.
                Err(Fault::Unreadable(_)) => Ok(Mutex::default()),
                Err(fault) => Err(fault),
            }
        };
        self.messages.get_or_try_init(read).await.map(drop)
    }

    pub fn messages(&self) -> MutexGuard<'_, Messages> {
        lock(self.messages.get().expect("a desk is loaded before it is used"))
    }

    pub(super) fn forget(&self, channel: ChannelId) {
        if let Some(messages) = self.messages.get() {
            lock(messages).forget(channel);
        }
    }

    /// Calls the desk's worker, and says whether one has to be started.
    pub(super) fn ring(&self) -> bool {
        let attended = std::mem::replace(&mut *lock(&self.attended), true);
        if attended {
            self.bell.notify_one();
        }
        !attended
    }

    /// Lets the worker go, unless it has just been called.
    pub(super) fn may_leave(&self) -> bool {
        let mut attended = lock(&self.attended);
        *attended = self.bell.notified().now_or_never().is_some();
        !*attended
    }
}

/// An answer's hold on one of a table's messages. When it ends, the worker sees to the rest.
pub struct Claim {
    courier: Arc<Courier>,
    id: TableId,
    pub desk: Arc<Desk>,
    pub slot: Slot,
    hold: Option<sync::OwnedMutexGuard<()>>,
}

impl Courier {
    pub async fn claim(self: &Arc<Self>, id: TableId, slot: Slot) -> Result<Claim, Fault> {
        let desk = self.desk(id).await?;
        let hold = timeout(CLAIM_WAIT, desk.claims[slot.index()].clone().lock_owned()).await.ok();
        Ok(Claim { courier: self.clone(), id, desk, slot, hold })
    }

    /// Leads to the channel that holds the table's public board.
    pub fn link(&self, table: &Table) -> String {
        self.door.link(Some(table.sheet.server), table.sheet.home(), None)
    }

    /// What a slot should show. `draft` counts while the position is the one that it was made in.
    pub fn sketch<'a>(&self, table: &'a Table, slot: Slot, draft: Option<&'a Draft>) -> Sketch<'a> {
        let link = self.link(table);
        let (surface, viewer) = match slot {
            Slot::Room if table.sheet.thread.is_some() && table.sheet.phase.is_live() => {
                return Sketch::of(cards::signpost(table, link));
            }
            Slot::Room => (Surface::Room, Viewer::Public),
            Slot::Thread => (Surface::Thread, Viewer::Public),
            Slot::Dm(seat) => (Surface::Dm, Viewer::Seat(seat)),
            Slot::Copy(seat) => (Surface::Loose, Viewer::Seat(seat)),
        };
        let is_current =
            |stamp| table.in_play().is_some_and(|game| table.stamp(&*game.view(viewer)) == stamp);
        let draft = draft.filter(|(stamp, _)| is_current(*stamp)).map_or("", |(_, draft)| draft);
        let reader = viewer.seat().and_then(|seat| table.player(seat).person());
        Showing { table, surface, reader, draft, link }.sketch()
    }
}

impl Claim {
    /// False if another write to the message is still in flight.
    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.hold = None;
        self.courier.wake(self.id);
    }
}

impl Shown {
    /// A message that has just been given this table's card.
    pub fn of(
        table: &Table,
        slot: Slot,
        address: Address,
        fingerprint: u64,
        draft: Option<Draft>,
    ) -> Self {
        Self {
            address: Some(address),
            content: Content::Card { revision: table.sheet.revision, fingerprint },
            superseded: false,
            draft,
            turn: if let Slot::Dm(seat) = slot {
                table.sheet.affairs.calls[seat.index()].turn
            } else {
                0
            },
            is_final: !table.sheet.phase.is_live(),
            retired_at: None,
        }
    }
}
