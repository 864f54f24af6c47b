//! Erasing a person, and the servers that the bot has long left.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::Tables;
use super::error::unless_moot;
use crate::ids::PersonId;
use crate::store::Fault;
use crate::table::Act;

/// How long a server's data outlasts the bot's removal from it.
const KEPT_AFTER_LEAVING: Duration = Duration::from_hours(24 * 30);

pub struct Eraser {
    tables: Arc<Tables>,
    /// The write-ahead log may still hold something that has been erased.
    unflushed: AtomicBool,
}

impl Eraser {
    pub(super) fn new(tables: Arc<Tables>) -> Self {
        // The last process may have died just after an erasure.
        Self { tables, unflushed: AtomicBool::new(true) }
    }

    /// Resigns a person's matches, and takes them out of the database file and its log.
    pub async fn erase(&self, person: PersonId) -> Result<(), Fault> {
        let (tables, store) = (&self.tables, &self.tables.store);
        for listing in store.tables_of(person).await? {
            unless_moot(tables.apply(listing.id, Act::Remove(person)).await)?;
        }
        let undecided = store.undecided_tables_of(person).await?;
        store.write(move |tx| Box::pin(tx.erase_person(person))).await?;
        tables.forget(|table| table.players.seat_of(person).is_some()).await;
        // The matches that go on without the person are shown again, with no name.
        for id in undecided {
            if tables.get(id).await.is_ok_and(|table| table.stage.is_live()) {
                unless_moot(tables.apply(id, Act::Redraw).await)?;
            }
        }
        self.flush_log().await;
        Ok(())
    }

    pub(super) async fn purge_servers(&self) -> Result<(), Fault> {
        let (tables, store) = (&self.tables, &self.tables.store);
        for server in store.servers_left_before(tables.clock().now() - KEPT_AFTER_LEAVING).await? {
            while !store.write(move |tx| Box::pin(tx.erase_server(server))).await? {}
            tables.forget(|table| table.place.server() == Some(server)).await;
            self.flush_log().await;
        }
        Ok(())
    }

    /// Finishes an erasure that another program's reading of the database has held up.
    pub(super) async fn finish(&self) {
        if self.unflushed.load(SeqCst) {
            self.flush_log().await;
        }
    }

    async fn flush_log(&self) {
        self.unflushed.store(false, SeqCst);
        if self.tables.store.flush_log().await.is_err() {
            self.unflushed.store(true, SeqCst);
        }
    }
}
