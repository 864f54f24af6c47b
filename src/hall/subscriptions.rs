//! Telling those who have asked that a table has opened.

use std::time::Duration;

use super::Error;
use crate::rules::Time;
use crate::store::{Fault, Store, Subscription, Tx};
use crate::table::{Person, Stage, Table, require};
use crate::words::say;

/// Nobody is told of two tables within this time.
pub(super) const QUIET: Duration = Duration::from_mins(10);
/// As many as one message can mention.
const MOST_IN_ROOM: usize = 75;

pub async fn subscribe(
    store: &Store,
    person: Person,
    wanted: Subscription,
    now: Time,
) -> Result<(), Error> {
    let written = store.write(move |tx| {
        Box::pin(async move {
            let people = tx.subscribe(&person, &wanted, now).await?;
            Ok(require(people <= MOST_IN_ROOM, say!("notify-full", most = MOST_IN_ROOM))?)
        })
    });
    written.await
}

/// Puts in a new table's lobby who is to be told of it. A thread may be private, so a table that
/// is opened in one is not announced.
pub(super) async fn choose_audience(tx: &mut Tx, table: &mut Table) -> Result<(), Fault> {
    if table.free_seats() > 0 && table.place.room() == Some(table.place.channel()) {
        let audience = tx.tell_subscribers(table, table.opened_at - QUIET).await?;
        if let Stage::Waiting(lobby) = &mut table.stage {
            lobby.audience = audience;
        }
    }
    Ok(())
}
