//! How likely each hidden piece is to have each rank, and whole armies drawn to match.

use rand::RngExt;

use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::board::{Point, Points};
use crate::games::junqi::evidence::{self, Army, Suspect};
use crate::games::junqi::field::{ByTag, Tag};
use crate::games::junqi::piece::{Fight, Piece, Rank};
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
        let mut odds = ByTag::from_fn(|tag| Rank::ALL.map(|any| f32::from(rank(tag) == Some(any))));
        let enemy = view.hidden_enemy().map(|enemy| view.army(enemy));
        let suspects = enemy.map(|army| weigh(view, &army)).unwrap_or_default();
        for ((suspect, _), balanced) in suspects.iter().zip(balance(&suspects)) {
            if let Some(tag) = suspect.tag {
                odds[tag] = balanced;
            }
        }
        let known = ByTag::from_fn(|tag| rank(tag).unwrap_or(Rank::Mine));
        Self { odds, unflipped: unflipped(view), known, suspects }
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

/// An army's pieces, with how plausible each rank is for each piece taken alone.
pub fn weigh<P: Station>(view: &impl Battle<P>, army: &Army<P>) -> Vec<(Suspect<P>, Odds)> {
    let plies = view.marches().count();
    let weigh = |suspect| (suspect, Rank::ALL.map(|rank| plausibility(army, suspect, rank, plies)));
    evidence::suspects(view, army).into_iter().map(weigh).collect()
}

/// From where people put such a piece, and from how it has behaved. Only the impossible is 0.
fn plausibility<P: Station>(army: &Army<P>, suspect: Suspect<P>, rank: Rank, plies: usize) -> f32 {
    let start = suspect.tag.and_then(|tag| Some((tag.0, army.slot(tag)?)));
    let Some((start, slot)) = start.filter(|_| suspect.possible.has(rank)) else {
        return f32::from(suspect.possible.has(rank));
    };
    let habit = slot.appeal(rank) as f32 + 0.3;
    if rank != Rank::Mine || slot.is_headquarters() {
        return habit;
    }
    // A piece that could have moved long ago and never has is ever more likely a mine.
    let stillness = if slot.row() == 5 { 0.0 } else { plies as f32 };
    let beside_flag = army.flag.is_some_and(|flag| flag.0.neighbours().has(start));
    let beside_headquarters = !(start.neighbours() & P::HEADQUARTERS).is_empty();
    let guarding = if beside_flag { 5.0 } else { 1.0 + 1.5 * f32::from(beside_headquarters) };
    habit * guarding * (1.0 + stillness / 80.0)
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

fn normalised(weights: Odds) -> Odds {
    let sum = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| weight / sum)
}
