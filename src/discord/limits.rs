//! Keeping to Discord's rate limits: one for the whole bot, and one for each route.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serenity::http::{Ratelimit, RatelimitingBucket};
use tokio::time::{Instant, sleep_until};

/// Forty requests a second, where Discord allows fifty. They are evenly spaced, because two
/// bursts that leave a second apart may arrive closer together.
const GAP: Duration = Duration::from_millis(25);
/// Longer than Discord's windows for the routes in use.
const ROUTE_MEMORY: Duration = Duration::from_mins(1);

/// The limit on all counted requests together, which serenity does not keep.
pub struct Throttle {
    queue: tokio::sync::Mutex<()>,
    next: Mutex<Instant>,
}

impl Throttle {
    pub fn new() -> Self {
        Self { queue: tokio::sync::Mutex::default(), next: Mutex::new(Instant::now()) }
    }

    /// Returns when one request may leave. First come, first served.
    pub async fn turn(&self) {
        let _first = self.queue.lock().await;
        while let next = self.hold_until(Instant::now())
            && next > Instant::now()
        {
            sleep_until(next).await;
        }
        self.hold_until(Instant::now() + GAP);
    }

    /// Lets nothing leave before `moment`, and says when the next request may.
    pub fn hold_until(&self, moment: Instant) -> Instant {
        let mut next = self.next.lock().unwrap_or_else(PoisonError::into_inner);
        *next = moment.max(*next);
        *next
    }
}

/// What Discord has said about one route.
pub struct Bucket {
    /// serenity's account of the `X-RateLimit` headers.
    pub allowance: Ratelimit,
    /// The end of the wait that a 429 asked for, or else when the route was last used.
    pub not_before: Instant,
}

pub type SharedBucket = Arc<tokio::sync::Mutex<Bucket>>;

/// The buckets of the routes used lately. serenity's own map forgets none.
pub struct Buckets(Mutex<(HashMap<RatelimitingBucket, SharedBucket>, Instant)>);

impl Buckets {
    pub fn new() -> Self {
        Self(Mutex::new((HashMap::new(), Instant::now())))
    }

    pub fn of(&self, route: RatelimitingBucket) -> SharedBucket {
        let (buckets, swept) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        if now > *swept + ROUTE_MEMORY {
            *swept = now;
            buckets.retain(|_, bucket| {
                let unshared = Arc::get_mut(bucket);
                unshared.is_none_or(|bucket| bucket.get_mut().not_before + ROUTE_MEMORY > now)
            });
        }
        let fresh = || Arc::new(Bucket { allowance: Ratelimit::default(), not_before: now }.into());
        Arc::clone(buckets.entry(route).or_insert_with(fresh))
    }
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    fn route(channel: u64) -> RatelimitingBucket {
        Route::ChannelMessages { channel_id: channel.into() }.ratelimiting_bucket()
    }

    #[test]
    fn routes_are_forgotten_unless_in_use_or_used_lately() {
        let buckets = Buckets::new();
        let long_ago = Instant::now() - 2 * ROUTE_MEMORY;
        let in_use = buckets.of(route(1));
        buckets.of(route(2));
        for channel in [1, 3] {
            buckets.of(route(channel)).try_lock().unwrap().not_before = long_ago;
        }
        buckets.0.lock().unwrap().1 = long_ago;

        assert!(Arc::ptr_eq(&in_use, &buckets.of(route(1))));
        let (kept, _) = &*buckets.0.lock().unwrap();
        assert!(kept.contains_key(&route(2)) && !kept.contains_key(&route(3)));
    }
}
