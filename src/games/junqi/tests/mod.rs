//! The rules as tests. Positions are written as lists such as `Ma6 ea7`: a code and a point.

mod battle;
mod computer;
mod deployment;
mod flip;
mod outside;
mod reading;
mod secrets;
mod tapping;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Junqi;
use super::battle::{Battle, PointSet, Station};
use super::board::{Point, Points};
use super::field::Tag;
use super::layout::{Layout, PRESETS};
use super::moves::Moves;
use super::notation::{Action, Diagram};
use super::piece::{Colour, Piece};
use super::view::JunqiView;
use crate::rules::{
    Applied, Chance, Game, Look, Options, Random, Refusal, Seat, Status, Typed, View, Viewer,
};

const RED: Viewer = Viewer::Seat(Seat::FIRST);
const BLUE: Viewer = Viewer::Seat(Seat::SECOND);

fn options(variant: &str) -> Options {
    Options::read(variant.split_whitespace()).unwrap()
}

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

fn diagram(list: &str) -> Diagram {
    let mut pieces = [None; Point::COUNT];
    for word in list.split_whitespace() {
        pieces[point(&word[1..]).index()] = word.chars().next().and_then(Piece::from_code);
    }
    Diagram { pieces, to_move: Colour::Red }
}

/// Just these pieces, with Red to move.
fn position(variant: &str, list: &str) -> Junqi {
    Junqi::from_text(&options(variant), &diagram(list).to_string()).unwrap()
}

/// These pieces in the open, with a flag and a piece to spare for each side.
fn skirmish(list: &str) -> Junqi {
    position("mode=open", &format!("Fb1 Ke1 fd12 ka12 {list}"))
}

/// Both armies laid out and ready. Blue's layout is a preset, front row `MLDKG` from `e7`.
fn deployed(variant: &str, red: &str) -> Junqi {
    let mut game = Junqi::undeployed(&options(variant));
    play(&mut game, &format!("layout {red}, ready, layout {}, ready", PRESETS[1].1));
    game
}

fn act(game: &mut Junqi, seat: Seat, text: &str) -> Result<Applied<Action>, Refusal> {
    game.apply(seat, Junqi::read(&Typed::new(text))?, &mut Chance::seeded(7))
}

fn mover(game: &Junqi) -> Seat {
    let Status::Turn(seats) = game.status() else { panic!("it is over: {:?}", game.field.end) };
    seats.iter().next().unwrap()
}

/// Plays moves that are divided by commas.
fn play(game: &mut Junqi, moves: &str) {
    for text in moves.split(',') {
        act(game, mover(game), text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
}

fn refusal(game: &Junqi, text: &str) -> String {
    act(&mut game.clone(), mover(game), text).unwrap_err().to_string()
}

fn destinations(game: &Junqi, from: &str) -> String {
    let points = game.view(Viewer::Seat(mover(game))).destinations(point(from)).by_name();
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

fn story(view: &JunqiView) -> String {
    view.story(&Look::default()).iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// The same match with all that the viewer may not know drawn afresh.
pub fn twin(game: &Junqi, viewer: Viewer, random: &mut Random) -> Junqi {
    let (mut twin, view) = (game.clone(), game.view(viewer));
    for seat in Seat::all(2).filter(|&seat| viewer != Viewer::Seat(seat)) {
        twin.edits[seat.index()] = random.random_range(1..9);
        if game.preparing() {
            twin.lay_out(Colour::BOTH[seat.index()], &Layout::draw(random));
        }
    }
    for colour in [Some(Colour::Red), Some(Colour::Blue), None] {
        let secret = |&tag: &Tag| {
            game.roster[tag].is_some()
                && view.known[tag].is_none()
                && game.field.colour(tag) == colour
        };
        let tags: Vec<_> = Points::ALL.map(Tag).filter(secret).collect();
        let mut pieces: Vec<_> = tags.iter().map(|&tag| twin.roster[tag]).collect();
        pieces.shuffle(random);
        tags.into_iter().zip(pieces).for_each(|(tag, piece)| twin.roster[tag] = piece);
    }
    twin
}
