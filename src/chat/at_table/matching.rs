//! Finding an opponent: a waiting table that is the one asked for, or nearly, and what to do meanwhile.

use std::sync::Arc;

use super::acting::Acting;
use super::finding::{name_among, visible};
use super::list;
use crate::chat::builder::dotted;
use crate::chat::cards::{AtTable, clock, options};
use crate::chat::context::Context;
use crate::chat::names::level;
use crate::chat::press::{Button, CardKind, Press};
use crate::chat::reply::{Answered, Reply};
use crate::chat::screens::Subject;
use crate::hall::{Error, unless_moot};
use crate::ids::TableId;
use crate::rules::{Level, MODE, Tone};
use crate::store::{Phase, Screen, Shown};
use crate::table::{Act, Action, Arrangement, Opening, Table};
use crate::words::say;

/// As many as one row has buttons for.
const MOST_SIMILAR: usize = 5;

/// The tables of this game that wait in the caller's channel for anyone, oldest first.
pub async fn open_to_anyone(
    cx: &Context<'_>,
    wanted: &Arrangement,
) -> Result<Vec<Arc<Table>>, Error> {
    let place = cx.request.place;
    let mut listings = cx.store().tables_in(place.room().unwrap_or(place.channel())).await?;
    listings
        .retain(|listing| listing.phase == Phase::Waiting && listing.channel == place.channel());
    let mut tables = list::read(cx, listings).await?;
    tables.retain(|table| table.kind() == wanted.setup.kind && table.is_open_to(cx.caller_id()));
    Ok(tables)
}

/// Seats the caller at the first of `waiting` that is what they would have opened.
pub async fn sit_down(
    cx: &Context<'_>,
    waiting: &[Arc<Table>],
    wanted: &Arrangement,
    opening: &Opening,
) -> Result<Option<Reply>, Error> {
    for table in waiting.iter().filter(|table| table.is_like(wanted, opening.seat_choice)) {
        let lease = cx.lease(table.id, Screen::Public(table.place.channel())).await?;
        let act = Act::JoinAs(opening.host.clone(), opening.seat_choice);
        match cx.hall.tables.apply_once(table.id, act, cx.request.id).await {
            // The table has filled or closed since it was listed.
            Err(Error::Stale) => {}
            joined => {
                cx.concerns(table);
                return Ok(Some(Reply::Screen(lease, Subject::Table(joined?), Shown::default())));
            }
        }
    }
    Ok(None)
}

/// Tells the host of the new table `own` that other tables of the game wait too.
pub fn mention_similar(cx: &Context<'_>, own: TableId, waiting: &[Arc<Table>]) -> Option<Reply> {
    let (mut card, mut buttons) = (cx.card(), Vec::new());
    card.line(&say!("similar-tables", count = waiting.len()));
    for table in waiting.iter().take(MOST_SIMILAR) {
        let (name, setup) = (name_among(table, waiting), table.setup());
        let rated = if table.rated { say!("print-rated") } else { say!("print-unrated") };
        let terms = options(setup.kind, &setup.terms.options.clone().without(MODE))
            .into_iter()
            .chain([clock(setup.control), rated]);
        card.line(&name);
        card.small(&dotted(terms));
        buttons.push(card.button(
            &say!("list-join", table = name),
            &Press::Switch(own, table.id),
            Tone::Good,
        ));
    }
    card.buttons(buttons);
    (!waiting.is_empty()).then(|| Reply::Private(card.finish()))
}

/// Joins one table and, if that works, gives up the seat at another that still waits.
pub async fn switch(cx: &Context<'_>, from: TableId, to: TableId) -> Answered {
    let acting = Acting { cx, table: visible(cx, to).await?, holder: Some(CardKind::Menu) };
    let reply = acting.join().await?;
    if cx.hall.tables.get(to).await?.players.seat_of(cx.caller_id()).is_some() {
        unless_moot(cx.hall.tables.apply(from, Act::By(acting.actor(), Action::StandUp)).await)?;
    }
    Ok(reply)
}

/// Offers a match against a computer, beside the table that goes on waiting.
pub fn offer_computer(Acting { cx, table, .. }: &Acting<'_>) -> Reply {
    let mut card = cx.card();
    card.line(&say!("meanwhile-pick"));
    let levels = Level::ALL.map(|one| (level(one), Button::Meanwhile(Some(one)), Tone::Primary));
    AtTable(table.id, CardKind::Menu).buttons(&mut card, levels);
    Reply::InPlace(card.finish())
}
