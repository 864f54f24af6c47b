//! Round-robin: everyone meets everyone, in the order and the seats of the Berger tables.

use crate::event::points::Points;
use crate::event::roster::Seed;
use crate::event::scoresheet::{Encounter, Round, Scoresheet};
use crate::event::standings::Merit;

/// The rounds in which everyone meets once.
pub fn cycle(players: usize) -> usize {
    players.next_multiple_of(2) - 1
}

/// A second cycle repeats the first with the seats swapped.
pub fn pair(players: usize, round: usize) -> Round {
    let cycle = cycle(players);
    let last = cycle + 1;
    let mut paired = Round { games: Vec::new(), bye: None };
    // The tables count seeds from 1.
    for low in 1..last {
        let meets = |high: &usize| (low + high) % cycle == (round + 1) % cycle;
        let (high, low_is_first) = match (low..last).find(meets) {
            None => continue,
            Some(high) if high == low => (last, low <= last / 2),
            Some(high) => (high, (low + high) % 2 == 1),
        };
        let [low, high] = [Seed(low - 1), Seed(high - 1)];
        if high.0 == players {
            paired.bye = Some(low);
        } else {
            let is_swapped = round > cycle;
            paired.games.push(if low_is_first == is_swapped { [high, low] } else { [low, high] });
        }
    }
    paired
}

/// Whoever forfeits over half their games is struck out, and those games count for nobody.
pub fn merits(sheet: &Scoresheet, players: usize) -> Vec<Merit> {
    let games_each = (players - 1) * sheet.rounds / cycle(players);
    let forfeits = |player| sheet.encounters(player).filter(|game| game.is_forfeit()).count();
    let counts: Vec<_> =
        Seed::all(players).map(|player| 2 * forfeits(player) <= games_each).collect();
    let games = |player: Seed| {
        let counts = &counts;
        sheet.encounters(player).filter(move |game| counts[player.0] && counts[game.opponent.0])
    };
    let points: Vec<Points> =
        Seed::all(players).map(|player| games(player).map(Encounter::points).sum()).collect();
    let merit = |player: Seed| {
        let level = games(player).filter(|game| points[game.opponent.0] == points[player.0]);
        let head_to_head = level.map(Encounter::points).sum();
        let berger = games(player).map(|game| points[game.opponent.0] * game.points()).sum();
        let wins = Points::whole(games(player).filter(|game| game.is_win()).count());
        let tie_breaks = vec![head_to_head, berger, wins];
        Merit { counts: counts[player.0], points: points[player.0], tie_breaks }
    };
    Seed::all(players).map(merit).collect()
}
