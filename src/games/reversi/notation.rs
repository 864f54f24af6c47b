//! Moves and positions as text.

use std::fmt;

use super::{Colour, Position, Square, Squares};
use crate::rules::{Cell, Refusal, Typed};
use crate::words::{Arg, say};

pub fn is_pass(typed: &Typed) -> bool {
    typed.is(&[
        "pass",
        "pa",
        "ps",
        "--",
        "skip",
        "过",
        "過",
        "跳过",
        "跳過",
        "弃权",
        "棄權",
        "停一手",
    ])
}

impl Square {
    /// The square with a name that is written in the code.
    pub fn named(name: &str) -> Self {
        Self::read(&Typed::new(name)).expect("the name of a square")
    }

    pub fn read(typed: &Typed) -> Result<Self, Refusal> {
        if is_pass(typed) {
            return Err(Refusal::Illegal(say!("reversi-no-passing")));
        }
        match typed.exactly("f5")? {
            [Cell { letter: column @ 0..8, number: row @ 1..=8 }] => Ok(Self::at(column, row - 1)),
            [cell] => Err(Refusal::Illegal(say!("reversi-off-board", square = cell.to_string()))),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell { letter: self.column(), number: self.row() + 1 }.fmt(f)
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |square| self.disc_on(square).map_or('-', Colour::sign);
        write!(f, "{} {}", Squares::ALL.iter().map(sign).collect::<String>(), self.mover.sign())
    }
}
