//! The one task that sleeps until the next stored deadline.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use super::Tables;
use super::error::unless_moot;
use super::events::Events;
use crate::rules::Time;
use crate::store::Fault;

/// Tables tended together, and so in one commit.
const AT_ONCE: u32 = 32;
const RETRY: Duration = Duration::from_secs(1);

pub(super) async fn run(tables: Arc<Tables>) {
    loop {
        tables.alarm.ring(tables.clock()).await;
        // The end of an outage sets the alarm again.
        if tables.uptime.is_healthy() {
            let next = tend_due(&tables).await.unwrap_or_else(|error| {
                tracing::warn!(%error, "due tables could not be tended");
                Some(tables.clock().now() + RETRY)
            });
            tables.alarm.set(next);
        }
    }
}

/// Says when to come back.
pub(super) async fn tend_due(tables: &Arc<Tables>) -> Result<Option<Time>, Fault> {
    let (soonest, now) = (tables.store.next_due(AT_ONCE).await?, tables.clock().now());
    let due = soonest.iter().filter(|(_, at)| *at <= now);
    join_all(due.map(|(id, _)| tables.tend(*id))).await.into_iter().try_for_each(unless_moot)?;
    let event_due = Events::new(tables.clone()).tend_due().await?;
    Ok(soonest.first().map(|(_, at)| *at).into_iter().chain(event_due).min())
}
