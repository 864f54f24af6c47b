//! A match in progress, and what a move does to it.

use super::{Colour, Position, Square, Squares};
use crate::rules::Refusal;
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub struct Reversi {
    /// The first position as it was given, so its mover may have had to pass.
    pub(super) start: Position,
    /// The present position, whose mover has a move unless the game is over.
    pub(super) now: Position,
    pub(super) turns: Vec<Move>,
    /// The match has ended, perhaps with moves left, or this is a frame of its replay.
    pub(super) closed: bool,
}

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Move {
    pub(super) colour: Colour,
    pub(super) square: Square,
    pub(super) flips: Squares,
}

impl Reversi {
    pub(super) fn starting_from(start: Position) -> Self {
        Self { start, now: start.after_any_pass(), turns: Vec::new(), closed: false }
    }

    /// Plays for the side to move.
    pub(super) fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let Position { board, mover } = self.now;
        if !board.moves().contains(square) {
            let taken = self.now.disc_on(square).is_some();
            let why = if taken { "reversi-taken" } else { "reversi-no-flip" };
            let legal = board.moves().by_name();
            return Err(Refusal::Illegal(say!(why, square = square, legal = legal)));
        }
        self.turns.push(Move { colour: mover, square, flips: board.flips(square) });
        self.now = self.now.after(square);
        Ok(())
    }

    /// The side that has just had to pass.
    pub(super) fn passer(&self) -> Option<Colour> {
        let due = self.turns.last().map_or(self.start.mover, |turn| turn.colour.other());
        (due != self.now.mover).then_some(due)
    }
}
