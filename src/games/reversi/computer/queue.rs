//! Moves in the order in which to try them.

use super::Score;
use crate::games::reversi::Square;

/// Moves, cheapest first. They are picked as they are needed, since the first is often enough.
pub struct Queue {
    /// A cost, above six bits of square.
    keys: [i32; 64],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: [0; _], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, cost: Score) {
        self.keys[self.len % 64] = cost * 64 + square.index() as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Square, Score)> {
        self.len = self.len.checked_sub(1)?;
        let mut least = self.keys[self.len % 64];
        for key in &mut self.keys[..self.len % 64] {
            (least, *key) = (least.min(*key), least.max(*key));
        }
        Some((Square::numbered(least as u32), least >> 6))
    }
}
