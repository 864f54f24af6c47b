use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::Arg;

/// A place in turn order. People count seats from 1; a seat is never a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const MOST: usize = 4;
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The seat with this index, from 0.
    pub fn at(index: usize) -> Self {
        assert!(index < Self::MOST, "no table has a seat {index}");
        Self(u8::try_from(index).expect("checked above"))
    }

    /// The seats of a table for `count`, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::at)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The opponent, in a game for two.
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        if (1..=Self::MOST).contains(&usize::from(number)) {
            Ok(Self(number - 1))
        } else {
            Err(format!("seats are numbered 1 to {}, not {number}", Self::MOST))
        }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0 + 1
    }
}

impl From<Seat> for Arg {
    fn from(seat: Seat) -> Self {
        Self::Player(seat.index())
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub fn set(&mut self, seat: Seat, present: bool) {
        self.0 = self.0 & !(1 << seat.0) | u8::from(present) << seat.0;
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(Seat::MOST).filter(move |&seat| self.contains(seat))
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self(1 << seat.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

/// Who is looking at a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Public,
    Seat(Seat),
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Public => None,
            Self::Seat(seat) => Some(seat),
        }
    }
}
