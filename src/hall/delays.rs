//! Boards that a player on a short clock is waiting for. A long wait is given back like an outage
//! of that one table.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::lock;
use crate::ids::TableId;
use crate::rules::Time;
use crate::table::{Outage, Table};

/// A board that arrives within this time is on time.
const USUAL: Duration = Duration::from_secs(2);
/// The most that one turn waits, so that no table stands for ever.
const LONGEST: Duration = Duration::from_mins(2);

#[derive(Default)]
pub(super) struct Delays(Mutex<HashMap<TableId, Delay>>);

#[derive(Clone, Copy)]
struct Delay {
    began: Time,
    has_ended: bool,
}

impl Delays {
    pub fn begin(&self, id: TableId, now: Time) {
        lock(&self.0).insert(id, Delay { began: now, has_ended: false });
    }

    /// Says whether there is time to give back.
    pub fn end(&self, id: TableId, now: Time) -> bool {
        let mut delays = lock(&self.0);
        let late = delays.remove(&id).filter(|delay| now.since(delay.began) > USUAL);
        delays.extend(late.map(|delay| (id, Delay { has_ended: true, ..delay })));
        late.is_some()
    }

    pub fn forget(&self, id: TableId) {
        lock(&self.0).remove(&id);
    }

    /// What a table is owed. A wait that is still going on counts only when something falls due:
    /// giving time back at any other act would tell everyone of a secret one.
    pub fn owed_to(&self, table: &Table, now: Time) -> Option<Outage> {
        let Delay { began, has_ended } = *lock(&self.0).get(&table.id)?;
        let ended = now.min(began + LONGEST);
        let counts = has_ended || (table.is_due(&[], now) && now.since(began) > USUAL);
        (counts && ended > table.stage.credit()?.until).then_some(Outage {
            began,
            ended,
            holds: false,
        })
    }
}
