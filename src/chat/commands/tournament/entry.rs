//! What a player does: joining, leaving, and going to their board.

use crate::chat::at_table::acting::Acting;
use crate::chat::at_table::list;
use crate::chat::builder::countdown;
use crate::chat::cards::AtEvent;
use crate::chat::context::Context;
use crate::chat::press::{CardKind, EventButton};
use crate::chat::reply::{Answered, Reply};
use crate::chat::screens::{EventSubject, Lease, Subject};
use crate::event::{Act, CHECK_IN, Event, Stage};
use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::Tone;
use crate::store::{Owner, Screen, Shown};
use crate::words::{Phrase, say};

pub async fn join(cx: &Context<'_>, event: &Event, holder: CardKind) -> Answered {
    let lease = lease_card(cx, event, holder).await?;
    let event = cx.hall.events.join(event.id, cx.caller().await?).await?;
    let title = event.plan.title();
    let news = match (event.stage, event.plan.starts.filter(|_| !event.plan.is_league())) {
        (Stage::Entry, Some(starts)) => {
            say!("joined-check-in-later", title = title, when = countdown(starts - CHECK_IN))
        }
        (Stage::CheckIn { .. }, _) => say!("joined-checked-in", title = title),
        _ => say!("joined", title = title),
    };
    confirm(cx, &event, lease, &news).await
}

/// Leaving resigns a game, so a tap is asked about if there is one.
pub async fn ask_to_leave(cx: &Context<'_>, event: &Event, holder: CardKind) -> Answered {
    if own_tables(cx, event).is_empty() {
        return leave(cx, event, holder).await;
    }
    let mut card = cx.card();
    card.line(&say!("ask-withdraw"));
    let yes = (say!("button-resign-and-leave"), EventButton::Leave, Tone::Danger);
    AtEvent(event.id, CardKind::Menu).buttons(&mut card, [yes]);
    Ok(Reply::InPlace(card.finish()))
}

pub async fn leave(cx: &Context<'_>, event: &Event, holder: CardKind) -> Answered {
    event.roster.find(cx.caller_id()).ok_or_else(|| say!("tournament-not-yours"))?;
    let lease = lease_card(cx, event, holder).await?;
    let event = cx.hall.events.apply(event.id, Act::Leave(cx.caller_id())).await?;
    confirm(cx, &event, lease, &say!("withdrawn", title = event.plan.title())).await
}

/// Before the start the card lists the entrants, and so is itself the answer to a tap on it.
async fn lease_card(
    cx: &Context<'_>,
    event: &Event,
    holder: CardKind,
) -> Result<Option<Lease>, Error> {
    if holder != CardKind::PublicBoard || !event.stage.is_before_start() {
        return Ok(None);
    }
    Ok(Some(
        cx.screens
            .lease(Owner::Event(event.id), Screen::Public(event.site.channel), cx.request.source())
            .await?,
    ))
}

async fn confirm(cx: &Context<'_>, event: &Event, lease: Option<Lease>, news: &Phrase) -> Answered {
    let tapped = lease.zip(cx.request.source());
    match tapped.filter(|(lease, source)| lease.can_update(cx.request, source.message)) {
        Some((lease, _)) => {
            let subject = EventSubject::load(cx.hall, event.id).await?.ok_or(Error::Stale)?;
            Ok(Reply::Screen(lease, Subject::Event(subject), Shown::default()))
        }
        None => Ok(Reply::InPlace(cx.card().only(news))),
    }
}

/// Shows the caller their game. With `is_ready`, that also answers its Ready check.
pub async fn go_to_board(cx: &Context<'_>, event: &Event, is_ready: bool) -> Answered {
    let mut tables = Vec::new();
    for id in own_tables(cx, event) {
        tables.push(cx.hall.tables.get(id).await?);
    }
    let [table] = &tables[..] else {
        let is_paused =
            event.roster.find(cx.caller_id()).is_some_and(|it| !event.roster[it].is_active());
        let none =
            if is_paused { say!("tournament-you-are-paused") } else { say!("tournament-no-game") };
        return Ok(Reply::Private(list::card(cx, &event.plan.title(), &tables, &none)));
    };
    let acting = Acting { cx, table: table.clone(), holder: Some(CardKind::Menu) };
    let is_awaited = table.stage.lobby().is_some() && table.waits_for(cx.caller_id());
    if is_ready && is_awaited { acting.join().await } else { acting.look().await }
}

fn own_tables(cx: &Context<'_>, event: &Event) -> Vec<TableId> {
    let own = event.roster.find(cx.caller_id());
    let games =
        event.sheet.running().filter(|game| own.is_some_and(|own| game.players.contains(&own)));
    games.filter_map(|game| game.table).collect()
}
