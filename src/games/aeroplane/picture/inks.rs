//! The picture's colours.

use std::sync::LazyLock;

use crate::games::aeroplane::track::Colour;
use crate::paint::{Ink, Palette};

pub const PAPER: Ink = Ink(0);
pub const WHITE: Ink = Ink(1);
pub const DARK: Ink = Ink(2);
/// The hangar of a colour that nobody plays.
pub const IDLE: Ink = Ink(3);
const NEUTRALS: [u32; 4] = [0xfb_f7ee, 0xff_ffff, 0x25_2b3a, 0xee_e9dc];

/// A colour's three inks.
#[derive(Clone, Copy)]
pub struct Livery {
    /// The ink for the board, so that planes stand out from it.
    pub pale: Ink,
    pub full: Ink,
    /// The ink for outlines and trails.
    pub deep: Ink,
}

const LIVERIES: [[u32; 3]; 4] = [
    [0xf6_b0a8, 0xe2_3b32, 0x8f_1a16],
    [0xa6_cbf2, 0x22_74dc, 0x11_3f86],
    [0xfa_e093, 0xf7_b500, 0x80_5400],
    [0xa9_ddb4, 0x1f_9e52, 0x0c_572b],
];

pub fn livery(colour: Colour) -> Livery {
    let ink = |shade: usize| Ink((NEUTRALS.len() + 3 * colour.index() + shade) as u8);
    Livery { pale: ink(0), full: ink(1), deep: ink(2) }
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let mut edges = vec![(DARK, WHITE), (DARK, PAPER), (IDLE, PAPER)];
    for Livery { pale, full, deep } in Colour::ALL.map(livery) {
        edges.extend([(pale, PAPER), (pale, WHITE), (pale, full), (pale, deep), (pale, DARK)]);
        edges.extend([(full, WHITE), (full, deep), (deep, WHITE)]);
    }
    Palette::new(&[&NEUTRALS, LIVERIES.as_flattened()].concat(), &edges)
});
