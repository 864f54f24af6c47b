//! How likely each piece is to have each rank: Junqi's beliefs, for three hidden armies.

use crate::games::junqi::battle::Battle;
use crate::games::junqi::computer::beliefs::{Odds, balance, weigh};
use crate::games::junqi::evidence::Suspect;
use crate::games::junqi::piece::Rank;
use crate::games::siguo::board::{ByPoint, Point};
use crate::games::siguo::field::{Tag, seats};
use crate::games::siguo::view::SiguoView;

type Weights = Vec<(Suspect<Point>, Odds)>;

/// By where each piece started.
pub fn odds(view: &SiguoView) -> ByPoint<Odds> {
    let certain = |rank: Option<Rank>| Rank::ALL.map(|any| f32::from(rank == Some(any)));
    let mut odds = ByPoint::from_fn(|start| certain(view.known[start].map(|piece| piece.rank)));
    let hidden = seats().filter(|&seat| view.field.army(seat).any(|tag| view.known(tag).is_none()));
    let mut armies: Vec<_> = hidden.map(|seat| weigh(view, &view.army(seat))).collect();
    settle(&armies, &mut odds);
    if overhear(view, &mut armies, &odds) {
        settle(&armies, &mut odds);
    }
    odds
}

fn settle(armies: &[Weights], odds: &mut ByPoint<Odds>) {
    for army in armies {
        for ((suspect, _), balanced) in army.iter().zip(balance(army)) {
            if let Some(tag) = suspect.tag {
                odds[tag.0] = balanced;
            }
        }
    }
}

/// A fight between two hidden pieces proves little, yet its winner is likely to be strong. Weighs
/// each rank by how often it would have had that result, and says whether there was such a fight.
fn overhear(view: &SiguoView, armies: &mut [Weights], odds: &ByPoint<Odds>) -> bool {
    let mut heard = false;
    let mut learn = |tag: Tag, other: Tag, fits: &dyn Fn(Rank, Rank) -> bool| {
        let suspects = armies.iter_mut().flatten();
        for (_, weights) in suspects.filter(|(suspect, _)| suspect.tag == Some(tag)) {
            for (rank, weight) in Rank::ALL.into_iter().zip(weights) {
                let fitting = Rank::ALL.into_iter().filter(|&against| fits(rank, against));
                *weight *= 0.001 + fitting.map(|it| odds[other.0][it.index()]).sum::<f32>();
            }
        }
        heard = true;
    };
    for march in view.marches() {
        if let Some((defender, fight)) = march.fight
            && view.known(march.mover).or(view.known(defender)).is_none()
        {
            learn(march.mover, defender, &|rank, other| rank.attack(other) == fight);
            learn(defender, march.mover, &|rank, other| other.attack(rank) == fight);
        }
    }
    heard
}
