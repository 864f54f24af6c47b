//! Who takes which seat.

use std::cmp::Ordering;

use rand::RngExt;

use super::roster::Seed;
use super::scoresheet::Scoresheet;
use crate::rules::{Random, Seat};

/// The seats that a player has had in played games.
#[derive(Clone, Copy, Debug)]
pub struct SeatHistory {
    player: Seed,
    /// Games in seat 1, less those in seat 2.
    balance: i32,
    last: Option<Seat>,
    before_last: Option<Seat>,
}

impl SeatHistory {
    pub fn of(player: Seed, sheet: &Scoresheet) -> Self {
        let none = Self { player, balance: 0, last: None, before_last: None };
        sheet.played(player).fold(none, |history, game| Self {
            player,
            balance: history.balance + weight(game.seat),
            last: Some(game.seat),
            before_last: history.last,
        })
    }

    /// The seat that evens the balance or, where it is even, alternates.
    pub fn due(self) -> Option<Seat> {
        match self.balance.cmp(&0) {
            Ordering::Less => Some(Seat::FIRST),
            Ordering::Greater => Some(Seat::SECOND),
            Ordering::Equal => self.last.map(Seat::other),
        }
    }

    /// Whether this player can be in seat 1 and the other in seat 2 under Swiss rules: nobody
    /// has a seat a third time running, or three times more than the other seat.
    pub fn may_precede(self, other: Self) -> bool {
        self.may_take(Seat::FIRST) && other.may_take(Seat::SECOND)
    }

    fn may_take(self, seat: Seat) -> bool {
        [self.last, self.before_last] != [Some(seat); 2] && self.balance * weight(seat) < 2
    }

    /// The two by seat. Seat 1 goes to the lower balance, then to whoever last had seat 2, then
    /// by lot.
    pub fn seat_with(self, other: Self, lot: &mut Random) -> [Seed; 2] {
        let claim = |history: Self| (history.balance, history.last.map_or(0, weight));
        let goes_first = match claim(self).cmp(&claim(other)) {
            Ordering::Equal => lot.random(),
            order => order.is_lt(),
        };
        if goes_first { [self.player, other.player] } else { [other.player, self.player] }
    }
}

/// Seats two players by their histories.
pub fn seat(players: [Seed; 2], sheet: &Scoresheet, lot: &mut Random) -> [Seed; 2] {
    let [one, other] = players.map(|player| SeatHistory::of(player, sheet));
    one.seat_with(other, lot)
}

fn weight(seat: Seat) -> i32 {
    if seat == Seat::FIRST { 1 } else { -1 }
}
