//! What a review says of a move: the balance of forces, and what a fight did to it. With ranks
//! hidden from the players, no move is judged.

use super::Junqi;
use super::board::Points;
use super::field::{Event, Tag};
use super::piece::{Colour, Fight, Piece, Rank};
use super::story;
use crate::rules::{Assessment, Balance, Game, Hue, Measure, Seat, Tally, Viewer};
use crate::words::{Phrase, say};

/// By rank. The flag is no force, and its fall ends the match.
const WORTHS: [u16; Rank::COUNT] = [100, 75, 50, 35, 24, 16, 10, 6, 12, 40, 10, 0];
const FIGHTS: [&str; 3] = ["junqi-review-won", "junqi-review-lost", "junqi-review-traded"];

/// What a piece counts for in the balance of forces.
pub fn worth(rank: Rank) -> f32 {
    WORTHS[rank.index()].into()
}

/// Each seat's share of all the forces.
pub fn balance(forces: &[(Hue, f32)]) -> Balance {
    let total: f32 = forces.iter().map(|(_, force)| force).sum();
    let bands = forces.iter().map(|&(hue, force)| (hue, force / total.max(1.0))).collect();
    Balance { measure: Measure::Forces, bands }
}

/// A move that `remark` tells, with the defender's seat and the outcome if it was an attack.
pub fn of_move(
    [before, after]: [Balance; 2],
    (mover, fight): (Seat, Option<(Seat, Fight)>),
    remark: Phrase,
) -> Assessment {
    let mut assessment =
        Assessment { balance: after, judgement: None, swing: 0.0, remark, tallies: Vec::new() };
    let Some((defender, fight)) = fight else { return assessment };
    let shares = before.bands.iter().zip(&assessment.balance.bands);
    assessment.swing = shares.map(|(was, is)| (was.1 - is.1).abs()).sum::<f32>() / 2.0;
    let (movers, defenders) = match fight {
        Fight::Won => (0, 1),
        Fight::Lost => (1, 0),
        Fight::BothFell => (2, 2),
    };
    assessment.tallies =
        [Tally::one_of(mover, &FIGHTS, movers), Tally::one_of(defender, &FIGHTS, defenders)]
            .concat();
    assessment
}

pub(super) fn assess(before: &Junqi, seat: Seat, after: &Junqi) -> Option<Assessment> {
    let event = *after.field.events.last()?;
    let mut revealed = after.clone();
    revealed.reveal();
    let view = revealed.view(Viewer::Public);
    let (remark, fight) = match event {
        Event::Move(march) => (story::marched(&view, march), march.fight),
        Event::Flip(tag) => {
            let Piece { colour, rank } = after.roster[tag]?;
            let piece = say!("junqi-piece", colour = colour, rank = rank);
            (say!("junqi-review-flip", point = tag.0, piece = piece), None)
        }
    };
    let fight = fight.map(|(_, fight)| (seat.other(), fight));
    Some(of_move([before, after].map(forces), (seat, fight), remark))
}

/// Until the seats of a flip match have colours, no piece has fallen and the forces are equal.
fn forces(game: &Junqi) -> Balance {
    let piece = |(_, tag): (_, Tag)| game.roster[tag];
    let force = |seat: Seat| {
        let colour = game.field.colour_of(seat).unwrap_or(Colour::BOTH[seat.index()]);
        let army = game.field.tags(Points::ALL).filter_map(piece).filter(|it| it.colour == colour);
        (Hue::BRIGHT[colour.index()], army.map(|piece| worth(piece.rank)).sum())
    };
    balance(&[Seat::FIRST, Seat::SECOND].map(force))
}
