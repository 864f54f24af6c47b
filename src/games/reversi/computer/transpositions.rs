//! Remembers what searches have found out about boards.

use super::cpu::Cpu;
use super::{Depth, Score, WIPEOUT};
use crate::games::reversi::{Board, Square, Squares};

const FEWEST_PAIRS: usize = 1 << 5;
/// 12 MB.
const MOST_PAIRS: usize = 1 << 18;
const NODES_A_PAIR: u64 = 32;

/// Holds the whole board, so that what is proved never rests on a hash.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    board: Board,
    lower: i16,
    upper: i16,
    pub depth: Depth,
    best: Option<Square>,
}

impl Entry {
    /// A score that settles a search of this depth and window.
    #[inline(always)]
    pub fn answer(&self, depth: Depth, alpha: Score, beta: Score) -> Option<Score> {
        match (Score::from(self.lower), Score::from(self.upper)) {
            _ if self.depth < depth => None,
            (lower, upper) if lower >= beta || lower == upper => Some(lower),
            (_, upper) => (upper <= alpha).then_some(upper),
        }
    }

    /// The move to try first, if there is one.
    #[inline(always)]
    pub fn hint(&self) -> Squares {
        self.best.map_or(Squares::NONE, Squares::from)
    }

    /// Larger for an entry that took longer to find.
    #[inline(always)]
    fn effort(&self) -> u32 {
        self.depth.plies().min(self.board.empties().len())
    }
}

/// Each board has a pair of places: one for the longest search, one for the latest. The table
/// grows with the search, so that a short one clears little memory and stays in the cache.
pub struct Transpositions(Vec<[Entry; 2]>);

impl Transpositions {
    pub fn new() -> Self {
        Self(vec![[Entry::default(); 2]; FEWEST_PAIRS])
    }

    /// Makes room for a search of this many nodes.
    pub fn grow(&mut self, nodes: u64) {
        while self.0.len() < MOST_PAIRS && (self.0.len() as u64) < nodes / NODES_A_PAIR {
            let half = self.0.len();
            self.0.resize(2 * half, [Entry::default(); 2]);
            for low in 0..half {
                for entry in std::mem::take(&mut self.0[low]) {
                    let place = self.place(entry.board);
                    let pair = &mut self.0[place];
                    if entry.depth > Depth::default() {
                        pair[usize::from(pair[0].depth > Depth::default())] = entry;
                    }
                }
            }
        }
    }

    /// Says that this board will soon be looked up.
    #[inline(always)]
    pub fn expect(&self, cpu: impl Cpu, board: Board) {
        let [first, second] = &self.0[self.place(board)];
        cpu.prefetch(first);
        cpu.prefetch(&second.depth);
    }

    /// A board that is not known has an entry of no depth.
    #[inline(always)]
    pub fn find(&self, board: Board) -> Entry {
        let pair = &self.0[self.place(board)];
        pair.iter().find(|entry| entry.board == board).copied().unwrap_or_default()
    }

    /// Notes the result of a search with the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn note(
        &mut self,
        board: Board,
        depth: Depth,
        (alpha, beta): (Score, Score),
        (score, best): (Score, Option<Square>),
    ) {
        let lower = if score > alpha { score } else { -WIPEOUT } as i16;
        let upper = if score < beta { score } else { WIPEOUT } as i16;
        let mut new = Entry { board, lower, upper, depth, best };
        let place = self.place(board);
        let pair = &mut self.0[place];
        if let Some(old) = pair.iter_mut().find(|entry| entry.board == board) {
            if old.depth == new.depth && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            if score <= alpha {
                new.best = old.best.or(best);
            }
            if new.depth >= old.depth || new.depth.reaches_end() {
                *old = new;
            }
        } else if new.effort() >= pair[0].effort() {
            *pair = [new, pair[0]];
        } else {
            pair[1] = new;
        }
    }

    #[inline(always)]
    fn place(&self, board: Board) -> usize {
        (board.fingerprint() >> 40) as usize & (self.0.len() - 1)
    }
}
