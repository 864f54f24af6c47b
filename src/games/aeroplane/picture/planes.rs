//! The planes, and where the waiting roll would take them.

use super::inks::{DARK, WHITE, livery};
use super::layout::{self, SIDE, UNIT, pixel};
use super::shapes::SHAPES;
use crate::games::aeroplane::board::Board;
use crate::games::aeroplane::track::{Plane, Progress};
use crate::games::aeroplane::trip::Trip;
use crate::paint::{Canvas, Spot};

/// Numbers this far apart do not hide each other.
const CLEARANCE: f32 = 1.25 * UNIT;

/// Numbers come after all else, and the mover's planes after the others, so that nothing hides
/// what a player must tap.
pub fn draw(canvas: &mut Canvas, board: &Board) {
    let (mover, mut numbers) = (board.mover(), Vec::new());
    let colours = mover.others().into_iter().chain([mover]);
    for (plane, at) in colours.flat_map(|colour| board.planes(colour)) {
        if at == Progress::FINISH {
            canvas.stamp(&SHAPES.stand, pixel(layout::stand(plane)), livery(plane.colour).full);
            canvas.stamp(&SHAPES.tick, pixel(layout::stand(plane)), WHITE);
            continue;
        }
        let cramped = at <= Progress::PAD || board.count_on(plane.colour, at) > 1;
        let shapes = if cramped { &SHAPES.small_planes } else { &SHAPES.planes };
        let spot = in_formation(board, plane);
        shapes[layout::heading(plane.colour, at)].draw(canvas, spot, plane.colour);
        numbers.push((plane, spot));
    }
    let mut taken: Vec<_> = numbers.iter().map(|&(_, spot)| spot).collect();
    let mut tags = Vec::new();
    for plane in board.choices() {
        let Some(end) = Trip::of(board, plane).stops().pop() else { continue };
        let end = layout::spot(plane, end);
        canvas.stamp(&SHAPES.target_halo, pixel(end), WHITE);
        canvas.stamp(&SHAPES.target, pixel(end), livery(mover).deep);
        let tag = clear_spot(end, &taken);
        taken.push(tag);
        tags.push((plane, tag));
    }
    for (plane, spot) in numbers {
        let roundel = &SHAPES.roundels[plane.colour.index()];
        canvas.stamp(&roundel.body, pixel(spot), WHITE);
        canvas.stamp(&roundel.edge, pixel(spot), livery(plane.colour).deep);
        canvas.write(&plane.number().to_string(), pixel(spot), 23, DARK);
    }
    for (plane, spot) in tags {
        canvas.stamp(&SHAPES.tag_rim, pixel(spot), WHITE);
        canvas.stamp(&SHAPES.tag, pixel(spot), livery(mover).deep);
        canvas.write(&plane.number().to_string(), pixel(spot), 19, WHITE);
    }
}

/// The planes of a stack fly wing to wing, so that every number shows.
pub fn in_formation(board: &Board, plane: Plane) -> Spot {
    let at = board.at(plane);
    let ((x, y), count) = (layout::spot(plane, at), board.count_on(plane.colour, at));
    if at == Progress::HANGAR || count == 1 {
        return (x, y);
    }
    let earlier = &board.fleet(plane.colour)[..usize::from(plane.index)];
    let rank = earlier.iter().filter(|&&other| other == at).count();
    let span = (count as f32 - 0.4) * UNIT;
    let aside = span * (rank as f32 / (count - 1) as f32 - 0.5);
    // The pad is a narrow corner, which is longest along its diagonal.
    let abreast = if at == Progress::PAD { (0.7, 0.7) } else { (1.0, 0.0) };
    let (dx, dy) = layout::turned(abreast, layout::heading(plane.colour, at) % 2);
    let shifted = |middle: f32, share: f32| {
        let room = UNIT + share.abs() * span / 2.0;
        middle.clamp(room, SIDE as f32 - room) + share * aside
    };
    (shifted(x, dx), shifted(y, dy))
}

/// Where a target's tag hides least: in the middle of its ring if that is free, or at a corner.
fn clear_spot(target: Spot, taken: &[Spot]) -> Spot {
    let corners = (0..4).map(|turns| layout::turned((0.9 * UNIT, -0.9 * UNIT), turns));
    let spots = corners.chain([(0.0, 0.0)]).map(|(x, y)| (target.0 + x, target.1 + y));
    let clearance = |spot: &Spot| {
        let gaps = taken.iter().map(|other| (spot.0 - other.0).hypot(spot.1 - other.1));
        gaps.fold(CLEARANCE, f32::min) as u32
    };
    spots.max_by_key(clearance).unwrap_or(target)
}
