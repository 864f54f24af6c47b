//! Squares, and sets of them with a bit each.

use std::iter;
use std::ops::{BitAnd, BitOr, Not};

/// Numbered in reading order, from a1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    pub fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < 8 && row < 8);
        Self(row * 8 + column)
    }

    /// Only the low six bits count.
    pub fn numbered(number: u32) -> Self {
        Self(number as u8 % 64)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 % 64)
    }

    pub fn column(self) -> u8 {
        self.0 % 8
    }

    pub fn row(self) -> u8 {
        self.0 / 8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// In reading order.
    pub const QUADRANTS: [Self; 4] =
        [Self(0x0f0f_0f0f), Self(0xf0f0_f0f0), Self(0x0f0f_0f0f << 32), Self(0xf0f0_f0f0 << 32)];

    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square of a set that has exactly one.
    pub fn only(self) -> Option<Square> {
        self.0.is_power_of_two().then(|| Square::numbered(self.0.trailing_zeros()))
    }

    /// The squares in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| Square::numbered(self.0.trailing_zeros()))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The squares in the order in which people look a name up: a1, a2, and so on.
    pub fn by_name(self) -> Vec<Square> {
        let mut squares: Vec<_> = self.iter().collect();
        squares.sort_by_key(|square| square.column());
        squares
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |set, square| set | square.into())
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
