//! The colours and measures that all charts share.

use std::sync::LazyLock;

use crate::event::roster::Seed;
use crate::event::state::Event;
use crate::paint::{Ink, Palette, has_letter};
use crate::words::{Language, Plain};

/// Twice a phone's width, so letters show at half their size.
pub const WIDTH: i32 = 720;
pub const ROW_HEIGHT: i32 = 46;
pub const LETTERS: u32 = 26;
pub const SMALL_LETTERS: u32 = 22;

pub const PAPER: Ink = Ink(0);
pub const STRIPE: Ink = Ink(1);
pub const RULE: Ink = Ink(2);
pub const TEXT: Ink = Ink(3);
pub const FAINT: Ink = Ink(4);
pub const BAND: Ink = Ink(5);
pub const WON: Ink = Ink(6);
pub const LOST: Ink = Ink(7);
pub const GOLD: Ink = Ink(8);

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let inks = [
        0xfa_f7_f0, 0xee_e9_dc, 0xc4_bd_ac, 0x22_20_1c, 0x5c_58_4f, 0x25_63_a8, 0xc3_e4_c0,
        0xf4_cd_c6, 0xf7_d9_78,
    ];
    let grounds = [PAPER, STRIPE, WON, LOST, GOLD].into_iter();
    let edges = grounds.flat_map(|ground| [(ground, TEXT), (ground, FAINT)]);
    Palette::new(&inks, &edges.chain([(BAND, PAPER)]).collect::<Vec<_>>())
});

/// A player's name without the characters that the font lacks, such as emoji. If that loses a
/// letter, their seed goes before it, as it does in the text.
pub fn name(event: &Event, player: Seed, language: Language) -> String {
    let name = event.roster[player].who.name().word(&Plain(language));
    let kept: String = name.chars().filter(|&letter| has_letter(letter)).collect();
    if is_drawable(&name) {
        kept.trim().to_owned()
    } else {
        format!("#{} {}", player.number(), kept.trim())
    }
}

/// Whether a picture shows enough of a name to know it by.
pub fn is_drawable(name: &str) -> bool {
    let mut letters = name.chars().filter(|letter| letter.is_alphanumeric()).peekable();
    letters.peek().is_some() && letters.all(has_letter)
}
