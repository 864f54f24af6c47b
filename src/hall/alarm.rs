use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::SeqCst;

use tokio::sync::Notify;

use super::Clock;
use crate::rules::Time;

/// The moment at which the scheduler must next wake. At first that is at once.
#[derive(Default)]
pub(super) struct Alarm {
    rings_at: AtomicI64,
    moved: Notify,
}

impl Alarm {
    /// Makes the alarm ring no later than `at`.
    pub fn set(&self, at: Option<Time>) {
        if at.is_some_and(|at| self.rings_at.fetch_min(at.0, SeqCst) > at.0) {
            self.moved.notify_one();
        }
    }

    /// Waits for the alarm, which is then unset.
    pub async fn ring(&self, clock: &dyn Clock) {
        loop {
            tokio::select! {
                () = clock.sleep_until(Time(self.rings_at.load(SeqCst))) => break,
                () = self.moved.notified() => {}
            }
        }
        self.rings_at.store(i64::MAX, SeqCst);
    }
}
