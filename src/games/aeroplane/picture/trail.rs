//! The path that a plane has just flown.

use super::inks::{WHITE, livery};
use super::layout::{self, SIDE, UNIT, pixel};
use super::shapes::SHAPES;
use crate::games::aeroplane::track::Progress;
use crate::games::aeroplane::trip::{Step, Trip};
use crate::paint::{Canvas, Spot, Stencil};

/// How far a jump's arc swings out from the straight line.
const SWING: f32 = 2.0 * UNIT;

pub fn draw(canvas: &mut Canvas, trip: &Trip) {
    let spot = |at| layout::spot(trip.plane, at);
    let mut path = vec![spot(trip.from)];
    for step in &trip.steps {
        match *step {
            Step::TookOff => path.push(spot(Progress::PAD)),
            Step::Walked(to) => path.push(spot(to)),
            Step::Jumped(to) => path.extend(arc(path[path.len() - 1], spot(to))),
            Step::Flew => path.push(spot(Progress::FLIGHT_END)),
            _ => {}
        }
    }
    let deep = livery(trip.plane.colour).deep;
    canvas.draw(&Stencil::line(&path, 8.0), WHITE);
    canvas.draw(&Stencil::line(&path, 4.5), deep);
    for at in trip.stops().into_iter().chain([trip.from]) {
        canvas.stamp(&SHAPES.stop_rim, pixel(spot(at)), deep);
        canvas.stamp(&SHAPES.stop, pixel(spot(at)), WHITE);
    }
}

/// A hop that swings towards the middle of the board, where there is room.
fn arc(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    const PIECES: u8 = 14;
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let centre = SIDE as f32 / 2.0;
    let inwards = (dx * (centre - from.1) - dy * (centre - from.0)).signum();
    let swing = inwards * SWING / dx.hypot(dy);
    (1..=PIECES).map(move |piece| {
        let along = f32::from(piece) / f32::from(PIECES);
        let out = 4.0 * along * (1.0 - along) * swing;
        (from.0 + dx * along - dy * out, from.1 + dy * along + dx * out)
    })
}
