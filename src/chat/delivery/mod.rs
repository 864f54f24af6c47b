//! Brings each table's messages up to date, skipping the versions in between. A table that has
//! changed gets a worker, which makes rounds until there is nothing left to do.

mod boards;
mod desk;
mod messages;
mod pings;
mod round;

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::{Notify, Semaphore, watch};
use tokio::time::{Instant, sleep, timeout};

pub use desk::{Claim, Desk};
pub use messages::{Address, Content, Draft, Shown, Slot};

use self::round::Round;
use super::{Door, DoorError};
use crate::hall::{Error, Hall, Shelf, Signal};
use crate::ids::{PersonId, TableId};
use crate::store::Fault;

/// Cards drawn and on their way. The rest are drawn when their turn comes, from a later table.
const MOST_WRITES: usize = 48;
/// Backlog tables shown at once: few, so that live play need not wait behind them.
const BACKLOG_AT_ONCE: usize = 4;
/// A worker waits this long for more to do before it stores what has been delivered.
const LINGER: Duration = Duration::from_secs(2);
/// The pause after a first failure. It doubles with each further one.
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
const RETRY_FOR: Duration = Duration::from_secs(30);
/// How often the tables whose workers gave up are tried again.
const SWEEP_EVERY: Duration = Duration::from_mins(2);

pub struct Courier {
    hall: Arc<Hall>,
    door: Arc<dyn Door>,
    desks: Shelf<Desk>,
    writes: Semaphore,
    /// Each worker listens, so it is closed once all have gone.
    finishing: watch::Sender<bool>,
}

/// Why a round left something undone that may work later.
#[derive(Debug, thiserror::Error)]
enum Setback {
    #[error(transparent)]
    Door(#[from] DoorError),
    #[error(transparent)]
    Hall(#[from] Error),
    #[error(transparent)]
    Store(#[from] Fault),
}

impl Courier {
    pub fn start(hall: Arc<Hall>, door: Arc<dyn Door>) -> Arc<Self> {
        let mut signals = hall.signals();
        let courier = Arc::new(Self {
            hall,
            door,
            desks: Shelf::default(),
            writes: Semaphore::new(MOST_WRITES),
            finishing: watch::Sender::new(false),
        });
        let this = courier.clone();
        courier.hall.until_closed(async move {
            let recovered = Notify::new();
            let listen = async {
                while let Some(signal) = signals.recv().await {
                    match signal {
                        Signal::Changed(id) => this.wake(id),
                        Signal::Recovered => recovered.notify_one(),
                    }
                }
            };
            tokio::join!(listen, this.sweep(&recovered));
        });
        courier
    }

    pub async fn desk(&self, id: TableId) -> Result<Arc<Desk>, Fault> {
        let desk = self.desks.get(id);
        desk.load(self.hall.store(), id).await?;
        Ok(desk)
    }

    pub fn wake(self: &Arc<Self>, id: TableId) {
        let desk = self.desks.get(id);
        if desk.ring() {
            tokio::spawn(self.clone().work(id, desk, self.finishing.subscribe()));
        }
    }

    /// Erases a person while none of their tables' cards is on its way, so that no card with their
    /// name arrives afterwards.
    pub async fn erase(&self, person: PersonId) -> Result<(), Error> {
        let store = self.hall.store();
        let mut tables = store.tables_of(person).await?;
        tables.sort_by_key(|table| table.id);
        let desks: Vec<_> = tables.into_iter().map(|table| self.desks.get(table.id)).collect();
        let mut paused = Vec::new();
        for desk in &desks {
            paused.push(desk.round.lock().await);
        }
        if let Some(dm) = store.dm(person).await? {
            self.desks.all().iter().for_each(|desk| desk.forget(dm));
        }
        self.hall.erase(person).await
    }

    /// Has the workers store what they have delivered, and waits for them.
    pub async fn finish(&self) {
        self.finishing.send_replace(true);
        self.finishing.closed().await;
    }

    async fn work(
        self: Arc<Self>,
        id: TableId,
        desk: Arc<Desk>,
        mut finishing: watch::Receiver<bool>,
    ) {
        // Since when rounds have been failing, and the pause before the next.
        let mut failing: Option<(Instant, Duration)> = None;
        loop {
            let delivered = Round { courier: &self, id, desk: &desk }.make().await;
            failing = delivered.is_err().then(|| match failing {
                Some((since, pause)) => (since, LONGEST_PAUSE.min(2 * pause)),
                None => (Instant::now(), FIRST_PAUSE),
            });
            let retry = failing.filter(|(since, _)| since.elapsed() < RETRY_FOR);
            let again = tokio::select! {
                biased;
                () = desk.bell.notified() => true,
                _ = finishing.wait_for(|finishing| *finishing) => false,
                () = sleep(retry.map_or(LINGER, |(_, pause)| pause)) => retry.is_some(),
            };
            if again {
                continue;
            }
            let stored = match delivered {
                Ok(revision) => self.store(id, &desk, Some(revision)).await.map_err(Setback::from),
                Err(setback) => Err(setback),
            };
            if let Err(setback) = stored {
                tracing::warn!(table = %id, %setback, "a table's messages are behind");
            }
            if desk.may_leave() {
                return;
            }
        }
    }

    async fn store(&self, id: TableId, desk: &Desk, delivered: Option<i64>) -> Result<(), Fault> {
        let messages = desk.messages().clone();
        self.hall.store().save_messages(id, messages, delivered).await
    }

    /// Shows the backlog after each outage, and in between whatever has been given up on.
    async fn sweep(self: &Arc<Self>, recovered: &Notify) {
        // What was behind when the last process ended. Its workers may have written more than they stored.
        let doubtful = self.hall.store().undelivered().await.unwrap_or_default();
        let mut doubtful: std::collections::HashSet<_> = doubtful.into_iter().collect();
        loop {
            let tables = match timeout(SWEEP_EVERY, recovered.notified()).await {
                Ok(()) => self.hall.backlog().await,
                Err(_) if self.hall.is_healthy() => self.hall.store().undelivered().await,
                Err(_) => continue,
            };
            let show = |id| self.catch_up(id, doubtful.remove(&id));
            stream::iter(tables.unwrap_or_default())
                .for_each_concurrent(BACKLOG_AT_ONCE, show)
                .await;
            self.desks.tidy();
        }
    }

    pub(super) async fn catch_up(self: &Arc<Self>, id: TableId, doubtful: bool) {
        if let Ok(desk) = self.desk(id).await {
            if doubtful {
                desk.messages().doubt();
            }
            // The first round is made here, to set the pace. The worker retries what it leaves.
            let _ = self.hall.tend(id).await;
            let _ = Round { courier: self, id, desk: &desk }.make().await;
        }
        self.wake(id);
    }
}
