//! The four formats. Each says whom to pair and how to rank, given a scoresheet.

pub(super) mod arena;
pub(super) mod knockout;
pub(super) mod round_robin;
pub(super) mod swiss;

use super::points::Points;
use super::scoresheet::Scoresheet;
use super::standings::{self, Standing, TieBreak};
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Swiss,
    RoundRobin,
    Knockout,
    Arena,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Swiss, Self::RoundRobin, Self::Knockout, Self::Arena];

    /// As typed, stored and exported.
    pub fn key(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Knockout => "knockout",
            Self::Arena => "arena",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.key() == key)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Swiss => say!("format-swiss"),
            Self::RoundRobin => say!("format-round-robin"),
            Self::Knockout => say!("format-knockout"),
            Self::Arena => say!("format-arena"),
        }
    }

    /// How it is played, in a sentence or two.
    pub fn explanation(self) -> Phrase {
        match self {
            Self::Swiss => say!("format-swiss-about"),
            Self::RoundRobin => say!("format-round-robin-about"),
            Self::Knockout => say!("format-knockout-about"),
            Self::Arena => say!("format-arena-about"),
        }
    }

    pub fn most_players(self) -> usize {
        if self == Self::RoundRobin { 12 } else { 64 }
    }

    pub fn tie_breaks(self) -> &'static [TieBreak] {
        match self {
            Self::Swiss => &[TieBreak::Buchholz, TieBreak::Wins, TieBreak::SonnebornBerger],
            Self::RoundRobin => &[TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::Wins],
            Self::Knockout => &[],
            Self::Arena => &[TieBreak::SonnebornBerger, TieBreak::Games],
        }
    }

    pub(super) fn bye_points(self) -> Points {
        if self == Self::RoundRobin { Points::ZERO } else { Points::ONE }
    }

    /// How many rounds so many players get, if the host `asked` for a number.
    pub(super) fn rounds(self, players: usize, asked: Option<usize>) -> usize {
        match self {
            Self::Swiss => swiss::rounds(players, asked),
            Self::RoundRobin => round_robin::cycle(players) * asked.unwrap_or(1),
            Self::Knockout => knockout::rounds(players),
            Self::Arena => 1,
        }
    }

    pub(super) fn standings(self, sheet: &Scoresheet, players: usize) -> Vec<Standing> {
        standings::rank(&match self {
            Self::Swiss => swiss::merits(sheet, players),
            Self::RoundRobin => round_robin::merits(sheet, players),
            Self::Knockout => knockout::Bracket::of(sheet, players).merits(),
            Self::Arena => arena::merits(sheet, players),
        })
    }
}
