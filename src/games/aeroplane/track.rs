//! The colours, the die, and the squares that a plane passes on its way.

use std::fmt;
use std::str::FromStr;

/// Squares on the shared ring.
pub const RING: usize = 52;
/// Ring squares from one colour's first square to the next colour's.
pub const QUARTER: usize = RING / 4;
pub const MOST_PLANES: usize = 4;

/// Clockwise from the bottom right, which is also the order of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Yellow, Self::Green];

    /// The colours of a table for `players`. Two face each other.
    pub fn for_players(players: u32) -> &'static [Self] {
        match players {
            2 => &[Self::Red, Self::Yellow],
            3 => &Self::ALL[..3],
            _ => &Self::ALL,
        }
    }

    /// The colour in which a ring square is painted.
    pub fn of_square(square: usize) -> Self {
        Self::ALL[(square + 3) % 4]
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// The other three, in the order in which they play after this one.
    pub fn others(self) -> [Self; 3] {
        [1, 2, 3].map(|turns| Self::ALL[(self.index() + turns) % 4])
    }

    pub fn opposite(self) -> Self {
        self.others()[1]
    }

    pub fn letter(self) -> char {
        ['r', 'b', 'y', 'g'][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    pub colour: Colour,
    /// The plane's index in its fleet, from 0; people count from 1.
    pub index: u8,
}

impl Plane {
    pub fn number(self) -> u8 {
        self.index + 1
    }
}

/// How far a plane has come along its own colour's route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress(pub i8);

impl Progress {
    pub const HANGAR: Self = Self(-1);
    /// Beside the ring, and not one of its squares.
    pub const PAD: Self = Self(0);
    pub const FLIGHT_START: Self = Self(18);
    pub const FLIGHT_END: Self = Self(30);
    /// The last ring square, where the home column begins.
    pub const ENTRANCE: Self = Self(50);
    /// The home square that the opposite colour's flight crosses.
    pub const CROSSING: Self = Self(53);
    pub const FINISH: Self = Self(56);

    /// The ring square, counted from Red's first. Planes of different colours meet only where
    /// these are equal.
    pub fn square(self, colour: Colour) -> Option<usize> {
        let on_ring = Self::PAD < self && self <= Self::ENTRANCE;
        on_ring.then(|| (QUARTER * colour.index() + self.0 as usize - 1) % RING)
    }

    /// The next square of the plane's own colour, if it stands on one that has a next.
    pub fn jump(self) -> Option<Self> {
        (self.0 % 4 == 2 && self < Self::ENTRANCE).then_some(Self(self.0 + 4))
    }

    /// The progress counted from 0 in the hangar, to index arrays.
    pub fn index(self) -> usize {
        (self.0 + 1) as usize
    }
}

/// A roll, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die(u8);

impl Die {
    pub const FACES: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self::SIX];
    pub const SIX: Self = Self(6);

    pub fn pips(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Die {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::FACES.into_iter().find(|die| text.parse() == Ok(die.0)).ok_or(())
    }
}
