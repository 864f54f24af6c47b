use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use async_trait::async_trait;

use crate::rules::Time;

/// Bounds the error should the system's time be set during a sleep.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

/// All that the hall and its screens know of time.
#[async_trait]
pub trait Clock: Send + Sync + 'static {
    fn now(&self) -> Time;

    /// The time since some fixed moment, which setting the system's clock does not change.
    fn steady(&self) -> Duration;

    async fn sleep(&self, span: Duration);

    async fn sleep_until(&self, time: Time) {
        while self.now() < time {
            self.sleep(time.since(self.now()).min(LONGEST_SLEEP)).await;
        }
    }
}

pub struct SystemClock;

#[async_trait]
impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn steady(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    async fn sleep(&self, span: Duration) {
        tokio::time::sleep(span).await;
    }
}
