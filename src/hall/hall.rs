use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::coach::Coach;
use super::computers::Computers;
use super::erasure::Eraser;
use super::events::Events;
use super::puzzles::Puzzles;
use super::subscriptions::QUIET;
use super::{
    Clock, Error, Executor, Lane, Limits, Signal, Tables, lock, rerating, scheduler, unless_moot,
};
use crate::ids::{ChannelId, ServerId, TableId};
use crate::rules::Time;
use crate::store::{Census, Fault, Owner, Room, Store};
use crate::table::{Act, Closure, Person, Table, Thread};
use crate::words::Language;

const SIGN_EVERY: Duration = Duration::from_secs(5);
/// How often a sign of life is tried during an outage.
const SIGN_AGAIN: Duration = Duration::from_secs(1);
const FINISH_EVERY: Duration = Duration::from_secs(5);
const PURGE_EVERY: Duration = Duration::from_hours(1);

/// The tables with their background tasks, and what concerns many tables at once.
pub struct Hall {
    pub tables: Arc<Tables>,
    pub computers: Arc<Computers>,
    pub events: Events,
    pub eraser: Eraser,
    pub lane: Lane,
    pub coach: Coach,
    pub puzzles: Arc<Puzzles>,
    /// Held while large pools are rated again.
    rerating: tokio::sync::Mutex<()>,
    listener: Mutex<Option<mpsc::UnboundedReceiver<Signal>>>,
    closing: watch::Sender<bool>,
}

impl Hall {
    /// The hall starts cut off: no clock runs out before [`Hall::connected`].
    pub async fn open(
        store: Store,
        limits: Limits,
        clock: Arc<dyn Clock>,
        executor: Arc<dyn Executor>,
    ) -> Result<Arc<Self>, Fault> {
        let (signals, listener) = mpsc::unbounded_channel();
        let (turns, computer_turns) = mpsc::unbounded_channel();
        let tables = Arc::new(Tables::load(store, limits, clock, signals, turns).await?);
        let hall = Arc::new(Self {
            coach: Coach::new(tables.clone(), executor.clone()),
            puzzles: Arc::new(Puzzles::new(tables.clone(), executor.clone())),
            computers: Arc::new(Computers::new(tables.clone(), executor)),
            events: Events::new(tables.clone()),
            eraser: Eraser::new(tables.clone()),
            tables,
            lane: Lane::default(),
            rerating: tokio::sync::Mutex::default(),
            listener: Mutex::new(Some(listener)),
            closing: watch::Sender::new(false),
        });
        hall.until_closed(scheduler::run(hall.tables.clone()));
        hall.until_closed(hall.computers.clone().run(computer_turns));
        hall.until_closed(hall.puzzles.clone().keep_posting());
        hall.until_closed(hall.clone().keep_signing());
        hall.until_closed(hall.clone().keep_finishing());
        hall.until_closed(hall.clone().keep_purging());
        Ok(hall)
    }

    /// Tables are written through [`Hall::tables`] alone.
    pub fn store(&self) -> &Store {
        &self.tables.store
    }

    pub fn clock(&self) -> &dyn Clock {
        self.tables.clock()
    }

    pub fn now(&self) -> Time {
        self.clock().now()
    }

    pub async fn census(&self) -> Result<Census, Fault> {
        self.store().census().await
    }

    /// There is one listener.
    pub fn signals(&self) -> mpsc::UnboundedReceiver<Signal> {
        lock(&self.listener).take().expect("a hall has one chat")
    }

    /// Runs a task in the background until the hall closes.
    pub fn until_closed(&self, task: impl Future<Output = ()> + Send + 'static) {
        let mut closing = self.closing.subscribe();
        tokio::spawn(async move {
            tokio::select! {
                () = task => {}
                _ = closing.wait_for(|closing| *closing) => {}
            }
        });
    }

    /// Stops the clocks and the computers, and closes the database.
    pub async fn close(&self) {
        self.closing.send_replace(true);
        self.sign_life().await;
        self.store().close().await;
    }

    async fn keep_signing(self: Arc<Self>) {
        loop {
            self.clock().sleep(if self.is_healthy() { SIGN_EVERY } else { SIGN_AGAIN }).await;
            self.sign_life().await;
            self.tables.drop_idle();
            self.coach.forget_idle();
        }
    }

    /// Sees to the erasures and voids that nobody waits for, or that were cut short.
    async fn keep_finishing(self: Arc<Self>) {
        loop {
            self.clock().sleep(FINISH_EVERY).await;
            self.eraser.finish().await;
            self.rate_stale_pools().await;
        }
    }

    async fn keep_purging(self: Arc<Self>) {
        loop {
            if let Err(error) = self.eraser.purge_servers().await {
                tracing::warn!(%error, "old servers were not purged");
            }
            // A subscription also holds when its person was last told.
            if let Err(error) = self.store().purge_subscriptions(self.now() - QUIET).await {
                tracing::warn!(%error, "old subscriptions were not purged");
            }
            self.clock().sleep(PURGE_EVERY).await;
        }
    }
}

/// Outages.
impl Hall {
    /// Connected, and able to write.
    pub fn is_healthy(&self) -> bool {
        self.tables.uptime.is_healthy()
    }

    /// Players can reach the bot.
    pub async fn connected(&self) {
        self.tables.uptime.connect();
        self.sign_life().await;
    }

    /// Players have been unable to reach the bot since `since`, which may be a while ago.
    pub fn cut_off(&self, since: Time) {
        self.tables.uptime.cut_off(since);
    }

    /// Moves sent after `since` have been lost, so no loss on time since then is fair.
    pub async fn void_time_outs_since(&self, since: Time) {
        for id in self.tables.uptime.take_time_outs(since) {
            if let Err(error) = unless_moot(self.void_result(id).await) {
                tracing::warn!(table = %id, %error, "a time-out during an outage was not voided");
            }
        }
    }

    /// The owners whose screens are to be shown after an outage, the most urgent first.
    pub async fn backlog(&self) -> Result<Vec<Owner>, Fault> {
        let store = self.store();
        let held =
            store.playing_on(|control| !control.is_slow()).await?.into_iter().map(Owner::Table);
        let all = held.chain(store.undelivered().await?).chain(store.owners_with_tokens().await?);
        let mut listed = HashSet::new();
        Ok(all.filter(|owner| listed.insert(*owner)).collect())
    }

    async fn sign_life(&self) {
        if self.tables.uptime.sign_life().await {
            self.tables.alarm.set(Some(self.now()));
            self.tables.signal(Signal::Recovered);
        }
    }

    /// Takes the bot to have been up while the clock jumped, and does all that has fallen due.
    #[cfg(test)]
    pub async fn catch_up(&self) {
        self.tables.uptime.vouch();
        let is_due = |next| next <= self.now();
        while scheduler::tend_due(&self.tables).await.unwrap().is_some_and(is_due) {}
    }
}

/// Changes that reach many tables.
impl Hall {
    /// Makes a result count for nothing, and rates its pool again.
    pub async fn void(&self, id: TableId) -> Result<Arc<Table>, Error> {
        let voided = self.void_result(id).await?;
        self.rate_stale_pools().await;
        Ok(voided)
    }

    /// Leaves a large pool's ratings for later.
    async fn void_result(&self, id: TableId) -> Result<Arc<Table>, Error> {
        let voided = self.tables.apply(id, Act::Void).await?;
        if let Some(server) = voided.place.server() {
            self.tables.forget_results_on(server).await;
        }
        Ok(voided)
    }

    async fn rate_stale_pools(&self) {
        let _alone = self.rerating.lock().await;
        if let Err(error) = rerating::finish_stale_pools(&self.tables).await {
            tracing::warn!(%error, "ratings still count a voided result");
        }
    }

    /// `language`, if given, is what the room's tables speak from now on.
    pub async fn save_room(
        &self,
        (server, id): (ServerId, ChannelId),
        room: Room,
        language: Option<Language>,
    ) -> Result<(), Fault> {
        self.store()
            .write(move |tx| Box::pin(async move { tx.save_room(server, id, &room).await }))
            .await?;
        let Some(language) = language else { return Ok(()) };
        for listing in self.store().tables_in(id).await? {
            unless_moot(self.tables.apply(listing.id, Act::SetLanguage(language)).await)?;
        }
        Ok(())
    }

    pub async fn save_preferences(&self, person: Person) -> Result<(), Fault> {
        let (id, preferences) = (person.id, person.preferences);
        self.store()
            .write(move |tx| Box::pin(async move { tx.save_preferences(&person).await }))
            .await?;
        for listing in self.store().tables_of(id).await? {
            unless_moot(self.tables.apply(listing.id, Act::SetPreferences(id, preferences)).await)?;
        }
        self.tables.forget(|table| table.players.seat_of(id).is_some()).await;
        Ok(())
    }

    /// The servers with data, which the bot is not known to have left.
    pub async fn servers(&self) -> Vec<ServerId> {
        self.store().servers().await.unwrap_or_default()
    }

    /// A server's rooms with unfinished tables.
    pub async fn rooms_in_play(&self, server: ServerId) -> Vec<ChannelId> {
        self.store().rooms_in_play(server).await.unwrap_or_default()
    }

    pub async fn server_joined(&self, server: ServerId) {
        if let Err(error) = self.store().mark_left(server, None).await {
            tracing::warn!(%server, %error, "a return to a server was not stored");
        }
    }

    pub async fn server_left(&self, server: ServerId) {
        self.events.abandon(Some(server), None).await;
        for id in self.store().tables_on(server).await.unwrap_or_default() {
            self.abandon(id, None).await;
        }
        if let Err(error) = self.store().mark_left(server, Some(self.now())).await {
            tracing::warn!(%server, %error, "a removal from a server was not stored");
        }
    }

    pub async fn channel_deleted(&self, channel: ChannelId) {
        self.events.abandon(None, Some(channel)).await;
        for id in self.store().tables_needing(channel).await.unwrap_or_default() {
            self.abandon(id, Some(channel)).await;
        }
    }

    /// Ends a table that has lost a channel or its server, unless it has only lost its thread.
    /// One that this misses is found when its board next fails to arrive.
    pub async fn abandon(&self, id: TableId, lost: Option<ChannelId>) {
        let thread = self.tables.get(id).await.map(|table| table.thread);
        let act = match (thread, lost) {
            (Ok(Thread::Open(thread) | Thread::Lost(thread)), Some(lost)) if thread == lost => {
                Act::SetThread(Thread::Lost(thread))
            }
            _ => Act::Close(Closure::Unreachable),
        };
        if let Err(error) = unless_moot(self.tables.apply(id, act).await) {
            tracing::warn!(table = %id, %error, "a table's loss of its channel was not stored");
        }
    }
}
