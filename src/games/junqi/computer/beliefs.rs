//! How likely each hidden piece is to have each rank, and whole armies drawn to match.

use rand::RngExt;

use super::conduct::Conduct;
use super::reader::TRAINED;
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::board::{Point, Points};
use crate::games::junqi::evidence::{self, Army, Suspect};
use crate::games::junqi::field::{ByTag, Tag};
use crate::games::junqi::habits::PEOPLE;
use crate::games::junqi::layout::Slot;
use crate::games::junqi::piece::{Colour, Fight, Piece, Rank};
use crate::games::junqi::view::JunqiView;
use crate::rules::Random;

/// A number for each rank.
pub type Odds = [f32; Rank::COUNT];
/// One way that things could be: a rank for every piece.
pub type Guess = ByTag<Rank>;

pub struct Beliefs {
    /// The chance of each rank, for every piece that is not face down.
    pub odds: ByTag<Odds>,
    /// The pieces that are still face down, in no order.
    pub unflipped: Vec<Piece>,
    known: Guess,
    /// The hidden army, with how plausible each rank is for each piece taken alone.
    suspects: Vec<(Suspect<Point>, Odds)>,
}

impl Beliefs {
    pub fn of(view: &JunqiView) -> Self {
        let rank = |tag| view.known[tag].map(|piece: Piece| piece.rank);
        let odds = ByTag::from_fn(|tag| Rank::ALL.map(|any| f32::from(rank(tag) == Some(any))));
        let enemy = view.hidden_enemy().map(|enemy| view.army(enemy));
        let suspects = enemy.map(|army| weigh(view, &army)).unwrap_or_default();
        let known = ByTag::from_fn(|tag| rank(tag).unwrap_or(Rank::Mine));
        let mut beliefs = Self { odds, unflipped: unflipped(view), known, suspects };
        beliefs.settle();
        beliefs
    }

    /// Weighs each hidden piece by how it has behaved, too.
    pub fn read_conduct(&mut self, view: &JunqiView) {
        let Some(enemy) = view.hidden_enemy().filter(|_| view.field.deployed) else { return };
        let starts = Colour::BOTH.map(|colour| view.field.army(colour).map(|tag| tag.0).collect());
        let army = view.army(enemy);
        let conduct = Conduct::of(view, &army, starts, &self.odds.0);
        for (suspect, weights) in &mut self.suspects {
            let tag = suspect.tag.expect("a deployed army is whole");
            let factors = TRAINED.read(&conduct.features(tag));
            weights.iter_mut().zip(factors).for_each(|(weight, factor)| *weight *= factor);
        }
        self.settle();
    }

    fn settle(&mut self) {
        for ((suspect, _), balanced) in self.suspects.iter().zip(balance(&self.suspects)) {
            if let Some(tag) = suspect.tag {
                self.odds[tag] = balanced;
            }
        }
    }

    /// The odds for a piece that has since beaten this rank, and now stands `at`.
    pub fn after_beating(&self, tag: Tag, victim: Rank, at: Point) -> Odds {
        let fits = |rank: Rank| {
            if rank.moves() {
                rank.attack(victim) == Fight::Won
            } else {
                rank == Rank::Mine && at == tag.0
            }
        };
        normalised(Rank::ALL.map(|rank| f32::from(fits(rank)) * self.odds[tag][rank.index()]))
    }

    /// Armies that fit all the evidence, the plausible ones more often; or the one army that is
    /// on show. They come from a random walk that lets two pieces trade ranks.
    pub fn guesses(&self, count: usize, random: &mut Random) -> Vec<Guess> {
        const WARM_UP: usize = 1500;
        const BETWEEN: usize = 400;
        if self.suspects.is_empty() {
            return vec![self.known];
        }
        let mut ranks: Vec<_> = self.suspects.iter().map(|(suspect, _)| suspect.witness).collect();
        let weight = |piece: usize, rank: Rank| self.suspects[piece].1[rank.index()];
        let guess = |number| {
            for _ in 0..if number == 0 { WARM_UP } else { BETWEEN } {
                let pair = random.random_range(0..Rank::ARMY * Rank::ARMY);
                let (one, other) = (pair / Rank::ARMY, pair % Rank::ARMY);
                let before = weight(one, ranks[one]) * weight(other, ranks[other]);
                let after = weight(one, ranks[other]) * weight(other, ranks[one]);
                if after > before * random.random::<f32>() {
                    ranks.swap(one, other);
                }
            }
            let mut guess = self.known;
            for ((suspect, _), &rank) in self.suspects.iter().zip(&ranks) {
                if let Some(tag) = suspect.tag {
                    guess[tag] = rank;
                }
            }
            guess
        };
        (0..count).map(guess).collect()
    }
}

fn unflipped(view: &JunqiView) -> Vec<Piece> {
    if view.field.face_down.is_empty() {
        return Vec::new();
    }
    let mut rest: Vec<_> = Piece::full_set().collect();
    for seen in Points::ALL.filter_map(|point| view.known[Tag(point)]) {
        if let Some(place) = rest.iter().position(|&piece| piece == seen) {
            rest.remove(place);
        }
    }
    rest
}

/// An army's pieces, with how plausible each rank is for each piece taken alone: from where people
/// put such a piece, and from how it has behaved. Only the impossible is 0.
pub fn weigh<P: Station>(view: &impl Battle<P>, army: &Army<P>) -> Vec<(Suspect<P>, Odds)> {
    let (suspects, plies) = (evidence::suspects(view, army), view.marches().count() as f32);
    let plausibility =
        |flag, suspect: &Suspect<P>, rank| match suspect.tag.and_then(|it| army.slot(it)) {
            _ if !suspect.possible.has(rank) => 0.0,
            None => 1.0,
            // A piece that could have moved long ago and never has is ever more likely a mine.
            Some(slot) if rank == Rank::Mine && slot.row() == 4 => {
                PEOPLE.share(flag, slot, rank) * (1.0 + plies / 80.0)
            }
            Some(slot) => PEOPLE.share(flag, slot, rank),
        };
    let [left, right] = Slot::HEADQUARTERS.map(|flag| {
        let weights = suspects.iter().map(|it| Rank::ALL.map(|rank| plausibility(flag, it, rank)));
        weights.collect::<Vec<_>>()
    });
    // The flag is likelier on the side that better explains what has been seen.
    let fit =
        |side: &[Odds]| side.iter().map(|it| f64::from(it.iter().sum::<f32>())).product::<f64>();
    let leftward = match (fit(&left), fit(&right)) {
        (left, right) if left > 0.0 && right > 0.0 => {
            (left / (left + right)).clamp(0.05, 0.95) as f32
        }
        (left, _) => f32::from(left > 0.0),
    };
    let mixed = left.into_iter().zip(right).map(|(left, right)| {
        let [left, right] = [left, right].map(normalised);
        std::array::from_fn(|rank| leftward * left[rank] + (1.0 - leftward) * right[rank])
    });
    suspects.iter().copied().zip(mixed).collect()
}

/// Scales the weights until each piece has one rank and each rank its number of pieces.
pub fn balance<P>(suspects: &[(Suspect<P>, Odds)]) -> Vec<Odds> {
    let mut table: Vec<Odds> = suspects.iter().map(|(_, weights)| *weights).collect();
    for _ in 0..20 {
        let total = |rank: Rank| table.iter().map(|odds| odds[rank.index()]).sum::<f32>();
        let factors = Rank::ALL.map(|rank| rank.count() as f32 / total(rank).max(f32::EPSILON));
        for odds in &mut table {
            *odds = normalised(std::array::from_fn(|rank| odds[rank] * factors[rank]));
        }
    }
    table
}

pub fn normalised(weights: Odds) -> Odds {
    let sum = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| weight / sum)
}
