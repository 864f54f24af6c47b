//! The card that lists tables, each with the button that fits it.

use std::sync::Arc;

use super::finding::name_among;
use crate::chat::Card;
use crate::chat::builder::{countdown, dotted};
use crate::chat::cards::AtTable;
use crate::chat::context::Context;
use crate::chat::press::{Button, CardKind};
use crate::hall::Error;
use crate::ids::PersonId;
use crate::rules::{Time, Tone};
use crate::store::Listing;
use crate::table::Table;
use crate::words::{Arg, Phrase, say};

/// Those of the tables that have not been set aside.
pub async fn read(cx: &Context<'_>, listings: Vec<Listing>) -> Result<Vec<Arc<Table>>, Error> {
    let mut tables = Vec::new();
    for listing in listings {
        match cx.hall.tables.get(listing.id).await {
            Err(Error::SetAside) => {}
            table => tables.push(table?),
        }
    }
    Ok(tables)
}

/// Sorts first what waits for this person, and then by when somebody's time runs out.
pub fn urgency(table: &Table, person: PersonId) -> (bool, Time) {
    let due = due(table, person).filter(|_| !table.stage.stands_still());
    (!table.waits_for(person) || table.stage.pause().is_some(), due.unwrap_or(Time(i64::MAX)))
}

/// When the person's own time runs out or, failing that, the next player's or the lobby's.
fn due(table: &Table, person: PersonId) -> Option<Time> {
    let Some(game) = table.stage.in_play() else {
        return table.stage.lobby().map(|lobby| lobby.expires_at);
    };
    let deadline = |seat| Some(game.turn(seat)?.deadline);
    let anyones = || table.players.people().filter_map(|(seat, _)| deadline(seat)).min();
    table.players.seat_of(person).and_then(deadline).or_else(anyones)
}

fn deadline(table: &Table, person: PersonId) -> Option<Phrase> {
    Some(match table.stage.pause() {
        Some(_) => say!("list-paused"),
        None if table.stage.stands_still() => say!("list-holiday"),
        None => say!("list-deadline", when = countdown(due(table, person)?)),
    })
}

pub fn card(cx: &Context<'_>, title: &Phrase, tables: &[Arc<Table>], none: &Phrase) -> Card {
    let mut card = cx.card();
    card.heading(title);
    if tables.is_empty() {
        card.line(none);
    }
    let mut buttons = Vec::new();
    for table in tables.iter().take(Card::MOST_ROWS * Card::MOST_BUTTONS) {
        let (name, awaited) = (name_among(table, tables), table.waits_for(cx.caller_id()));
        let (lobby, seated) =
            (table.stage.lobby(), table.players.seat_of(cx.caller_id()).is_some());
        let state = match (awaited, lobby) {
            (true, _) => say!("list-waits-for-you"),
            (false, Some(_)) => {
                say!("list-seats", taken = table.players.len(), free = table.free_seats())
            }
            (false, None) => say!("list-playing"),
        };
        let link = say!("link", text = name.clone(), link = Arg::Markup(cx.link(table)));
        card.line(&dotted([link, state].into_iter().chain(deadline(table, cx.caller_id()))));
        let (label, button, tone) = match (lobby, seated) {
            (Some(_), false) if table.free_seats() > 0 => ("list-join", Button::Join, Tone::Good),
            (Some(lobby), true) if awaited && lobby.ready_check => {
                ("list-ready", Button::Join, Tone::Good)
            }
            (Some(_), true) if awaited => ("list-join", Button::Join, Tone::Good),
            (_, true) => ("list-open", Button::Look, Tone::Primary),
            (_, false) => ("list-watch", Button::Look, Tone::Plain),
        };
        buttons.push(card.button(
            &say!(label, table = name),
            &AtTable(table.id, CardKind::Menu).press(button),
            tone,
        ));
    }
    card.buttons(buttons);
    card.finish()
}
