//! The colours, and the tiles at each size.

use std::sync::{LazyLock, OnceLock};

use crate::games::minesweeper::view::Tile;
use crate::paint::{Canvas, Ink, Palette, Spot, Stencil};
use crate::rules::Seat;

pub const LARGEST_TILE: u32 = 64;

pub const GROUND: Ink = Ink(0);
pub const PANEL: Ink = Ink(1);
pub const PALE: Ink = Ink(2);
pub const WHITE: Ink = Ink(3);
pub const TURF: Ink = Ink(4);
pub const DARK: Ink = Ink(5);
pub const AMBER: Ink = Ink(6);
pub const RED: Ink = Ink(7);
pub const BLUE: Ink = Ink(8);
const SAND: Ink = Ink(9);
const FRESH: Ink = Ink(10);
const GREEN: Ink = Ink(11);
const PURPLE: Ink = Ink(12);
const BROWN: Ink = Ink(13);
/// The inks of the numbers from 1 to 8.
const NUMBERS: [Ink; 8] = [BLUE, GREEN, RED, PURPLE, BROWN, GROUND, DARK, PANEL];

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let inks = [
        0x22_2b33, 0x3a_4753, 0xb9_c5cf, 0xff_ffff, 0x7c_b8a2, 0x16_1c22, 0xff_b52e, 0xd2_3434,
        0x1f_5fc9, 0xf3_efe6, 0xff_e9a8, 0x1b_7a3a, 0x67_33a8, 0x8a_4510,
    ];
    let meeting = |under, over: &'static [Ink]| over.iter().map(move |&over| (under, over));
    let edges: Vec<_> = meeting(GROUND, &[PANEL, PALE, WHITE, TURF, AMBER, RED, BLUE, SAND, FRESH])
        .chain(meeting(SAND, &[BLUE, GREEN, RED, PURPLE, BROWN, DARK, AMBER]))
        .chain(meeting(FRESH, &[BLUE, GREEN, RED, PURPLE, BROWN]))
        .chain(meeting(TURF, &[DARK, RED, WHITE, AMBER, PANEL]))
        .chain(meeting(WHITE, &[RED, BLUE, DARK, PANEL]))
        .chain(meeting(RED, &[DARK, PANEL]))
        .collect();
    Palette::new(&inks, &edges)
});

/// Everything that is drawn at one size of cell. Stencils lie in a cell whose corner is `(0, 0)`.
pub struct Sprites {
    pub side: u32,
    pub mine: Vec<Stencil>,
    pub heart: Vec<Stencil>,
    pub bomb: Vec<Stencil>,
    /// Carries a racer's number.
    pub token: Stencil,
    /// Around the last move.
    pub cursor: Stencil,
    /// Two tiles for each number: opened earlier, and by the last move.
    numbers: [[Canvas; 2]; 9],
    closed: Canvas,
    flag: Canvas,
    struck: Canvas,
    found: [Canvas; 2],
    shown_mine: Canvas,
    wrong_flag: Canvas,
}

impl Sprites {
    pub fn sized(side: u32) -> &'static Self {
        const SIZES: usize = LARGEST_TILE as usize + 1;
        static SETS: [OnceLock<Box<Sprites>>; SIZES] = [const { OnceLock::new() }; SIZES];
        SETS[side as usize].get_or_init(|| Box::new(Self::new(Cutter(side))))
    }

    pub fn of(&self, tile: Tile, fresh: bool) -> &Canvas {
        match tile {
            Tile::Closed => &self.closed,
            Tile::Flag => &self.flag,
            Tile::Open(number) => &self.numbers[usize::from(number)][usize::from(fresh)],
            Tile::Struck => &self.struck,
            Tile::Found(seat) => &self.found[seat.index()],
            Tile::Mine => &self.shown_mine,
            Tile::WrongFlag => &self.wrong_flag,
        }
    }

    fn new(cut: Cutter) -> Self {
        let side = cut.0;
        let (mine, pole) = (cut.mine(), [cut.line(&[(0.34, 0.2), (0.34, 0.79)], 0.07)]);
        let foot = [cut.line(&[(0.25, 0.79), (0.5, 0.79)], 0.08)];
        let pennant = [cut.polygon(&[(0.36, 0.16), (0.82, 0.37), (0.36, 0.58)])];
        let banner = [cut.polygon(&[(0.34, 0.19), (0.78, 0.19), (0.78, 0.55), (0.34, 0.55)])];
        let glint = [cut.disc((0.43, 0.43), 0.06)];
        let cross =
            [cut.line(&[(0.2, 0.2), (0.8, 0.8)], 0.09), cut.line(&[(0.8, 0.2), (0.2, 0.8)], 0.09)];
        let number = |number: usize, ground| {
            let mut tile = cut.tile(ground, &[]);
            if number > 0 {
                let middle = side as i32 / 2;
                tile.write(
                    &number.to_string(),
                    (middle, middle),
                    side * 4 / 5,
                    NUMBERS[number - 1],
                );
            }
            tile
        };
        Self {
            side,
            numbers: std::array::from_fn(|count| [SAND, FRESH].map(|ground| number(count, ground))),
            closed: cut.tile(TURF, &[]),
            flag: cut.tile(TURF, &[(&pennant, RED), (&pole, DARK), (&foot, DARK)]),
            struck: cut.tile(RED, &[(&[cut.burst()], AMBER), (&mine, DARK), (&glint, WHITE)]),
            found: [Seat::FIRST, Seat::SECOND].map(|seat| {
                let (ink, cloth) =
                    if seat == Seat::FIRST { (RED, &pennant) } else { (BLUE, &banner) };
                cut.tile(ink, &[(cloth, WHITE), (&pole, WHITE)])
            }),
            shown_mine: cut.tile(TURF, &[(&mine, DARK), (&glint, WHITE)]),
            wrong_flag: cut.tile(SAND, &[(&pennant, RED), (&pole, DARK), (&cross, DARK)]),
            heart: cut.heart(),
            bomb: vec![
                cut.disc((0.44, 0.6), 0.27),
                cut.line(&[(0.5, 0.52), (0.63, 0.35)], 0.17),
                cut.line(&[(0.63, 0.35), (0.72, 0.2), (0.85, 0.2)], 0.06),
            ],
            token: cut.disc((0.5, 0.5), 0.46),
            cursor: Stencil::frame(
                cut.at((0.5, 0.5)),
                cut.at((0.96, 0.96)),
                cut.long(0.14),
                cut.long(0.11),
            ),
            mine,
        }
    }
}

/// Makes shapes for a cell of this many pixels, from fractions of its side.
#[derive(Clone, Copy)]
struct Cutter(u32);

impl Cutter {
    fn long(self, fraction: f32) -> f32 {
        fraction * self.0 as f32
    }

    fn at(self, (x, y): Spot) -> Spot {
        (self.long(x), self.long(y))
    }

    fn spots(self, spots: &[Spot]) -> Vec<Spot> {
        spots.iter().map(|&spot| self.at(spot)).collect()
    }

    fn disc(self, centre: Spot, radius: f32) -> Stencil {
        Stencil::disc(self.at(centre), self.long(radius))
    }

    fn line(self, spots: &[Spot], width: f32) -> Stencil {
        Stencil::line(&self.spots(spots), self.long(width))
    }

    fn polygon(self, corners: &[Spot]) -> Stencil {
        Stencil::polygon(&self.spots(corners))
    }

    fn tile(self, ground: Ink, layers: &[(&[Stencil], Ink)]) -> Canvas {
        let mut tile = Canvas::new((self.0, self.0), &PALETTE, GROUND);
        // Gaps of whole pixels keep the straight edges sharp, and the file small.
        let inner = (self.0 - if self.0 < 24 { 1 } else { 2 }) as f32;
        let middle = 1.0 + inner / 2.0;
        tile.draw(&Stencil::tile((middle, middle), (inner, inner), self.long(0.12)), ground);
        for (stencils, ink) in layers {
            stencils.iter().for_each(|stencil| tile.draw(stencil, *ink));
        }
        tile
    }

    fn mine(self) -> Vec<Stencil> {
        let spike =
            |step| self.line(&[on_circle(step, 8, 0.31), on_circle(step + 4, 8, 0.31)], 0.07);
        (0..4).map(spike).chain([self.disc((0.5, 0.5), 0.235)]).collect()
    }

    fn burst(self) -> Stencil {
        let corner = |step: u8| on_circle(step, 16, if step % 2 == 1 { 0.48 } else { 0.3 });
        self.polygon(&(0..16).map(corner).collect::<Vec<_>>())
    }

    fn heart(self) -> Vec<Stencil> {
        let point = self.polygon(&[(0.17, 0.53), (0.5, 0.33), (0.83, 0.53), (0.5, 0.87)]);
        vec![self.disc((0.32, 0.38), 0.21), self.disc((0.68, 0.38), 0.21), point]
    }
}

/// One of `steps` spots around the middle of a cell.
fn on_circle(step: u8, steps: u8, radius: f32) -> Spot {
    let (sin, cos) = (std::f32::consts::TAU * f32::from(step) / f32::from(steps)).sin_cos();
    (0.5 + radius * cos, 0.5 + radius * sin)
}
