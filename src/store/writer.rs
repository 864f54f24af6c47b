//! The one writer. Jobs that are waiting together share a commit, and so a flush to disk.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use super::{Fault, Store};

const LARGEST_BATCH: usize = 128;
/// A write that has waited this long is refused, so that its answer is still in time.
const LONGEST_WAIT: Duration = Duration::from_millis(1_200);

/// The open transaction, as one job sees it.
pub struct Tx(pub(super) SqliteConnection);

/// Told how the commit went.
type Receipt = Box<dyn FnOnce(Result<(), Fault>) + Send>;
/// Runs unless it is handed a fault, and says whether to keep what it wrote.
type Work =
    Box<dyn for<'t> FnOnce(Result<&'t mut Tx, Fault>) -> BoxFuture<'t, (bool, Receipt)> + Send>;

struct Job {
    work: Work,
    /// When the job was asked for, if someone is waiting. Any other that fails spoils its batch.
    urgent_since: Option<Instant>,
}

/// `None` stops the writer.
#[derive(Clone)]
pub(super) struct Writer(mpsc::UnboundedSender<Option<Job>>);

impl Store {
    /// Runs `job` in a transaction, and returns once that is on disk. If the job fails, nothing
    /// that it wrote is kept.
    pub async fn write<T, E, F>(&self, job: F) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Fault> + Send + 'static,
        F: for<'t> FnOnce(&'t mut Tx) -> BoxFuture<'t, Result<T, E>> + Send + 'static,
    {
        self.writer.submit(job, Some(Instant::now())).await
    }

    /// Like [`Store::write`], for a write that nobody is waiting for and that refuses nothing.
    pub(super) async fn write_unhurried<F>(&self, job: F) -> Result<(), Fault>
    where
        F: for<'t> FnOnce(&'t mut Tx) -> BoxFuture<'t, Result<(), Fault>> + Send + 'static,
    {
        self.writer.submit(job, None).await
    }
}

impl Writer {
    /// `linger` is how long an unhurried write waits for a commit to share.
    pub fn start(connection: SqliteConnection, linger: Duration) -> Self {
        let (sender, jobs) = mpsc::unbounded_channel();
        tokio::spawn(serve(Tx(connection), jobs, linger));
        Self(sender)
    }

    pub async fn stop(&self) {
        if self.0.send(None).is_ok() {
            self.0.closed().await;
        }
    }

    async fn submit<T, E, F>(&self, job: F, urgent_since: Option<Instant>) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Fault> + Send + 'static,
        F: for<'t> FnOnce(&'t mut Tx) -> BoxFuture<'t, Result<T, E>> + Send + 'static,
    {
        let (reply, outcome) = oneshot::channel();
        let work: Work = Box::new(move |tx| {
            Box::pin(async move {
                let done = match tx {
                    Ok(tx) => AssertUnwindSafe(job(tx)).catch_unwind().await,
                    Err(fault) => Ok(Err(fault.into())),
                };
                let done = done.unwrap_or_else(|_| Err(Fault::Unreadable("a panic".into()).into()));
                let keep = done.is_ok();
                let receipt: Receipt = Box::new(move |commit| {
                    let _ = reply.send(done.and_then(|value| Ok(commit.map(|()| value)?)));
                });
                (keep, receipt)
            })
        });
        self.0.send(Some(Job { work, urgent_since })).map_err(|_| Fault::Closed)?;
        outcome.await.unwrap_or_else(|_| Err(Fault::Closed.into()))
    }
}

async fn serve(mut tx: Tx, mut jobs: mpsc::UnboundedReceiver<Option<Job>>, linger: Duration) {
    let mut stopping = false;
    while !stopping && let Some(Some(first)) = jobs.recv().await {
        let mut batch = vec![first];
        let patience = Instant::now() + linger;
        while batch.len() < LARGEST_BATCH && !stopping {
            let next = if batch.iter().any(|job| job.urgent_since.is_some()) || linger.is_zero() {
                jobs.try_recv().ok()
            } else {
                timeout_at(patience, jobs.recv()).await.ok().flatten()
            };
            match next {
                Some(Some(job)) => batch.push(job),
                Some(None) => stopping = true,
                None => break,
            }
        }
        commit(&mut tx, batch).await;
    }
    if let Err(error) = tx.0.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
}

async fn commit(tx: &mut Tx, mut batch: Vec<Job>) {
    batch.sort_by_key(|job| job.urgent_since.is_none());
    let mut sound = tx.run("BEGIN IMMEDIATE").await;
    let mut receipts = Vec::with_capacity(batch.len());
    for (index, Job { work, urgent_since }) in batch.into_iter().enumerate() {
        // The first job needs no savepoint, which spares a lone move a statement.
        let guarded = index > 0 && urgent_since.is_some();
        if guarded && sound.is_ok() {
            sound = tx.run("SAVEPOINT job").await;
        }
        let late = urgent_since.is_some_and(|since| since.elapsed() > LONGEST_WAIT);
        let turn = sound.clone().and(if late { Err(Fault::Busy) } else { Ok(&mut *tx) });
        let (keep, receipt) = work(turn).await;
        receipts.push(receipt);
        if !keep && sound.is_ok() {
            // SQLite ends the whole transaction on some errors; then each of these fails.
            sound = match (index, guarded) {
                (0, _) => tx.run("ROLLBACK; BEGIN IMMEDIATE").await,
                (_, true) => tx.run("ROLLBACK TO job").await,
                (_, false) => Err(Fault::Conflict),
            };
        }
    }
    if sound.is_ok() {
        sound = tx.run("COMMIT").await;
    }
    if sound.is_err() {
        let _ = tx.run("ROLLBACK").await;
    }
    for receipt in receipts {
        receipt(sound.clone());
    }
}

impl Tx {
    pub(super) async fn run(&mut self, sql: &'static str) -> Result<(), Fault> {
        sqlx::query(sql).execute(&mut self.0).await?;
        Ok(())
    }
}
