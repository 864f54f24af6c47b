//! The transposition table: what a search has already found out, by position.

use super::cells::Cell;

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

#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub score: i16,
    pub bound: Bound,
    pub depth: i16,
    pub best: Cell,
}

pub struct Transpositions(Vec<(u32, Finding)>);

impl Transpositions {
    /// Sized for a search of this many nodes, of which most are leaves and are not kept.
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
