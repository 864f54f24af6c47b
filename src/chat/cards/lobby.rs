//! The card of a table that has not started.

use super::board::title_line;
use super::details::{clock_and_rating, write_secret};
use super::{AtTable, Showing, news, paired, sides, waiting};
use crate::chat::Control;
use crate::chat::builder::{CardBuilder, countdown, mention};
use crate::chat::names::level;
use crate::chat::press::{Button, CardKind, Press};
use crate::rules::{Level, Seat, Tone};
use crate::table::{Lobby, Player, Presence, Table, Thread};
use crate::words::{Phrase, say};

pub fn write(card: &mut CardBuilder, showing: &Showing) {
    let table = showing.table;
    card.line(&title_line(showing, clock_and_rating(table)));
    let Some(lobby) = table.stage.lobby() else {
        card.lines(news::closure(&table.stage));
        return write_secret(card, table);
    };
    if lobby.is_paired {
        return paired::write(card, table, lobby);
    }
    if table.terms().has_partners() {
        card.lines(sides::lines(table));
    } else {
        card.lines(table.players.seats().map(seat_line));
        (0..table.free_seats()).for_each(|_| card.line(&say!("lobby-free")));
    }
    let when = countdown(lobby.expires_at);
    card.line(&if lobby.ready_check {
        say!("lobby-ready-check", when = when)
    } else {
        say!("lobby-waiting", when = when)
    });
    // Whoever is named in `/play` hears of it from the answer. Later invitations are calls.
    if table.revision == 1 && showing.is_in_room() {
        let invited = table.players.people().filter(|(_, person)| table.waits_for(person.id));
        invited.for_each(|(_, person)| card.ping(person.id));
    }
    if table.thread == Thread::Forbidden && showing.is_public() {
        card.small(&say!("print-no-thread"));
    }
    add_controls(card, table, lobby);
}

pub(super) fn seat_line((seat, player): (Seat, &Player)) -> Phrase {
    match (player.presence, player.person_id()) {
        (Presence::Invited, Some(person)) => say!("lobby-invited", person = mention(person)),
        (Presence::Unready, _) => say!("lobby-unready", player = seat),
        _ if seat == Seat::FIRST => say!("lobby-host", player = seat),
        _ => say!("lobby-seated", player = seat),
    }
}

fn add_controls(card: &mut CardBuilder, table: &Table, lobby: &Lobby) {
    let at = AtTable(table.id, CardKind::PublicBoard);
    let free = table.free_seats();
    let (yes, no) = match (lobby.ready_check, free) {
        (true, _) => (say!("button-ready"), say!("button-leave")),
        (false, 0) => (say!("button-accept"), say!("button-decline")),
        (false, _) => (say!("button-join"), say!("button-leave")),
    };
    let mut buttons = vec![(yes, at.press(Button::Join), Tone::Good)];
    if table.terms().has_partners() {
        // At a full table the other sides' buttons are greyed, so that Leave keeps its place.
        let side = |(label, button, tone)| {
            (label, if free > 0 { at.press(button) } else { Press::Off }, tone)
        };
        buttons.truncate((free == 0).into());
        buttons.extend(sides::buttons(table).into_iter().skip(buttons.len()).map(side));
    }
    buttons.extend([
        (no, at.press(Button::StandUp), Tone::Plain),
        (say!("button-rules"), at.press(Button::Rules), Tone::Plain),
        (say!("button-more"), at.press(Button::More), Tone::Plain),
    ]);
    if lobby.can_start_short_handed(&table.players) {
        buttons.push((say!("button-start"), at.press(Button::Start), Tone::Primary));
    }
    let buttons: Vec<_> =
        buttons.iter().map(|(label, press, tone)| card.button(label, press, *tone)).collect();
    card.buttons(buttons);
    waiting::add_lobby_row(card, table);
    if free > 0 {
        let (id, title) = (at.press(Button::Invite).id(), card.plain(&say!("menu-invite")));
        card.row(Control::People { id, title, most: u8::try_from(free).unwrap_or(1) });
    }
    if free > 0 && !table.terms().is_cooperative() {
        let fill =
            |chosen| -> (Phrase, _, _) { (level(chosen), at.press(Button::Fill(chosen)), false) };
        card.menu(&say!("menu-computers"), Level::ALL.map(fill));
    }
}
