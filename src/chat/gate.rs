//! Decides, without waiting, whether a request is served at all.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Input, Request};
use crate::hall::lock;
use crate::ids::{PersonId, RequestId};
use crate::words::{Phrase, say};

/// More requests than this could not all be answered in time.
const MOST_IN_FLIGHT: u32 = 256;
const RATE_WINDOW: Duration = Duration::from_secs(10);
/// At least this many of the latest requests are known again when a gateway repeats them.
const REMEMBERED: usize = 8_192;

pub struct Gate {
    places: Semaphore,
    closed: AtomicBool,
    rates: Option<DefaultKeyedRateLimiter<PersonId>>,
    /// The newer and the older half.
    seen: Mutex<[HashSet<RequestId>; 2]>,
}

impl Gate {
    pub fn new(rate: u32) -> Self {
        let quota = |rate: NonZero<u32>| {
            Some(Quota::with_period(RATE_WINDOW / rate.get())?.allow_burst(rate))
        };
        Self {
            places: Semaphore::new(MOST_IN_FLIGHT as usize),
            closed: false.into(),
            rates: NonZero::new(rate).and_then(quota).map(RateLimiter::keyed),
            seen: Mutex::default(),
        }
    }

    pub fn has_seen(&self, id: RequestId) -> bool {
        let mut seen = lock(&self.seen);
        if seen[0].len() == REMEMBERED {
            seen.swap(0, 1);
            seen[0].clear();
            self.rates.iter().for_each(RateLimiter::retain_recent);
        }
        seen[1].contains(&id) || !seen[0].insert(id)
    }

    /// A place among the requests in flight, or the reason why there is none.
    pub fn admit(&self, request: &Request) -> Result<SemaphorePermit<'_>, Phrase> {
        if self.closed.load(Relaxed) {
            return Err(say!("restarting"));
        }
        let counted =
            self.rates.as_ref().filter(|_| !matches!(request.input, Input::Complete { .. }));
        if counted.is_some_and(|rates| rates.check_key(&request.caller.id).is_err()) {
            return Err(say!("too-fast"));
        }
        self.places.try_acquire().map_err(|_| say!("busy"))
    }

    /// Admits no more, and waits for those in flight.
    pub async fn close(&self) {
        self.closed.store(true, Relaxed);
        let _ = self.places.acquire_many(MOST_IN_FLIGHT).await;
    }
}
