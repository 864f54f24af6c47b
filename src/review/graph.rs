//! The graph: a band for each seat, as thick as its share, from the first move to the last.
#![allow(clippy::cast_precision_loss, reason = "a match has few moves")]

use std::sync::LazyLock;

use super::{Review, whole};
use crate::paint::{Canvas, Ink, Palette, Spot, Stencil};
use crate::rules::{Hue, Measure};

const SIZE: (u32, u32) = (720, 400);
/// The plot's corners, with room for the key moments above it and the move numbers below.
const LEFT: f32 = 24.0;
const RIGHT: f32 = 696.0;
const TOP: f32 = 60.0;
const BOTTOM: f32 = 356.0;
/// A key moment's label.
const PILL: Spot = (64.0, 38.0);
const MOST_TICKS: usize = 8;

const GROUND: Ink = Ink(6);
const PLOT: Ink = Ink(7);
const AMBER: Ink = Ink(8);
const LABEL: Ink = Ink(9);

/// The hues come first, in their order.
static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let inks = [
        0x14_161a, 0xf4_f2ec, 0xd9_4a3f, 0x3b_7bd9, 0xf0_c840, 0x3f_a866, 0x46_4b55, 0x2b_2e35,
        0xf2_8c1e, 0xd5_d9e0,
    ];
    let pairs = (0..10).flat_map(|one| (0..one).map(move |other| (Ink(one), Ink(other))));
    Palette::new(&inks, &pairs.collect::<Vec<_>>())
});

fn ink(hue: Hue) -> Ink {
    Ink(hue as u8)
}

impl Review {
    pub fn graph(&self) -> Canvas {
        let mut canvas = Canvas::new(SIZE, &PALETTE, GROUND);
        canvas.draw(
            &Stencil::polygon(&[(LEFT, TOP), (RIGHT, TOP), (RIGHT, BOTTOM), (LEFT, BOTTOM)]),
            PLOT,
        );
        let mut columns: Vec<&[f32]> =
            self.steps().map(|(_, step)| step.shares.as_slice()).collect();
        let Some(&first) = columns.first() else { return canvas };
        // Before the first move, rivals are taken to be level, and no work is done.
        let level = vec![self.start() / first.len() as f32; first.len()];
        columns.insert(0, &level);
        let plot = Plot { columns };
        // From the top band down, each is drawn to the floor and covered by the next.
        for (seat, &hue) in self.hues.iter().enumerate().rev() {
            let edge = (0..plot.columns.len()).map(|step| (plot.x(step), plot.y(step, seat + 1)));
            let area: Vec<_> = edge.chain([(RIGHT, BOTTOM), (LEFT, BOTTOM)]).collect();
            canvas.draw(&Stencil::polygon(&area), ink(hue));
        }
        if self.hues.len() == 2 {
            let middle = TOP.midpoint(BOTTOM);
            canvas.draw(&Stencil::line(&[(LEFT, middle), (RIGHT, middle)], 2.0), GROUND);
        }
        plot.number_moves(&mut canvas);
        let moments: Vec<_> = self.key_moments().into_iter().map(|(number, _)| number).collect();
        plot.mark(&mut canvas, &moments);
        if self.numbers_bands() {
            (0..self.hues.len()).for_each(|seat| plot.number_band(&mut canvas, seat));
        }
        canvas
    }

    /// Whether the bands carry their seats' numbers, since only colour would tell them apart.
    pub fn numbers_bands(&self) -> bool {
        self.hues.len() > 1 && !self.hues.contains(&Hue::Black)
    }

    /// What the shares add up to before the first move.
    fn start(&self) -> f32 {
        let total = self.steps().next().map_or(0.0, |(_, step)| step.shares.iter().sum());
        f32::from(self.measure != Measure::Progress || total > 0.999 && self.hues.len() > 1)
    }
}

/// The shares at the start, and after each step.
struct Plot<'a> {
    columns: Vec<&'a [f32]>,
}

impl Plot<'_> {
    fn x(&self, step: usize) -> f32 {
        LEFT + (RIGHT - LEFT) * step as f32 / (self.columns.len() - 1) as f32
    }

    /// Of the top of this many bands.
    fn y(&self, step: usize, bands: usize) -> f32 {
        BOTTOM - (BOTTOM - TOP) * self.columns[step].iter().take(bands).sum::<f32>().min(1.0)
    }

    fn number_moves(&self, canvas: &mut Canvas) {
        let last = self.columns.len() - 1;
        let gaps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
        let gap = gaps.into_iter().find(|gap| last / gap <= MOST_TICKS).unwrap_or(last);
        for step in (gap..=last).step_by(gap) {
            let x = whole(self.x(step));
            canvas.fill((x - 1, whole(BOTTOM)), (2, 7), LABEL);
            canvas.write(&step.to_string(), (x, whole(BOTTOM) + 24), 24, LABEL);
        }
    }

    /// A line through each moment, under its number. Labels that would overlap move apart.
    fn mark(&self, canvas: &mut Canvas, moments: &[usize]) {
        let (room, y) = (PILL.0 + 6.0, TOP / 2.0 - 4.0);
        let mut least = LEFT + 14.0;
        for (index, &step) in moments.iter().enumerate() {
            let most = RIGHT - 14.0 - room * (moments.len() - 1 - index) as f32;
            let (x, label) = (self.x(step), self.x(step).max(least).min(most));
            least = label + room;
            canvas.draw(
                &Stencil::line(&[(label, y + PILL.1 / 2.0), (x, TOP), (x, BOTTOM)], 3.0),
                AMBER,
            );
            canvas.draw(&Stencil::tile((label, y), PILL, 14.0), AMBER);
            canvas.write(&step.to_string(), (whole(label), whole(y)), 26, ink(Hue::Black));
        }
    }

    /// Where the band is thickest.
    fn number_band(&self, canvas: &mut Canvas, seat: usize) {
        let share = |step: &usize| self.columns[*step].get(seat).copied().unwrap_or(0.0);
        let thickest =
            (0..self.columns.len()).max_by(|one, other| share(one).total_cmp(&share(other)));
        let step = thickest.unwrap_or(0);
        let x = self.x(step).clamp(LEFT + 20.0, RIGHT - 20.0);
        let y = self.y(step, seat).midpoint(self.y(step, seat + 1));
        canvas.draw(&Stencil::disc((x, y), 17.0), ink(Hue::White));
        canvas.write(&(seat + 1).to_string(), (whole(x), whole(y)), 24, ink(Hue::Black));
    }
}
