//! Keeping the shards connected, and telling the hall when players cannot reach the bot.

use std::convert::Infallible;
use std::fmt::Display;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use serenity::constants::close_codes::{INVALID_SHARD, SHARDING_REQUIRED};
use serenity::http::Route;
use tokio::time::{Instant, sleep, sleep_until};

use super::Error;
use super::door::Discord;
use super::logins::{self, GatewayInfo};
use super::relay::Status;
use super::router::Router;
use super::shards::Shards;
use super::watchdog::Outage;
use crate::hall::Hall;
use crate::rules::Time;

/// How long serenity gets to mend a connection, and how much longer for each shard.
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);
const PER_SHARD: Duration = Duration::from_secs(6);

pub struct Gateway {
    discord: Arc<Discord>,
    hall: Arc<Hall>,
    router: Arc<Router>,
    standin: Option<SocketAddr>,
    /// From when a shard that is down may have missed moves.
    deaf_since: Option<Time>,
    /// The log's last word is that the bot is connected.
    announced: bool,
}

impl Gateway {
    pub fn new(
        discord: Arc<Discord>,
        hall: Arc<Hall>,
        router: Arc<Router>,
        standin: Option<SocketAddr>,
    ) -> Self {
        Self { discord, hall, router, standin, deaf_since: None, announced: false }
    }

    /// Returns only when Discord will not have the bot.
    pub async fn run(mut self) -> Result<Infallible, Error> {
        let mut info = logins::gateway_info(&self.discord.rest).await?;
        loop {
            let (wait, remaining) = (info.wait(), info.allowance.remaining);
            if !wait.is_zero() {
                tracing::warn!(remaining, ?wait, "few of the day's logins remain; waiting");
                sleep(wait).await;
            }
            let router = Arc::clone(&self.router);
            let on_event = Arc::new(move |event| router.route(event));
            let shards = Shards::start(&self.discord.rest, &info, self.standin, on_event)?;
            let refusal = self.watch(shards).await;
            let now = self.hall.now();
            self.deaf_since.get_or_insert(now);
            self.cut_off(now, "the connection has ended");

            let resharding = |code: &u16| [INVALID_SHARD, SHARDING_REQUIRED].contains(code);
            if let Some(code) = refusal.filter(|code| !resharding(code)) {
                return Err(Error::of_close(code));
            }
            tracing::warn!("giving up the connection to Discord, to make a new one");
            let shards = info.shards;
            info = logins::gateway_info(&self.discord.rest).await?;
            if let Some(code) = refusal.filter(|_| info.shards == shards) {
                return Err(Error::of_close(code));
            }
        }
    }

    /// Returns when the shards should be given up: they are stuck, they are running through the
    /// day's logins, or Discord has refused one with the close code that this gives.
    async fn watch(&mut self, mut shards: Shards) -> Option<u16> {
        let discord = Arc::clone(&self.discord);
        let allowed = GIVE_UP_AFTER + PER_SHARD * shards.count;
        let (mut up, mut logins, mut outage) = (0, 0, None::<Outage>);
        let mut give_up_at = Instant::now() + allowed;
        loop {
            let was_whole = up >= shards.count;
            tokio::select! {
                biased;
                changed = discord.rest.watchdog.change_from(outage) => {
                    outage = changed;
                    if let Some(Outage { cause, since }) = outage {
                        self.cut_off(self.time_of(since), cause);
                        // Until the outage was certain, clocks ran for boards that never arrived.
                        self.hall.void_time_outs_since(self.time_of(since)).await;
                    }
                }
                status = shards.status() => match status {
                    Status::Refused(code) => return Some(code),
                    Status::Down { last_heard, routine } => {
                        up -= 1;
                        self.lose_shard(self.time_of(last_heard), routine);
                    }
                    Status::Resumed { caught_up: false } => up += 1,
                    Status::Resumed { caught_up: true } | Status::LoggedIn => {
                        up += 1;
                        if let Some(since) = self.deaf_since {
                            self.hall.void_time_outs_since(since).await;
                        }
                        logins += u32::from(matches!(status, Status::LoggedIn));
                        if logins > shards.count && self.logins_run_low().await {
                            return None;
                        }
                    }
                },
                () = sleep_until(give_up_at), if !was_whole => return None,
            }
            if up >= shards.count {
                self.deaf_since = None;
                if outage.is_none() {
                    self.connect(shards.count).await;
                }
            } else if was_whole {
                give_up_at = Instant::now() + allowed;
            }
        }
    }

    async fn logins_run_low(&self) -> bool {
        let info = self.discord.rest.get::<GatewayInfo>(Route::GatewayBot).await;
        info.is_ok_and(|info| !info.wait().is_zero())
    }

    fn time_of(&self, instant: Instant) -> Time {
        self.hall.now() - instant.elapsed()
    }

    fn lose_shard(&mut self, last_heard: Time, routine: bool) {
        self.deaf_since = Some(self.deaf_since.map_or(last_heard, |since| since.min(last_heard)));
        if routine {
            tracing::debug!("reconnecting, as Discord asks");
            self.hall.cut_off(last_heard);
        } else {
            self.cut_off(last_heard, "the gateway's connection has ended");
        }
    }

    fn cut_off(&mut self, since: Time, cause: impl Display) {
        self.hall.cut_off(since);
        if std::mem::take(&mut self.announced) {
            self.discord.rest.metrics.count_outage();
            tracing::warn!("cut off from Discord: {cause}. No clock runs out meanwhile");
        }
    }

    async fn connect(&mut self, shards: u32) {
        self.hall.connected().await;
        if !std::mem::replace(&mut self.announced, true) {
            tracing::info!(servers = self.router.servers.count(), shards, "connected to Discord");
        }
    }
}
