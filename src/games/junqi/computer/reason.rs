//! Why a move was chosen, in a sentence that teaches.

use super::beliefs::Odds;
use super::worth::Worth;
use crate::games::junqi::battle::{Battle, PointSet, Station};
use crate::games::junqi::field::Tag;
use crate::games::junqi::notation::Action;
use crate::games::junqi::piece::{Fight, Piece, Rank};
use crate::words::{Phrase, say};

/// `odds` are by tag.
pub fn explain<P: Station>(
    view: &impl Battle<P>,
    odds: &[Odds],
    worth: &Worth,
    action: Action<P>,
) -> Phrase {
    let Action::Move(from, to) = action else { return say!("junqi-why-flip") };
    let piece = view.piece(from).expect("a player knows the piece that they move");
    let chance = |tag: Tag<P>, wanted: &dyn Fn(Rank) -> bool| {
        let ranks = Rank::ALL.into_iter().filter(|&rank| wanted(rank));
        ranks.map(|rank| odds[tag.index()][rank.index()]).sum::<f32>()
    };
    if let Some(defender) = view.tag(to) {
        let prospect = worth.attack(piece.rank, defender);
        let [flag, mine] =
            [Rank::Flag, Rank::Mine].map(|rank| odds[defender.index()][rank.index()]);
        return match piece.rank {
            _ if flag > 0.2 => say!("junqi-why-headquarters", percent = percent(flag)),
            Rank::Engineer if mine > 0.99 => say!("junqi-why-mine"),
            Rank::Engineer if mine > 0.25 => say!("junqi-why-likely-mine", percent = percent(mine)),
            Rank::Bomb => say!("junqi-why-bomb"),
            rank if prospect.win > 0.99 => say!("junqi-why-capture", rank = rank),
            _ if prospect.trade > 0.6 => say!("junqi-why-trade"),
            rank if prospect.win > 0.5 => {
                say!("junqi-why-odds", rank = rank, percent = percent(prospect.win))
            }
            _ if view.known(defender).is_some() => say!("junqi-why-sacrifice"),
            _ => say!("junqi-why-probe"),
        };
    }
    let enemies = || view.tags(view.held(piece.colour.other()));
    let occupied = view.occupied();
    let beats_it = |rank: Rank| rank.moves() && rank.attack(piece.rank) == Fight::Won;
    let threatened = |at: P| {
        let near = at.reach(false, occupied - from.into()) - view.traps();
        !at.is_camp()
            && enemies().any(|(there, tag)| near.has(there) && chance(tag, &beats_it) > 0.6)
    };
    let reach = to.reach(piece.rank == Rank::Engineer, occupied - from.into());
    let prey = enemies().find(|&(there, tag)| {
        let is_guarded = |rank| rank == Rank::Flag && view.guards(piece.colour.other()) > 0;
        let loses = |rank| piece.rank.attack(rank) == Fight::Won && !is_guarded(rank);
        !view.traps().has(to) && reach.has(there) && !there.is_camp() && chance(tag, &loses) > 0.6
    });
    let own_flag = Some(Piece { rank: Rank::Flag, ..piece });
    let rank = piece.rank;
    if threatened(from) && !threatened(to) {
        say!("junqi-why-escape", rank = rank)
    } else if view.guards(piece.colour) == 0
        && to.neighbours().any(|point| view.piece(point) == own_flag)
    {
        say!("junqi-why-guard")
    } else if to.is_camp() {
        say!("junqi-why-camp")
    } else if let Some((point, _)) = prey {
        say!("junqi-why-threat", rank = rank, point = point.label())
    } else if worth.of(piece.colour, rank, to) > worth.of(piece.colour, rank, from) {
        say!("junqi-why-advance", rank = rank)
    } else {
        say!("junqi-why-waiting")
    }
}

/// A percentage to the nearest five, since it is an estimate; never a certainty.
fn percent(chance: f32) -> u32 {
    (5 * (chance * 20.0).round() as u32).min(95)
}
