//! Which table a command means.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::chat::Card;
use crate::chat::builder::dotted;
use crate::chat::cards::{AtTable, outline};
use crate::chat::context::Context;
use crate::chat::press::{Button, CardKind};
use crate::chat::reply::Reply;
use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::Tone;
use crate::store::{Listing, Page, Phase};
use crate::table::{Summary, Table, require};
use crate::words::{Phrase, say};

const JUST_NOW: Duration = Duration::from_mins(10);

/// What a command needs of its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Own,
    InPlay,
    ToJoin,
    ToWatch,
    Finished,
}

pub enum Which {
    One(Arc<Table>),
    /// Several fit, and the caller is asked.
    Question(Reply),
}

/// A table shows only in its own server, and to its players.
pub async fn visible(cx: &Context<'_>, id: TableId) -> Result<Arc<Table>, Error> {
    let (table, here) = (cx.hall.tables.get(id).await?, cx.request.place);
    let is_near =
        here == table.place || (here.server().is_some() && here.server() == table.place.server());
    if is_near || table.players.seat_of(cx.caller_id()).is_some() {
        cx.concerns(&table);
        Ok(table)
    } else {
        Err(Error::NoSuchTable)
    }
}

/// The one table of those that fit. If several do, asks which, with each one's `button`.
pub fn which(
    cx: &Context<'_>,
    mut tables: Vec<Arc<Table>>,
    button: impl Fn(&Table) -> Option<Button>,
) -> Which {
    if tables.len() == 1 {
        return Which::One(tables.remove(0));
    }
    let mut card = cx.card();
    let offered: Vec<_> = tables.iter().map(|table| button(table)).collect();
    let can_tap = offered.iter().any(Option::is_some);
    card.line(&if can_tap { say!("which-table") } else { say!("which-table-typed") });
    let mut buttons = Vec::new();
    for (table, button) in tables.iter().zip(offered).take(Card::MOST_ROWS * Card::MOST_BUTTONS) {
        let label = name_among(table, &tables);
        if !can_tap {
            card.line(&dotted([Phrase::literal(table.id.to_string()), outline(&table.summary())]));
        }
        let press = button.map(|button| AtTable(table.id, CardKind::Menu).press(button));

        buttons.extend(press.map(|press| card.button(&label, &press, Tone::Primary)));
    }
    card.buttons(buttons);
    Which::Question(Reply::Private(card.finish()))
}

/// A table's game and players, and its id only if another of `all` has the same.
pub fn name_among(table: &Table, all: &[Arc<Table>]) -> Phrase {
    let name = outline(&table.summary());
    let has_twin =
        all.iter().any(|other| other.id != table.id && outline(&other.summary()) == name);
    dotted([name].into_iter().chain(has_twin.then(|| Phrase::literal(table.id.to_string()))))
}

/// At least one table, or a refusal.
pub fn fitting<'a>(
    cx: &'a Context<'_>,
    named: Option<TableId>,
    wanted: Wanted,
) -> BoxFuture<'a, Result<Vec<Arc<Table>>, Error>> {
    Box::pin(async move {
        let ids = match named {
            Some(id) => vec![id],
            None => candidates(cx, wanted).await?,
        };
        let mut tables = Vec::new();
        for id in ids {
            tables.push(visible(cx, id).await?);
        }
        Ok(tables)
    })
}

/// The match that `/export` or `/replay` means.
pub async fn finished(cx: &Context<'_>, named: Option<TableId>) -> Result<Arc<Table>, Error> {
    if let Some(id) = named {
        return visible(cx, id).await;
    }
    if let Some(id) = table_of_thread(cx).await?
        && let table = visible(cx, id).await?
        && table.stage.verdict().is_some()
    {
        return Ok(table);
    }
    visible(cx, latest(cx).await?.ok_or_else(|| say!("no-match-yet"))?).await
}

/// The caller's unfinished tables here. Outside a room, if there are none, those anywhere.
pub async fn own_tables(cx: &Context<'_>) -> Result<Vec<Listing>, Error> {
    let mut own = cx.store().tables_of(cx.caller_id()).await?;
    let place = cx.request.place;
    let is_here = |table: &Listing| Some(table.room) == place.shared();
    if place.room().is_some() || own.iter().any(is_here) {
        own.retain(is_here);
    }
    Ok(own)
}

pub async fn room_tables(cx: &Context<'_>) -> Result<Vec<Listing>, Error> {
    let Some(room) = cx.request.place.shared() else { return Ok(Vec::new()) };
    Ok(cx.store().tables_in(room).await?)
}

/// A line for each table that can be read, starting with its id.
pub async fn labels(cx: &Context<'_>, tables: Vec<TableId>) -> Vec<(TableId, Phrase)> {
    let mut labels = Vec::new();
    for id in tables.into_iter().take(Card::MOST_ITEMS) {
        if let Ok(Some(table)) = cx.store().summary(id).await {
            labels.push((id, dotted([Phrase::literal(id.to_string()), outline(&table)])));
        }
    }
    labels
}

async fn latest(cx: &Context<'_>) -> Result<Option<TableId>, Error> {
    let page = Page { number: 0, size: 0 };
    Ok(cx.store().history(cx.caller_id(), cx.request.place.server(), page).await?.pop())
}

async fn candidates(cx: &Context<'_>, wanted: Wanted) -> Result<Vec<TableId>, Error> {
    // A thread in which tables have been opened is like a room of its own.
    let place = cx.request.place;
    let room = if place.is_thread() { room_tables(cx).await? } else { Vec::new() };
    let opened_here = room.iter().filter(|table| table.channel == place.channel());
    let mut near: Vec<_> = opened_here.map(|table| table.id).collect();
    match table_of_thread(cx).await? {
        Some(id) if near.is_empty() => return Ok(vec![id]),
        id => near.extend(id),
    }
    let ids = |tables: &[Listing], fits: &dyn Fn(&Listing) -> bool| -> Vec<TableId> {
        let is_near = |id| near.is_empty() || near.contains(&id);
        let fitting = tables.iter().filter(|table| is_near(table.id) && fits(table));
        fitting.map(|table| table.id).collect()
    };
    let own = own_tables(cx).await?;
    let mut found = match wanted {
        Wanted::Own | Wanted::ToWatch => ids(&own, &|_| true),
        Wanted::InPlay => ids(&own, &|table| table.phase == Phase::Playing),
        Wanted::ToJoin => ids(&own, &|table| table.awaits),
        Wanted::Finished => latest(cx).await?.into_iter().collect(),
    };
    if found.is_empty() {
        found = match wanted {
            Wanted::ToJoin => {
                let waiting = ids(&room_tables(cx).await?, &|table| table.phase == Phase::Waiting);
                with_a_free_seat(cx, waiting).await?
            }
            Wanted::ToWatch => ids(&room_tables(cx).await?, &|_| true),
            Wanted::Own | Wanted::InPlay | Wanted::Finished => Vec::new(),
        };
    }
    // A table of the caller's that does not fit gives the more telling refusal.
    if found.is_empty() {
        found.extend(ids(&own, &|_| true).pop());
    }
    if found.is_empty() {
        found.extend(match wanted {
            Wanted::ToWatch => latest(cx).await?,
            Wanted::InPlay => just_ended(cx).await?,
            Wanted::Own | Wanted::ToJoin | Wanted::Finished => None,
        });
    }
    let none = match wanted {
        Wanted::Own | Wanted::InPlay => say!("no-table-of-yours"),
        Wanted::ToJoin | Wanted::ToWatch => say!("no-open-table"),
        Wanted::Finished => say!("no-match-yet"),
    };
    require(!found.is_empty(), none)?;
    Ok(found)
}

/// A thread stays its table's after the end, so that a late command there touches no other.
async fn table_of_thread(cx: &Context<'_>) -> Result<Option<TableId>, Error> {
    if !cx.request.place.is_thread() {
        return Ok(None);
    }
    Ok(cx.store().table_in_thread(cx.request.place.channel()).await?)
}

/// The caller's match here whose end they may not have noticed.
async fn just_ended(cx: &Context<'_>) -> Result<Option<TableId>, Error> {
    let Some(id) = latest(cx).await? else { return Ok(None) };
    let is_fresh = |table: &Summary| {
        let ended = table.verdict.as_ref().map(|verdict| verdict.ended_at);
        cx.request.place.room().is_none_or(|room| Some(room) == table.place.room())
            && ended.is_some_and(|ended| cx.hall.now().since(ended) < JUST_NOW)
    };
    Ok(cx.store().summary(id).await?.filter(is_fresh).map(|_| id))
}

/// Those of `tables` where the caller could sit down.
async fn with_a_free_seat(cx: &Context<'_>, tables: Vec<TableId>) -> Result<Vec<TableId>, Error> {
    let mut open = Vec::new();
    for id in tables {
        let table = cx.hall.tables.get(id).await?;
        if table.free_seats() > 0 && table.players.seat_of(cx.caller_id()).is_none() {
            open.push(id);
        }
    }
    Ok(open)
}
