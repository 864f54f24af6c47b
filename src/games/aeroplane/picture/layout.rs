//! Where things are. Red's quarter is given in units of a 34 by 34 grid, and turned for the rest.

use crate::games::aeroplane::track::{Colour, Plane, Progress, QUARTER};
use crate::paint::Spot;

/// Pixels in a unit. A ring square is 2 units by 4.
pub const UNIT: f32 = 18.0;
const GRID: f32 = 34.0;
const MARGIN: f32 = 14.0;
pub const SIDE: u32 = (GRID * UNIT + 2.0 * MARGIN) as u32;

/// Quarter turns clockwise from pointing up.
pub type Heading = usize;

const UP: Heading = 0;
const DOWN: Heading = 2;
const LEFT: Heading = 3;

/// The middle of each of Red's quarter of the ring, and the way in which planes cross it.
const SQUARES: [(Spot, Heading); QUARTER] = [
    ((31.2, 23.2), LEFT),
    ((29.0, 24.0), LEFT),
    ((27.0, 24.0), LEFT),
    ((25.0, 23.15), LEFT),
    ((23.15, 25.0), DOWN),
    ((24.0, 27.0), DOWN),
    ((24.0, 29.0), DOWN),
    ((23.2, 31.2), DOWN),
    ((21.0, 32.0), LEFT),
    ((19.0, 32.0), LEFT),
    ((17.0, 32.0), LEFT),
    ((15.0, 32.0), LEFT),
    ((13.0, 32.0), LEFT),
];

pub fn turned(spot: Spot, quarters: usize) -> Spot {
    (0..quarters).fold(spot, |(x, y), _| (-y, x))
}

/// The pixel of a point of Red's quarter, turned so many quarters about the board's centre.
pub fn place((x, y): Spot, quarters: usize) -> Spot {
    let (x, y) = turned((x - GRID / 2.0, y - GRID / 2.0), quarters);
    let centre = SIDE as f32 / 2.0;
    ((centre + x * UNIT).round(), (centre + y * UNIT).round())
}

pub fn pixel((x, y): Spot) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}

pub fn ring_spot(square: usize) -> Spot {
    place(SQUARES[square % QUARTER].0, square / QUARTER)
}

pub fn ring_outline(square: usize) -> Vec<Spot> {
    let ((x, y), heading) = SQUARES[square % QUARTER];
    let rectangle = |across: f32, down: f32| {
        let (left, right, top, bottom) = (x - across, x + across, y - down, y + down);
        vec![(left, top), (right, top), (right, bottom), (left, bottom)]
    };
    let corners = match square % QUARTER {
        0 => vec![(30.0, 22.0), (34.0, 22.0), (30.0, 26.0)],
        3 => vec![(22.0, 22.0), (26.0, 22.0), (26.0, 26.0)],
        4 => vec![(22.0, 22.0), (26.0, 26.0), (22.0, 26.0)],
        7 => vec![(22.0, 30.0), (26.0, 30.0), (22.0, 34.0)],
        _ if heading == LEFT => rectangle(1.0, 2.0),
        _ => rectangle(2.0, 1.0),
    };
    corners.into_iter().map(|corner| place(corner, square / QUARTER)).collect()
}

pub fn hangar(colour: Colour) -> Spot {
    place((30.2, 30.2), colour.index())
}

/// A plane's own spot in its hangar. They are in reading order for every colour.
pub fn stand(plane: Plane) -> Spot {
    let (x, y) = hangar(plane.colour);
    let offset = |far: bool| if far { 2.15 * UNIT } else { -2.15 * UNIT }.round();
    (x + offset(plane.index % 2 == 1), y + offset(plane.index >= 2))
}

/// The middle of a square of a colour's route, from the pad to the finish.
pub fn route_spot(colour: Colour, at: Progress) -> Spot {
    match at.square(colour) {
        Some(square) => ring_spot(square),
        None if at == Progress::PAD => place((32.95, 24.85), colour.index()),
        None => place((19.0 + 2.0 * f32::from(Progress::FINISH.0 - at.0), 17.0), colour.index()),
    }
}

pub fn spot(plane: Plane, at: Progress) -> Spot {
    if at == Progress::HANGAR { stand(plane) } else { route_spot(plane.colour, at) }
}

pub fn heading(colour: Colour, at: Progress) -> Heading {
    match at.square(colour) {
        Some(square) => (SQUARES[square % QUARTER].1 + square / QUARTER) % 4,
        None if at == Progress::HANGAR => UP,
        None => (LEFT + colour.index()) % 4,
    }
}
