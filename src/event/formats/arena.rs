//! Arena: for an hour, whoever is free is paired again.

use std::time::Duration;

use crate::event::points::Points;
use crate::event::roster::{Roster, Seed};
use crate::event::scoresheet::Scoresheet;
use crate::event::sides;
use crate::event::standings::Merit;
use crate::rules::{Random, Time};

pub const LENGTH: Duration = Duration::from_hours(1);
pub const PAIRS_EVERY: Duration = Duration::from_secs(10);
/// How long both wait for someone else before they meet again.
const REMATCH_WAIT: Duration = Duration::from_mins(1);

/// Longest wait first, each free player takes the one nearest in points. The games are by seat.
pub fn pair(sheet: &Scoresheet, roster: &Roster, now: Time, lot: &mut Random) -> Vec<[Seed; 2]> {
    let mut free = roster.active();
    free.retain(|player| !sheet.running().any(|pairing| pairing.players.contains(player)));
    free.sort_by_key(|&player| roster[player].free_since);
    let streak = |player: Seed, opponent: Seed| {
        sheet.played(player).rev().take_while(|game| game.opponent == opponent).count()
    };
    let has_waited = |player: Seed| now.since(roster[player].free_since) >= REMATCH_WAIT;
    let may_take = |player: Seed, other: Seed| match streak(player, other) {
        0 => true,
        met => has_waited(player) && has_waited(other) && met.min(streak(other, player)) < 2,
    };
    let mut games = Vec::new();
    for player in free.clone() {
        let points = sheet.game_points(player);
        let others = free.iter().copied().filter(|&other| other != player);
        let nearest = others
            .filter(|&other| may_take(player, other))
            .min_by_key(|&other| points.gap(sheet.game_points(other)));
        if let Some(other) = nearest.filter(|_| free.contains(&player)) {
            free.retain(|&waiting| waiting != player && waiting != other);
            games.push(sides::seat([player, other], sheet, lot));
        }
    }
    games
}

pub fn merits(sheet: &Scoresheet, players: usize) -> Vec<Merit> {
    let points: Vec<_> = Seed::all(players).map(|player| sheet.game_points(player)).collect();
    let merit = |player: Seed| {
        let berger = sheet.played(player).map(|game| points[game.opponent.0] * game.points()).sum();
        Merit::new(points[player.0], [berger, Points::whole(sheet.played(player).count())])
    };
    Seed::all(players).map(merit).collect()
}
