//! The classic board, with the planes, the dice and the path just flown.

mod inks;
mod layout;
mod planes;
mod scenery;
mod shapes;
mod trail;

use inks::{DARK, WHITE, livery};
use layout::pixel;
use shapes::SHAPES;

use super::board::Board;
use super::news::Event;
use super::notation::Action;
use super::track::{Colour, Die, Plane};
use super::trip::Trip;
use super::view::AeroplaneView;
use crate::paint::{Canvas, Rect};
use crate::rules::Region;

/// Anywhere rolls the die. A plane is chosen where it stands, or where it would land.
pub fn regions(board: &Board) -> Vec<Region> {
    const TARGET: (u32, u32) = (56, 56);
    if board.is_over() {
        return Vec::new();
    }
    if board.waiting().is_none() {
        let whole = Rect { corner: (0, 0), size: (layout::SIDE, layout::SIDE) };
        return vec![Region::play(whole, &Action::Roll)];
    }
    let landings = board.choices().filter_map(|plane| {
        Some((plane, layout::spot(plane, Trip::of(board, plane).stops().pop()?)))
    });
    let starts = board.movable().map(|plane| (plane, planes::in_formation(board, plane)));
    let region = |(plane, spot): (Plane, _)| {
        Region::play(Rect::around(pixel(spot), TARGET), &Action::Move(plane.index))
    };
    landings.chain(starts).map(region).collect()
}

pub fn draw(view: &AeroplaneView) -> Canvas {
    let board = &view.board;
    let mut canvas = scenery::BOARD.clone();
    for colour in board.seated() {
        scenery::open_hangar(&mut canvas, colour, board.fleet(colour).len());
    }
    if !board.is_over() {
        let mover = board.mover();
        canvas.stamp(&SHAPES.turn_frame, pixel(layout::hangar(mover)), livery(mover).deep);
    }
    for (plane, at) in view.news.last_moves().flat_map(Event::losses) {
        SHAPES.burst.draw(&mut canvas, layout::spot(plane, at), plane.colour);
    }
    for trip in view.news.last_moves().filter_map(Event::trip) {
        trail::draw(&mut canvas, &trip);
    }
    planes::draw(&mut canvas, board);
    for colour in board.seated() {
        die_or_place(&mut canvas, view, colour);
    }
    canvas
}

/// The middle of a hangar shows the colour's latest roll, and in the end its place.
fn die_or_place(canvas: &mut Canvas, view: &AeroplaneView, colour: Colour) {
    let (board, middle) = (&view.board, pixel(layout::hangar(colour)));
    if let Some(place) = board.place(colour) {
        canvas.stamp(&SHAPES.medal_rim, middle, WHITE);
        canvas.stamp(&SHAPES.medal, middle, livery(colour).deep);
        return canvas.write(&format!("#{place}"), middle, 29, WHITE);
    }
    let to_move = colour == board.mover();
    let roll = match board.waiting() {
        Some(die) if to_move => Some(die),
        _ if to_move && board.sixes() == 0 => None,
        _ => view.news.last_roll(colour),
    };
    if roll.is_none() && !to_move {
        return;
    }
    let waits = to_move && board.waiting().is_some();
    let (rim, face, pips) = if waits { (WHITE, DARK, WHITE) } else { (DARK, WHITE, DARK) };
    canvas.stamp(&SHAPES.die_rim, middle, rim);
    canvas.stamp(&SHAPES.die, middle, face);
    let Some(die) = roll else { return canvas.write("?", middle, 31, pips) };
    for (x, y) in pips_of(die) {
        canvas.stamp(&SHAPES.pip, (middle.0 + 11 * x, middle.1 + 11 * y), pips);
    }
}

fn pips_of(die: Die) -> impl Iterator<Item = (i32, i32)> {
    let pairs = [(1, -1), (1, 1), (1, 0)].into_iter().take(usize::from(die.pips() / 2));
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((die.pips() % 2 == 1).then_some((0, 0)))
}
