//! The one way in which a table changes: lock, catch up, apply, commit, then tell.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::timeout;

use super::alarm::Alarm;
use super::commit::Change;
use super::delays::Delays;
use super::invitations::Invitations;
use super::{Cache, Clock, Error, Limits, Uptime, lock, reports};
use crate::ids::{ChannelId, EventId, PersonId, RequestId, ServerId, TableId};
use crate::rules::{Level, Seat, Time};
use crate::store::{Fault, Found, Owner, Store};
use crate::table::{Act, Arrangement, Effect, Opening, Rejection, Table};

const LOCK_WAIT: Duration = Duration::from_millis(1_500);

/// A table's lock, around the table if that is in memory.
type Lock = tokio::sync::Mutex<Option<Arc<Table>>>;
type Held<'a> = tokio::sync::MutexGuard<'a, Option<Arc<Table>>>;
/// Boxed, or the whole pipeline would be compiled again for each file that waits for it.
type Committed<'a> = BoxFuture<'a, Result<Arc<Table>, Error>>;
type Applied = Result<(Table, Vec<Effect>), Rejection>;

/// What the hall tells whoever shows its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Changed(Owner),
    /// This person has lost their seat at a room's table by missing its Ready check.
    Missed(TableId, PersonId),
    /// An outage is over, and [`super::Hall::backlog`] has screens to show.
    Recovered,
}

/// Every table: those in memory, and the way to the rest.
pub struct Tables {
    pub(super) store: Store,
    pub(super) uptime: Uptime,
    pub(super) alarm: Alarm,
    clock: Arc<dyn Clock>,
    pub(super) limits: Limits,
    cache: Cache<TableId, Lock>,
    invitations: Mutex<Invitations>,
    arrivals: Cache<ChannelId, tokio::sync::Mutex<()>>,
    delays: Delays,
    signals: UnboundedSender<Signal>,
    computer_turns: UnboundedSender<(TableId, Seat, Level)>,
}

impl Tables {
    pub(super) async fn load(
        store: Store,
        limits: Limits,
        clock: Arc<dyn Clock>,
        signals: UnboundedSender<Signal>,
        computer_turns: UnboundedSender<(TableId, Seat, Level)>,
    ) -> Result<Self, Fault> {
        let uptime = Uptime::load(store.clone(), clock.clone()).await?;
        let (alarm, cache, invitations, arrivals) = Default::default();
        Ok(Self {
            store,
            uptime,
            alarm,
            clock,
            limits,
            cache,
            invitations,
            arrivals,
            delays: Delays::default(),
            signals,
            computer_turns,
        })
    }

    /// A table as last committed.
    pub fn get(&self, id: TableId) -> Committed<'_> {
        let lock = self.cache.get(id);
        Box::pin(async move { self.fetch(id, &mut hold(&lock).await?).await })
    }

    /// A table with all that was due by now done.
    pub fn tend(&self, id: TableId) -> Committed<'_> {
        let lock = self.cache.get(id);
        Box::pin(async move { self.catch_up(id, &mut hold(&lock).await?, self.clock.now()).await })
    }

    /// A turn has begun whose player has yet to get their board. Their clock waits for it.
    pub fn await_board(&self, id: TableId) {
        self.delays.begin(id, self.clock.now());
    }

    /// Gives back the time since [`Tables::await_board`], if the board was late.
    pub async fn board_arrived(&self, id: TableId) -> Result<(), Error> {
        if !self.delays.end(id, self.clock.now()) {
            return Ok(());
        }
        let tended = self.tend(id).await;
        self.delays.forget(id);
        tended.map(drop)
    }

    pub fn apply(&self, id: TableId, act: Act) -> Committed<'_> {
        Box::pin(self.change(id, None, move |table, now| table.apply(act, now)))
    }

    /// Like [`Tables::apply`], and a request that has been applied before is refused.
    pub fn apply_once(&self, id: TableId, act: Act, request: RequestId) -> Committed<'_> {
        Box::pin(self.change(id, Some(request), move |table, now| table.apply(act, now)))
    }

    pub fn open(&self, arranged: Arrangement, opening: Opening) -> Committed<'_> {
        Box::pin(async move {
            let (now, laborious) = (self.clock.now(), arranged.setup.kind.info.laborious);
            let opened = safely(laborious, move || Table::open(&arranged, opening, now)).await;
            let (table, effects) = opened.ok_or(Error::SetAside)??;
            self.commit(vec![Change { before: None, table, effects, request: None }]).await
        })
    }

    /// Waits until nobody else is looking for a table in this channel, so that two who ask at the
    /// same instant find each other.
    pub async fn arrive(&self, channel: ChannelId) -> tokio::sync::OwnedMutexGuard<()> {
        self.arrivals.get(channel).lock_owned().await
    }

    pub async fn unused_id(&self) -> Result<TableId, Fault> {
        self.store.unused_table_id().await
    }

    /// Commits what is due at the table and then `edit`. If the edit is refused, what was due
    /// is still committed, so a move that comes too late finds the match already lost.
    async fn change(
        &self,
        id: TableId,
        request: Option<RequestId>,
        edit: impl FnOnce(&Table, Time) -> Applied + Send + 'static,
    ) -> Result<Arc<Table>, Error> {
        let lock = self.cache.get(id);
        let mut held = hold(&lock).await?;
        let now = self.clock.now();
        let table = self.catch_up(id, &mut held, now).await?;
        self.revise(&mut held, table, request, move |table| edit(table, now)).await
    }

    async fn catch_up(
        &self,
        id: TableId,
        held: &mut Held<'_>,
        now: Time,
    ) -> Result<Arc<Table>, Error> {
        let table = self.fetch(id, held).await?;
        let owed =
            table.stage.credit().map(|credit| self.uptime.outages_between(credit.until, now));
        let mut outages = owed.unwrap_or_default();
        outages.extend(self.delays.owed_to(&table, now));
        outages.sort_by_key(|outage| outage.began);
        if !table.is_due(&outages, now) {
            return Ok(table);
        }
        self.revise(held, table, None, move |table| table.apply(Act::CatchUp(outages), now)).await
    }

    async fn revise(
        &self,
        held: &mut Held<'_>,
        before: Arc<Table>,
        request: Option<RequestId>,
        edit: impl FnOnce(&Table) -> Applied + Send + 'static,
    ) -> Result<Arc<Table>, Error> {
        let original = before.clone();
        let Some(applied) = safely(before.kind().info.laborious, move || edit(&original)).await
        else {
            return Err(self.take_out_of_play(before.id, held, "a panic").await);
        };
        let (table, effects) = applied?;
        if table.revision == before.revision {
            return Ok(before);
        }
        let mut changes = vec![Change { before: Some(before), table, effects, request }];
        if changes[0].effects.contains(&Effect::Rematch) {
            changes = Box::pin(self.with_rematch(changes.remove(0))).await?;
        }
        // Memory is a cache: should the commit fail or its outcome be lost, the table is reread.
        **held = None;
        Ok(held.insert(self.commit(changes).await?).clone())
    }

    async fn with_rematch(&self, mut agreed: Change) -> Result<Vec<Change>, Error> {
        let language = match agreed.table.place.room() {
            Some(room) => self.store.room(room).await?.language,
            None => None,
        };
        let (id, now) = (self.unused_id().await?, self.clock.now());
        let start = move || {
            let (table, effects) = agreed.table.start_rematch(id, language, now)?;
            Ok(vec![agreed, Change { before: None, table, effects, request: None }])
        };
        safely(true, start).await.ok_or(Error::SetAside)?
    }

    /// Writes the changes in one transaction, carries out their effects, and gives the first table.
    async fn commit(&self, mut changes: Vec<Change>) -> Result<Arc<Table>, Error> {
        let (limits, now) = (self.limits, self.clock.now());
        changes
            .iter()
            .try_for_each(|change| lock(&self.invitations).check(&change.effects, now))?;
        let written = self.store.write(move |tx| {
            Box::pin(async move {
                for change in &mut changes {
                    change.write(tx, limits, now).await?;
                }
                Ok(changes)
            })
        });
        let changes = written.await.inspect_err(|error| {
            if matches!(error, Error::Fault(Fault::Database(_))) {
                self.uptime.note_failed_write();
            }
        })?;
        for Change { table, effects, .. } in &changes {
            self.carry_out(table, effects, now);
        }
        // A copy, which has no spare room in its lists.
        Ok(Arc::new(changes[0].table.clone()))
    }

    /// The effects that follow a commit.
    pub(super) fn carry_out(&self, table: &Table, effects: &[Effect], now: Time) {
        self.alarm.set(table.wake_at);
        lock(&self.invitations).note(effects, now);
        for effect in effects {
            match *effect {
                Effect::Score => self.uptime.note_result(table),
                Effect::Think(seat, level) => self.call_computer(table.id, seat, level),
                Effect::Missed(person) if table.place.room().is_some() => {
                    self.signal(Signal::Missed(table.id, person));
                }
                Effect::Report(event) => self.wake_event(event),
                Effect::Show => self.signal(Signal::Changed(Owner::Table(table.id))),
                _ => {}
            }
        }
    }

    /// Has an event that was changed in passing tended and shown.
    pub(super) fn wake_event(&self, id: EventId) {
        self.alarm.set(Some(self.clock.now()));
        self.signal(Signal::Changed(Owner::Event(id)));
    }

    async fn fetch(&self, id: TableId, held: &mut Held<'_>) -> Result<Arc<Table>, Error> {
        if let Some(table) = &**held {
            return Ok(table.clone());
        }
        let found = Box::pin(AssertUnwindSafe(self.store.table(id)).catch_unwind()).await;
        match found.unwrap_or_else(|_| Err(Fault::Unreadable("a panic".into()))) {
            Ok(Found::Table(table)) => Ok(held.insert(table.into()).clone()),
            Ok(Found::SetAside) => Err(Error::SetAside),
            Ok(Found::Nothing) => Err(Error::NoSuchTable),
            Err(Fault::Unreadable(what)) => Err(self.take_out_of_play(id, held, &what).await),
            Err(fault) => Err(fault.into()),
        }
    }

    /// Takes a table out of play after a fault in showing or playing it.
    pub fn set_aside<'a>(&'a self, id: TableId, cause: &'a str) -> BoxFuture<'a, ()> {
        Box::pin(async move {
            let lock = self.cache.get(id);
            self.take_out_of_play(id, &mut lock.lock().await, cause).await;
        })
    }

    /// A finished table keeps its result.
    async fn take_out_of_play(&self, id: TableId, held: &mut Held<'_>, cause: &str) -> Error {
        **held = None;
        let now = self.clock.now();
        match self.store.write(move |tx| Box::pin(reports::set_aside(tx, id, now))).await {
            Ok((true, event)) => {
                if let Some(event) = event {
                    self.wake_event(event);
                }
                tracing::error!(table = %id, cause, "a table was set aside");
                self.signal(Signal::Changed(Owner::Table(id)));
                Error::SetAside
            }
            Ok((false, _)) => Error::SetAside,
            Err(fault) => Error::Fault(fault),
        }
    }

    /// Drops from memory what has been idle for a while, and the tables that are over.
    pub(super) fn drop_idle(&self) {
        lock(&self.invitations).drop_old(self.clock.now());
        self.cache.drop_idle();
        self.arrivals.drop_idle();
        for lock in self.cache.all() {
            if let Ok(mut held) = lock.try_lock() {
                held.take_if(|table| !table.stage.is_live());
            }
        }
    }

    /// Drops from memory the tables that a write outside the pipeline has outdated.
    pub(super) async fn forget(&self, is_outdated: impl Fn(&Table) -> bool) {
        for lock in self.cache.all() {
            lock.lock().await.take_if(|table| is_outdated(table));
        }
    }

    /// For when a server's ratings have been worked out again.
    pub(super) async fn forget_results_on(&self, server: ServerId) {
        self.forget(|table| {
            table.place.server() == Some(server) && table.stage.verdict().is_some()
        })
        .await;
    }

    pub(super) fn clock(&self) -> &dyn Clock {
        &*self.clock
    }

    /// With nobody listening, as when the hall has closed, this and the next do nothing.
    pub(super) fn signal(&self, signal: Signal) {
        let _ = self.signals.send(signal);
    }

    pub(super) fn call_computer(&self, id: TableId, seat: Seat, level: Level) {
        let _ = self.computer_turns.send((id, seat, level));
    }
}

async fn hold(lock: &Lock) -> Result<Held<'_>, Fault> {
    timeout(LOCK_WAIT, lock.lock()).await.map_err(|_| Fault::Busy)
}

/// Runs a game's code, off the async threads if it is `laborious`. None after a panic.
pub(super) async fn safely<T: Send + 'static>(
    laborious: bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    if laborious {
        tokio::task::spawn_blocking(work).await.ok()
    } else {
        catch_unwind(AssertUnwindSafe(work)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::tests::{ANN, BOB, CYD, Club, DEE, OTHER_ROOM};

    #[tokio::test]
    async fn a_panic_sets_one_table_aside_and_the_others_go_on() {
        let club = Club::open().await;
        let id = club.start("gomoku", &[ANN, BOB]).await;
        club.start("gomoku", &[CYD.at(OTHER_ROOM), DEE.at(OTHER_ROOM)]).await;
        let broken = club.hall.tables.change(id, None, |_, _| panic!("a fault in a game")).await;
        assert!(matches!(broken, Err(Error::SetAside)));
        club.board().await.says("set aside").has_no_controls();
        club.command(CYD.at(OTHER_ROOM), "move move:h8").await.is_public();
    }
}
