//! Who has left a match or is away from it, and what that does to the places.

use std::cmp::Reverse;

use crate::rules::{Absence, Outcome, Position, Seat, Terms};

#[derive(Clone)]
pub(super) struct Attendance {
    pub rule: Absence,
    /// Seats that resigned or were put out on time, in that order.
    left: Vec<Seat>,
    /// Seats whose turns are played for them, in the order in which they ran out of time.
    away: Vec<Seat>,
}

/// How far a seat had come when a draw was agreed, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Finished(u8),
    Playing,
    KnockedOut,
    Left(Reverse<usize>),
}

impl Attendance {
    pub fn new(rule: Absence) -> Self {
        Self { rule, left: Vec::new(), away: Vec::new() }
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.left.contains(&seat)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.away.contains(&seat)
    }

    pub fn leave(&mut self, seat: Seat) {
        self.come_back(seat);
        self.left.push(seat);
    }

    pub fn go_away(&mut self, seat: Seat) {
        self.away.push(seat);
    }

    pub fn come_back(&mut self, seat: Seat) {
        self.away.retain(|&absent| absent != seat);
    }

    /// The places of an agreed draw.
    pub fn drawn(&self, terms: &Terms, position: &dyn Position) -> Outcome {
        if self.rule == Absence::Legacy {
            return terms.rank_sides(|seat| self.has_left(seat));
        }
        terms.rank_sides(|seat| match (turn_in(&self.left, seat), position.finished_place(seat)) {
            (Some(turn), _) => Fate::Left(turn),
            (None, Some(place)) => Fate::Finished(place),
            (None, None) if position.is_in(seat) => Fate::Playing,
            (None, None) => Fate::KnockedOut,
        })
    }

    /// The game's own places, with those who stayed first, then those who never came back, and
    /// then those who left.
    pub fn demote(&self, terms: &Terms, outcome: &Outcome) -> Outcome {
        match outcome.places() {
            Some(_) if self.rule == Absence::Legacy && self.away.is_empty() => outcome.clone(),
            // A position's text may seat more or fewer than the terms do.
            Some(places) if places.len() == terms.seats => terms.rank_sides(|seat| {
                (self.has_left(seat), turn_in(&self.away, seat), places[seat.index()])
            }),
            _ => outcome.clone(),
        }
    }
}

/// Where a seat comes in a list of departures, with the latest ranked best.
fn turn_in(departures: &[Seat], seat: Seat) -> Option<Reverse<usize>> {
    departures.iter().position(|&gone| gone == seat).map(Reverse)
}
