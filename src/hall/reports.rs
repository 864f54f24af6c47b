//! What a table tells its event, in the transaction that changes the table.

use crate::event::{Act, Event, GameResult, News};
use crate::ids::{EventId, TableId};
use crate::rules::Time;
use crate::store::{Fault, Tx};
use crate::table::{Closure, Presence, Stage, Table};

pub(super) async fn report(
    tx: &mut Tx,
    event: EventId,
    table: &Table,
    now: Time,
) -> Result<(), Fault> {
    let result = match &table.stage {
        Stage::Waiting(_) | Stage::Playing(_) => return tx.touch_event(event).await,
        Stage::Finished(finished) if !finished.verdict.voided => GameResult::of(&finished.game),
        Stage::Closed(_, Closure::Forfeited) => {
            let gone =
                table.players.seats().filter(|(_, player)| player.presence == Presence::Gone);
            Some(GameResult::Forfeited(gone.map(|(seat, _)| seat).collect()))
        }
        Stage::Finished(_) | Stage::Closed(..) => None,
    };
    // Where one table cannot be shown, neither can the next.
    let cancel = (table.stage.closure() == Some(Closure::Unreachable)).then_some(Act::Cancel);
    let news = News::Result { table: table.id, result: result.unwrap_or(GameResult::Void) };
    tell(tx, event, cancel.into_iter().chain([Act::Note(news)]).collect(), now).await
}

/// Takes a table out of play, with no result. Says whether it was unfinished, and gives its event.
pub(super) async fn set_aside(
    tx: &mut Tx,
    table: TableId,
    now: Time,
) -> Result<(bool, Option<EventId>), Fault> {
    let (was_live, event) = (tx.set_aside(table).await?, tx.event_of(table).await?);
    if let Some(event) = event.filter(|_| was_live) {
        tell(tx, event, vec![Act::Note(News::Result { table, result: GameResult::Void })], now)
            .await?;
    }
    Ok((was_live, event))
}

/// The effects are left to the scheduler. An event that cannot be read holds up no match.
async fn tell(tx: &mut Tx, id: EventId, acts: Vec<Act>, now: Time) -> Result<(), Fault> {
    let before = match tx.event(id).await {
        Ok(Some(event)) => event,
        Ok(None) | Err(Fault::Unreadable(_)) => return Ok(()),
        Err(fault) => return Err(fault),
    };
    let take = |event: Event, act| event.apply(act, now).map_or(event, |(next, _)| next);
    let event = acts.into_iter().fold(before.clone(), take);
    tx.save_event(Some(&before), &event).await
}
