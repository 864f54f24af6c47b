//! A clock and an executor that do only what a test tells them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::watch;

use crate::hall::{Clock, Cores, Executor, lock};
use crate::rules::{Advice, AnyView, Level, Time};

pub struct ManualClock {
    now: watch::Sender<Time>,
    /// How far it has been put forward in all.
    skipped: Mutex<Duration>,
}

impl ManualClock {
    pub fn at(now: Time) -> Self {
        Self { now: watch::Sender::new(now), skipped: Mutex::default() }
    }

    pub fn advance(&self, span: Duration) {
        self.now.send_modify(|now| *now = *now + span);
    }

    /// Sets the clock, as an operator might, while no time passes.
    pub fn put_forward(&self, span: Duration) {
        *lock(&self.skipped) += span;
        self.advance(span);
    }
}

#[async_trait]
impl Clock for ManualClock {
    fn now(&self) -> Time {
        *self.now.borrow()
    }

    fn steady(&self) -> Duration {
        self.now().since(Time(0) + *lock(&self.skipped))
    }

    async fn sleep(&self, span: Duration) {
        let end = self.now() + span;
        self.now.subscribe().wait_for(|now| *now >= end).await.unwrap();
    }
}

/// Searches as the bot does, but can keep the results back.
#[derive(Default)]
pub struct GatedExecutor {
    cores: Cores,
    is_held: watch::Sender<bool>,
    /// Searches that have begun and not returned.
    in_flight: watch::Sender<usize>,
    begun: AtomicUsize,
    jobs: AtomicUsize,
}

impl GatedExecutor {
    pub fn hold(&self) {
        self.is_held.send_replace(true);
    }

    pub fn release(&self) {
        self.is_held.send_replace(false);
    }

    /// How many have begun in all.
    pub fn searches(&self) -> usize {
        self.begun.load(Ordering::Relaxed)
    }

    /// How many jobs other than searches have been run.
    pub fn works(&self) -> usize {
        self.jobs.load(Ordering::Relaxed)
    }

    pub async fn until_in_flight(&self, searches: usize) {
        self.in_flight.subscribe().wait_for(|count| *count == searches).await.unwrap();
    }

    /// Waits for the searches, unless they are held.
    pub async fn finish(&self) {
        if !*self.is_held.borrow() {
            self.until_in_flight(0).await;
        }
    }
}

#[async_trait]
impl Executor for GatedExecutor {
    async fn search(
        &self,
        view: Box<dyn AnyView>,
        level: Level,
        most: Duration,
    ) -> Option<Advice<String>> {
        self.begun.fetch_add(1, Ordering::Relaxed);
        self.in_flight.send_modify(|count| *count += 1);
        let advice = self.cores.search(view, level, most).await;
        self.is_held.subscribe().wait_for(|held| !held).await.unwrap();
        self.in_flight.send_modify(|count| *count -= 1);
        advice
    }

    async fn run(&self, job: Box<dyn FnOnce() + Send>) {
        self.jobs.fetch_add(1, Ordering::Relaxed);
        self.in_flight.send_modify(|count| *count += 1);
        self.is_held.subscribe().wait_for(|held| !held).await.unwrap();
        self.cores.run(job).await;
        self.in_flight.send_modify(|count| *count -= 1);
    }
}
