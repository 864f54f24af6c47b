use rand::RngExt;
use rand::seq::SliceRandom;

use super::Junqi;
use super::board::Points;
use super::field::Tag;
use super::layout::Layout;
use super::piece::Colour;
use crate::rules::{Game, Random, Seat, Viewer};

/// The same match with all that the viewer may not know drawn afresh.
pub fn twin(game: &Junqi, viewer: Viewer, random: &mut Random) -> Junqi {
    let (mut twin, sight) = (game.clone(), game.view(viewer));
    for seat in Seat::all(2).filter(|&seat| viewer != Viewer::Seat(seat)) {
        twin.edits[seat.index()] = random.random_range(1..9);
        if game.preparing() {
            twin.lay_out(Colour::BOTH[seat.index()], &Layout::draw(random));
        }
    }
    for colour in [Some(Colour::Red), Some(Colour::Blue), None] {
        let secret = |&tag: &Tag| {
            game.roster[tag].is_some()
                && sight.known[tag].is_none()
                && game.field.colour(tag) == colour
        };
        let tags: Vec<_> = Points::ALL.map(Tag).filter(secret).collect();
        let mut pieces: Vec<_> = tags.iter().map(|&tag| twin.roster[tag]).collect();
        pieces.shuffle(random);
        tags.into_iter().zip(pieces).for_each(|(tag, piece)| twin.roster[tag] = piece);
    }
    twin
}
