//! Ranking by points and tie-breaks.

use std::cmp::Reverse;

use super::points::Points;
use super::roster::Seed;
use crate::words::{Phrase, say};

/// What a player is ranked by. The greater is the better, field by field.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// False for someone struck out of a round-robin.
    pub counts: bool,
    pub points: Points,
    /// In the order of the format's [`TieBreak`]s.
    pub tie_breaks: Vec<Points>,
}

impl Merit {
    pub(super) fn new(points: Points, tie_breaks: impl Into<Vec<Points>>) -> Self {
        Self { counts: true, points, tie_breaks: tie_breaks.into() }
    }
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: Seed,
    /// From 1. Equals share a rank.
    pub rank: usize,
    pub merit: Merit,
}

/// `merits` are by seed. Equals are listed by seed.
pub(super) fn rank(merits: &[Merit]) -> Vec<Standing> {
    let standing = |(player, merit): (Seed, &Merit)| {
        let rank = 1 + merits.iter().filter(|other| *other > merit).count();
        Standing { player, rank, merit: merit.clone() }
    };
    let mut standings: Vec<_> = Seed::all(merits.len()).zip(merits).map(standing).collect();
    standings.sort_by_key(|standing| Reverse(standing.merit.clone()));
    standings
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Buchholz,
    Wins,
    SonnebornBerger,
    HeadToHead,
    Games,
}

impl TieBreak {
    /// Its column in the CSV.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Buchholz => "buchholz",
            Self::Wins => "wins",
            Self::SonnebornBerger => "sonneborn_berger",
            Self::HeadToHead => "head_to_head",
            Self::Games => "games",
        }
    }

    /// Short enough to head a column.
    pub fn heading(self) -> Phrase {
        match self {
            Self::Buchholz => say!("tie-break-buchholz"),
            Self::Wins => say!("tie-break-wins"),
            Self::SonnebornBerger => say!("tie-break-sb"),
            Self::HeadToHead => say!("tie-break-head-to-head"),
            Self::Games => say!("tie-break-games"),
        }
    }

    pub fn explanation(self) -> Phrase {
        match self {
            Self::Buchholz => say!("tie-break-buchholz-about"),
            Self::Wins => say!("tie-break-wins-about"),
            Self::SonnebornBerger => say!("tie-break-sb-about"),
            Self::HeadToHead => say!("tie-break-head-to-head-about"),
            Self::Games => say!("tie-break-games-about"),
        }
    }
}
