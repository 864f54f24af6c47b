//! The measures and shapes that Junqi's art lacks for four armies, and the empty board.

use std::sync::LazyLock;

use crate::games::junqi::battle::{PointSet, Station};
use crate::games::junqi::picture::art::{
    self, BLUE, DARK, GOLD, KHAKI, MEADOW, MOSS, ORIGIN, PAPER, Pixel, RED, ROAD, SAND, WHITE, spot,
};
use crate::games::junqi::picture::signs::Icons;
use crate::games::siguo::board::{self, Point, SIDE};
use crate::games::siguo::field::SEATS;
use crate::paint::{Canvas, Ink, Palette, Stencil};
use crate::rules::Seat;

const ORANGE: Ink = Ink(art::INKS.len() as u8);
const TEAL: Ink = Ink(ORANGE.0 + 1);
/// By seat: one side is warm and the other cool.
pub const ARMIES: [Ink; SEATS] = [RED, BLUE, ORANGE, TEAL];

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let mut edges = vec![(PAPER, ROAD), (PAPER, DARK), (PAPER, GOLD), (PAPER, MOSS)];
    edges.extend([(MEADOW, MOSS), (GOLD, DARK), (WHITE, DARK), (SAND, KHAKI)]);
    edges.extend(
        ARMIES.into_iter().flat_map(|army| [PAPER, WHITE, GOLD, DARK].map(|ink| (ink, army))),
    );
    Palette::new(&[&art::INKS[..], &[0xd4_6a08, 0x12_7a63]].concat(), &edges)
});

/// The picture is square.
pub const SIZE: i32 = 960;
/// From one point to the next, and across a piece.
pub const PITCH: i32 = 52;
pub const PIECE: f32 = 47.0;
const COORDINATE: u32 = 30;

/// The middle of a file and a row of the picture, counted from its bottom left.
pub fn pixel((file, row): (usize, usize)) -> Pixel {
    let offset = |line: usize| (line as i32 - SIDE as i32 / 2) * PITCH;
    (SIZE / 2 + offset(file), SIZE / 2 - offset(row))
}

/// Where a file and a row of the board are drawn for whoever has `nearest` at the bottom.
pub fn seen_from(nearest: Seat, place: (usize, usize)) -> Pixel {
    pixel(board::turned(place, SEATS - nearest.index()))
}

/// Shapes around the origin, to be stamped. Pairs are by side: squares, then discs.
pub struct Shapes {
    pub bodies: [Stencil; 2],
    /// A little larger, for a rim.
    pub rims: [Stencil; 2],
    /// A little smaller, to hollow a piece out.
    pub hollows: [Stencil; 2],
    /// Smaller still, behind a flag.
    pub insets: [Stencil; 2],
    /// Small, for where a piece has come from and for the spot on a back.
    pub tracks: [Stencil; 2],
    pub chip: Stencil,
    pub small_chip: Stencil,
    pub icons: Icons,
}

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(|| {
    let bodies = |width: f32| {
        [
            Stencil::tile(ORIGIN, (width, width), width / 8.0),
            Stencil::disc(ORIGIN, width / 2.0 + 1.5),
        ]
    };
    Shapes {
        bodies: bodies(PIECE),
        rims: bodies(PIECE + 12.0),
        hollows: bodies(PIECE - 5.0),
        insets: bodies(PIECE - 10.0),
        tracks: bodies(16.0),
        chip: Stencil::tile(ORIGIN, (50.0, 36.0), 8.0),
        small_chip: Stencil::tile(ORIGIN, (46.0, 24.0), 8.0),
        icons: Icons::scaled(1.25),
    }
});

/// By the seat at the bottom.
pub static BOARDS: LazyLock<[Canvas; SEATS]> = LazyLock::new(|| {
    let bare = bare_board();
    std::array::from_fn(|seat| {
        let mut canvas = bare.clone();
        coordinates(&mut canvas, Seat::at(seat));
        canvas
    })
});

/// It looks the same from every seat.
fn bare_board() -> Canvas {
    let mut canvas = Canvas::new((SIZE as u32, SIZE as u32), &PALETTE, PAPER);
    for from in Point::ALL {
        for to in from.neighbours().filter(|&to| from < to) {
            let ends = [from, to].map(|point| pixel(point.coordinates()));
            if !from.rail_neighbours().has(to) {
                canvas.draw(&Stencil::line(&ends.map(spot), 2.0), ROAD);
            } else if ends[0].0 == ends[1].0 || ends[0].1 == ends[1].1 {
                art::railway(&mut canvas, ends);
            } else {
                curve(&mut canvas, ends);
            }
        }
    }
    Point::ALL.for_each(|point| station(&mut canvas, point));
    canvas
}

/// The track from one front corner to the next.
fn curve(canvas: &mut Canvas, ends: [Pixel; 2]) {
    let [from, to] = ends.map(spot);
    let along = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    canvas.draw(&Stencil::line(&[from, to], 8.0), DARK);
    for start in [0.27, 0.45, 0.63] {
        canvas.draw(&Stencil::line(&[along(start), along(start + 0.1)], 3.5), PAPER);
    }
}

fn station(canvas: &mut Canvas, point: Point) {
    let at = pixel(point.coordinates());
    let middle = spot(at);
    if point.is_camp() {
        canvas.draw(&Stencil::disc(middle, 27.0), MEADOW);
        canvas.draw(&Stencil::ring(middle, 27.0, 3.5), MOSS);
    } else if point.is_headquarters() {
        let size = (PIECE + 8.0, PIECE + 12.0);
        let size = if point.territory().is_some_and(|seat| seat.index() % 2 == 1) {
            (size.1, size.0)
        } else {
            size
        };
        canvas.draw(&Stencil::tile(middle, size, 4.0), SAND);
        canvas.draw(&Stencil::frame(middle, size, 4.0, 3.0), DARK);
        canvas.write("★", at, 30, KHAKI);
    } else {
        let edge = if point.rail_neighbours().is_empty() { ROAD } else { DARK };
        canvas.draw(&Stencil::tile(middle, (22.0, 22.0), 5.0), WHITE);
        canvas.draw(&Stencil::frame(middle, (22.0, 22.0), 5.0, 2.0), edge);
    }
}

/// The lines of an arm are named on both sides of it, and those that cross the board at its edges.
fn coordinates(canvas: &mut Canvas, nearest: Seat) {
    let margin = |along: i32| if along == SIZE / 2 { 0 } else { (along - SIZE / 2).signum() * 46 };
    for line in 0..SIDE {
        let crosses = (5..=11).contains(&line);
        let (letter, number) = (char::from(b'A' + line as u8).to_string(), (line + 1).to_string());
        for beside in if crosses { [0, SIDE - 1] } else { [5, 11] } {
            for (name, place, axis) in
                [(&letter, (line, beside), (8, beside)), (&number, (beside, line), (beside, 8))]
            {
                let ((x, y), outward) = (seen_from(nearest, place), seen_from(nearest, axis));
                let at =
                    if crosses { (x + margin(outward.0), y + margin(outward.1)) } else { (x, y) };
                canvas.write(name, at, COORDINATE, DARK);
            }
        }
    }
}
