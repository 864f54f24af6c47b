//! Knockout: the loser of each tie is out.

use crate::event::points::Points;
use crate::event::result::GameResult;
use crate::event::roster::Seed;
use crate::event::scoresheet::{Pairing, Scoresheet};
use crate::event::standings::Merit;

pub fn rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Taken(Seed),
    /// Nobody was seeded here, or both who played for it stayed away.
    Empty,
    Undecided,
}

/// What the present round still needs.
pub enum Need {
    Bye(Seed),
    /// A tie's first game. The seats are still to be given.
    Game([Seed; 2]),
    /// By seat: the game that follows a draw.
    Replay([Seed; 2]),
}

/// Who stands where before each round, and after the last.
pub struct Bracket<'a> {
    sheet: &'a Scoresheet,
    players: usize,
    /// Column `r` holds those who have survived `r` rounds.
    pub columns: Vec<Vec<Slot>>,
}

impl<'a> Bracket<'a> {
    pub fn of(sheet: &'a Scoresheet, players: usize) -> Self {
        let mut seeded: Vec<_> = Seed::all(players).map(Slot::Taken).collect();
        seeded.resize(players.next_power_of_two(), Slot::Empty);
        let mut bracket = Self { sheet, players, columns: vec![seeded] };
        for round in 1..=rounds(players) {
            let survivors = bracket.ties(round).map(|tie| bracket.survivor(round, tie)).collect();
            bracket.columns.push(survivors);
        }
        bracket
    }

    /// The two slots of the column before from which this one is filled: the first meets the last.
    pub fn feeders(&self, column: usize, slot: usize) -> [usize; 2] {
        [slot, self.columns[column - 1].len() - 1 - slot]
    }

    fn ties(&self, round: usize) -> impl Iterator<Item = [Slot; 2]> {
        let slots = &self.columns[round - 1];
        (0..slots.len() / 2).map(move |slot| self.feeders(round, slot).map(|from| slots[from]))
    }

    /// The player's game in a round, and its replay.
    pub fn games(&self, round: usize, player: Seed) -> impl Iterator<Item = &'a Pairing> + use<'a> {
        self.sheet.in_round(round).filter(move |pairing| pairing.players.contains(&player))
    }

    fn survivor(&self, round: usize, tie: [Slot; 2]) -> Slot {
        match tie {
            _ if round > self.sheet.round => Slot::Undecided,
            [Slot::Empty, other] | [other, Slot::Empty] => other,
            [Slot::Taken(one), Slot::Taken(other)] => {
                let Some((earlier, last)) = self.games(round, one).enumerate().last() else {
                    return Slot::Undecided;
                };
                match last.result.map(|(result, _)| (result, result.winner())) {
                    Some((_, Some(seat))) => Slot::Taken(last.players[seat.index()]),
                    Some((GameResult::Forfeited(_), None)) => Slot::Empty,
                    Some(_) if earlier > 0 => Slot::Taken(one.min(other)),
                    _ => Slot::Undecided,
                }
            }
            _ => Slot::Undecided,
        }
    }

    pub fn needs(&self) -> Vec<Need> {
        let round = self.sheet.round;
        let need = |(tie, survivor): ([Slot; 2], &Slot)| match (tie, survivor) {
            ([Slot::Taken(one), Slot::Taken(other)], Slot::Undecided) => {
                let Some(last) = self.games(round, one).last() else {
                    return Some(Need::Game([one, other]));
                };
                (!last.is_running()).then_some(Need::Replay([last.players[1], last.players[0]]))
            }
            ([Slot::Empty, _] | [_, Slot::Empty], &Slot::Taken(player)) => {
                self.sheet.byes_of(player).all(|had| had != round).then_some(Need::Bye(player))
            }
            _ => None,
        };
        self.ties(round).zip(&self.columns[round]).filter_map(need).collect()
    }

    fn rounds_survived(&self, player: Seed) -> usize {
        self.columns[1..].iter().filter(|column| column.contains(&Slot::Taken(player))).count()
    }

    pub fn is_out(&self, player: Seed) -> bool {
        let survived = self.rounds_survived(player);
        let Some(next) = self.columns.get(survived + 1) else { return false };
        let mut ties = self.ties(survived + 1).zip(next);
        ties.any(|(tie, slot)| tie.contains(&Slot::Taken(player)) && *slot != Slot::Undecided)
    }

    pub fn merits(&self) -> Vec<Merit> {
        let merit = |player| Merit::new(Points::whole(self.rounds_survived(player)), []);
        Seed::all(self.players).map(merit).collect()
    }
}
