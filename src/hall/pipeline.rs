//! The one way in which a table changes: lock, catch up, edit a copy, commit, then tell.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::timeout;

use super::{Error, Hall, Limits, Signal, Table, admission, lock, scoring};
use crate::ids::{RequestId, TableId};
use crate::rules::Time;
use crate::store::{Fault, Outage, Phase, Tx};

const LOCK_WAIT: Duration = Duration::from_millis(1_500);

/// A table's lock, around the table if that is in memory.
pub(super) type Place = Mutex<Option<Arc<Table>>>;
type Held<'a> = MutexGuard<'a, Option<Arc<Table>>>;

/// A table's next revision, with the rematch that it starts, if any.
pub(super) struct Revision {
    pub table: Table,
    pub sequel: Option<Table>,
}

impl Hall {
    /// A table as last committed.
    pub async fn table(&self, id: TableId) -> Result<Arc<Table>, Error> {
        let place = self.tables.get(id);
        self.fetch(id, &mut hold(&place).await?).await
    }

    /// A table with all that was due by now done.
    pub async fn tend(self: &Arc<Self>, id: TableId) -> Result<Arc<Table>, Error> {
        self.change(id, None, |_, _| Ok(())).await
    }

    /// Commits what is due at the table and then `edit`. If the edit is refused, what was due
    /// is still committed, so a move that comes too late finds the match already lost.
    pub(super) async fn change<F>(
        self: &Arc<Self>,
        id: TableId,
        request: Option<RequestId>,
        edit: F,
    ) -> Result<Arc<Table>, Error>
    where
        F: FnOnce(&mut Table, Time) -> Result<(), Error> + Send + 'static,
    {
        let place = self.tables.get(id);
        let mut held = hold(&place).await?;
        let mut table = self.fetch(id, &mut held).await?;
        let now = self.now();
        let outages = self.outages_since(table.sheet.affairs.credited_until, now);
        if table.is_due(&outages, now) {
            let catch_up = move |table: &mut Table, now| table.catch_up(&outages, now);
            table = self.revise(&mut held, table, now, None, catch_up).await?;
        }
        self.revise(&mut held, table, now, request, edit).await
    }

    async fn revise<F>(
        self: &Arc<Self>,
        held: &mut Held<'_>,
        before: Arc<Table>,
        now: Time,
        request: Option<RequestId>,
        edit: F,
    ) -> Result<Arc<Table>, Error>
    where
        F: FnOnce(&mut Table, Time) -> Result<(), Error> + Send + 'static,
    {
        let original = before.clone();
        let draft = move || original.revised(now, edit);
        let Some(drafted) = safely(before.kind.info.laborious, draft).await else {
            **held = None;
            return Err(self.take_out_of_play(before.sheet.id, "a panic").await);
        };
        let Some(revision) = drafted? else { return Ok(before) };
        // Memory is a cache: should the commit fail or its outcome be lost, the table is reread.
        **held = None;
        let table = self.commit(Some(before), revision, request).await?;
        **held = Some(table.clone());
        Ok(table)
    }

    pub(super) async fn commit(
        self: &Arc<Self>,
        before: Option<Arc<Table>>,
        mut revision: Revision,
        request: Option<RequestId>,
    ) -> Result<Arc<Table>, Error> {
        lock(&self.invitations).check(before.as_deref(), &revision.table, self.now())?;
        let (limits, stored) = (self.limits, before.clone());
        let written = self.store.write(move |tx| {
            Box::pin(async move {
                write(tx, stored.as_deref(), &mut revision.table, request, limits).await?;
                if let Some(sequel) = &mut revision.sequel {
                    admission::admit_rematch(tx, &sequel.sheet).await?;
                    write(tx, None, sequel, None, limits).await?;
                }
                Ok(revision)
            })
        });
        let Revision { table, sequel } = written.await.inspect_err(|error| {
            if matches!(error, Error::Fault(Fault::Database(_))) {
                self.note_failed_write();
            }
        })?;
        lock(&self.invitations).note(before.as_deref(), &table, self.now());
        let table = Arc::new(table);
        for table in [table.clone()].into_iter().chain(sequel.map(Arc::new)) {
            self.alarm.set(table.sheet.wake_at);
            self.note_time_out(&table);
            self.start_computers(&table);
            // A table that is merely put on hold is shown with the backlog, in its turn.
            if !table.sheet.affairs.held {
                self.signal(Signal::Changed(table.sheet.id));
            }
        }
        Ok(table)
    }

    async fn fetch(&self, id: TableId, held: &mut Held<'_>) -> Result<Arc<Table>, Error> {
        if let Some(table) = &**held {
            return Ok(table.clone());
        }
        match self.read(id).await {
            Ok(table) => Ok(held.insert(Arc::new(table)).clone()),
            Err(Error::Fault(Fault::Unreadable(what))) => {
                Err(self.take_out_of_play(id, &what).await)
            }
            Err(other) => Err(other),
        }
    }

    async fn read(&self, id: TableId) -> Result<Table, Error> {
        let sheet = self.store.sheet(id).await?.ok_or(Error::NoSuchTable)?;
        let log = match sheet.phase {
            Phase::Playing | Phase::Finished => self.store.log(id).await?,
            Phase::Waiting | Phase::Closed => Vec::new(),
            Phase::SetAside => return Err(Error::SetAside),
        };
        let rebuilt = safely(false, move || Table::rebuild(sheet, &log)).await.flatten();
        Ok(rebuilt.ok_or_else(|| Fault::Unreadable("the match".into()))?)
    }

    /// Takes a table out of play after a fault in showing or playing it.
    pub async fn set_aside(&self, id: TableId, cause: &str) {
        let place = self.tables.get(id);
        let mut held = place.lock().await;
        *held = None;
        self.take_out_of_play(id, cause).await;
    }

    /// The caller holds the lock. A finished table keeps its result.
    async fn take_out_of_play(&self, id: TableId, cause: &str) -> Error {
        match self.store.write(move |tx| Box::pin(tx.set_aside(id))).await {
            Ok(was_live) => {
                if was_live {
                    tracing::error!(table = %id, cause, "a table was set aside");
                    self.signal(Signal::Changed(id));
                }
                Error::SetAside
            }
            Err(fault) => Error::Fault(fault),
        }
    }

    /// Drops from memory the tables that have been idle for a while, and those that are over.
    pub(super) fn tidy(&self) {
        self.tables.tidy();
        for place in self.tables.all() {
            if let Ok(mut held) = place.try_lock() {
                held.take_if(|table| !table.sheet.phase.is_live());
            }
        }
    }

    /// Drops from memory the tables that a write outside the pipeline has outdated.
    pub(super) async fn forget(&self, outdated: impl Fn(&Table) -> bool) {
        for place in self.tables.all() {
            place.lock().await.take_if(|table| outdated(table));
        }
    }
}

impl Table {
    /// None if the edit changes nothing.
    fn revised(
        &self,
        now: Time,
        edit: impl FnOnce(&mut Self, Time) -> Result<(), Error>,
    ) -> Result<Option<Revision>, Error> {
        let mut table = self.clone();
        edit(&mut table, now)?;
        if table.sheet == self.sheet && table.log().len() == self.log().len() {
            return Ok(None);
        }
        table.settle(Some(self), now)?;
        let rematch = table.sheet.affairs.rematch.filter(|_| self.sheet.affairs.rematch.is_none());
        let sequel = rematch.map(|id| table.sequel(id, now)).transpose()?;
        Ok(Some(Revision { table, sequel }))
    }

    /// Works out all that follows from a change.
    pub(super) fn settle(&mut self, before: Option<&Self>, now: Time) -> Result<(), Error> {
        self.sheet.revision += 1;
        self.follow_match(now)?;
        self.call_players(before, now);
        self.sheet.wake_at = self.next_wake(now);
        Ok(())
    }

    fn is_due(&self, outages: &[Outage], now: Time) -> bool {
        self.sheet.wake_at.is_some_and(|wake| wake <= now)
            || (self.sheet.phase.is_live() && !outages.is_empty())
    }
}

async fn hold(place: &Place) -> Result<Held<'_>, Fault> {
    timeout(LOCK_WAIT, place.lock()).await.map_err(|_| Fault::Busy)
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

async fn write(
    tx: &mut Tx,
    before: Option<&Table>,
    table: &mut Table,
    request: Option<RequestId>,
    limits: Limits,
) -> Result<(), Error> {
    let (stored, logged) = before.map_or((None, 0), |old| (Some(&old.sheet), old.log().len()));
    admission::admit(tx, stored, &mut table.sheet, limits).await?;
    scoring::save_scored(tx, stored, &mut table.sheet).await?;
    Ok(tx.append(table.sheet.id, table.log(), logged, request).await?)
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
        let broken = club.hall.change(id, None, |_, _| panic!("a fault in a game")).await;
        assert!(matches!(broken, Err(Error::SetAside)));
        club.board().await.says("set aside").has_no_controls();
        club.command(CYD.at(OTHER_ROOM), "move move:h8").await.is_public();
    }
}
