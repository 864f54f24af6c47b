//! What the card of an event's table says of its Ready check, and of a forfeit.

use super::AtTable;
use crate::chat::builder::{CardBuilder, countdown};
use crate::chat::press::{Button, CardKind};
use crate::event::GameResult;
use crate::rules::{Match, Tone};
use crate::table::{Lobby, Presence, Table};
use crate::words::{Phrase, say};

pub fn write(card: &mut CardBuilder, table: &Table, lobby: &Lobby) {
    card.lines(table.players.seats().map(|(seat, player)| match player.presence {
        Presence::Unready => say!("lobby-unready", player = seat),
        _ => say!("paired-ready", player = seat),
    }));
    // The deadline is not known until the card has arrived, and is not worth an edit of its own.
    let has_answer = table.players.people().any(|(_, person)| !table.waits_for(person.id));
    card.line(&if has_answer && !table.origin.is_unshown() {
        say!("paired-wait-until", when = countdown(lobby.expires_at))
    } else {
        say!("paired-wait")
    });
    let buttons = [
        (say!("button-ready"), Button::Join, Tone::Good),
        (say!("button-rules"), Button::Rules, Tone::Plain),
    ];
    AtTable(table.id, CardKind::PublicBoard).buttons(card, buttons);
}

/// Stands in for the result of a match that any other table would have called off.
pub fn forfeit(table: &Table, game: &Match) -> Option<Phrase> {
    table.origin.event()?;
    let GameResult::Forfeited(absent) = GameResult::of(game)? else { return None };
    Some(say!("paired-forfeited-by", players = absent.iter().collect::<Vec<_>>()))
}
