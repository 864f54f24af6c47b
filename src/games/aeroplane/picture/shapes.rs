//! The shapes that recur, each made once around `(0, 0)`.

use std::array;
use std::f32::consts::PI;
use std::sync::LazyLock;

use super::inks::{WHITE, livery};
use super::layout::{Heading, UNIT, pixel, turned};
use crate::games::aeroplane::track::Colour;
use crate::paint::{Canvas, Spot, Stencil};

/// The right half of a plane that points up, from nose to tail, in units.
const HALF_PLANE: [Spot; 12] = [
    (0.0, -1.62),
    (0.18, -1.55),
    (0.33, -1.32),
    (0.42, -0.78),
    (1.58, -0.1),
    (1.68, 0.1),
    (1.66, 0.5),
    (0.42, 0.42),
    (0.28, 0.98),
    (0.8, 1.28),
    (0.8, 1.55),
    (0.0, 1.42),
];

/// A polygon in three layers, from the bottom up.
pub struct Outlined {
    /// Sets it off from whatever lies beneath.
    halo: Stencil,
    pub body: Stencil,
    pub edge: Stencil,
}

impl Outlined {
    fn new(corners: &[Spot]) -> Self {
        Self {
            halo: outline(corners, 5.4),
            body: Stencil::polygon(corners),
            edge: outline(corners, 1.9),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: Spot, colour: Colour) {
        canvas.stamp(&self.halo, pixel(spot), WHITE);
        canvas.stamp(&self.body, pixel(spot), livery(colour).full);
        canvas.stamp(&self.edge, pixel(spot), livery(colour).deep);
    }
}

pub struct Shapes {
    /// A plane for each heading.
    pub planes: [Outlined; 4],
    /// A plane for each heading, for where room is short: the hangar, the pad and a stack.
    pub small_planes: [Outlined; 4],
    /// The shape on which each colour's planes carry their numbers.
    pub roundels: [Outlined; 4],
    pub burst: Outlined,
    pub stand: Stencil,
    pub tick: Stencil,
    pub medal: Stencil,
    pub medal_rim: Stencil,
    pub die: Stencil,
    pub die_rim: Stencil,
    pub pip: Stencil,
    pub stop: Stencil,
    pub stop_rim: Stencil,
    pub target: Stencil,
    pub target_halo: Stencil,
    pub tag: Stencil,
    pub tag_rim: Stencil,
    pub turn_frame: Stencil,
}

pub const HANGAR_SIZE: Spot = (138.0, 138.0);
pub const HANGAR_ROUNDING: f32 = 1.5 * UNIT;
const ORIGIN: Spot = (0.0, 0.0);

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(|| Shapes {
    planes: array::from_fn(|heading| Outlined::new(&plane(heading, UNIT))),
    small_planes: array::from_fn(|heading| Outlined::new(&plane(heading, 0.84 * UNIT))),
    roundels: Colour::ALL.map(|colour| Outlined::new(&sign(colour, 0.74 * UNIT))),
    burst: Outlined::new(&star(10, 1.9 * UNIT, 1.2 * UNIT)),
    stand: Stencil::disc(ORIGIN, 1.2 * UNIT),
    tick: Stencil::line(&[(-10.0, 1.0), (-3.0, 8.0), (10.0, -7.0)], 5.5),
    medal: Stencil::disc(ORIGIN, 1.35 * UNIT),
    medal_rim: Stencil::disc(ORIGIN, 1.35 * UNIT + 3.0),
    die: Stencil::tile(ORIGIN, (42.0, 42.0), 9.0),
    die_rim: Stencil::tile(ORIGIN, (46.0, 46.0), 12.0),
    pip: Stencil::disc(ORIGIN, 4.6),
    stop: Stencil::disc(ORIGIN, 4.0),
    stop_rim: Stencil::disc(ORIGIN, 8.0),
    target: Stencil::ring(ORIGIN, 0.95 * UNIT, 3.2),
    target_halo: Stencil::ring(ORIGIN, 0.95 * UNIT, 6.5),
    tag: Stencil::disc(ORIGIN, 11.5),
    tag_rim: Stencil::disc(ORIGIN, 13.0),
    turn_frame: Stencil::frame(ORIGIN, HANGAR_SIZE, HANGAR_ROUNDING, 5.0),
});

pub fn outline(corners: &[Spot], width: f32) -> Stencil {
    Stencil::line(&[corners, &corners[..1]].concat(), width)
}

/// A plane seen from above, with `scale` pixels to the unit.
pub fn plane(heading: Heading, scale: f32) -> Vec<Spot> {
    let left = HALF_PLANE.iter().rev().map(|&(x, y)| (-x, y));
    let whole = HALF_PLANE.into_iter().chain(left);
    whole.map(|(x, y)| turned((x * scale, y * scale), heading)).collect()
}

/// A colour's own shape, looking about as large as a disc of `radius`.
pub fn sign(colour: Colour, radius: f32) -> Vec<Spot> {
    match colour {
        Colour::Red => star(16, radius, radius),
        Colour::Blue => star(2, 1.25 * radius, 1.25 * radius),
        Colour::Yellow => star(5, 1.36 * radius, 0.8 * radius),
        Colour::Green => {
            (0..4).map(|turns| turned((0.88 * radius, 0.88 * radius), turns)).collect()
        }
    }
}

/// A star's corners, with a point at the top.
fn star(points: usize, outer: f32, inner: f32) -> Vec<Spot> {
    let corner = |corner: usize| {
        let radius = if corner.is_multiple_of(2) { outer } else { inner };
        let (sin, cos) = (PI * corner as f32 / points as f32).sin_cos();
        (radius * sin, -radius * cos)
    };
    (0..2 * points).map(corner).collect()
}
