//! Keeping serenity's shards connected, and telling the hall when they are not.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::{Stream, StreamExt};
use serenity::gateway::{ConnectionStage, GatewayError, ShardManager, ShardManagerOptions};
use serenity::http::Route;
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::ShardId;
use serenity::prelude::TypeMap;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::Error;
use super::door::Discord;
use super::events::{Arrival, Listener};
use super::logins::{self, Advice};
use super::pulse::{Change, Pulse, Signs};
use super::roster::{self, News};
use crate::chat::Chat;
use crate::hall::Hall;
use crate::metrics::Metrics;

const PULSE_EVERY: Duration = Duration::from_millis(250);
/// How long serenity gets to mend a connection, and how much longer for each shard.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_PER_SHARD: Duration = Duration::from_secs(6);
const MOST_THREADS: usize = 4;

#[derive(Clone)]
pub struct Gateway {
    pub discord: Arc<Discord>,
    pub chat: Arc<Chat>,
    pub hall: Arc<Hall>,
    pub metrics: Arc<Metrics>,
    pub standin: Option<SocketAddr>,
}

/// The shards run apart from the rest of the bot. One whose socket has ended can spin without
/// yielding until its next heartbeat, and for ever if it is then asked to shut down; so they get
/// threads of their own, and are ended by dropping those.
struct Threads(Option<Runtime>);

impl Drop for Threads {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

struct Shards {
    manager: Arc<ShardManager>,
    listener: Arc<Listener>,
    arrivals: UnboundedReceiver<Arrival>,
    _threads: Threads,
}

impl Gateway {
    /// Returns only when Discord will not have the bot.
    pub async fn run(self) -> Result<Infallible, Error> {
        let (news, inbox) = mpsc::unbounded_channel();
        self.hall.until_closed(roster::keep(Arc::clone(&self.hall), inbox));
        loop {
            let advice = logins::advice(&self.discord.rest).await?;
            let (wait, remaining) = (advice.wait(), advice.allowance.remaining);
            if !wait.is_zero() {
                tracing::warn!(remaining, ?wait, "few of the day's logins remain; waiting");
                sleep(wait).await;
            }
            let (shards, mut refusals) = self.connect(&advice, news.clone())?;
            tokio::select! {
                () = self.watch(shards) => {}
                Some(Err(refusal)) = refusals.next() => return Err(match refusal {
                    GatewayError::InvalidAuthentication => Error::TokenRefused,
                    other => Error::Refused("let the bot connect", other.to_string()),
                }),
            }
        }
    }

    /// Not through serenity's `Client`, which falls back on the real gateway when it cannot ask
    /// for the address, and never looks at the allowance of logins.
    fn connect(
        &self,
        advice: &Advice,
        news: UnboundedSender<News>,
    ) -> Result<(Shards, impl Stream<Item = Result<(), GatewayError>> + use<>), Error> {
        let count = advice.shards.max(1);
        let (arrivals, arrived) = mpsc::unbounded_channel();
        let heard: Vec<_> = (0..count).map(|_| AtomicU64::new(0)).collect();
        let runtime = Builder::new_multi_thread()
            .worker_threads(heard.len().min(MOST_THREADS))
            .thread_name("gateway")
            .enable_all()
            .build()
            .map_err(|error| Error::Setup(error.to_string()))?;
        let (gateway, main) = (self.clone(), Handle::current());
        let listener = Arc::new(Listener { gateway, runtime: main, heard, arrivals, news });
        let url = self.standin.map_or_else(|| advice.url.clone(), |at| format!("ws://{at}/ws"));

        let entered = runtime.enter();
        let (manager, refusals) = ShardManager::new(ShardManagerOptions {
            data: Arc::new(TypeMap::new().into()),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![listener.clone()],
            shard_index: 0,
            shard_init: count,
            shard_total: count,
            ws_url: Arc::new(url.into()),
            http: Arc::new(self.discord.rest.for_shards()),
            // Interactions need no intent. This one, unprivileged, tells of servers and channels.
            intents: GatewayIntents::GUILDS,
            presence: None,
        });
        drop(entered);
        let threads = Threads(Some(runtime));
        // A shard that restarts itself first waits five seconds for word of its own shutdown, and
        // looks connected meanwhile. Each restart leaves that word for the next; this is the first.
        manager.shutdown_finished(ShardId(0));
        manager.initialize().map_err(|error| Error::Setup(error.to_string()))?;
        Ok((Shards { manager, listener, arrivals: arrived, _threads: threads }, refusals))
    }

    /// Returns when the shards should be given up and started afresh: they are stuck, which is
    /// also how a need for more shards shows, or they are running through the day's logins.
    async fn watch(&self, mut shards: Shards) {
        let count = shards.listener.heard.len();
        let patience = PATIENCE + PATIENCE_PER_SHARD * u32::try_from(count).unwrap_or(u32::MAX);
        let mut pulse = Pulse::new(count, self.hall.now());
        let mut ticks = interval(PULSE_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut last_whole, mut logins) = (Instant::now(), 0);
        while last_whole.elapsed() < patience {
            let arrival = tokio::select! {
                biased;
                arrival = shards.arrivals.recv() => arrival,
                _ = ticks.tick() => None,
            };
            if let Some(Arrival { shard, logged_in }) = arrival {
                self.report(pulse.reconnected(shard)).await;
                logins += usize::from(logged_in);
                if logged_in && logins > count && self.logins_run_low().await {
                    break;
                }
            }
            let outage = self.discord.rest.vigil.outage();
            self.report(pulse.take_silence(outage.map(|span| self.hall.now() - span))).await;
            let readings = shards.readings().await;
            self.report(pulse.take(|shard| readings[shard], self.hall.now())).await;
            if pulse.is_whole() {
                last_whole = Instant::now();
            }
        }
        tracing::warn!("giving up the connection to Discord, to make a new one");
        self.report(pulse.last_heard().map(|since| Change::CutOff { since })).await;
    }

    async fn logins_run_low(&self) -> bool {
        let advice = self.discord.rest.get::<Advice>(Route::GatewayBot).await;
        advice.is_ok_and(|advice| !advice.wait().is_zero())
    }

    async fn report(&self, change: Option<Change>) {
        match change {
            Some(Change::Connected) => {
                self.hall.connected().await;
                tracing::info!("connected to Discord");
            }
            Some(Change::CutOff { since }) => {
                self.hall.cut_off(since);
                self.hall.void_time_outs_since(since).await;
                self.metrics.count_break();
                tracing::warn!("cut off from Discord; no clock runs out meanwhile");
            }
            None => {}
        }
    }
}

impl Shards {
    async fn readings(&self) -> Vec<Option<Signs>> {
        let runners = self.manager.runners.lock().await;
        let reading = |(shard, heard): (u32, &AtomicU64)| {
            let runner = runners.get(&ShardId(shard))?;
            let signs = Signs { events: heard.load(Ordering::Relaxed), latency: runner.latency };
            (runner.stage == ConnectionStage::Connected).then_some(signs)
        };
        (0..).zip(&self.listener.heard).map(reading).collect()
    }
}
