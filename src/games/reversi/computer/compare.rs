//! Sets a move beside the best one, both searched to the same depth from one root.

use super::weights::LEARNED;
use super::{DISC, Depth, Root, Score, Search};
use crate::games::reversi::{Board, Square, Squares};

/// With no more empty squares than this, a comparison is exact.
pub const SOLVED_FROM: u32 = 18;
/// A move that seems to lose this much is searched for all the nodes, and not a quarter of them.
const SUSPECT: Score = 3 * DISC;
const UNLIMITED: &str = "the search has no limit";

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The move played, unless another is better.
    pub best: Square,
    pub best_score: Score,
    pub played_score: Score,
    pub exact: bool,
}

/// `played` is a legal move. No deeper search is begun after `most_nodes`.
pub fn compare(board: Board, played: Square, most_nodes: u64) -> Comparison {
    let empties = board.empties().len();
    let mut search = Search::unlimited(&LEARNED);
    let [mut all, mut one] = [board.moves(), played.into()]
        .map(|moves| Root::among(board, moves, || 0).expect("a move was played"));
    let mut depths = Depth::steps(empties);
    loop {
        let depth = depths.next().expect("the last depth is exact");
        search.look(&mut all, depth).expect(UNLIMITED);
        let played_score = if all.best() == played {
            all.score()
        } else {
            search.look(&mut one, depth).expect(UNLIMITED);
            one.score()
        };
        let (loss, exact) = (all.score() - played_score, depth == Depth::EXACT);
        let nodes = if loss >= SUSPECT { most_nodes } else { most_nodes / 4 };
        if exact || empties > SOLVED_FROM && search.nodes() >= nodes {
            let best = if loss > 0 { all.best() } else { played };
            return Comparison {
                best,
                best_score: all.score().max(played_score),
                played_score,
                exact,
            };
        }
    }
}

/// Solves the position, however long that takes.
pub fn compare_exactly(board: Board, played: Square) -> Comparison {
    compare(board, played, u64::MAX)
}

/// The best of these moves, with the final margin in discs to which it leads.
pub fn solve(board: Board, moves: Squares) -> Option<(Square, i32)> {
    let mut root = Root::among(board, moves, || 0)?;
    Search::unlimited(&LEARNED).look(&mut root, Depth::EXACT).expect(UNLIMITED);
    Some((root.best(), root.score() / DISC))
}
