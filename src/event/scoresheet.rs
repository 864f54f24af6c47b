//! Who was paired with whom, and what came of it. Pairings and standings follow from this alone.

use std::time::Duration;

use super::points::Points;
use super::result::GameResult;
use super::roster::Seed;
use crate::ids::TableId;
use crate::rules::{Seat, Time};

/// One game of an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 1. An arena is all one round.
    pub round: usize,
    /// By seat.
    pub players: [Seed; 2],
    pub paired_at: Time,
    /// How long each side may think in all.
    pub limit: Duration,
    /// None until it is opened, and for a game that was forfeited at once.
    pub table: Option<TableId>,
    /// With the time at which the game ended.
    pub result: Option<(GameResult, Time)>,
}

impl Pairing {
    pub fn seats(&self) -> impl Iterator<Item = (Seat, Seed)> + use<> {
        Seat::all(2).zip(self.players)
    }

    pub fn seat_of(&self, player: Seed) -> Option<Seat> {
        self.players.iter().position(|&seated| seated == player).map(Seat::at)
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    /// By seat, once the game is over.
    pub fn points(&self) -> Option<[Points; 2]> {
        self.result.map(|(result, _)| [Seat::FIRST, Seat::SECOND].map(|seat| result.points(seat)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub round: usize,
    pub player: Seed,
}

/// The games of a round by seat, top board first, and its bye.
pub struct Round {
    pub games: Vec<[Seed; 2]>,
    pub bye: Option<Seed>,
}

/// A finished game, as one of its players had it.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    pub round: usize,
    pub seat: Seat,
    pub opponent: Seed,
    pub result: GameResult,
}

impl Encounter {
    pub fn points(self) -> Points {
        self.result.points(self.seat)
    }

    /// Won over the board.
    pub fn is_win(self) -> bool {
        self.result == GameResult::Won(self.seat)
    }

    /// Lost by staying away.
    pub fn is_forfeit(self) -> bool {
        matches!(self.result, GameResult::Forfeited(absent) if absent.contains(self.seat))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet {
    /// How many rounds the event is to have. Known from its start.
    pub rounds: usize,
    /// How many have been paired.
    pub round: usize,
    /// In the order in which they were made.
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Bye>,
}

impl Scoresheet {
    pub fn running(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.is_running())
    }

    pub fn in_round(&self, round: usize) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    /// The player's finished games, forfeits included, oldest first.
    pub fn encounters(&self, player: Seed) -> impl DoubleEndedIterator<Item = Encounter> {
        self.pairings.iter().filter_map(move |pairing| {
            let (seat, (result, _)) = (pairing.seat_of(player)?, pairing.result?);
            let opponent = pairing.players[seat.other().index()];
            Some(Encounter { round: pairing.round, seat, opponent, result })
        })
    }

    /// The player's finished games without the forfeits, oldest first.
    pub fn played(&self, player: Seed) -> impl DoubleEndedIterator<Item = Encounter> {
        self.encounters(player).filter(|encounter| encounter.result.is_played())
    }

    /// What the player has scored in games, and so without byes.
    pub fn game_points(&self, player: Seed) -> Points {
        self.encounters(player).map(Encounter::points).sum()
    }

    /// The rounds in which the player had a bye.
    pub fn byes_of(&self, player: Seed) -> impl Iterator<Item = usize> {
        self.byes.iter().filter(move |bye| bye.player == player).map(|bye| bye.round)
    }
}
