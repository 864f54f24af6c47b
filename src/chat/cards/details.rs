//! What a board leaves out: all of its table's terms, the proof of its chance, and its log.

use super::{clock, options};
use crate::chat::builder::{CardBuilder, dotted};
use crate::rules::{LogEntry, Look, Match, Viewer};
use crate::table::{Table, Thread};
use crate::words::{Phrase, say};

/// Characters for the story, and for the end of the log.
const STORY_ROOM: usize = 600;
const LOG_ROOM: usize = 400;
const MOVES_A_LINE: usize = 10;

pub fn write_details(card: &mut CardBuilder, table: &Table, viewer: Viewer) {
    let setup = table.setup();
    let id = say!("print-table", id = table.id.to_string());
    let options = options(setup.kind, &setup.terms.options);
    card.small(&dotted([id].into_iter().chain(options).chain(clock_and_rating(table))));
    if table.thread == Thread::Forbidden {
        card.small(&say!("print-no-thread"));
    }
    if setup.terms.chance {
        card.small(&say!("print-commitment", hex = setup.secret.commitment()));
        let pledge =
            table.log().whole_entries().iter().find_map(|entry| entry.drawn()?.pledge.as_deref());
        if let Some(pledge) = pledge {
            card.small(&say!("print-pledge", hex = pledge));
        }
    }
    write_secret(card, table);
    if let Some(game) = table.stage.game() {
        let look = Look { language: card.language(), ..Look::default() };
        card.latest_lines(&game.view(viewer).shown().story(&look), STORY_ROOM);
        let log = log(game, viewer);
        card.lines((!log.is_empty()).then(|| say!("log-title")));
        card.latest_lines(&log, LOG_ROOM);
    }
}

pub(super) fn clock_and_rating(table: &Table) -> [Phrase; 2] {
    let rated = if table.rated { say!("print-rated") } else { say!("print-unrated") };
    [clock(table.setup().control), rated]
}

/// Once nothing depends on it any more.
pub(super) fn write_secret(card: &mut CardBuilder, table: &Table) {
    if table.terms().chance && !table.stage.is_live() {
        card.small(&say!("print-secret", hex = table.setup().secret.hex()));
    }
}

/// The view's own recap or else, where no move is secret, the moves.
pub fn log(game: &Match, viewer: Viewer) -> Vec<Phrase> {
    let recap = game.view(viewer).shown().recap();
    if !recap.is_empty() || game.terms().private_views {
        return recap;
    }
    let moves = game.final_log().filter_map(|line| match line.entry {
        LogEntry::Move { text, .. } => Some(text),
        _ => None,
    });
    let line = |(index, moves): (usize, &[String])| {
        say!("log-moves", first = index * MOVES_A_LINE + 1, moves = moves.to_vec())
    };
    moves.collect::<Vec<_>>().chunks(MOVES_A_LINE).enumerate().map(line).collect()
}
