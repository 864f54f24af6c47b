//! What the host or a moderator does: starting, cancelling, removing a player and voiding a game.

use crate::chat::builder::dotted;
use crate::chat::cards::{AtEvent, progress, turn_pages};
use crate::chat::context::Context;
use crate::chat::press::{CardKind, EventButton};
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Card, Control, Value};
use crate::event::{Act, Event, GameResult, Pairing, game_line};
use crate::hall::Error;
use crate::ids::{PersonId, TableId};
use crate::rules::Tone;
use crate::table::{self, Closure, require};
use crate::words::{Phrase, say};

fn check_host(cx: &Context<'_>, event: &Event) -> Result<(), Error> {
    let may = cx.request.caller_manages || event.host == Some(cx.caller_id());
    Ok(require(may, say!("tournament-host-only"))?)
}

/// `page` is that of the games which can be voided, the latest first.
pub fn panel(cx: &Context<'_>, event: &Event, page: u32) -> Answered {
    check_host(cx, event)?;
    let (at, mut card) = (AtEvent(event.id, CardKind::Menu), cx.card());
    card.heading(&say!("manage-title", title = event.plan.title()));
    card.lines(progress(event));
    if event.stage.finish().is_none() {
        let start = (say!("button-start"), EventButton::Start, Tone::Good);
        let cancel = (say!("button-cancel-tournament"), EventButton::AskCancel, Tone::Danger);
        at.buttons(
            &mut card,
            event.stage.is_before_start().then_some(start).into_iter().chain([cancel]),
        );
        let (id, title) = (at.press(EventButton::AskRemove).id(), card.plain(&say!("menu-remove")));
        card.row(Control::People { id, title, most: 1 });
    }
    let games: Vec<_> = voidable(event).rev().skip(page as usize * Card::MOST_ITEMS).collect();
    let item = |(table, game): &(TableId, &Pairing)| {
        let label = dotted([Phrase::literal(table.to_string()), game_line(event, game)]);
        (label, at.press(EventButton::AskVoid(*table)), false)
    };
    card.menu(&say!("menu-void"), games.iter().take(Card::MOST_ITEMS).map(item));
    let has_more = games.len() > Card::MOST_ITEMS;
    if has_more || page > 0 {
        card.buttons(turn_pages(&card, page, has_more, |page| {
            at.press(EventButton::ManageGames(page))
        }));
    }
    Ok(Reply::InPlace(card.finish()))
}

fn voidable(event: &Event) -> impl DoubleEndedIterator<Item = (TableId, &Pairing)> {
    let counts = |game: &&Pairing| {
        game.result.is_none_or(|(result, _)| result.is_played() && result != GameResult::Void)
    };
    event.sheet.pairings.iter().filter(counts).filter_map(|game| Some((game.table?, game)))
}

pub async fn start(cx: &Context<'_>, event: &Event) -> Answered {
    check_host(cx, event)?;
    let (event, mut card) = (cx.hall.events.apply(event.id, Act::Start).await?, cx.card());
    card.line(&say!("manage-started", title = event.plan.title()));
    card.lines(progress(&event));
    Ok(Reply::InPlace(card.finish()))
}

pub fn ask_to_cancel(cx: &Context<'_>, event: &Event) -> Answered {
    let question = say!("ask-cancel", title = event.plan.title());
    ask(cx, event, &question, (say!("button-cancel-tournament"), EventButton::Cancel))
}

pub async fn cancel(cx: &Context<'_>, event: &Event) -> Answered {
    check_host(cx, event)?;
    cx.hall.events.apply(event.id, Act::Cancel).await?;
    Ok(Reply::InPlace(cx.card().only(&say!("manage-cancelled", title = event.plan.title()))))
}

pub fn ask_to_remove(cx: &Context<'_>, event: &Event, picked: &[Value]) -> Answered {
    let person = picked.first().and_then(Value::person).ok_or(Error::Stale)?.id;
    let question = say!("ask-remove", name = name_of(event, person)?);
    ask(cx, event, &question, (say!("button-remove"), EventButton::Remove(person)))
}

pub async fn remove(cx: &Context<'_>, event: &Event, person: PersonId) -> Answered {
    check_host(cx, event)?;
    let name = name_of(event, person)?;
    cx.hall.events.apply(event.id, Act::Remove(person)).await?;
    Ok(Reply::InPlace(cx.card().only(&say!("manage-removed", name = name))))
}

fn name_of(event: &Event, person: PersonId) -> Result<Phrase, Error> {
    let player = event.roster.find(person).ok_or_else(|| say!("tournament-not-entered"))?;
    Ok(event.roster[player].who.name())
}

pub fn ask_to_void(cx: &Context<'_>, event: &Event, table: TableId) -> Answered {
    let question = say!("ask-void-game", game = game_line(event, game_at(event, table)?));
    ask(cx, event, &question, (say!("button-void-it"), EventButton::Void(table)))
}

pub async fn void(cx: &Context<'_>, event: &Event, table: TableId) -> Answered {
    check_host(cx, event)?;
    let game = game_at(event, table)?;
    if game.is_running() {
        cx.hall.tables.apply(table, table::Act::Close(Closure::Moderator)).await?;
    } else {
        let _turn = cx.hall.lane.join(cx.caller_id())?.wait().await;
        cx.hall.void(table).await?;
    }
    Ok(Reply::InPlace(cx.card().only(&say!("manage-voided", game = game_line(event, game)))))
}

fn game_at(event: &Event, table: TableId) -> Result<&Pairing, Error> {
    let found = voidable(event).find(|(played_at, _)| *played_at == table);
    found.map(|(_, game)| game).ok_or_else(|| say!("void-nothing").into())
}

fn ask(
    cx: &Context<'_>,
    event: &Event,
    question: &Phrase,
    (label, yes): (Phrase, EventButton),
) -> Answered {
    check_host(cx, event)?;
    let mut card = cx.card();
    card.line(question);
    let answers =
        [(label, yes, Tone::Danger), (say!("button-go-back"), EventButton::Manage, Tone::Plain)];
    AtEvent(event.id, CardKind::Menu).buttons(&mut card, answers);
    Ok(Reply::InPlace(card.finish()))
}
