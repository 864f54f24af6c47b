//! Looking after the hall: what moderators, settings and the loss of a channel do to tables, and
//! the erasing of data.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::uptime::SIGN_EVERY;
use super::{Error, Hall, Table, lock, require};
use crate::ids::{ChannelId, PersonId, ServerId, TableId};
use crate::rules::{LogEntry, Outcome};
use crate::store::{Closure, Fault, Occupant, Person, Phase, Room, ThreadPlan};
use crate::words::{Language, say};

/// How long a server's data outlasts the bot's removal from it.
const KEPT_AFTER_LEAVING: Duration = Duration::from_hours(24 * 30);
const PURGE_EVERY: Duration = Duration::from_hours(1);
const RETRY: Duration = Duration::from_secs(1);

impl Hall {
    /// Ends an unfinished table, unrated.
    pub async fn close_table(
        self: &Arc<Self>,
        id: TableId,
        closure: Closure,
    ) -> Result<Arc<Table>, Error> {
        self.change(id, None, move |table, now| table.close(closure, now)).await
    }

    /// Makes a result count for nothing, and rates its pool again.
    pub async fn void(self: &Arc<Self>, id: TableId) -> Result<Arc<Table>, Error> {
        let void = |table: &mut Table, _| {
            let verdict = table.sheet.verdict.as_mut().ok_or_else(|| say!("void-unfinished"))?;
            require(
                !verdict.voided && verdict.ending.outcome != Outcome::Aborted,
                say!("void-nothing"),
            )?;
            verdict.voided = true;
            table.sheet.players.iter_mut().for_each(|player| player.rating = None);
            Ok(())
        };
        let voided = self.change(id, None, void).await?;
        let server = voided.sheet.server;
        self.forget(|table| table.sheet.server == server && table.sheet.verdict.is_some()).await;
        Ok(voided)
    }

    /// `None` if no thread could be made.
    pub async fn give_thread(
        self: &Arc<Self>,
        id: TableId,
        thread: Option<ChannelId>,
    ) -> Result<Arc<Table>, Error> {
        self.change(id, None, move |table, _| {
            table.sheet.thread = thread;
            if thread.is_none() {
                table.sheet.affairs.thread_plan = ThreadPlan::Refused;
            }
            Ok(())
        })
        .await
    }

    /// `language` is what the room's tables speak from now on.
    pub async fn save_room(
        self: &Arc<Self>,
        (server, id): (ServerId, ChannelId),
        room: Room,
        language: Language,
    ) -> Result<(), Error> {
        self.store
            .write(move |tx| Box::pin(async move { tx.save_room(server, id, &room).await }))
            .await?;
        for listing in self.store.tables_in(id).await? {
            let translate = move |table: &mut Table, _| {
                table.sheet.affairs.language = language;
                Ok(())
            };
            tolerate(self.change(listing.id, None, translate).await)?;
        }
        Ok(())
    }

    pub async fn save_preferences(self: &Arc<Self>, person: Person) -> Result<(), Error> {
        let (id, preferences) = (person.id, person.preferences);
        self.store
            .write(move |tx| Box::pin(async move { tx.save_preferences(&person).await }))
            .await?;
        for listing in self.store.tables_of(id).await? {
            let prefer = move |table: &mut Table, _| {
                let seat = table.seat_for(id)?;
                if let Occupant::Person(person) = &mut table.sheet.players[seat.index()].occupant {
                    person.preferences = preferences;
                }
                Ok(())
            };
            tolerate(self.change(listing.id, None, prefer).await)?;
        }
        self.forget(|table| table.seat_of(id).is_some()).await;
        Ok(())
    }

    /// Resigns a person's matches, and takes them out of the database file and its log.
    pub async fn erase(self: &Arc<Self>, person: PersonId) -> Result<(), Error> {
        for listing in self.store.tables_of(person).await? {
            let leave =
                move |table: &mut Table, now| match (table.sheet.phase, table.seat_for(person)?) {
                    (Phase::Waiting, seat) => table.stand_up(seat, now),
                    (_, seat) => table.declare(LogEntry::Forfeit { seat }, now),
                };
            tolerate(self.change(listing.id, None, leave).await)?;
        }
        self.store.write(move |tx| Box::pin(tx.erase_person(person))).await?;
        self.forget(|table| table.seat_of(person).is_some()).await;
        self.flush_log().await;
        Ok(())
    }

    /// While another program is reading the database this fails, and housekeeping tries again.
    async fn flush_log(&self) {
        self.unflushed.store(false, SeqCst);
        if self.store.flush_log().await.is_err() {
            self.unflushed.store(true, SeqCst);
        }
    }

    /// Those with data, which the bot is not known to have left.
    pub async fn servers(&self) -> Vec<ServerId> {
        self.store.servers().await.unwrap_or_default()
    }

    /// A server's rooms with unfinished tables.
    pub async fn rooms_in_play(&self, server: ServerId) -> Vec<ChannelId> {
        self.store.rooms_in_play(server).await.unwrap_or_default()
    }

    pub async fn server_joined(&self, server: ServerId) {
        if let Err(error) = self.store.mark_left(server, None).await {
            tracing::warn!(%server, %error, "a return to a server was not stored");
        }
    }

    pub async fn server_left(self: &Arc<Self>, server: ServerId) {
        self.abandon(self.store.tables_on(server).await).await;
        if let Err(error) = self.store.mark_left(server, Some(self.now())).await {
            tracing::warn!(%server, %error, "a removal from a server was not stored");
        }
    }

    pub async fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        self.abandon(self.store.tables_needing(channel).await).await;
    }

    /// A table that this misses is closed when its board next fails to arrive.
    async fn abandon(self: &Arc<Self>, tables: Result<Vec<TableId>, Fault>) {
        for id in tables.unwrap_or_default() {
            if let Err(error) = tolerate(self.close_table(id, Closure::Unreachable).await) {
                tracing::warn!(table = %id, %error, "an unreachable table was not closed");
            }
        }
    }

    pub(super) async fn keep_house(self: Arc<Self>) {
        let signs = async {
            loop {
                tokio::time::sleep(if self.is_healthy() { SIGN_EVERY } else { RETRY }).await;
                self.sign_life().await;
                self.tidy();
                lock(&self.invitations).tidy(self.now());
                if self.unflushed.load(SeqCst) {
                    self.flush_log().await;
                }
            }
        };
        let purges = async {
            loop {
                if let Err(error) = self.purge_servers().await {
                    tracing::warn!(%error, "old servers were not purged");
                }
                self.alarm.sleep_until(self.now() + PURGE_EVERY).await;
            }
        };
        tokio::join!(signs, purges);
    }

    async fn purge_servers(&self) -> Result<(), Fault> {
        for server in self.store.servers_left_before(self.now() - KEPT_AFTER_LEAVING).await? {
            while !self.store.write(move |tx| Box::pin(tx.erase_server(server))).await? {}
            self.forget(|table| table.sheet.server == server).await;
            self.flush_log().await;
        }
        Ok(())
    }
}

/// A table that has meanwhile ended, or been set aside, needs the change no more.
fn tolerate(changed: Result<Arc<Table>, Error>) -> Result<(), Fault> {
    match changed {
        Err(Error::Fault(fault)) => Err(fault),
        _ => Ok(()),
    }
}
