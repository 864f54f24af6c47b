//! The transposition table: what a search has already found out, by position.

use super::cells::Cell;
use super::search::DECISIVE;

/// 6 MB.
const MOST_ENTRIES: u64 = 1 << 19;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    /// What a score says of the true one, from a search between `alpha` and `beta`.
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match score {
            _ if score >= beta => Self::AtLeast,
            _ if score <= alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub score: i16,
    pub bound: Bound,
    /// 0 at a leaf, which has no `best` move.
    pub depth: i16,
    pub best: Cell,
}

impl Finding {
    /// The score, if it makes a search to this depth needless. A position has as many stones
    /// wherever it recurs, so wins need no adjusting.
    pub fn settles(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let score = i32::from(self.score);
        let decides = match self.bound {
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
            Bound::Exact | Bound::Unknown => beta - alpha == 1 || depth <= 0,
        };
        let is_proved = score.abs() > DECISIVE && (score > 0) == (score >= beta);
        (decides && (i32::from(self.depth) >= depth || is_proved)).then_some(score)
    }
}

pub struct Transpositions(Vec<(u32, Finding)>);

impl Transpositions {
    /// Sized for a search of this many nodes, of which most are forced and are not kept.
    pub fn new(nodes: u64) -> Self {
        let entries = (nodes / 2).clamp(64, MOST_ENTRIES).next_power_of_two();
        Self(vec![Default::default(); entries as usize])
    }

    fn slot(&self, hash: u64) -> (usize, u32) {
        (hash as usize & (self.0.len() - 1), (hash >> 32) as u32)
    }

    pub fn recall(&self, hash: u64) -> Option<Finding> {
        let (slot, check) = self.slot(hash);
        let (kept, finding) = self.0[slot];
        (kept == check && finding.bound != Bound::Unknown).then_some(finding)
    }

    pub fn keep(&mut self, hash: u64, finding: Finding) {
        let (slot, check) = self.slot(hash);
        self.0[slot] = (check, finding);
    }
}
