//! Leading a player from one slow match to the next.

use super::list;
use crate::chat::cards::{AtTable, outline};
use crate::chat::context::Context;
use crate::chat::press::{Button, CardKind};
use crate::chat::reply::Reply;
use crate::hall::Error;
use crate::rules::Tone;
use crate::store::Phase;
use crate::table::Table;
use crate::words::say;

/// After the caller's move at `moved`, a button for the most urgent other match in which somebody
/// waits for them.
pub async fn after_move(cx: &Context<'_>, moved: &Table) -> Result<Option<Reply>, Error> {
    let (caller, has_company) =
        (cx.caller_id(), |table: &Table| table.players.people().count() > 1);
    if !moved.setup().control.is_slow() || !has_company(moved) || moved.waits_for(caller) {
        return Ok(None);
    }
    let mut listings = cx.store().tables_of(caller).await?;
    listings.retain(|listing| listing.phase == Phase::Playing && listing.id != moved.id);
    let mut waiting = list::read(cx, listings).await?;
    waiting.retain(|table| {
        has_company(table) && table.waits_for(caller) && table.stage.pause().is_none()
    });
    Ok(waiting.iter().min_by_key(|table| list::urgency(table, caller)).map(|next| {
        let mut card = cx.card();
        card.line(&say!("next-waiting", count = waiting.len(), table = outline(&next.summary())));
        AtTable(next.id, CardKind::Menu)
            .buttons(&mut card, [(say!("button-next-match"), Button::Look, Tone::Primary)]);
        Reply::Private(card.finish())
    }))
}
