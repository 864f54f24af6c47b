//! How far the enemy will dare to attack the thinker's pieces, whose ranks it can only guess.
//!
//! The search knows those ranks. Left to itself it would expect every enemy bomb to find the
//! marshal, and so would keep the marshal at home.

use super::beliefs::{Beliefs, Odds, normalised};
use super::worth::{CURIOSITY, Worth};
use crate::games::junqi::battle::{Battle, Station};
use crate::games::junqi::field::{ByTag, March, Tag};
use crate::games::junqi::habits::PEOPLE;
use crate::games::junqi::layout::Slot;
use crate::games::junqi::piece::{Colour, Fight, Rank};
use crate::games::junqi::view::JunqiView;

/// The enemy's daring where the odds are wholly against an attack, and wholly for it.
const LEAST: f32 = 0.15;
const MOST: f32 = 0.9;
/// The expected gain or loss within which the enemy might go either way.
const DOUBT: f32 = 30.0;

/// By the attacker's rank, the share of an attack's true gain that the enemy is expected to get.
pub struct Daring {
    /// Against each piece as it looks now.
    now: ByTag<Odds>,
    /// By rank, against any piece that has just beaten it.
    against_victor: [Odds; Rank::COUNT],
}

impl Daring {
    pub fn new(view: &JunqiView, beliefs: &Beliefs, worth: &Worth, thinker: Colour) -> Self {
        // The enemy has a fair idea of which ranks are left.
        let mut left = [0.2; Rank::COUNT];
        for piece in view.held(thinker).filter_map(|point| view.piece(point)) {
            left[piece.rank.index()] += 1.0;
        }
        let dare = |looks: Odds| {
            let looks = normalised(looks);
            Rank::ALL.map(|attacker| {
                let gain = worth.exchange(thinker.other(), attacker, &looks) + CURIOSITY;
                let nerve = 1.0 / (1.0 + (-gain / DOUBT).exp());
                LEAST + (MOST - LEAST) * nerve
            })
        };
        let mobile = Rank::ALL.map(|rank| f32::from(rank.moves()) * left[rank.index()]);
        let against_victor = Rank::ALL.map(|victim| dare(beating(victim, mobile)));
        let mut now = ByTag::from_fn(|_| [1.0; Rank::COUNT]);
        for (point, tag) in view.tags(view.held(thinker)) {
            let looks = looks(view, tag, &left);
            let Some(victim) = best_victim(view, beliefs, tag) else {
                now[tag] = if point.is_headquarters() { now[tag] } else { dare(looks) };
                continue;
            };
            now[tag] = Odds::default();
            for (rank, chance) in Rank::ALL.into_iter().zip(victim).filter(|&(_, it)| it > 0.0) {
                let daring = dare(beating(rank, looks));
                now[tag].iter_mut().zip(daring).for_each(|(sum, it)| *sum += chance * it);
            }
        }
        Self { now, against_victor }
    }

    /// `victim` is the best that the defender has beaten within the search.
    pub fn of(&self, attacker: Rank, defender: Tag, victim: Option<Rank>) -> f32 {
        let now = self.now[defender][attacker.index()];
        victim.map_or(now, |victim| now.max(self.against_victor[victim.index()][attacker.index()]))
    }
}

/// How likely each rank seems for a piece, from where it started and how it has moved.
fn looks(view: &JunqiView, tag: Tag, left: &Odds) -> Odds {
    let marches = || view.marches().filter(|march| march.mover == tag);
    let (moved, turned) = (marches().next().is_some(), marches().any(|march| march.turned));
    Rank::ALL.map(|rank| {
        let [one, other] = Slot::HEADQUARTERS.map(|flag| PEOPLE.share(flag, Slot::of(tag.0), rank));
        let habit = if view.field.deployed { one + other } else { rank.count() as f32 };
        let fits = (!moved || rank.moves()) && (!turned || rank == Rank::Engineer);
        f32::from(fits) * habit * left[rank.index()] / rank.count() as f32
    })
}

/// The weights of those ranks that outlive a fight with this one.
fn beating(victim: Rank, weights: Odds) -> Odds {
    let survives = |rank: Rank| match rank {
        Rank::Mine => victim.attack(rank) == Fight::Lost,
        _ => rank.moves() && rank.attack(victim) == Fight::Won,
    };
    Rank::ALL.map(|rank| f32::from(survives(rank)) * weights[rank.index()])
}

/// The odds of the strongest piece that this one has beaten, if it has fought.
fn best_victim(view: &JunqiView, beliefs: &Beliefs, tag: Tag) -> Option<Odds> {
    let fights = view.marches().filter(|march| {
        march.fight.is_some_and(|(defender, _)| tag == march.mover || tag == defender)
    });
    let victims = fights.flat_map(March::fallen).map(|victim| beliefs.odds[victim]);
    victims.reduce(|one, other| {
        let weaker = |odds: &Odds, rank: usize| odds[rank + 1..].iter().sum::<f32>();
        std::array::from_fn(|rank| {
            one[rank] * (other[rank] + weaker(&other, rank)) + other[rank] * weaker(&one, rank)
        })
    })
}
