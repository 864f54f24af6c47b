//! What a search learns about the order of moves. A point that was good in one line of play is
//! often good in the next.

use super::cells::Cell;
use crate::games::gomoku::board::Colour;

/// What a move gains in appeal for having refuted another at the same ply.
const KILLER_APPEAL: i32 = 256;
const KILLERS: usize = 64;
/// What a point gains in appeal if it always refutes, or loses if it never does.
const MOST_CREDIT: i32 = 900;
/// A result of this depth would replace a point's credit. None counts for over a quarter of that.
const DECIDING_DEPTH: i32 = 512;

pub struct Hunches {
    /// By ply, the last move that was good enough to end a node's search.
    killers: [Cell; KILLERS],
    /// By colour and point.
    credits: Box<[[i32; Cell::COUNT]; 2]>,
}

impl Hunches {
    pub fn none() -> Self {
        Self { killers: [Cell::default(); KILLERS], credits: Box::new([[0; Cell::COUNT]; 2]) }
    }

    /// What to add to each move's appeal.
    pub fn bonus(&self, ply: i32, mover: Colour) -> impl Fn(Cell) -> i32 {
        let (killer, credits) =
            (self.killers[ply as usize % KILLERS], &self.credits[mover as usize]);
        move |cell| credits[cell.index()] + KILLER_APPEAL * i32::from(cell == killer)
    }

    pub fn note_killer(&mut self, ply: i32, cell: Cell) {
        self.killers[ply as usize % KILLERS] = cell;
    }

    /// Credits the `best` of the moves tried, at the expense of the others.
    pub fn credit(&mut self, mover: Colour, best: Cell, tried: &[(i32, Cell)], depth: i32) {
        for &(_, cell) in tried {
            let credit = &mut self.credits[mover as usize][cell.index()];
            let goal = if cell == best { MOST_CREDIT } else { -MOST_CREDIT };
            *credit += (goal - *credit) * depth.min(DECIDING_DEPTH / 4) / DECIDING_DEPTH;
        }
    }
}
