//! Moves and positions as text.

use std::fmt;
use std::str::FromStr;

use super::{Board, Colour, Position, Square, Squares};
use crate::rules::{Cell, Refusal, Typed, normalise};
use crate::words::{Arg, say};

impl Square {
    /// The square with a name that is written in the code.
    pub fn named(name: &str) -> Self {
        Self::read(&Typed::new(name)).expect("the name of a square")
    }

    pub fn read(typed: &Typed) -> Result<Self, Refusal> {
        const PASS: &[&str] =
            &["pass", "skip", "过", "過", "跳过", "跳過", "弃权", "棄權", "停一手"];
        if typed.is(PASS) {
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

/// Letter case and white space do not matter, so a board may be laid out in rows.
impl FromStr for Position {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let disc = |sign| match sign {
            'x' => Ok(Some(Colour::Black)),
            'o' => Ok(Some(Colour::White)),
            '-' | '.' => Ok(None),
            _ => Err(Refusal::Unreadable(say!("reversi-position-sign", sign = String::from(sign)))),
        };
        let signs = normalise(text).replace(' ', "");
        let discs = signs.chars().map(disc).collect::<Result<Vec<_>, _>>()?;
        let Some(&[Some(mover)]) = discs.get(64..) else {
            return Err(Refusal::Unreadable(say!("reversi-position-shape", count = discs.len())));
        };
        let of = |colour| {
            Squares::ALL.iter().filter(|square| discs[square.index()] == Some(colour)).collect()
        };
        Ok(Self { board: Board { own: of(mover), other: of(mover.other()) }, mover })
    }
}
