//! The colours, measures and shapes of the picture, and the empty board. Each is made once.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::games::junqi::battle::Station;
use crate::games::junqi::board::{Point, Points};
use crate::paint::{Canvas, Ink, Palette, Spot, Stencil};

pub const PAPER: Ink = Ink(0);
pub const ROAD: Ink = Ink(1);
pub const DARK: Ink = Ink(2);
pub const MEADOW: Ink = Ink(3);
pub const WHITE: Ink = Ink(4);
pub const RED: Ink = Ink(5);
pub const BLUE: Ink = Ink(6);
pub const KHAKI: Ink = Ink(7);
pub const GOLD: Ink = Ink(8);
pub const GREEN: Ink = Ink(9);
pub const SAND: Ink = Ink(10);
pub const MOSS: Ink = Ink(11);

/// The colours of the inks above.
pub const INKS: [u32; 12] = [
    0xf4_eddc, 0xbf_b293, 0x40_3c34, 0xc9_dfab, 0xff_fdf7, 0xc0_392f, 0x25_568c, 0x8a_8468,
    0xf5_b020, 0x1b_8049, 0xe4_d6b2, 0x6c_9150,
];

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let meetings: [(Ink, &[Ink]); 6] = [
        (PAPER, &[ROAD, DARK, RED, BLUE, KHAKI, GOLD, GREEN, MOSS]),
        (WHITE, &[RED, BLUE, KHAKI, GREEN, DARK]),
        (MEADOW, &[MOSS, RED, BLUE, GREEN]),
        (GOLD, &[DARK, RED, BLUE]),
        (SAND, &[DARK, RED, BLUE, KHAKI]),
        (DARK, &[RED, BLUE]),
    ];
    let edges = meetings.iter().flat_map(|(one, others)| others.iter().map(|other| (*one, *other)));
    Palette::new(&INKS, &edges.collect::<Vec<_>>())
});

pub type Pixel = (i32, i32);

pub const SIZE: (i32, i32) = (704, 836);
pub const TILE: Spot = (104.0, 46.0);
pub const ORIGIN: Spot = (0.0, 0.0);

/// The middle of a point, with Red at the bottom.
pub fn centre(point: Point) -> (i32, i32) {
    let down = 11 - point.row() as i32;
    (96 + 128 * point.file() as i32, 62 + 61 * down + if down < 6 { 0 } else { 41 })
}

pub fn spot((x, y): (i32, i32)) -> Spot {
    (x as f32, y as f32)
}

/// Shapes around the origin, to be stamped.
pub struct Shapes {
    /// By colour: Red's pieces are rounded and Blue's pointed.
    pub bodies: [Stencil; 2],
    /// The same a little larger, for a rim.
    pub rims: [Stencil; 2],
    /// The same a little smaller, to hollow a piece out.
    pub hollows: [Stencil; 2],
    /// By colour, on the back of a hidden piece.
    pub emblems: [Stencil; 2],
    pub face_down: Stencil,
    pub face_down_rim: Stencil,
    pub chip: Stencil,
    pub small_chip: Stencil,
    pub dot: Stencil,
    pub strike: Stencil,
}

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(|| {
    let bodies = |grow: f32| {
        let (x, y) = (TILE.0 / 2.0 + grow, TILE.1 / 2.0 + grow);
        let (shoulder, tip) = (x - 7.0 - grow * 0.3, x + 3.0);
        let corners = [
            (-shoulder, -y),
            (shoulder, -y),
            (tip, 0.0),
            (shoulder, y),
            (-shoulder, y),
            (-tip, 0.0),
        ];
        [Stencil::tile(ORIGIN, (2.0 * x, 2.0 * y), 13.0 + grow), Stencil::polygon(&corners)]
    };
    Shapes {
        bodies: bodies(0.0),
        rims: bodies(6.0),
        hollows: bodies(-3.0),
        emblems: [Stencil::ring(ORIGIN, 6.0, 2.5), star(2, 9.0, 7.0)],
        face_down: Stencil::tile(ORIGIN, (TILE.0 - 4.0, TILE.1 - 2.0), 4.0),
        face_down_rim: Stencil::frame(ORIGIN, (TILE.0 - 18.0, TILE.1 - 16.0), 2.0, 1.5),
        chip: Stencil::tile(ORIGIN, (62.0, 36.0), 18.0),
        small_chip: Stencil::tile(ORIGIN, (50.0, 28.0), 14.0),
        dot: Stencil::disc(ORIGIN, 7.0),
        strike: Stencil::line(&[(-16.0, 13.0), (16.0, -13.0)], 3.5),
    }
});

pub fn star(rays: usize, outer: f32, inner: f32) -> Stencil {
    let corner = |index: usize| {
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        let (sin, cos) = (TAU * index as f32 / (2 * rays) as f32).sin_cos();
        (radius * sin, -radius * cos)
    };
    Stencil::polygon(&(0..2 * rays).map(corner).collect::<Vec<_>>())
}

/// It looks the same from both sides, so only the coordinates are left to add.
pub static BOARD: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::new((SIZE.0 as u32, SIZE.1 as u32), &PALETTE, PAPER);
    for from in Points::ALL {
        for to in from.neighbours().filter(|&to| from < to) {
            let ends = [from, to].map(centre);
            if from.rail_neighbours().has(to) {
                railway(&mut canvas, ends);
            } else {
                canvas.draw(&Stencil::line(&ends.map(spot), 2.0), ROAD);
            }
        }
    }
    for file in [1, 3] {
        let (x, y) = (centre(Point::at(file, 0)).0 as f32, SIZE.1 as f32 / 2.0 + 15.0);
        for (offset, height, ink) in [(-30.0, 21.0, ROAD), (30.0, 21.0, ROAD), (0.0, 31.0, MOSS)] {
            let (x, reach) = (x + offset, height * 1.1);
            canvas.draw(&Stencil::polygon(&[(x - reach, y), (x, y - height), (x + reach, y)]), ink);
        }
    }
    Points::ALL.for_each(|point| station(&mut canvas, point));
    canvas
});

/// One stretch of track, chequered as on a map.
pub fn railway(canvas: &mut Canvas, [one, other]: [(i32, i32); 2]) {
    let (x, y) = (one.0.min(other.0), one.1.min(other.1));
    let (width, height) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
    canvas.fill((x - 4, y - 4), (width + 8, height + 8), DARK);
    let length = (width + height) as i32;
    let dashes = length / 20;
    for dash in 0..dashes {
        let start = length * (2 * dash + 1) / (2 * dashes) - 5;
        if height == 0 {
            canvas.fill((x + start, y - 2), (10, 4), PAPER);
        } else {
            canvas.fill((x - 2, y + start), (4, 10), PAPER);
        }
    }
}

fn station(canvas: &mut Canvas, point: Point) {
    let middle = spot(centre(point));
    if point.is_camp() {
        canvas.draw(&Stencil::disc(middle, 33.0), MEADOW);
        canvas.draw(&Stencil::ring(middle, 33.0, 4.0), MOSS);
    } else if point.is_headquarters() {
        let size = (TILE.0 + 16.0, TILE.1 + 12.0);
        canvas.draw(&Stencil::tile(middle, size, 6.0), SAND);
        canvas.draw(&Stencil::frame(middle, size, 6.0, 2.0), DARK);
        canvas.write("★", centre(point), 30, KHAKI);
    } else {
        let edge = if Points::RAILWAY.has(point) { DARK } else { ROAD };
        canvas.draw(&Stencil::tile(middle, (46.0, 24.0), 6.0), WHITE);
        canvas.draw(&Stencil::frame(middle, (46.0, 24.0), 6.0, 2.0), edge);
    }
}
