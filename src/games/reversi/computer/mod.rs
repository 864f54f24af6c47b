//! The computer: a search over learned patterns, and an exact solver for the end.
#![allow(
    clippy::inline_always,
    reason = "only inlined code is compiled for the `Cpu` that runs it"
)]

pub mod compare;
pub(super) mod cpu;
pub mod depth;
mod endgame;
mod finish;
mod midgame;
pub mod patterns;
mod queue;
mod reason;
mod search;
mod transpositions;
pub mod weights;

use std::time::Duration;

pub use depth::Depth;
use rand::RngExt;
pub use search::{Root, Search};

use super::{Board, Square, Squares};
use crate::rules::{Advice, Budget, Level, Random};

/// The mover's expected final margin, in parts of a [`DISC`].
pub type Score = i32;

pub const DISC: Score = 8;
pub const WIPEOUT: Score = 64 * DISC;
/// With more empty squares than this, even the strong levels vary their play.
const OPENING: u32 = 48;

/// `None` if the side to move has no move.
pub fn think(board: Board, budget: &Budget, random: &mut Random) -> Option<Advice<Square>> {
    let variety = if board.empties().len() > OPENING { 3 * DISC / 2 } else { 0 };
    let (nodes, whim) = match budget.level {
        _ if budget.until_time_is_up => (u64::MAX, 0),
        Level::Easy => (0, 0),
        Level::Medium => (20, 22 * DISC),
        Level::Hard => (10_000, variety),
        Level::Expert => (5_000_000, variety),
    };
    let mut root = if nodes == 0 {
        Root::among(board, grab(board, random)?.into(), || 0)
    } else {
        Root::among(board, board.moves(), || random.random_range(0..=whim))
    }?;
    let mut search = Search::new(&weights::LEARNED, nodes, budget.time_is_up);
    let solved = search.deepen(&mut root).is_ok() && nodes > 0;
    let margin = (root.score() + DISC / 2).div_euclid(DISC);
    Some(Advice {
        action: root.best(),
        reason: reason::explain(board, root.best(), solved.then_some(margin)),
        margin: Some((margin, solved)),
    })
}

/// The part of a side's time for the game that this move deserves. The last moves are solved at
/// once and need none, and those before them gain most from it.
pub fn fair_share(left: Duration, board: Board) -> Duration {
    left / (board.empties().len().saturating_sub(16) * 2 / 3 + 1).max(3)
}

/// A beginner's choice: a corner if there is one, and otherwise one of the bigger captures.
fn grab(board: Board, random: &mut Random) -> Option<Square> {
    board.moves().iter().max_by_key(|&square| {
        let appeal = 4 * board.flips(square).len() + random.random_range(0..12);
        (Squares::CORNERS.contains(square), appeal)
    })
}
