//! Results as text.

use super::style::is_drawable;
use crate::event::result::GameResult;
use crate::event::roster::{Seed, Who};
use crate::event::scoresheet::Pairing;
use crate::event::standings::Standing;
use crate::event::state::Event;
use crate::words::{Phrase, say};

/// A player's name, with the seed by which the pictures show it if they cannot spell it.
pub fn name(event: &Event, player: Seed) -> Phrase {
    match &event.roster[player].who {
        Who::Person { name, .. } if !is_drawable(name) => {
            Phrase::literal(format!("#{} {name}", player.number()))
        }
        who => who.name(),
    }
}

pub fn standing_line(event: &Event, standing: &Standing) -> Phrase {
    let (rank, name, merit) = (standing.rank, name(event, standing.player), &standing.merit);
    let points = merit.points.to_string();
    let tie_breaks: Vec<_> = merit.tie_breaks.iter().map(ToString::to_string).collect();
    if !merit.counts {
        say!("chart-struck-out", rank = rank, name = name)
    } else if tie_breaks.is_empty() {
        say!("chart-rank", rank = rank, name = name, points = points)
    } else {
        say!("chart-row", rank = rank, name = name, points = points, more = tie_breaks.join(" · "))
    }
}

/// `Ann 1–0 Bob`.
pub fn game_line(event: &Event, game: &Pairing) -> Phrase {
    let [first, second] = game.players.map(|player| event.roster[player].who.name());
    let (Some((result, _)), Some([one, other])) = (game.result, game.points()) else {
        return say!("chart-game-running", first = first, second = second);
    };
    let line = say!("chart-game", first = first, score = format!("{one}–{other}"), second = second);
    match result {
        GameResult::Forfeited(_) => say!("chart-game-forfeit", game = line),
        GameResult::Void => say!("chart-game-void", game = line),
        GameResult::Won(_) | GameResult::Drawn | GameResult::QuickDraw => line,
    }
}
