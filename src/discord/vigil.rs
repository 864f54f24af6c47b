//! Whether Discord is answering requests. The gateway can be up while it is not, and then nobody
//! is shown their turn.

use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep, timeout};

use super::rest::Rest;
use crate::hall::lock;

const ASK_EVERY: Duration = Duration::from_secs(1);
const PROBE_PATIENCE: Duration = Duration::from_secs(5);
/// Long enough for two probes to have told one broken route from an outage.
const OUTAGE_AFTER: Duration = Duration::from_secs(3);

/// About the first request that has failed since the last good answer.
#[derive(Clone, Copy)]
struct Doubt {
    sent: Instant,
    failed: Instant,
}

#[derive(Default)]
pub struct Vigil(Mutex<Option<Doubt>>);

impl Vigil {
    /// A request sent at `sent` has had no clear answer, or has been told that all must wait.
    pub fn doubt(&self, sent: Instant) {
        lock(&self.0).get_or_insert(Doubt { sent, failed: Instant::now() });
    }

    /// A counted request has been answered. The others go on through a global limit.
    pub fn reassure(&self) {
        *lock(&self.0) = None;
    }

    /// How long an outage has lasted, if there is one.
    pub fn outage(&self) -> Option<Duration> {
        let doubt = lock(&self.0).filter(|doubt| doubt.failed.elapsed() >= OUTAGE_AFTER)?;
        Some(doubt.sent.elapsed())
    }
}

/// Settles each doubt with a request that depends on no channel.
pub async fn keep(rest: &Rest) -> Infallible {
    loop {
        sleep(ASK_EVERY).await;
        if lock(&rest.vigil.0).is_some() {
            let _ = timeout(PROBE_PATIENCE, rest.send(LightMethod::Get, Route::UserMe, None)).await;
        }
    }
}
