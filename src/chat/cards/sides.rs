//! The sides of a waiting table at which people have partners.

use super::lobby::seat_line;
use crate::chat::press::Button;
use crate::rules::{Seat, Tone};
use crate::table::Table;
use crate::words::{Phrase, say};

/// Which side moves first is settled at the start, so until then a side is only a letter.
const LETTERS: [&str; Seat::MOST] = ["A", "B", "C", "D"];

/// A line for each side, with who is on it and the room that it has.
pub fn lines(table: &Table) -> Vec<Phrase> {
    let line = |(side, letter): (usize, &str)| {
        let free = vec![say!("lobby-free"); table.players.room_on(side, table.terms())];
        let members: Vec<_> = table.players.on_side(side).map(seat_line).chain(free).collect();
        say!("lobby-side", letter = letter, members = members)
    };
    LETTERS.into_iter().take(table.terms().sides().count()).enumerate().map(line).collect()
}

/// They stand in place of Join, and also move someone who is seated.
pub fn buttons(table: &Table) -> Vec<(Phrase, Button, Tone)> {
    let button = |(side, letter): (usize, &str)| {
        (say!("button-join-side", letter = letter), Button::JoinSide(side), Tone::Good)
    };
    LETTERS.into_iter().take(table.terms().sides().count()).enumerate().map(button).collect()
}
