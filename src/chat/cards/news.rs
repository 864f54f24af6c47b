//! What has happened at a table besides its moves.

use crate::rules::{By, Deed, Entry, Match, Viewer};
use crate::store::{Closure, Sheet};
use crate::words::{Phrase, say};

/// Since the reader's last move or, for the public, in the last round. All of it is public.
pub fn events(game: &Match, viewer: Viewer) -> Vec<Phrase> {
    if let Some(ending) = game.ending() {
        // A result with places tells its own cause.
        return match (game.log().last().map(|entry| &entry.deed), ending.outcome.places()) {
            (Some(&Deed::Timeout { seat }), None) => vec![say!("event-too-late", player = seat)],
            _ => Vec::new(),
        };
    }
    // Secret moves must not push news off a card.
    let mut moves_left = match viewer {
        _ if game.position().preparing() => usize::MAX,
        Viewer::Public => game.terms().seats,
        Viewer::Seat(_) => 1,
    };
    let is_recent = |entry: &&Entry| {
        if let Deed::Move { seat, by: By::Player, .. } = entry.deed
            && viewer.seat().is_none_or(|reader| reader == seat)
        {
            moves_left -= 1;
        }
        moves_left > 0
    };
    let mut events = Vec::new();
    for entry in game.log().iter().rev().take_while(is_recent) {
        let event = match entry.deed {
            Deed::Forfeit { seat } => say!("event-left", player = seat),
            Deed::Timeout { seat } => say!("event-late", player = seat),
            Deed::Return { seat } => say!("event-back", player = seat),
            Deed::Undo { seat } => say!("event-undo", player = seat),
            Deed::Hint { seat } => say!("event-hint", player = seat),
            Deed::Credit { .. } => say!("event-credit"),
            _ => continue,
        };
        if !events.contains(&event) {
            events.insert(0, event);
        }
    }
    events
}

/// What there is to add to a result.
pub fn remarks(sheet: &Sheet) -> Vec<Phrase> {
    let remark = match &sheet.verdict {
        Some(verdict) if verdict.voided => Some(say!("result-voided")),
        Some(verdict) if verdict.repeated => Some(say!("result-repeated")),
        _ => None,
    };
    closure(sheet).into_iter().chain(remark).collect()
}

pub fn closure(sheet: &Sheet) -> Option<Phrase> {
    Some(match sheet.affairs.closure? {
        Closure::Expired => say!("closed-expired"),
        Closure::Abandoned => say!("closed-abandoned"),
        Closure::Declined => say!("closed-declined"),
        Closure::Moderator => say!("closed-moderator"),
        Closure::Unreachable => say!("closed-unreachable"),
    })
}
