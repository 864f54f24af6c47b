//! The one task that sleeps until the next stored deadline.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use tokio::sync::Notify;
use tokio::time::timeout;

use super::{Error, Hall};
use crate::rules::Time;

/// Tables tended together, and so in one commit.
const AT_ONCE: u32 = 32;
const RETRY: Duration = Duration::from_secs(1);
/// Bounds the error should the system's time be set while the scheduler sleeps.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

/// The hall's clock, and the moment at which the scheduler must next wake.
#[derive(Default)]
pub(super) struct Alarm {
    rings_at: AtomicI64,
    moved: Notify,
    /// Milliseconds by which a test has put the clock forward.
    ahead: AtomicI64,
    skipped: Notify,
}

impl Alarm {
    pub fn now(&self) -> Time {
        Time(self.ahead.load(SeqCst)) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// Makes it ring no later than `at`.
    pub fn set(&self, at: Option<Time>) {
        if at.is_some_and(|at| self.rings_at.fetch_min(at.0, SeqCst) > at.0) {
            self.moved.notify_one();
        }
    }

    pub async fn sleep_until(&self, time: Time) {
        loop {
            let skipped = self.skipped.notified();
            let left = time.since(self.now());
            if left.is_zero() {
                return;
            }
            let _ = timeout(left, skipped).await;
        }
    }

    async fn ring(&self) {
        loop {
            let left = Time(self.rings_at.load(SeqCst)).since(self.now());
            if left.is_zero() {
                return self.rings_at.store(i64::MAX, SeqCst);
            }
            let _ = timeout(left.min(LONGEST_SLEEP), self.moved.notified()).await;
        }
    }
}

impl Hall {
    pub(super) async fn keep_time(self: Arc<Self>) {
        loop {
            self.alarm.ring().await;
            // The end of an outage sets the alarm again.
            if self.is_healthy() {
                let next = self.tend_due().await.unwrap_or_else(|error| {
                    tracing::warn!(%error, "due tables could not be tended");
                    Some(self.now() + RETRY)
                });
                self.alarm.set(next);
            }
        }
    }

    /// Says when to come back.
    async fn tend_due(self: &Arc<Self>) -> Result<Option<Time>, Error> {
        let (soonest, now) = (self.store.next_due(AT_ONCE).await?, self.now());
        let due = soonest.iter().filter(|(_, at)| *at <= now);
        for tended in join_all(due.map(|(id, _)| self.tend(*id))).await {
            match tended {
                Ok(_) | Err(Error::SetAside | Error::NoSuchTable) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(soonest.first().map(|(_, at)| *at))
    }

    /// Lets time pass with the bot up and connected, and does all that falls due in it.
    #[cfg(test)]
    pub async fn pass(self: &Arc<Self>, span: Duration) {
        {
            let mut uptime = super::lock(&self.uptime);
            self.skip(span);
            uptime.last_sign = self.now();
        }
        while self.tend_due().await.unwrap().is_some_and(|next| next <= self.now()) {}
    }

    /// Puts the clock forward unnoticed.
    #[cfg(test)]
    pub fn skip(&self, span: Duration) {
        self.alarm.ahead.fetch_add((Time(0) + span).0, SeqCst);
        self.alarm.skipped.notify_waiters();
    }
}
