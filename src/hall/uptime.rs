//! Knowing when players could not move, so that the time can be given back.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::{Hall, Signal, Table, lock};
use crate::ids::TableId;
use crate::rules::{Reason, Time};
use crate::store::{Fault, Outage, Store};

pub(super) const SIGN_EVERY: Duration = Duration::from_secs(5);
/// With no sign of life for this long the process has been suspended.
const SUSPENDED: Duration = Duration::from_secs(15);
/// After a shorter gap no board can be far behind.
const HOLDS_AFTER: Duration = Duration::from_secs(10);
/// Longer than any turn, so that every table has been tended since.
const REMEMBERED: Duration = Duration::from_hours(24 * 60);
/// Longer than a dead gateway can go unnoticed.
const DOUBTED: Duration = Duration::from_mins(5);

pub(super) struct Uptime {
    outages: Vec<Outage>,
    pub last_sign: Time,
    /// The start of the outage that is going on.
    down_since: Option<Time>,
    connected: bool,
    just_started: bool,
    /// Matches lately lost on time, which an outage found later may void.
    time_outs: VecDeque<(TableId, Time)>,
}

impl Uptime {
    pub async fn load(store: &Store) -> Result<Self, Fault> {
        // A new database has no clocks to give anything back to.
        let last_sign = store.last_sign_of_life().await?.unwrap_or_default();
        Ok(Self {
            outages: store.outages().await?,
            last_sign,
            down_since: Some(last_sign),
            connected: false,
            just_started: true,
            time_outs: VecDeque::new(),
        })
    }

    fn ongoing(&self, now: Time) -> Option<Outage> {
        let suspended = (now.since(self.last_sign) > SUSPENDED).then_some(self.last_sign);
        let began = self.down_since.or(suspended)?;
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

impl Hall {
    /// Connected, and able to write.
    pub fn is_healthy(&self) -> bool {
        lock(&self.uptime).ongoing(self.now()).is_none()
    }

    /// Players can reach the bot.
    pub async fn connected(&self) {
        lock(&self.uptime).connected = true;
        self.sign_life().await;
    }

    /// Players have been unable to reach the bot since `since`, which may be a while ago.
    pub fn cut_off(&self, since: Time) {
        let mut uptime = lock(&self.uptime);
        uptime.connected = false;
        uptime.go_down(since);
    }

    /// Voids the losses on time since `since`, from when moves or boards may have gone missing.
    pub async fn void_time_outs_since(self: &Arc<Self>, since: Time) {
        let unfair: Vec<_> =
            lock(&self.uptime).time_outs.iter().copied().filter(|(_, at)| *at > since).collect();
        lock(&self.uptime).time_outs.retain(|time_out| !unfair.contains(time_out));
        for (id, _) in unfair {
            if let Err(error) = self.void(id).await {
                tracing::warn!(table = %id, %error, "a time-out during an outage was not voided");
            }
        }
    }

    /// The tables to show after an outage, the most urgent first.
    pub async fn backlog(&self) -> Result<Vec<TableId>, Fault> {
        let mut tables = self.store.playing_on(|control| !control.is_slow()).await?;
        let listed: std::collections::HashSet<_> = tables.iter().copied().collect();
        tables
            .extend(self.store.undelivered().await?.into_iter().filter(|id| !listed.contains(id)));
        Ok(tables)
    }

    pub(super) fn outages_since(&self, time: Time, now: Time) -> Vec<Outage> {
        let uptime = lock(&self.uptime);
        let past = &uptime.outages[uptime.outages.partition_point(|outage| outage.ended <= time)..];
        past.iter().copied().chain(uptime.ongoing(now).filter(|_| now > time)).collect()
    }

    /// While moves cannot be stored, nobody can make one.
    pub(super) fn note_failed_write(&self) {
        let mut uptime = lock(&self.uptime);
        let since = uptime.last_sign;
        uptime.go_down(since);
    }

    pub(super) fn note_time_out(&self, table: &Table) {
        let Some(verdict) = &table.sheet.verdict else { return };
        if verdict.ending.reason == Reason::Timeout && !verdict.voided {
            let (time_outs, now) = (&mut lock(&self.uptime).time_outs, self.now());
            while time_outs.pop_front_if(|(_, at)| now.since(*at) > DOUBTED).is_some() {}
            time_outs.push_back((table.sheet.id, verdict.ended_at));
        }
    }

    /// Stores that all is well, which ends any outage.
    pub(super) async fn sign_life(&self) {
        let now = self.now();
        let (connected, outage) = {
            let uptime = lock(&self.uptime);
            (uptime.connected, uptime.ongoing(now))
        };
        if !connected {
            return;
        }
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
            return self.note_failed_write();
        }
        let mut uptime = lock(&self.uptime);
        uptime.last_sign = uptime.last_sign.max(now);
        if let Some(outage) = outage.filter(|_| uptime.connected) {
            uptime.outages.retain(|old| old.ended > now - REMEMBERED);
            uptime.outages.push(outage);
            (uptime.down_since, uptime.just_started) = (None, false);
            self.alarm.set(Some(now));
            self.signal(Signal::Recovered);
        }
    }
}
