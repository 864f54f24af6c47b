//! Knowing when players could not move, so that the time can be given back.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::{Clock, lock};
use crate::ids::TableId;
use crate::rules::{Reason, Time};
use crate::store::{Fault, Store};
use crate::table::{Outage, Table};

/// With no sign of life for this long, the process has been suspended.
const SUSPENDED: Duration = Duration::from_secs(15);
/// The clock has been put forward if it gains more than this on steady time.
const LEAST_STEP: Duration = Duration::from_secs(1);
/// After a shorter gap no board can be far behind.
const HOLDS_AFTER: Duration = Duration::from_secs(10);
/// Longer than any turn, so that every table has been tended since.
const REMEMBERED: Duration = Duration::from_hours(24 * 60);
/// Longer than a dead gateway can go unnoticed.
const DOUBTED: Duration = Duration::from_mins(5);

pub(super) struct Uptime {
    store: Store,
    clock: Arc<dyn Clock>,
    known: Mutex<Known>,
}

struct Known {
    outages: Vec<Outage>,
    last_sign: Time,
    /// The clock, and steady time, when they were last compared.
    last_look: (Time, Duration),
    /// The start of the outage that is going on.
    down_since: Option<Time>,
    connected: bool,
    just_started: bool,
    /// Matches lately lost on time, which an outage found later may void.
    time_outs: VecDeque<(TableId, Time)>,
}

impl Known {
    fn ongoing(&self, now: Time) -> Option<Outage> {
        let suspended = (now.since(self.last_sign) > SUSPENDED).then_some(self.last_sign);
        let began = self.down_since.into_iter().chain(suspended).min()?;
        Some(Outage {
            began,
            ended: now,
            holds: self.just_started || now.since(began) >= HOLDS_AFTER,
        })
    }

    fn go_down(&mut self, since: Time) {
        self.down_since = Some(self.down_since.map_or(since, |known| known.min(since)));
    }
}

impl Uptime {
    /// The bot has been down since its last sign of life.
    pub async fn load(store: Store, clock: Arc<dyn Clock>) -> Result<Self, Fault> {
        // A new database has no clocks to give anything back to.
        let last_sign = store.last_sign_of_life().await?.unwrap_or_default();
        let known = Known {
            outages: store.outages().await?,
            last_sign,
            last_look: (clock.now(), clock.steady()),
            down_since: Some(last_sign),
            connected: false,
            just_started: true,
            time_outs: VecDeque::new(),
        };
        Ok(Self { store, clock, known: Mutex::new(known) })
    }

    /// A clock that has been put forward has skipped time in which nobody could move.
    fn look(&self) -> MutexGuard<'_, Known> {
        let mut known = lock(&self.known);
        let (now, steady) = (self.clock.now(), self.clock.steady());
        let (then, steady_then) = std::mem::replace(&mut known.last_look, (now, steady));
        if now.since(then) > steady.saturating_sub(steady_then) + LEAST_STEP {
            known.go_down(then);
        }
        known
    }

    pub fn is_healthy(&self) -> bool {
        self.look().ongoing(self.clock.now()).is_none()
    }

    pub fn connect(&self) {
        lock(&self.known).connected = true;
    }

    pub fn cut_off(&self, since: Time) {
        let mut known = lock(&self.known);
        known.connected = false;
        known.go_down(since);
    }

    /// While moves cannot be stored, nobody can make one.
    pub fn note_failed_write(&self) {
        let mut known = lock(&self.known);
        let since = known.last_sign;
        known.go_down(since);
    }

    pub fn outages_between(&self, from: Time, now: Time) -> Vec<Outage> {
        let known = self.look();
        let past = &known.outages[known.outages.partition_point(|outage| outage.ended <= from)..];
        past.iter().copied().chain(known.ongoing(now).filter(|_| now > from)).collect()
    }

    pub fn note_result(&self, table: &Table) {
        let verdict = table.stage.verdict();
        if let Some(verdict) = verdict.filter(|verdict| verdict.ending.reason == Reason::Timeout) {
            let time_outs = &mut lock(&self.known).time_outs;
            while time_outs.pop_front_if(|(_, at)| verdict.ended_at.since(*at) > DOUBTED).is_some()
            {
            }
            time_outs.push_back((table.id, verdict.ended_at));
        }
    }

    /// The matches lost on time after `since`. Each is given once.
    pub fn take_time_outs(&self, since: Time) -> Vec<TableId> {
        let time_outs = &mut lock(&self.known).time_outs;
        let fair = time_outs.partition_point(|(_, at)| *at <= since);
        time_outs.drain(fair..).map(|(id, _)| id).collect()
    }

    /// Stores that all is well, and says whether that has ended an outage.
    pub async fn sign_life(&self) -> bool {
        let now = self.clock.now();
        let Some(outage) =
            Some(self.look()).filter(|known| known.connected).map(|known| known.ongoing(now))
        else {
            return false;
        };
        let signed = self.store.write(move |tx| {
            Box::pin(async move {
                match outage {
                    Some(outage) => tx.add_outage(outage, now - REMEMBERED).await,
                    None => tx.sign_life(now).await,
                }
            })
        });
        if let Err(error) = signed.await {
            tracing::warn!(%error, "the database cannot be written; clocks stand still");
            self.note_failed_write();
            return false;
        }
        let mut known = lock(&self.known);
        known.last_sign = known.last_sign.max(now);
        let Some(outage) = outage.filter(|_| known.connected) else { return false };
        known.outages.retain(|old| old.ended > now - REMEMBERED);
        known.outages.push(outage);
        (known.down_since, known.just_started) = (None, false);
        true
    }

    /// Takes the bot to have been up until now, though the clock has jumped.
    #[cfg(test)]
    pub fn vouch(&self) {
        lock(&self.known).last_sign = self.clock.now();
    }
}
