//! The card of a table that has not started.

use super::board::small_print;
use super::{AtTable, Showing, Surface, level, news, title};
use crate::chat::Control;
use crate::chat::pen::{Pen, countdown, mention};
use crate::chat::press::{Button, Face};
use crate::hall::Table;
use crate::rules::{Level, Seat, Tone};
use crate::store::{Phase, Presence};
use crate::words::{Phrase, say};

pub fn write(pen: &mut Pen, showing: &Showing) {
    let (table, sheet) = (showing.table, &showing.table.sheet);
    pen.heading(&title(&sheet.game, &sheet.mode));
    if sheet.phase != Phase::Waiting {
        pen.lines(news::closure(sheet));
        return small_print(pen, showing);
    }
    for (seat, player) in table.seats() {
        pen.line(&match (player.presence, player.person_id()) {
            (Presence::Invited, Some(person)) => say!("lobby-invited", person = mention(person)),
            (Presence::Unready, _) => say!("lobby-unready", player = seat),
            _ if seat == Seat::FIRST => say!("lobby-host", player = seat),
            _ => say!("lobby-seated", player = seat),
        });
    }
    (0..table.free_seats()).for_each(|_| pen.line(&say!("lobby-free")));
    let when = countdown(sheet.affairs.expires_at.unwrap_or_default());
    pen.line(&if table.checks_readiness() {
        say!("lobby-ready-check", when = when)
    } else {
        say!("lobby-waiting", when = when)
    });
    // Whoever is named in `/play` hears of it from the answer. Later invitations are calls.
    if sheet.revision == 1 && showing.surface == Surface::Room {
        let invited = table.people().filter(|(_, person)| table.waits_for(person.id));
        invited.for_each(|(_, person)| pen.ping(person.id));
    }
    small_print(pen, showing);
    add_controls(pen, table);
}

fn add_controls(pen: &mut Pen, table: &Table) {
    let at = AtTable(table.sheet.id, Face::Public);
    let free = table.free_seats();
    let (yes, no) = match (table.checks_readiness(), free) {
        (true, _) => (say!("button-ready"), say!("button-leave")),
        (false, 0) => (say!("button-accept"), say!("button-decline")),
        (false, _) => (say!("button-join"), say!("button-leave")),
    };
    let mut buttons = vec![(yes, Button::Join, Tone::Good), (no, Button::StandUp, Tone::Plain)];
    if table.can_start_short_handed() {
        buttons.push((say!("button-start"), Button::Start, Tone::Primary));
    }
    buttons.push((say!("button-rules"), Button::Rules, Tone::Plain));
    at.buttons(pen, buttons);
    if free > 0 {
        let (id, title) = (at.press(Button::Invite).id(), pen.plain(&say!("menu-invite")));
        pen.row(Control::People { id, title, most: u8::try_from(free).unwrap_or(1) });
    }
    if free > 0 && !table.terms.is_cooperative() {
        let fill =
            |chosen| -> (Phrase, _, _) { (level(chosen), at.press(Button::Fill(chosen)), false) };
        pen.menu(&say!("menu-computers"), Level::ALL.map(fill));
    }
}
