//! Whether Discord is answering requests. The gateway can be up while it is not, and then nobody
//! is shown their turn.
//!
//! Only what has left the bot is evidence: time spent in the bot's own queues is not.

use std::convert::Infallible;
use std::fmt;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep};

/// Long enough for several probes to have told one broken route from an outage.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(2);
/// Between probes. Each pause is half as long again as the last.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A request has had no answer, or a server error.
    Silence,
    /// Cloudflare refuses the bot's requests. Any more of them may prolong that.
    Blocked,
    /// All counted requests must wait for longer than [`OUTAGE_AFTER`].
    GlobalLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub cause: Cause,
    /// When the first request that failed was sent.
    pub since: Instant,
}

/// What may be an outage.
#[derive(Clone, Copy)]
struct Suspicion {
    outage: Outage,
    raised: Instant,
    confirmed: bool,
}

#[derive(Default)]
pub struct Watchdog(watch::Sender<Option<Suspicion>>);

impl Watchdog {
    /// The request sent at `sent` has failed.
    pub fn suspect(&self, cause: Cause, sent: Instant) {
        self.0.send_modify(|suspicion| {
            let outage = Outage { cause, since: sent };
            let fresh = Suspicion { outage, raised: Instant::now(), confirmed: false };
            let suspicion = suspicion.get_or_insert(fresh);
            if cause != Cause::Silence && suspicion.outage.cause != Cause::Blocked {
                (suspicion.outage.cause, suspicion.raised) = (cause, fresh.raised);
            }
            suspicion.confirmed |= cause == Cause::GlobalLimit;
        });
    }

    /// The counted request sent at `sent` has been answered. The others pass a global limit.
    pub fn reassure(&self, sent: Instant) {
        self.0.send_if_modified(|suspicion| suspicion.take_if(|it| sent >= it.raised).is_some());
    }

    pub fn is_blocked(&self) -> bool {
        self.0.borrow().is_some_and(Suspicion::blocks)
    }

    pub async fn unblocked(&self) {
        self.until(|suspicion| !suspicion.is_some_and(Suspicion::blocks)).await;
    }

    /// Waits until the outage, or the lack of one, is other than `known`.
    pub async fn change_from(&self, known: Option<Outage>) -> Option<Outage> {
        let outage = |it: Option<Suspicion>| it.filter(|it| it.confirmed).map(|it| it.outage);
        outage(self.until(|suspicion| outage(suspicion) != known).await)
    }

    /// Settles each suspicion with `probe`, a request that depends on no channel.
    pub async fn run(&self, probe: impl AsyncFn()) -> Infallible {
        loop {
            let since = |suspicion: Option<Suspicion>| suspicion.map(|it| it.outage.since);
            let suspected = since(self.until(|suspicion| suspicion.is_some()).await);
            let probing = async {
                let mut pause = FIRST_PAUSE;
                loop {
                    probe().await;
                    self.confirm();
                    sleep(pause).await;
                    pause = LONGEST_PAUSE.min(pause + pause / 2);
                }
            };
            tokio::select! {
                _ = self.until(|suspicion| since(suspicion) != suspected) => {}
                () = probing => {}
            }
        }
    }

    /// A suspicion that has outlasted a probe.
    fn confirm(&self) {
        self.0.send_modify(|suspicion| {
            if let Some(it) = suspicion {
                it.confirmed |= it.blocks() || it.raised.elapsed() >= OUTAGE_AFTER;
            }
        });
    }

    async fn until(&self, holds: impl Fn(Option<Suspicion>) -> bool) -> Option<Suspicion> {
        let mut changes = self.0.subscribe();
        *changes.wait_for(|suspicion| holds(*suspicion)).await.expect("the sender is in `self`")
    }
}

impl Suspicion {
    fn blocks(self) -> bool {
        self.outage.cause == Cause::Blocked
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Silence => "it answers no request",
            Self::Blocked => "Cloudflare has banned this address, or refuses the bot's requests",
            Self::GlobalLimit => "it has told the whole bot to wait",
        })
    }
}
