//! What is drawn on and between the pieces of either board: ranks, marks, moves and fights.

use std::sync::LazyLock;

use super::art::{DARK, GOLD, ORIGIN, Pixel, WHITE, spot, star};
use crate::games::junqi::notebook::Mark;
use crate::games::junqi::piece::Rank;
use crate::paint::{Canvas, Ink, Spot, Stencil};
use crate::words::Language;

pub static ICONS: LazyLock<Icons> = LazyLock::new(|| Icons::scaled(1.0));
static STICKER: LazyLock<Stencil> = LazyLock::new(|| Stencil::disc(ORIGIN, 19.0));
static BURST: LazyLock<Stencil> = LazyLock::new(|| star(8, 21.0, 11.0));

/// Drawings of the ranks that have no strength to show.
pub struct Icons {
    bomb: [Stencil; 2],
    mine: [Stencil; 2],
    flag: [Stencil; 2],
}

impl Icons {
    /// At a scale of 1 they are 28 pixels high.
    pub fn scaled(scale: f32) -> Self {
        let at = |(x, y): Spot| (x * scale, y * scale);
        Self {
            bomb: [
                Stencil::disc(at((-1.0, 4.0)), 10.0 * scale),
                Stencil::line(&[(2.0, -4.0), (5.0, -11.0), (10.0, -13.0)].map(at), 3.5 * scale),
            ],
            mine: [Stencil::disc(ORIGIN, 8.5 * scale), star(8, 14.0 * scale, 5.5 * scale)],
            flag: [
                Stencil::line(&[(-8.0, -13.0), (-8.0, 13.0)].map(at), 3.0 * scale),
                Stencil::polygon(&[(-8.0, -14.0), (12.0, -6.0), (-8.0, 3.0)].map(at)),
            ],
        }
    }

    /// A rank in one character of this size or, where that would be a bare code, as a drawing.
    pub fn sign(
        &self,
        canvas: &mut Canvas,
        rank: Rank,
        language: Language,
        at: Pixel,
        size: u32,
        ink: Ink,
    ) {
        let icon = match (rank, language) {
            (Rank::Bomb, Language::English) => &self.bomb,
            (Rank::Mine, Language::English) => &self.mine,
            (Rank::Flag, Language::English) => &self.flag,
            _ => return canvas.write(&rank.sign(language).to_string(), at, size, ink),
        };
        for part in icon {
            canvas.stamp(part, at, ink);
        }
    }
}

pub fn sticker(canvas: &mut Canvas, mark: Mark, language: Language, at: Pixel) {
    canvas.stamp(&STICKER, at, GOLD);
    match mark {
        Mark::Rank(rank) => ICONS.sign(canvas, rank, language, at, 27, DARK),
        _ => canvas.write(&mark.sign(language).to_string(), at, 30, DARK),
    }
}

/// Where a piece of this colour fell.
pub fn burst(canvas: &mut Canvas, at: Pixel, ink: Ink) {
    for offset in [(-2, 0), (2, 0), (0, -2), (0, 2)] {
        canvas.stamp(&BURST, (at.0 + offset.0, at.1 + offset.1), WHITE);
    }
    canvas.stamp(&BURST, at, ink);
    canvas.write("×", at, 20, WHITE);
}

/// An arrow along a route, up to the edge of a piece of this size at its end.
pub fn trail(canvas: &mut Canvas, route: &[Pixel], piece: Spot) {
    const WIDTH: f32 = 8.0;
    let mut spots: Vec<_> = route.iter().copied().map(spot).collect();
    let (Some(goal), Some(&before)) = (spots.pop(), spots.last()) else { return };
    let (dx, dy) = (goal.0 - before.0, goal.1 - before.1);
    let short = ((piece.0 / 2.0 + 3.0) / dx.abs()).min((piece.1 / 2.0 + 3.0) / dy.abs());
    let tip = (goal.0 - dx * short, goal.1 - dy * short);
    let legs = spots.windows(2).map(|leg| Stencil::line(leg, WIDTH));
    for stencil in legs.chain(Stencil::arrow(&[before, tip], WIDTH)) {
        canvas.draw(&stencil, GOLD);
    }
}
