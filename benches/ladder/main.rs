//! Measures the computers' strength, and trains their weights.
//!
//! `cargo bench --bench ladder -- [GAME [PART [COUNT]]]`; see `docs/computers.md`.

mod aeroplane;
mod duel;
mod gomoku;
mod junqi;
mod minesweeper;
mod reversi;
mod review;
mod siguo;
mod stopwatch;

use turnhall::{games, rules};

/// What was asked for after the game's name.
pub struct Plan {
    part: Option<String>,
    count: Option<u64>,
}

impl Plan {
    /// Whether to run a part that is run unless another is named.
    fn includes(&self, part: &str) -> bool {
        self.part.as_deref().is_none_or(|named| named == part)
    }

    /// Whether to run a part that is run only by name, such as training.
    fn names(&self, part: &str) -> bool {
        self.part.as_deref() == Some(part)
    }

    fn count_or(&self, usual: u64) -> u64 {
        self.count.unwrap_or(usual)
    }
}

type Ladder = fn(&Plan);

const LADDERS: &[(&str, Ladder)] = &[
    ("junqi", junqi::ladder),
    ("siguo", siguo::ladder),
    ("gomoku", gomoku::ladder),
    ("reversi", reversi::ladder),
    ("aeroplane", aeroplane::ladder),
    ("minesweeper", minesweeper::ladder),
];

fn main() {
    let laddered = |kind: &rules::Kind| LADDERS.iter().any(|(name, _)| *name == kind.info.name);
    assert!(games::ALL.iter().all(laddered), "a game has no ladder");
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let (game, part) = (args.next(), args.next());
    let plan = Plan { part, count: args.next().map(|count| count.parse().expect("a count")) };
    let wanted = |(name, _): &&(&str, Ladder)| game.as_deref().is_none_or(|game| game == *name);
    assert!(LADDERS.iter().any(|ladder| wanted(&ladder)), "there is no such game");
    for (name, ladder) in LADDERS.iter().filter(wanted) {
        println!("# {name}");
        ladder(&plan);
    }
}
