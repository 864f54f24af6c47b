//! A strict stand-in for Discord on loopback, and the means to run the real bot against it.
//!
//! It models Discord's documentation, not the service, and shares no code with the bot. Tests and
//! benchmarks include it with `#[path]`.

mod bot;
mod checks;
mod faults;
mod frozen;
mod gateway;
mod message;
mod people;
mod routes;
mod server;
mod table;
mod wire;
mod world;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;

pub use bot::Bot;
pub use faults::{Block, Effect};
pub use frozen::first_release_with;
pub use gateway::Break;
pub use message::{Message, Tap, taps};
pub use people::{Act, Answer, Person};
pub use table::Table;
pub use world::{Call, Id, World, permission};

pub const TOKEN: &str = "c3RhbmQtaW4.token.for-tests";
/// How long anything that is expected may take. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    world: Mutex<World>,
    changed: watch::Sender<()>,
    rest: SocketAddr,
    gateway: SocketAddr,
    /// In PEM.
    authority: String,
}

impl Discord {
    pub async fn start() -> Self {
        let listen = || async { TcpListener::bind("127.0.0.1:0").await.unwrap() };
        let (rest, gateway) = (listen().await, listen().await);
        let (authority, tls) = server::certify();
        let discord = Self(Arc::new(Shared {
            world: Mutex::default(),
            changed: watch::Sender::default(),
            rest: rest.local_addr().unwrap(),
            gateway: gateway.local_addr().unwrap(),
            authority,
        }));
        tokio::spawn(server::serve(discord.clone(), rest, tls));
        tokio::spawn(gateway::serve(discord.clone(), gateway));
        discord
    }

    /// Do not hold this across an `await`.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world, and wakes those who wait for a change.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
        self.0.changed.send_replace(());
        outcome
    }

    /// Waits for `probe` to find something.
    pub async fn find<T>(&self, what: &str, mut probe: impl FnMut(&World) -> Option<T>) -> T {
        let mut changed = self.0.changed.subscribe();
        let search = async {
            loop {
                if let Some(found) = probe(&self.world()) {
                    return found;
                }
                changed.changed().await.unwrap();
            }
        };
        let found = tokio::time::timeout(PATIENCE, search).await;
        found.unwrap_or_else(|_| panic!("waited in vain for {what}"))
    }

    pub async fn until(&self, what: &str, mut holds: impl FnMut(&World) -> bool) {
        self.find(what, |world| holds(world).then_some(())).await;
    }

    /// Waits until the bot has made no request for `span`, to see that something does not happen.
    pub async fn quiet_for(&self, span: Duration) {
        let lull = async {
            let mut seen = None;
            loop {
                let received = Some(self.world().received);
                if std::mem::replace(&mut seen, received) == received {
                    return;
                }
                tokio::time::sleep(span).await;
            }
        };
        tokio::time::timeout(PATIENCE, lull).await.expect("the bot never stops making requests");
    }
}
