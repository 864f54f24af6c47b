//! What the network sees of a line: the four points on either side of a point, as one number.

use super::lines::{Content, Window};

pub const REACH: usize = 4;
/// The rays that differ. Nothing lies beyond an edge.
pub const RAYS: usize = (3_usize.pow(REACH as u32 + 1) - 1) / 2;
pub const PATTERNS: usize = RAYS * RAYS;

/// From the nearest point outward.
pub type Ray = [Content; REACH];

/// A ray's number by its side and its bits: the points before the edge, as digits from 1 to 3 in
/// base 3, the nearest lowest.
static NUMBERS: [[u8; 256]; 2] = {
    let (mut numbers, mut index) = ([[0; 256]; 2], 0);
    while index < 512 {
        let (side, bits, mut steps) = (index / 256, index % 256, REACH);
        while steps > 0 {
            numbers[side][bits] = match Window::content(bits, REACH, side, steps) {
                Content::Edge => 0,
                content => 3 * numbers[side][bits] + content as u8 + 1,
            };
            steps -= 1;
        }
        index += 1;
    }
    numbers
};

/// The number of the ray behind times [`RAYS`], plus that of the ray ahead.
pub fn pattern(window: Window) -> usize {
    let [behind, ahead] = window.rays(REACH);
    usize::from(NUMBERS[0][behind]) * RAYS + usize::from(NUMBERS[1][ahead])
}

pub fn ray(mut number: usize) -> Ray {
    [(); REACH].map(|()| {
        let Some(rest) = number.checked_sub(1) else { return Content::Edge };
        number = rest / 3;
        [Content::Free, Content::Black, Content::White][rest % 3]
    })
}

/// For each pattern, the one with its colours exchanged.
pub fn recoloured() -> Vec<usize> {
    let twin = |number| {
        ray(number).into_iter().rev().fold(0, |twin, content| match content {
            Content::Edge => 0,
            Content::Free => 3 * twin + 1,
            Content::White => 3 * twin + 2,
            Content::Black => 3 * twin + 3,
        })
    };
    let twins: Vec<_> = (0..RAYS).map(twin).collect();
    (0..PATTERNS).map(|pattern| twins[pattern / RAYS] * RAYS + twins[pattern % RAYS]).collect()
}
