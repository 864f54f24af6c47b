//! A board with colours.

use super::{Board, Square, Squares};
use crate::rules::Seat;
use crate::words::{Arg, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    /// The colours in the order of their seats.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn of(seat: Seat) -> Self {
        Self::BOTH[seat.index()]
    }

    pub fn seat(self) -> Seat {
        Seat::at(self as usize)
    }

    pub fn other(self) -> Self {
        Self::of(self.seat().other())
    }

    pub fn sign(self) -> char {
        match self {
            Self::Black => 'X',
            Self::White => 'O',
        }
    }
}

impl From<Colour> for Arg {
    fn from(colour: Colour) -> Self {
        Self::Phrase(match colour {
            Colour::Black => say!("reversi-black"),
            Colour::White => say!("reversi-white"),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub mover: Colour,
}

impl Position {
    pub const START: Self = Self { board: Board::START, mover: Colour::Black };

    pub fn discs(self, colour: Colour) -> Squares {
        if colour == self.mover { self.board.own } else { self.board.other }
    }

    pub fn disc_on(self, square: Square) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.discs(colour).contains(square))
    }

    pub fn is_over(self) -> bool {
        (self.board.moves() | self.board.pass().moves()).is_empty()
    }

    /// The discs of a colour, with its share of the empty squares once the game is over.
    pub fn score(self, colour: Colour) -> u32 {
        if !self.is_over() {
            return self.discs(colour).len();
        }
        let board = if colour == self.mover { self.board } else { self.board.pass() };
        (32 + board.margin() / 2) as u32
    }

    /// The colour with the higher score.
    pub fn leader(self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.score(colour) > self.score(colour.other()))
    }

    /// After a legal move, and any pass that it forces.
    pub fn after(self, square: Square) -> Self {
        Self { board: self.board.play(square), mover: self.mover.other() }.after_any_pass()
    }

    /// The turn goes to the other side if only that side can move.
    pub fn after_any_pass(self) -> Self {
        if self.board.must_pass() {
            Self { board: self.board.pass(), mover: self.mover.other() }
        } else {
            self
        }
    }
}
