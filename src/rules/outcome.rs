use serde::{Deserialize, Serialize};

use super::Seat;

/// How the seats came out of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Each seat's place, from 1. Equal places are a draw.
    Places(Vec<u8>),
    /// Everyone played on one side.
    Together { cleared: bool },
    /// Stopped without a result.
    Aborted,
}

impl Outcome {
    /// A game for two, won.
    pub fn win(winner: Seat) -> Self {
        Self::Places(if winner == Seat::FIRST { vec![1, 2] } else { vec![2, 1] })
    }

    /// A game for two, drawn.
    pub fn draw() -> Self {
        Self::Places(vec![1, 1])
    }

    /// Places from one key a seat, smallest first. Equal keys share a place.
    pub fn ranked<K: Ord>(keys: &[K]) -> Self {
        let place = |key: &K| keys.iter().map(|other| u8::from(other < key)).sum::<u8>() + 1;
        Self::Places(keys.iter().map(place).collect())
    }

    pub fn places(&self) -> Option<&[u8]> {
        match self {
            Self::Places(places) => Some(places),
            Self::Together { .. } | Self::Aborted => None,
        }
    }
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Rules,
    Resignation,
    Timeout,
    Agreement,
    Aborted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub reason: Reason,
}
