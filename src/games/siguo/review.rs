//! What a review says of a move: as in Junqi, the balance of forces and what a fight did to it.

use super::Siguo;
use super::field::seats;
use crate::games::junqi::review::{balance, of_move, worth};
use crate::games::junqi::story::marched;
use crate::rules::{Assessment, Balance, Game, Hue, Seat, Viewer};

pub fn assess(before: &Siguo, seat: Seat, after: &Siguo) -> Option<Assessment> {
    let march = after.field.events.get(before.field.events.len())?.march()?;
    let mut revealed = after.clone();
    revealed.reveal();
    let remark = marched(&revealed.view(Viewer::Public), march);
    let fight = march.fight.map(|(defender, fight)| (after.field.owner(defender), fight));
    Some(of_move([before, after].map(forces), (seat, fight), remark))
}

fn forces(game: &Siguo) -> Balance {
    let force = |seat: Seat| {
        let army = game.field.held(seat).filter_map(|point| game.field.tag(point));
        (Hue::BRIGHT[seat.index()], army.map(|tag| worth(game.piece(tag).rank)).sum())
    };
    balance(&seats().map(force).collect::<Vec<_>>())
}
