//! Erasing a person, and the servers that the bot has long left.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use tokio::sync::Mutex;

use super::Tables;
use super::error::unless_moot;
use super::events::Events;
use crate::ids::PersonId;
use crate::store::Fault;
use crate::table::Act;

/// How long a server's data outlasts the bot's removal from it.
const KEPT_AFTER_LEAVING: Duration = Duration::from_hours(24 * 30);

pub struct Eraser {
    tables: Arc<Tables>,
    /// The file or its write-ahead log may still hold something that has been erased.
    has_traces: AtomicBool,
    /// Held while anyone is deleted, or the file is scrubbed of them.
    at_work: Mutex<()>,
}

impl Eraser {
    pub(super) fn new(tables: Arc<Tables>) -> Self {
        // The last process may have died just after an erasure.
        Self { tables, has_traces: AtomicBool::new(true), at_work: Mutex::default() }
    }

    /// Resigns a person's matches, and deletes their data. [`Eraser::finish`] must follow.
    pub async fn erase(&self, person: PersonId) -> Result<(), Fault> {
        let (tables, store) = (&self.tables, &self.tables.store);
        let _alone = self.at_work.lock().await;
        self.has_traces.store(true, SeqCst);
        let events = Events::new(tables.clone()).withdraw(person).await?;
        for listing in store.tables_of(person).await? {
            unless_moot(tables.apply(listing.id, Act::Remove(person)).await)?;
        }
        let undecided = store.undecided_tables_of(person).await?;
        store.write(move |tx| Box::pin(tx.erase_person(person))).await?;
        tables.forget(|table| table.players.seat_of(person).is_some()).await;
        for event in events {
            tables.wake_event(event);
        }
        // The matches that go on without the person are shown again, with no name.
        for id in undecided {
            if tables.get(id).await.is_ok_and(|table| table.stage.is_live()) {
                unless_moot(tables.apply(id, Act::Redraw).await)?;
            }
        }
        Ok(())
    }

    pub(super) async fn purge_servers(&self) -> Result<(), Fault> {
        let (tables, store) = (&self.tables, &self.tables.store);
        for server in store.servers_left_before(tables.clock().now() - KEPT_AFTER_LEAVING).await? {
            let _alone = self.at_work.lock().await;
            self.has_traces.store(true, SeqCst);
            while !store.write(move |tx| Box::pin(tx.erase_server(server))).await? {}
            tables.forget(|table| table.place.server() == Some(server)).await;
        }
        self.finish().await;
        Ok(())
    }

    /// Takes the last traces of what has been deleted out of the file and its log. If that fails,
    /// as it does while another program is reading the database, the next call tries again.
    pub async fn finish(&self) {
        let (_alone, store) = (self.at_work.lock().await, &self.tables.store);
        if self.has_traces.load(SeqCst) && store.scrub().await.is_ok() {
            self.has_traces.store(store.flush_log().await.is_err(), SeqCst);
        }
    }
}
