//! What has happened at a table besides its moves.

use crate::rules::{By, LogEntry, LogLine, Match, Viewer};
use crate::table::{Closure, Stage};
use crate::words::{Phrase, say};

/// Since the reader's last move or, for the public, in the last round. All of it is public.
pub fn events(game: &Match, viewer: Viewer) -> Vec<Phrase> {
    if let Some(ending) = game.ending() {
        // A result with places tells its own cause.
        return match (game.log().last().map(|line| line.entry), ending.outcome.places()) {
            (Some(LogEntry::Timeout { seat }), None) => {
                vec![say!("event-too-late", player = seat)]
            }
            _ => Vec::new(),
        };
    }
    let (mut events, mut has_moved_since) = (Vec::new(), false);
    for line in game.log().lines_from(start_of_news(game, viewer)).rev() {
        has_moved_since |= matches!(line.entry, LogEntry::Move { .. });
        let event = match line.entry {
            LogEntry::Forfeit { seat } => say!("event-left", player = seat),
            LogEntry::Timeout { seat } => say!("event-late", player = seat),
            LogEntry::Return { seat } => say!("event-back", player = seat),
            LogEntry::Undo { seat } if !has_moved_since => say!("event-undo", player = seat),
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

/// How many entries of the log are no longer news.
pub fn start_of_news(game: &Match, viewer: Viewer) -> usize {
    let moves = match viewer {
        // Secret moves must not push news off a card.
        _ if game.position().preparing() => return 0,
        Viewer::Public => game.terms().seats,
        Viewer::Seat(_) => 1,
    };
    let counts = |(_, line): &(usize, LogLine)| matches!(line.entry, LogEntry::Move { seat, by: By::Player, .. } if viewer.seat().is_none_or(|reader| reader == seat));
    game.log()
        .lines()
        .enumerate()
        .rev()
        .filter(counts)
        .nth(moves - 1)
        .map_or(0, |(index, _)| index + 1)
}

/// What there is to add to a result.
pub fn remarks(stage: &Stage) -> Vec<Phrase> {
    let is_repeated = stage.verdict().is_some_and(|verdict| verdict.repeated && !verdict.voided);
    let is_best = stage.verdict().is_some_and(|verdict| verdict.best_time && !verdict.voided);
    let is_capped = stage.verdict().is_some_and(|verdict| verdict.capped && !verdict.voided);
    let remarks = [
        closure(stage),
        is_capped.then(|| say!("result-capped")),
        is_repeated.then(|| say!("result-repeated")),
        is_best.then(|| say!("result-best-time")),
    ];
    remarks.into_iter().flatten().collect()
}

pub fn closure(stage: &Stage) -> Option<Phrase> {
    Some(match stage.closure()? {
        Closure::Expired => say!("closed-expired"),
        Closure::Abandoned => say!("closed-abandoned"),
        Closure::Forfeited => say!("paired-forfeited"),
        Closure::Declined => say!("closed-declined"),
        Closure::Moderator => say!("closed-moderator"),
        Closure::Untold => say!("closed-untold"),
        Closure::Unreachable => say!("closed-unreachable"),
    })
}
