//! Swiss: a few rounds, each of which pairs players who have scored alike.
//!
//! A round is one matching of greatest weight. A pair that breaks a hard rule has no edge, and the
//! preferences are the digits of an edge's cost, so that each outweighs all that follow it.

use std::cmp::Reverse;

use integer_blossom::max_weight_matching;

use crate::event::points::Points;
use crate::event::roster::Seed;
use crate::event::scoresheet::{Encounter, Round, Scoresheet};
use crate::event::sides::SeatHistory;
use crate::event::standings::Merit;
use crate::rules::Random;

const FEWEST_ROUNDS: usize = 3;
/// More than any one preference can cost over a whole round.
const DIGIT: i128 = 1 << 20;

pub fn rounds(players: usize, asked: Option<usize>) -> usize {
    match asked {
        Some(asked) => asked.min(most_rounds(players)),
        None => (players.next_power_of_two().ilog2() as usize).max(FEWEST_ROUNDS),
    }
}

/// With more, a round may come in which no pairing is left.
pub fn most_rounds(players: usize) -> usize {
    players.div_ceil(2).max(FEWEST_ROUNDS)
}

/// The hard rules in force besides "no two play twice", from all of them to none.
#[derive(Clone, Copy, PartialEq)]
enum Rules {
    SeatsAndByes,
    Byes,
    Neither,
}

struct Player {
    seed: Seed,
    points: Points,
    seats: SeatHistory,
    met: Vec<Seed>,
    /// From a bye or a forfeit.
    had_free_point: bool,
}

/// The next round for the `active`. None if it cannot be had without two of them meeting again.
pub fn pair(sheet: &Scoresheet, active: &[Seed], lot: &mut Random) -> Option<Round> {
    let player = |&seed: &Seed| Player {
        seed,
        points: points(sheet, seed),
        seats: SeatHistory::of(seed, sheet),
        met: sheet.played(seed).map(|game| game.opponent).collect(),
        had_free_point: free_points(sheet, seed) > 0,
    };
    let mut list: Vec<_> = active.iter().map(player).collect();
    list.sort_by_key(|player| (Reverse(player.points), player.seed));
    let (rules, mates) = [Rules::SeatsAndByes, Rules::Byes, Rules::Neither]
        .into_iter()
        .find_map(|rules| Some((rules, best_matching(&list, rules)?)))?;
    let mut round = Round { games: Vec::new(), bye: None };
    for (place, mate) in mates.into_iter().enumerate().filter(|(place, mate)| place < mate) {
        match list.get(mate) {
            Some(lower) => round.games.push(seat(&list[place], lower, rules, lot)),
            None => round.bye = Some(list[place].seed),
        }
    }
    Some(round)
}

/// Each place's opponent. An odd list gets one more place, which stands for the bye.
fn best_matching(list: &[Player], rules: Rules) -> Option<Vec<usize>> {
    let size = list.len().next_multiple_of(2);
    let weight = |edge: usize| {
        let (higher, lower) = (edge / size, edge % size);
        let cost = (higher < lower).then(|| cost(list, higher, lower, rules)).flatten();
        let digits = |cost: [usize; 4]| cost.iter().fold(0, |sum, &one| sum * DIGIT + one as i128);
        cost.map_or(0, |cost| DIGIT.pow(4) - digits(cost))
    };
    let weights: Vec<i128> = (0..size * size).map(weight).collect();
    max_weight_matching(&weights, size).into_iter().collect()
}

/// What a pair costs under each preference. None if a hard rule forbids it.
fn cost(list: &[Player], higher: usize, lower: usize, rules: Rules) -> Option<[usize; 4]> {
    let one = &list[higher];
    let Some(other) = list.get(lower) else {
        let may_rest = rules == Rules::Neither || !one.had_free_point;
        return may_rest.then_some([list.len() - higher, 0, 0, 0]);
    };
    let seats_fit = one.seats.may_precede(other.seats) || other.seats.may_precede(one.seats);
    if one.met.contains(&other.seed) || (rules == Rules::SeatsAndByes && !seats_fit) {
        return None;
    }
    let gap = one.points.gap(other.points);
    let clash = one.seats.due().is_some() && one.seats.due() == other.seats.due();
    let group = list.iter().filter(|player| gap == 0 && player.points == one.points).count();
    Some([0, gap * gap, clash.into(), (lower - higher).abs_diff(group / 2)])
}

fn seat(one: &Player, other: &Player, rules: Rules, lot: &mut Random) -> [Seed; 2] {
    match (rules, one.seats.may_precede(other.seats), other.seats.may_precede(one.seats)) {
        (Rules::SeatsAndByes, true, false) => [one.seed, other.seed],
        (Rules::SeatsAndByes, false, true) => [other.seed, one.seed],
        _ => one.seats.seat_with(other.seats, lot),
    }
}

fn points(sheet: &Scoresheet, player: Seed) -> Points {
    sheet.game_points(player) + Points::whole(sheet.byes_of(player).count())
}

/// The player's byes and forfeit wins.
fn free_points(sheet: &Scoresheet, player: Seed) -> usize {
    let is_free = |game: &Encounter| !game.result.is_played() && !game.is_forfeit();
    sheet.byes_of(player).count() + sheet.encounters(player).filter(is_free).count()
}

pub fn merits(sheet: &Scoresheet, players: usize) -> Vec<Merit> {
    // As an opponent, a player is worth their points and a draw for each round they missed.
    let worth = |player: Seed| {
        let paired = sheet.pairings.iter().filter(|pairing| pairing.players.contains(&player));
        let missed = sheet.round - paired.count() - sheet.byes_of(player).count();
        points(sheet, player) + Points::halves(missed)
    };
    let worth: Vec<_> = Seed::all(players).map(worth).collect();
    let merit = |player: Seed| {
        let (points, played) = (points(sheet, player), || sheet.played(player));
        let free =
            points.min(Points::halves(sheet.round)) * Points::whole(free_points(sheet, player));
        let buchholz = free + played().map(|game| worth[game.opponent.0]).sum();
        let wins = Points::whole(played().filter(|game| game.is_win()).count());
        let berger = free + played().map(|game| worth[game.opponent.0] * game.points()).sum();
        Merit::new(points, [buchholz, wins, berger])
    };
    Seed::all(players).map(merit).collect()
}
