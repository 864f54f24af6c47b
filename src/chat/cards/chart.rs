//! The picture of a rating's history.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    reason = "ratings and pixel coordinates are small"
)]

use std::sync::LazyLock;

use crate::paint::{Canvas, Ink, Palette, Spot, Stencil};
use crate::table::Rating;

const SIZE: (u32, u32) = (720, 320);
const LEFT: f32 = 88.0;
const RIGHT: f32 = 690.0;
const TOP: f32 = 28.0;
const BOTTOM: f32 = 292.0;
/// Rating points between grid lines: the least of these that needs no more than five.
const STEPS: [f64; 6] = [25.0, 50.0, 100.0, 200.0, 500.0, 1000.0];

const PAPER: Ink = Ink(0);
const GRID: Ink = Ink(1);
const LABEL: Ink = Ink(2);
const FILL: Ink = Ink(3);
const LINE: Ink = Ink(4);

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let inks = [0xfa_f7_f0, 0xd9_d4_c7, 0x5c_58_4f, 0xdf_e9_f3, 0x25_63_a8];
    Palette::new(&inks, &[(PAPER, LABEL), (PAPER, LINE), (FILL, LINE)])
});

/// `ratings` are at least two, oldest first.
pub fn draw(ratings: &[Rating]) -> Canvas {
    let values = || ratings.iter().map(|rating| rating.value);
    let (least, most) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
    let step = STEPS.into_iter().find(|step| most - least <= 4.0 * step).unwrap_or(most - least);
    let (low, high) = ((least / step).floor() as i32, (most / step).floor() as i32 + 1);
    let y = |value: f64| {
        BOTTOM - (BOTTOM - TOP) * ((value / step - f64::from(low)) / f64::from(high - low)) as f32
    };
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f32 / (ratings.len() - 1) as f32;
    let spots: Vec<Spot> =
        values().enumerate().map(|(index, value)| (x(index), y(value))).collect();

    let mut canvas = Canvas::new(SIZE, &PALETTE, PAPER);
    canvas
        .draw(&Stencil::polygon(&[&spots[..], &[(RIGHT, BOTTOM), (LEFT, BOTTOM)]].concat()), FILL);
    for value in (low..=high).map(|line| f64::from(line) * step) {
        let height = y(value) as i32;
        canvas.fill((LEFT as i32, height - 1), (((RIGHT - LEFT) as i32).unsigned_abs(), 2), GRID);
        canvas.write(&format!("{value:.0}"), (44, height), 24, LABEL);
    }
    canvas.draw(&Stencil::line(&spots, 4.0), LINE);
    canvas.draw(&Stencil::disc(spots[spots.len() - 1], 8.0), LINE);
    canvas
}
