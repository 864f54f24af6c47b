//! Remembers what searches have found out about boards.

use super::{Score, WIPEOUT};
use crate::games::reversi::{Board, Square, Squares};

/// 12 MB.
const MOST_PAIRS: u64 = 1 << 18;
/// Added to the empty squares, this is the depth of a search that reached the end everywhere.
pub const SOLVED: u32 = 64;

/// Holds the whole board, so that what is proved never rests on a hash.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    board: Board,
    lower: i16,
    upper: i16,
    depth: u8,
    best: Option<Square>,
}

impl Entry {
    /// A score that settles a search of this depth and window.
    pub fn answer(&self, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        match (Score::from(self.lower), Score::from(self.upper)) {
            _ if u32::from(self.depth) < depth => None,
            (lower, upper) if lower >= beta || lower == upper => Some(lower),
            (_, upper) => (upper <= alpha).then_some(upper),
        }
    }

    /// The move to try first, if there is one.
    pub fn hint(&self) -> Squares {
        self.best.into_iter().collect()
    }
}

/// Each board has a pair of places: one for the deepest search, one for the latest.
pub struct Transpositions(Vec<[Entry; 2]>);

impl Transpositions {
    pub fn for_nodes(nodes: u64) -> Self {
        let pairs = (nodes / 32).clamp(1, MOST_PAIRS).next_power_of_two();
        Self(vec![[Entry::default(); 2]; pairs as usize])
    }

    pub fn find(&self, board: Board) -> Option<Entry> {
        self.0[self.place(board)].iter().find(|entry| entry.board == board).copied()
    }

    /// Notes the result of a search with the window from `alpha` to `beta`.
    pub fn note(
        &mut self,
        board: Board,
        depth: u32,
        (alpha, beta): (Score, Score),
        (score, best): (Score, Option<Square>),
    ) {
        let lower = if score > alpha { score } else { -WIPEOUT } as i16;
        let upper = if score < beta { score } else { WIPEOUT } as i16;
        let mut new = Entry { board, lower, upper, depth: depth as u8, best };
        let place = self.place(board);
        let pair = &mut self.0[place];
        if let Some(old) = pair.iter_mut().find(|entry| entry.board == board) {
            if old.depth == new.depth && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            if score <= alpha {
                new.best = old.best;
            }
            if new.depth >= old.depth {
                *old = new;
            }
        } else if new.depth >= pair[0].depth {
            *pair = [new, pair[0]];
        } else {
            pair[1] = new;
        }
    }

    fn place(&self, board: Board) -> usize {
        (board.fingerprint() >> 40) as usize & (self.0.len() - 1)
    }
}
