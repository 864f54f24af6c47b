//! serenity's shards, started behind the relay.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use serenity::gateway::{ShardManager, ShardManagerOptions};
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::ShardId;
use serenity::prelude::TypeMap;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::Error;
use super::events::Event;
use super::logins::GatewayInfo;
use super::relay::{Relay, Status};
use super::rest::Rest;

/// Dropping this ends the shards.
pub struct Shards {
    pub count: u32,
    status: UnboundedReceiver<Status>,
    /// The shards have a thread of their own, so that a busy bot misses no heartbeat. Ending it is
    /// also the only sure way to end them: one that is asked to shut down can spin for ever.
    runtime: Option<Runtime>,
}

impl Shards {
    /// Not through serenity's `Client`, which falls back on the real gateway when it cannot ask
    /// for the address, and never looks at the allowance of logins.
    pub fn start(
        rest: &Rest,
        gateway: &GatewayInfo,
        standin: Option<SocketAddr>,
        on_event: Arc<dyn Fn(Event) + Send + Sync>,
    ) -> Result<Self, Error> {
        let failed = |error: &dyn ToString| Error::Setup(error.to_string());
        let mut runtime = Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).thread_name("gateway").enable_all().build();
        let runtime = runtime.map_err(|error| failed(&error))?;
        let (handle, (report, status)) = (runtime.handle().clone(), mpsc::unbounded_channel());
        let shards = Self { count: gateway.shards.max(1), status, runtime: Some(runtime) };

        let _entered = handle.enter();
        let (gateway, sessions) = (gateway.url.clone(), Mutex::default());
        let relay = Relay { gateway, standin, status: report, on_event, sessions };
        let url = relay.start().map_err(|error| failed(&error))?;
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::new(TypeMap::new().into()),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: shards.count,
            shard_total: shards.count,
            ws_url: Arc::new(url.into()),
            http: Arc::new(rest.for_shards()),
            // Interactions need no intent. This one, unprivileged, tells of servers and channels.
            intents: GatewayIntents::GUILDS,
            presence: None,
        });
        // A shard that restarts itself first waits five seconds for word of its own shutdown. Each
        // restart leaves that word for the next; this is the first.
        manager.shutdown_finished(ShardId(0));
        manager.initialize().map_err(|error| failed(&error))?;
        Ok(shards)
    }

    /// The next thing that happens to any of them.
    pub async fn status(&mut self) -> Status {
        self.status.recv().await.expect("the relay lasts as long as the shards")
    }
}

impl Drop for Shards {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
