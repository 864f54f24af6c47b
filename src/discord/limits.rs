//! Keeping to Discord's rate limits: one for the whole bot, and one for each route or token.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, RatelimitingBucket};
use tokio::time::{Instant, sleep_until};

use crate::hall::lock;

/// Longer than Discord's windows for the routes in use.
const BUCKET_MEMORY: Duration = Duration::from_mins(1);
/// Bounds any wait that Discord asks for.
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// Spaces requests evenly, after a first burst.
pub struct Throttle {
    gap: Duration,
    /// How far a burst may run ahead of the even pace.
    lead: Duration,
    queue: tokio::sync::Mutex<()>,
    next: Mutex<Instant>,
}

impl Throttle {
    pub fn new(gap: Duration, burst: u32) -> Self {
        let (queue, next) = (tokio::sync::Mutex::default(), Mutex::new(Instant::now()));
        Self { gap, lead: gap * (burst - 1), queue, next }
    }

    /// Returns when one request may leave. First come, first served.
    pub async fn turn(&self) {
        let _first = self.queue.lock().await;
        self.next_slot().await;
    }

    /// Keeps to the pace, but passes the queue.
    pub async fn next_slot(&self) {
        while let Err(later) = self.take(Instant::now()) {
            sleep_until(later).await;
        }
    }

    /// Lets nothing leave before `moment`.
    pub fn hold_until(&self, moment: Instant) {
        let mut next = lock(&self.next);
        *next = (moment + self.lead).max(*next);
    }

    fn take(&self, now: Instant) -> Result<(), Instant> {
        let mut next = lock(&self.next);
        if *next > now + self.lead {
            return Err(*next - self.lead);
        }
        *next = now.max(*next) + self.gap;
        Ok(())
    }
}

/// What one of Discord's limits applies to.
#[derive(PartialEq, Eq, Hash)]
pub enum BucketKey {
    Route(LightMethod, RatelimitingBucket),
    /// Every request by one interaction's token.
    Token(String),
}

/// What Discord has said about one limit. serenity's account of it sleeps under its lock, and then
/// lets all who waited through at once.
pub struct Bucket(Mutex<Allowance>);

struct Allowance {
    limit: u32,
    remaining: u32,
    window: Duration,
    renewed_at: Instant,
}

impl Bucket {
    fn new(now: Instant) -> Self {
        // Requests are counted before any limit is known, since the first answer may name one.
        let (limit, window) = (u32::MAX, Duration::from_secs(1));
        Self(Mutex::new(Allowance { limit, remaining: limit, window, renewed_at: now }))
    }

    /// Spends one request, or says when to ask again.
    pub fn take(&self, now: Instant) -> Result<(), Instant> {
        let mut allowance = lock(&self.0);
        if now >= allowance.renewed_at {
            allowance.remaining = allowance.limit;
            allowance.renewed_at = now + allowance.window;
        }
        allowance.remaining = allowance.remaining.checked_sub(1).ok_or(allowance.renewed_at)?;
        Ok(())
    }

    /// Reads an answer's `X-RateLimit` headers, if it has them.
    pub fn update(&self, headers: &HeaderMap, now: Instant) {
        let header = |name| headers.get(name)?.to_str().ok();
        let count = |name| header(name)?.parse::<u32>().ok();
        if let Some(limit) = count("x-ratelimit-limit")
            && let Some(remaining) = count("x-ratelimit-remaining")
            && let Some(left) = header("x-ratelimit-reset-after").and_then(|it| it.parse().ok())
            && let Some(left) = seconds(left)
        {
            let mut allowance = lock(&self.0);
            // Discord has not yet counted the requests that are on their way.
            let sent = allowance.limit - allowance.remaining;
            allowance.limit = limit.max(1);
            allowance.remaining = allowance.limit.saturating_sub(sent).min(remaining);
            allowance.window = allowance.window.max(left);
            allowance.renewed_at = allowance.renewed_at.max(now + left);
        }
    }

    /// Lets nothing through before `moment`.
    pub fn hold_until(&self, moment: Instant) {
        let mut allowance = lock(&self.0);
        (allowance.remaining, allowance.renewed_at) = (0, allowance.renewed_at.max(moment));
    }
}

/// A wait as Discord writes it.
pub fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(LONGEST_WAIT))
}

/// The buckets used lately. serenity's own map forgets none.
pub struct Buckets(Mutex<(HashMap<BucketKey, Arc<Bucket>>, Instant)>);

impl Buckets {
    pub fn new() -> Self {
        Self(Mutex::new((HashMap::new(), Instant::now())))
    }

    pub fn of(&self, key: BucketKey, now: Instant) -> Arc<Bucket> {
        let (buckets, swept) = &mut *lock(&self.0);
        if now > *swept + BUCKET_MEMORY {
            *swept = now;
            buckets.retain(|_, bucket| {
                Arc::strong_count(bucket) > 1 || lock(&bucket.0).renewed_at + BUCKET_MEMORY > now
            });
        }
        Arc::clone(buckets.entry(key).or_insert_with(|| Arc::new(Bucket::new(now))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn buckets_are_forgotten_unless_in_use_or_used_lately() {
        let (buckets, start) = (Buckets::new(), Instant::now());
        let key = |token: &str| BucketKey::Token(token.into());
        let in_use = buckets.of(key("in use"), start);
        buckets.of(key("idle"), start);
        buckets.of(key("limited"), start).hold_until(start + 2 * BUCKET_MEMORY);

        assert!(Arc::ptr_eq(&in_use, &buckets.of(key("in use"), start + 2 * BUCKET_MEMORY)));
        let (kept, _) = &*lock(&buckets.0);
        assert!(kept.contains_key(&key("limited")) && !kept.contains_key(&key("idle")));
    }

    fn announce(bucket: &Bucket, limit: &str, remaining: &str, now: Instant) {
        let headers = [("limit", limit), ("remaining", remaining), ("reset-after", "1.000")]
            .map(|(name, value)| (format!("x-ratelimit-{name}"), value.to_owned()));
        bucket.update(&(&HashMap::from(headers)).try_into().unwrap(), now);
    }

    #[test]
    fn requests_on_their_way_count_against_a_limit_that_is_first_announced() {
        let start = Instant::now();
        let bucket = Bucket::new(start);
        assert_eq!([(); 4].map(|()| bucket.take(start)), [Ok(()); 4]);
        announce(&bucket, "5", "4", start);
        assert_eq!([(); 2].map(|()| bucket.take(start)), [Ok(()), Err(start + SECOND)]);
    }

    #[test]
    fn a_renewed_bucket_lets_through_no_more_than_its_limit() {
        let start = Instant::now();
        let bucket = Bucket::new(start);
        announce(&bucket, "2", "0", start);
        assert_eq!(bucket.take(start), Err(start + SECOND));
        let taken = [(); 3].map(|()| bucket.take(start + SECOND));
        assert_eq!(taken, [Ok(()), Ok(()), Err(start + 2 * SECOND)]);
    }

    #[test]
    fn a_throttle_allows_one_burst_and_then_an_even_pace() {
        let throttle = Throttle::new(SECOND, 2);
        let start = Instant::now();
        assert_eq!([(); 3].map(|()| throttle.take(start)), [Ok(()), Ok(()), Err(start + SECOND)]);
        let later = start + SECOND;
        assert_eq!([(); 2].map(|()| throttle.take(later)), [Ok(()), Err(later + SECOND)]);
    }
}
