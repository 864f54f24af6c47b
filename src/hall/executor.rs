//! Where computers think.

use std::num::NonZero;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use tokio::sync::{Semaphore, oneshot};

use super::Error;
use crate::rules::{Advice, AnyView, Budget, Level};
use crate::words::say;

const LONGEST_SEARCH: Duration = Duration::from_secs(2);
const SHORTEST_SEARCH: Duration = Duration::from_millis(30);

/// Runs the searches for computers' moves and for hints.
#[async_trait]
pub trait Executor: Send + Sync + 'static {
    /// Takes about `most` at the longest. None if the game has no move to offer, or it panicked.
    async fn search(
        &self,
        view: Box<dyn AnyView>,
        level: Level,
        most: Duration,
    ) -> Option<Advice<String>>;

    /// Runs a short job after the searches that are waiting now.
    async fn run(&self, job: Box<dyn FnOnce() + Send>);
}

impl dyn Executor {
    /// [`Executor::run`], for a job with a result.
    pub(super) async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (sender, result) = oneshot::channel();
        self.run(Box::new(move || drop(sender.send(job())))).await;
        result.await.map_err(|_| say!("fault").into())
    }
}

/// Searches on blocking threads, and leaves one core for everything else.
pub struct Cores {
    free: Semaphore,
    /// Each search that is running or waiting to holds a copy.
    queue: Arc<()>,
}

impl Default for Cores {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { free: Semaphore::new((cores - 1).max(1)), queue: Arc::default() }
    }
}

#[async_trait]
impl Executor for Cores {
    async fn search(
        &self,
        view: Box<dyn AnyView>,
        level: Level,
        most: Duration,
    ) -> Option<Advice<String>> {
        let place = self.queue.clone();
        let _core = self.free.acquire().await;
        // The longer the queue, the less each search gets, so that the last is not kept long.
        let searches = u32::try_from(Arc::strong_count(&place) - 1).unwrap_or(u32::MAX);
        let allowed = (LONGEST_SEARCH / searches).min(most).max(SHORTEST_SEARCH);
        let search = move || {
            let began = Instant::now();
            let time_is_up = &|| began.elapsed() >= allowed;
            view.think(
                &Budget { level, until_time_is_up: false, time_is_up },
                &mut rand::make_rng(),
            )
        };
        tokio::task::spawn_blocking(search).await.ok().flatten()
    }

    async fn run(&self, job: Box<dyn FnOnce() + Send>) {
        let _core = self.free.acquire().await;
        let _ = tokio::task::spawn_blocking(job).await;
    }
}
