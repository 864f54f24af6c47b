//! An offer on a card: its line, its buttons, and what became of it.

use super::Showing;
use super::controls::Labelled;
use crate::chat::builder::countdown;
use crate::chat::press::Button;
use crate::rules::{LogEntry, Match, Seat, Tone};
use crate::table::{Dropped, Fate, Offer, Proposal, Table};
use crate::words::{Phrase, say};

/// The offer that stands or else, if the log was at least `since` long then, the last one's end.
pub fn line(table: &Table, game: &Match, since: usize) -> Option<Phrase> {
    match table.stage.offer() {
        Some(offer) => Some(standing(offer, game)),
        None => table.stage.dropped_offer().filter(|last| last.logged >= since).map(dropped),
    }
}

fn standing(offer: &Offer, game: &Match) -> Phrase {
    let (players, when) = (offer.agreed.clone(), countdown(offer.expires_at));
    match offer.proposal {
        Proposal::Draw => say!("offer-draw", players = players, when = when),
        Proposal::Pause => say!("offer-pause", players = players, when = when),
        Proposal::Rematch => say!("offer-rematch", players = players, when = when),
        Proposal::ResetSeries => say!("offer-reset-series", players = players, when = when),
        Proposal::Undo => {
            say!("offer-undo", players = players, when = when, moves = undone(game, offer.maker()))
        }
    }
}

/// The seat's last move, and all that came after it.
fn undone(game: &Match, seat: Seat) -> Vec<String> {
    let moves = game.final_log().filter_map(|line| match line.entry {
        LogEntry::Move { seat, text, .. } => Some((seat, text)),
        _ => None,
    });
    let moves: Vec<_> = moves.collect();
    let last = moves.iter().rposition(|(mover, _)| *mover == seat).unwrap_or(moves.len());
    moves.into_iter().skip(last).map(|(_, text)| text).collect()
}

fn dropped(Dropped { proposal, maker, fate, .. }: Dropped) -> Phrase {
    let offer = match proposal {
        Proposal::Draw => say!("the-draw"),
        Proposal::Undo => say!("the-undo"),
        Proposal::Pause => say!("the-pause"),
        Proposal::Rematch => say!("the-rematch"),
        Proposal::ResetSeries => say!("the-reset"),
    };
    match fate {
        Fate::DeclinedBy(seat) => say!("offer-declined", player = seat, offer = offer),
        Fate::Withdrawn => say!("offer-withdrawn", player = maker, offer = offer),
        Fate::Lapsed => say!("offer-lapsed", player = maker, offer = offer),
    }
}

/// The answers that this card's readers can give.
pub fn buttons(showing: &Showing) -> Vec<Labelled> {
    let Some(offer) = showing.table.stage.offer() else { return Vec::new() };
    let (readers, mut buttons) = (showing.readers(), Vec::new());
    if readers.iter().any(|seat| !offer.agreed.contains(seat)) {
        buttons.push((
            say!(accept_label(offer.proposal)),
            Button::Accept(offer.proposal),
            Tone::Good,
        ));
        buttons.push((say!("button-decline"), Button::Decline, Tone::Danger));
    }
    if readers.contains(&offer.maker()) {
        buttons.push((say!("button-withdraw"), Button::Withdraw, Tone::Plain));
    }
    buttons
}

pub fn accept_label(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Draw => "button-accept-draw",
        Proposal::Undo => "button-accept-undo",
        Proposal::Pause => "button-accept-pause",
        Proposal::Rematch => "button-accept-rematch",
        Proposal::ResetSeries => "button-accept-reset",
    }
}
