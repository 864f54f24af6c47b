//! Says what is good about a move, with a fact that a player can check and use again.

use std::cmp::Ordering;

use crate::games::reversi::{Board, Square, Squares};
use crate::words::{Phrase, say};

/// `proved` is the final margin, if the position is solved.
pub fn explain(board: Board, square: Square, proved: Option<i32>) -> Phrase {
    if board.moves().only().is_some() {
        return say!("reversi-why-only");
    }
    if let Some(margin) = proved {
        return match margin.cmp(&0) {
            Ordering::Greater => say!("reversi-why-wins", margin = margin),
            Ordering::Equal => say!("reversi-why-draws"),
            Ordering::Less => say!("reversi-why-loses", margin = -margin),
        };
    }
    let after = board.play(square);
    let replies = after.moves();
    let others = || (board.moves() & !Squares::from(square)).iter().map(|other| board.play(other));
    let opens_corner = |board: Board| !(board.moves() & Squares::CORNERS).is_empty();
    let stable = (after.stable() & !board.pass().stable()).len();
    if Squares::CORNERS.contains(square) {
        say!("reversi-why-corner")
    } else if replies.is_empty() {
        say!("reversi-why-pass")
    } else if stable > 1 {
        say!("reversi-why-settled", count = stable)
    } else if opens_corner(after) {
        say!("reversi-why-sacrifice")
    } else if others().all(opens_corner) {
        say!("reversi-why-guards")
    } else if others().all(|other| other.moves().len() > replies.len()) {
        say!("reversi-why-squeezes", count = replies.len())
    } else if (replies & !board.pass().moves()).len() <= 1 {
        say!("reversi-why-quiet")
    } else {
        say!("reversi-why-ahead")
    }
}
