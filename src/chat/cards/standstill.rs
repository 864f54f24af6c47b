//! What a card says while the clocks stand still.

use crate::chat::builder::countdown;
use crate::rules::{Seat, Time};
use crate::table::{Stage, Table};
use crate::words::{Phrase, say};

/// Stands in for the line that says whose turn it is and when their time runs out.
pub fn turn(table: &Table) -> Option<Phrase> {
    let Stage::Playing(playing) = &table.stage else { return None };
    let players: Vec<_> = playing.game.to_move().iter().collect();
    Some(match &playing.pause {
        Some(pause) if pause.is_ending => {
            say!("turn-pause-ending", players = players, when = countdown(pause.ends_at))
        }
        Some(pause) => say!("turn-paused", players = players, when = countdown(pause.ends_at)),
        None => {
            say!("turn-holiday", players = players, when = countdown(playing.standstill?.until))
        }
    })
}

/// Marks a player whose holiday had not ended when the match last changed.
pub fn holiday(table: &Table, seat: Seat) -> Option<Phrase> {
    let last_change = table.log().last().map_or(Time::default(), |line| line.at);
    Some(say!("board-holiday", when = countdown(table.holiday_until(seat, last_change)?)))
}
