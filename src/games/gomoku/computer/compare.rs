//! Sets a move beside the best one, both searched to the same depth from one root.

use super::cells::Cell;
use super::grid::Grid;
use super::search::{DECISIVE, DEEPEST, EDGE, PLY, Search, WIN};
use super::shapes::Threat;
use super::tactics::Situation;

/// A move that seems to lose this much is searched for all the nodes, and not a quarter of them.
const SUSPECT: i32 = EDGE / 2;

/// Scores are the mover's, and beyond [`DECISIVE`] they are proved.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The move played, unless another is better.
    pub best: Cell,
    pub best_score: i32,
    pub played_score: i32,
}

impl Comparison {
    /// All proved wins count the same, and so do all proved losses.
    fn of((best, best_score): (Cell, i32), (played, played_score): (Cell, i32)) -> Self {
        let level = |score: i32| if score.abs() > DECISIVE { WIN * score.signum() } else { score };
        let (best_score, played_score) = (level(best_score), level(played_score));
        let best = if best_score > played_score { best } else { played };
        Self { best, best_score: best_score.max(played_score), played_score }
    }

    pub fn is_exact(self) -> bool {
        self.best_score.abs() > DECISIVE && self.played_score.abs() > DECISIVE
    }
}

/// `played` is an allowed move.
pub fn compare(grid: Grid, played: Cell, most_nodes: u64) -> Comparison {
    if grid.threat(played, grid.mover) == Threat::Five {
        return Comparison::of((played, WIN), (played, WIN));
    }
    let (mut best, moves) = match grid.situation() {
        Situation::Lost(_) => return Comparison::of((played, -WIN), (played, -WIN)),
        Situation::Won(cell, _) => ((cell, WIN), Vec::new()),
        Situation::Forced(cell) => ((cell, 0), vec![cell]),
        Situation::Pressed(danger) => ((played, 0), grid.moves(Some(danger))),
        Situation::Quiet => ((played, 0), grid.moves(None)),
    };
    let mut search = Search::new(grid, most_nodes, &|| false);
    let mut candidates = search.candidates(moves);
    let (mut found, mut score) = (Comparison::of((played, 0), (played, 0)), 0_i32);
    for depth in (1..=DEEPEST).map(|plies| plies * PLY) {
        if best.1.abs() <= DECISIVE {
            let top = search.rank(&mut candidates, depth);
            best = candidates.first().map(|first| first.cell).zip(top).unwrap_or((played, -WIN));
        }
        if best.0 == played && best.1 >= -DECISIVE {
            score = best.1;
        } else if score.abs() <= DECISIVE {
            score = search.try_move(played, depth - PLY, None, -WIN, WIN);
        }
        if search.stopped {
            break;
        }
        found = Comparison::of(best, (played, score));
        let suspect = found.best_score - found.played_score >= SUSPECT;
        if found.is_exact() || !suspect && search.nodes >= most_nodes / 4 {
            break;
        }
    }
    found
}
