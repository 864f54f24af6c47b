//! The ids of people, places, messages and tables.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub(crate) i64);

        impl From<u64> for $name {
            fn from(id: u64) -> Self {
                Self(id.cast_signed())
            }
        }

        impl From<$name> for u64 {
            fn from(id: $name) -> Self {
                id.0.cast_unsigned()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                u64::from(*self).fmt(f)
            }
        }
    )*};
}

ids!(
    PersonId,
    ServerId,
    /// A text channel, a thread or a DM.
    ChannelId,
    MessageId,
    /// A tournament or a league. They are numbered in the order of their creation.
    EventId,
    /// A study, an attempt at a puzzle, or the review of a game from elsewhere.
    WorksheetId,
    /// A room's card for one day's puzzles.
    PuzzleCardId,
    /// One command or click. It is applied at most once.
    RequestId
);

/// The short id of a table, which its match keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub(crate) i64);

/// No vowels, so no words; and none of the characters that are mistaken for each other.
const ALPHABET: &[u8; 27] = b"23456789bcdfghjkmnpqrstvwxz";
const LENGTH: u32 = 6;
const BASE: i64 = 27;

impl TableId {
    pub fn random() -> Self {
        Self(rand::rng().random_range(0..BASE.pow(LENGTH)))
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..LENGTH).rev().try_for_each(|place| {
            let digit = usize::try_from(self.0 / BASE.pow(place) % BASE).unwrap_or(0);
            fmt::Write::write_char(f, ALPHABET[digit].into())
        })
    }
}

impl FromStr for TableId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digit = |byte| (0..).zip(ALPHABET).find(|(_, letter)| **letter == byte);
        let id = text
            .bytes()
            .take(LENGTH as usize)
            .try_fold(0, |id, byte| Some(id * BASE + digit(byte)?.0));
        id.filter(|_| text.len() == LENGTH as usize).map(Self).ok_or(())
    }
}
