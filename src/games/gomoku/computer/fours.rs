//! Proves a win by one four after another, under the freestyle rule. Every reply is forced, so
//! the proof rests on no estimate.

use std::collections::HashMap;

use super::cells::Cell;
use super::grid::Grid;
use super::shapes::Threat;

/// The search ran out of nodes, so nothing is known.
pub struct Unsettled;

/// The moves of both sides, of which the last makes five.
pub type Win = Vec<Cell>;

/// The mover's shortest win by fours in at most `most_moves` moves of their own.
pub fn shortest_win(grid: &mut Grid, most_moves: u8, nodes: u32) -> Result<Option<Win>, Unsettled> {
    let mut hunt = Hunt { grid, failed: HashMap::new(), nodes };
    if hunt.win(most_moves)?.is_none() {
        return Ok(None);
    }
    (1..=most_moves).map(|moves| hunt.win(moves)).find_map(Result::transpose).transpose()
}

struct Hunt<'a> {
    grid: &'a mut Grid,
    /// By position, the most moves that are known not to be enough.
    failed: HashMap<u64, u8>,
    nodes: u32,
}

impl Hunt<'_> {
    fn win(&mut self, moves: u8) -> Result<Option<Win>, Unsettled> {
        let (own, other, hash) = (self.grid.mover, self.grid.mover.other(), self.grid.hash());
        if let Some(five) = self.grid.first(own, Threat::Five) {
            return Ok(Some(vec![five]));
        }
        let threats = self.grid.count(other, Threat::Five);
        if moves < 2 || threats > 1 || self.failed.get(&hash).is_some_and(|&most| most >= moves) {
            return Ok(None);
        }
        self.nodes = self.nodes.checked_sub(1).ok_or(Unsettled)?;
        let must_block = self.grid.first(other, Threat::Five);
        let fours = self.grid.at_least(own, Threat::Four);
        for four in fours.filter(|&four| must_block.is_none_or(|block| block == four)) {
            self.grid.place(four);
            let block = self.grid.first(own, Threat::Five).expect("a four threatens five");
            self.grid.place(block);
            let rest = self.win(moves - 1);
            self.grid.lift(block);
            self.grid.lift(four);
            if let Some(rest) = rest? {
                return Ok(Some([vec![four, block], rest].concat()));
            }
        }
        self.failed.insert(hash, moves);
        Ok(None)
    }
}
