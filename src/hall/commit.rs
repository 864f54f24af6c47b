use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::{Error, Limits, admission, reports, scoring, subscriptions};
use crate::ids::RequestId;
use crate::rules::Time;
use crate::store::Tx;
use crate::table::{Effect, Table};

/// A table's next revision, on its way to the store.
pub(super) struct Change {
    /// None for a new table.
    pub before: Option<Arc<Table>>,
    pub table: Table,
    pub effects: Vec<Effect>,
    pub request: Option<RequestId>,
}

impl Change {
    /// Saves the table, with the effects that must stand or fall with it.
    pub fn write<'a>(
        &'a mut self,
        tx: &'a mut Tx,
        limits: Limits,
        now: Time,
    ) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            if self.before.is_none() {
                admission::admit_table(tx, &mut self.table, limits).await?;
                subscriptions::choose_audience(tx, &mut self.table).await?;
            }
            if self.table.origin.event().is_none() {
                admission::admit_people(tx, &self.effects, limits).await?;
            }
            if self.effects.contains(&Effect::Score) {
                scoring::score(tx, &mut self.table).await?;
            }
            tx.save(self.before.as_deref(), &self.table, self.request).await?;
            if self.effects.contains(&Effect::Unscore) {
                scoring::unscore(tx, &self.table).await?;
            }
            for effect in &self.effects {
                if let Effect::Report(event) = *effect {
                    reports::report(tx, event, &self.table, now).await?;
                }
            }
            Ok(())
        })
    }
}
