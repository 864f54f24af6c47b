//! The empty board.

use std::array;
use std::sync::LazyLock;

use super::inks::{IDLE, PALETTE, PAPER, WHITE, livery};
use super::layout::{self, SIDE, UNIT, pixel, place};
use super::shapes::{self, HANGAR_ROUNDING, HANGAR_SIZE, SHAPES};
use crate::games::aeroplane::track::{Colour, MOST_PLANES, Plane, Progress, RING};
use crate::paint::{Canvas, Spot, Stencil};

/// The line of paper between two squares.
const GAP: f32 = 2.0;

pub static BOARD: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::new((SIDE, SIDE), &PALETTE, PAPER);
    for square in 0..RING {
        let (colour, outline) = (Colour::of_square(square), layout::ring_outline(square));
        canvas.draw(&Stencil::polygon(&outline), livery(colour).pale);
        canvas.draw(&shapes::outline(&outline, GAP), PAPER);
        mark(&mut canvas, colour, layout::ring_spot(square));
    }
    for colour in Colour::ALL {
        home_column(&mut canvas, colour);
        canvas.draw(&hangar_floor(colour), IDLE);
        let pad = layout::route_spot(colour, Progress::PAD);
        canvas.draw(&Stencil::ring(pad, 0.9 * UNIT, 2.5), livery(colour).full);
        emblem(&mut canvas, colour, pad, layout::heading(colour, Progress::PAD));
    }
    for colour in Colour::ALL {
        flight(&mut canvas, colour);
    }
    canvas
});

/// The empty hangar by colour, and by how many stands it has.
static HANGARS: LazyLock<[[Canvas; MOST_PLANES + 1]; 4]> =
    LazyLock::new(|| Colour::ALL.map(|colour| array::from_fn(|planes| hangar(colour, planes))));

/// Paints the hangar of a colour in play, with a stand for each of its planes.
pub fn open_hangar(canvas: &mut Canvas, colour: Colour, planes: usize) {
    canvas.paste(&HANGARS[colour.index()][planes], hangar_corner(colour));
}

fn hangar(colour: Colour, planes: usize) -> Canvas {
    let mut sprite = Canvas::new((HANGAR_SIZE.0 as u32, HANGAR_SIZE.1 as u32), &PALETTE, PAPER);
    let (left, top) = hangar_corner(colour);
    sprite.stamp(&hangar_floor(colour), (-left, -top), livery(colour).pale);
    for index in 0..planes as u8 {
        let (x, y) = pixel(layout::stand(Plane { colour, index }));
        sprite.stamp(&SHAPES.stand, (x - left, y - top), WHITE);
    }
    sprite
}

fn hangar_floor(colour: Colour) -> Stencil {
    Stencil::tile(layout::hangar(colour), HANGAR_SIZE, HANGAR_ROUNDING)
}

fn hangar_corner(colour: Colour) -> (i32, i32) {
    let (x, y) = layout::hangar(colour);
    pixel((x - HANGAR_SIZE.0 / 2.0, y - HANGAR_SIZE.1 / 2.0))
}

/// A square carries its colour's shape, for those who cannot tell the colours apart.
fn mark(canvas: &mut Canvas, colour: Colour, spot: Spot) {
    let corners = shapes::sign(colour, 0.52 * UNIT);
    canvas.stamp(&Stencil::polygon(&corners), pixel(spot), WHITE);
    canvas.stamp(&shapes::outline(&corners, 2.0), pixel(spot), WHITE);
}

fn home_column(canvas: &mut Canvas, colour: Colour) {
    let at = |corners: &[Spot]| -> Vec<Spot> {
        corners.iter().map(|&corner| place(corner, colour.index())).collect()
    };
    let column = at(&[(20.0, 16.0), (30.1, 16.0), (30.1, 18.0), (20.0, 18.0)]);
    canvas.draw(&Stencil::polygon(&column), livery(colour).pale);
    let finish = at(&[(17.0, 17.0), (20.0, 14.0), (20.0, 20.0)]);
    canvas.draw(&Stencil::polygon(&finish), livery(colour).full);
    canvas.draw(&shapes::outline(&finish, GAP), PAPER);
    for square in Progress::ENTRANCE.0 + 1..=Progress::FINISH.0 {
        mark(canvas, colour, layout::route_spot(colour, Progress(square)));
    }
    let turn_here = at(&[(30.9, 16.55), (30.4, 17.0), (30.9, 17.45)]);
    canvas.draw(&Stencil::line(&turn_here, 3.0), livery(colour).full);
}

/// A dashed line across the opposite colour's home column.
fn flight(canvas: &mut Canvas, colour: Colour) {
    let along = |y: f32| place((9.0, y), colour.index());
    for y in [21.8, 19.2, 18.3, 17.25, 16.2, 15.3, 14.4, 13.5] {
        canvas.draw(&Stencil::line(&[along(y), along(y - 0.45)], 3.2), livery(colour).full);
    }
    let tip = [(8.55, 12.75), (9.0, 12.2), (9.45, 12.75)].map(|spot| place(spot, colour.index()));
    canvas.draw(&Stencil::line(&tip, 3.2), livery(colour).full);
    emblem(canvas, colour, along(20.3), colour.index());
}

fn emblem(canvas: &mut Canvas, colour: Colour, spot: Spot, heading: layout::Heading) {
    let plane = Stencil::polygon(&shapes::plane(heading, 0.4 * UNIT));
    canvas.stamp(&plane, pixel(spot), livery(colour).full);
}
