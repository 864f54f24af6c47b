//! What players are called.

use crate::rules::Level;
use crate::table::{Occupant, Player};
use crate::words::{Phrase, say};

/// By seat. Where there are several computers, they are numbered.
pub fn names(players: &[Player]) -> impl Iterator<Item = Phrase> {
    let computers = |players: &[Player]| players.iter().filter_map(Player::computer).count();
    players.iter().enumerate().map(move |(index, player)| match &player.occupant {
        Occupant::Person(person) => Phrase::literal(person.name.as_str()),
        Occupant::Computer(played) if computers(players) > 1 => {
            say!(
                "computer-numbered",
                number = computers(&players[..=index]),
                level = level(*played)
            )
        }
        Occupant::Computer(played) => say!("computer-name", level = level(*played)),
        Occupant::Anonymous => say!("anonymous"),
    })
}

pub fn level(level: Level) -> Phrase {
    match level {
        Level::Easy => say!("level-easy"),
        Level::Medium => say!("level-medium"),
        Level::Hard => say!("level-hard"),
        Level::Expert => say!("level-expert"),
    }
}
