//! The games. Each is a folder here, a file of wording in each language, and a line in [`ALL`].
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "board coordinates, pixels and scores are small"
)]

pub mod aeroplane;
pub mod gomoku;
pub mod junqi;
pub mod minesweeper;
pub mod reversi;
pub mod siguo;

use crate::rules::Kind;

/// The games, in the order in which they are offered.
pub static ALL: &[Kind] = &[
    Kind::of::<junqi::Junqi>(),
    Kind::of::<siguo::Siguo>(),
    Kind::of::<gomoku::Gomoku>(),
    Kind::of::<reversi::Reversi>(),
    Kind::of::<aeroplane::Aeroplane>(),
    Kind::of::<minesweeper::Minesweeper>(),
];

pub fn find(name: &str) -> Option<Kind> {
    ALL.iter().copied().find(|kind| kind.info.name == name)
}

#[cfg(test)]
mod tests {
    mod lessons;
    mod regions;

    use crate::rules::contract::Suite;

    fn for_every_variant(test: fn(&Suite) -> fn(&str)) {
        for kind in super::ALL {
            let suite = kind.shared_tests();
            for variant in suite.variants {
                println!("{} {variant}", kind.info.name);
                test(&suite)(variant);
            }
        }
    }

    #[test]
    fn every_game_keeps_the_contract() {
        for_every_variant(|suite| suite.contract);
    }

    #[test]
    fn no_game_leaks_a_secret() {
        for_every_variant(|suite| suite.secrecy);
    }

    #[test]
    fn every_game_can_be_shown_and_tapped() {
        for_every_variant(|suite| suite.showing);
    }
}
