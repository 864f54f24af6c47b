//! Sets a move beside the best one, both searched to the same depth from one root.

use super::patterns::{LEARNED, Node};
use super::search::LAST_STRETCH;
use super::{DISC, Root, Score, Search};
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

impl Comparison {
    fn of(root: &Root, played: Square, played_score: Score, exact: bool) -> Self {
        let best = if root.score() > played_score { root.best() } else { played };
        Self { best, best_score: root.score().max(played_score), played_score, exact }
    }
}

/// `played` is a legal move. No deeper search is begun after `most_nodes`.
pub fn compare(board: Board, played: Square, most_nodes: u64) -> Comparison {
    let empties = board.empties().len();
    if empties <= SOLVED_FROM {
        return compare_exactly(board, played);
    }
    let mut search = Search::unlimited(&LEARNED, 2 * most_nodes);
    let (mut root, after) = (root(board, board.moves()), Node::new(board).play(played));
    let mut depth = 0;
    loop {
        depth += 1;
        search.look(&mut root, depth).expect(UNLIMITED);
        let score = if root.best() == played {
            root.score()
        } else {
            -search.appraise(&after, depth - 1).expect(UNLIMITED)
        };
        let nodes = if root.score() - score >= SUSPECT { most_nodes } else { most_nodes / 4 };
        if search.nodes >= nodes || depth + LAST_STRETCH >= empties {
            return Comparison::of(&root, played, score, false);
        }
    }
}

/// Solves the position, however long that takes.
pub fn compare_exactly(board: Board, played: Square) -> Comparison {
    let mut search = solver(board);
    let mut solved = |moves| {
        let mut root = root(board, moves);
        search.deepen(&mut root).expect(UNLIMITED);
        root
    };
    let all = solved(board.moves());
    let score = if all.best() == played { all.score() } else { solved(played.into()).score() };
    Comparison::of(&all, played, score, true)
}

/// The best of these moves, with the final margin in discs to which it leads.
pub fn solve(board: Board, moves: Squares) -> Option<(Square, i32)> {
    let mut root = Root::among(board, moves, || 0)?;
    solver(board).solve(&mut root).expect(UNLIMITED);
    Some((root.best(), root.score() / DISC))
}

fn solver(board: Board) -> Search<'static> {
    Search::unlimited(&LEARNED, 16 << board.empties().len().min(24))
}

fn root(board: Board, moves: Squares) -> Root {
    Root::among(board, moves, || 0).expect("a move was played")
}
