//! The messages and controls that help a waiting table to fill.

use super::{AtTable, clock, game_name, title};
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, dotted, mention};
use crate::chat::press::{Button, CardKind, Press};
use crate::ids::PersonId;
use crate::rules::{Seat, Tone};
use crate::table::Table;
use crate::words::{Arg, say};

/// How long "Tell me next time" lasts.
const NEXT_TIME_HOURS: u32 = 7 * 24;

/// The lobby's row for those who find nobody to play with.
pub fn add_lobby_row(card: &mut CardBuilder, table: &Table) {
    let mut buttons = Vec::new();
    if !table.terms().is_cooperative() {
        let press = AtTable(table.id, CardKind::PublicBoard).press(Button::Meanwhile(None));
        let press = if table.free_seats() > 0 { press } else { Press::Off };
        buttons.push(card.button(&say!("button-meanwhile"), &press, Tone::Plain));
    }
    if table.place.room().is_some() {
        let press = Press::Notify(Some(table.kind().info.name.to_owned()), NEXT_TIME_HOURS);
        buttons.push(card.button(&say!("button-tell-me"), &press, Tone::Plain));
    }
    card.buttons(buttons);
}

/// Tells a room's subscribers that a table has opened.
pub fn announcement(table: &Table) -> Card {
    let audience = table.stage.lobby().map_or(&[][..], |lobby| &lobby.audience);
    let mut card = CardBuilder::naming(table.language, &table.players);
    let game = title(table.kind().info.name, table.terms().mode.unwrap_or_default());
    let game = dotted([game, clock(table.setup().control)]);
    card.line(&say!("announce-table", host = Seat::FIRST, game = game));
    let mentions: Vec<_> = audience.iter().map(|person| format!("<@{person}>")).collect();
    card.small(&say!("announce-audience", people = Arg::Markup(mentions.join(" "))));
    for person in audience {
        card.ping(*person);
    }
    card.buttons([
        card.button(
            &say!("button-join"),
            &AtTable(table.id, CardKind::Menu).press(Button::Join),
            Tone::Good,
        ),
        card.button(&say!("button-stop-telling"), &Press::Notify(None, 0), Tone::Plain),
    ]);
    card.finish()
}

/// Stays in the room, and so says only what stays true.
pub fn missed_ready_check(table: &Table, person: PersonId) -> Card {
    let mut card = CardBuilder::new(table.language);
    card.ping(person);
    card.only(&say!("ping-missed", who = mention(person), game = game_name(table.kind().info.name)))
}
