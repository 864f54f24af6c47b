//! What has happened at a table besides its moves.

use crate::rules::{By, LogEntry, LogLine, Match, Viewer};
use crate::table::{Closure, Stage};
use crate::words::{Phrase, say};

/// Since the reader's last move or, for the public, in the last round. All of it is public.
pub fn events(game: &Match, viewer: Viewer) -> Vec<Phrase> {
    if let Some(ending) = game.ending() {
        // A result with places tells its own cause.
        return match (game.log().last().map(|line| &line.entry), ending.outcome.places()) {
            (Some(&LogEntry::Timeout { seat }), None) => {
                vec![say!("event-too-late", player = seat)]
            }
            _ => Vec::new(),
        };
    }
    // Secret moves must not push news off a card.
    let mut moves_left = match viewer {
        _ if game.position().preparing() => usize::MAX,
        Viewer::Public => game.terms().seats,
        Viewer::Seat(_) => 1,
    };
    let is_recent = |line: &&LogLine| {
        if let LogEntry::Move { seat, by: By::Player, .. } = line.entry
            && viewer.seat().is_none_or(|reader| reader == seat)
        {
            moves_left -= 1;
        }
        moves_left > 0
    };
    let mut events = Vec::new();
    for line in game.log().iter().rev().take_while(is_recent) {
        let event = match line.entry {
            LogEntry::Forfeit { seat } => say!("event-left", player = seat),
            LogEntry::Timeout { seat } => say!("event-late", player = seat),
            LogEntry::Return { seat } => say!("event-back", player = seat),
            LogEntry::Undo { seat } => say!("event-undo", player = seat),
            LogEntry::Hint { seat } => say!("event-hint", player = seat),
            LogEntry::Credit { .. } => say!("event-credit"),
            _ => continue,
        };
        if !events.contains(&event) {
            events.insert(0, event);
        }
    }
    events
}

/// What there is to add to a result.
pub fn remarks(stage: &Stage) -> Vec<Phrase> {
    let is_repeated = stage.verdict().is_some_and(|verdict| verdict.repeated && !verdict.voided);
    let is_capped = stage.verdict().is_some_and(|verdict| verdict.capped && !verdict.voided);
    closure(stage)
        .into_iter()
        .chain(is_capped.then(|| say!("result-capped")))
        .chain(is_repeated.then(|| say!("result-repeated")))
        .collect()
}

pub fn closure(stage: &Stage) -> Option<Phrase> {
    Some(match stage.closure()? {
        Closure::Expired => say!("closed-expired"),
        Closure::Abandoned => say!("closed-abandoned"),
        Closure::Declined => say!("closed-declined"),
        Closure::Moderator => say!("closed-moderator"),
        Closure::Untold => say!("closed-untold"),
        Closure::Unreachable => say!("closed-unreachable"),
    })
}
