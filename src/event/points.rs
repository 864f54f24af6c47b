use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

use serde::{Serialize, Serializer};

/// A score or a tie-break, exact to a quarter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    quarters: usize,
}

impl Points {
    pub const ZERO: Self = Self::whole(0);
    pub const HALF: Self = Self::halves(1);
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(count: usize) -> Self {
        Self { quarters: 4 * count }
    }

    pub const fn halves(count: usize) -> Self {
        Self { quarters: 2 * count }
    }

    /// How far apart two scores are, in half points.
    pub fn gap(self, other: Self) -> usize {
        self.quarters.abs_diff(other.quarters) / 2
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { quarters: self.quarters + other.quarters }
    }
}

/// Exact for scores, which are whole or half points.
impl Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { quarters: self.quarters * other.quarters / 4 }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

/// `2`, `½`, `1¼`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.quarters / 4, ["", "¼", "½", "¾"][self.quarters % 4]) {
            (0, part) if !part.is_empty() => f.write_str(part),
            (whole, part) => write!(f, "{whole}{part}"),
        }
    }
}

/// `2`, `0.5`, `1.25`.
impl Serialize for Points {
    #[expect(clippy::cast_precision_loss, reason = "scores are small")]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.quarters.is_multiple_of(4) {
            (self.quarters / 4).serialize(serializer)
        } else {
            (self.quarters as f64 / 4.0).serialize(serializer)
        }
    }
}
