//! Rooms and tables: who sits where, the one pipeline that changes a table, clocks, offers,
//! ratings and computer turns. The hall commits and signals; it words nothing and sends nothing.

mod acts;
mod admission;
mod calls;
mod computers;
mod invitations;
mod keeping;
mod offers;
mod opening;
mod pipeline;
mod ratings;
mod scheduler;
mod scoring;
mod seating;
mod shelf;
mod table;
mod timekeeping;
mod uptime;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, watch};

pub use acts::{Act, Actor, Guard, Stamp};
pub use admission::Limits;
pub use opening::Opening;
pub use ratings::{is_provisional, rating_now};
pub use scoring::month_of;
pub use shelf::Shelf;
pub use table::Table;

use crate::ids::TableId;
use crate::rules::{Refusal, Time};
use crate::store::{Census, Fault, Store};
use crate::words::Phrase;

pub struct Hall {
    store: Store,
    limits: Limits,
    tables: Shelf<pipeline::Place>,
    uptime: Mutex<uptime::Uptime>,
    invitations: Mutex<invitations::Invitations>,
    /// The write-ahead log may still hold something that has been erased.
    unflushed: AtomicBool,
    alarm: scheduler::Alarm,
    thinkers: computers::Pool,
    signals: mpsc::UnboundedSender<Signal>,
    listener: Mutex<Option<mpsc::UnboundedReceiver<Signal>>>,
    closing: watch::Sender<bool>,
}

/// What the hall tells whoever shows its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Changed(TableId),
    /// An outage is over, and [`Hall::backlog`] has tables to show.
    Recovered,
}

/// Why something was not done. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused")]
    Refused(Phrase),
    /// The control was drawn for an earlier position.
    #[error("the control is out of date")]
    Stale,
    #[error("there is no such table")]
    NoSuchTable,
    #[error("the table has been set aside")]
    SetAside,
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl From<Phrase> for Error {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.phrase().clone())
    }
}

/// Refuses with `reason` unless `allowed`.
pub fn require(allowed: bool, reason: Phrase) -> Result<(), Error> {
    if allowed { Ok(()) } else { Err(reason.into()) }
}

/// Locks plain data, which a panic elsewhere cannot have left half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hall {
    /// The hall starts cut off: no clock runs out before [`Hall::connected`].
    pub async fn open(store: Store, limits: Limits) -> Result<Arc<Self>, Fault> {
        let (signals, listener) = mpsc::unbounded_channel();
        let hall = Arc::new(Self {
            uptime: Mutex::new(uptime::Uptime::load(&store).await?),
            store,
            limits,
            tables: Shelf::default(),
            invitations: Mutex::default(),
            // The last process may have died just after an erasure.
            unflushed: AtomicBool::new(true),
            alarm: scheduler::Alarm::default(),
            thinkers: computers::Pool::default(),
            signals,
            listener: Mutex::new(Some(listener)),
            closing: watch::Sender::new(false),
        });
        hall.until_closed(hall.clone().keep_time());
        hall.until_closed(hall.clone().keep_house());
        Ok(hall)
    }

    /// For reading. Tables are written by the hall alone.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Time {
        self.alarm.now()
    }

    pub async fn census(&self) -> Result<Census, Fault> {
        self.store.census().await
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
        self.store.close().await;
    }

    fn signal(&self, signal: Signal) {
        // With nobody listening there is nothing to show.
        let _ = self.signals.send(signal);
    }
}
