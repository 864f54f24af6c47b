//! Principal-variation search, deepened step by step, with a hunt for wins by fours at its leaves.

use std::cmp::Reverse;

use super::cells::Cell;
use super::grid::Grid;
use super::shapes::Threat;
use super::tactics::Situation;
use super::transpositions::{Bound, Finding, Transpositions};
use super::weights::UNIT;

/// A score of this much multiplies the odds of winning by e.
pub const EDGE: i32 = 256;
/// A win scores this, less the number of stones that the search placed to reach it.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this, either way, are wins and losses by force.
pub const DECISIVE: i32 = WIN - 1_000;
/// The score of a side that has only fours left to put off its loss with.
const DESPERATE: i32 = -8 * EDGE;

/// Depth is counted in parts of a move, so that forcing lines can cost less.
pub(super) const PLY: i32 = 8;
pub(super) const DEEPEST: i32 = 60;
const LONGEST_RUN_OF_FOURS: u32 = 12;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 512;

/// A move that the search may choose.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    /// Added to the move's score, for variety.
    pub whim: i32,
}

pub struct Search<'a> {
    grid: Grid<'a>,
    transpositions: Transpositions,
    /// The moves of every node on the current line, each with its appeal.
    moves: Vec<(i32, Cell)>,
    /// Stones placed on the current line.
    ply: i32,
    pub(super) nodes: u64,
    most_nodes: u64,
    time_is_up: &'a dyn Fn() -> bool,
    /// Once set, scores mean nothing.
    pub(super) stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(grid: Grid<'a>, most_nodes: u64, time_is_up: &'a dyn Fn() -> bool) -> Self {
        let (transpositions, moves) = (Transpositions::new(most_nodes), Vec::new());
        Self {
            grid,
            transpositions,
            moves,
            ply: 0,
            nodes: 0,
            most_nodes,
            time_is_up,
            stopped: false,
        }
    }

    /// The best of the candidates, which come likeliest first, and its score.
    pub fn run(mut self, mut candidates: Vec<Candidate>) -> (Cell, i32) {
        let mut best = (candidates[0].cell, self.estimate());
        for plies in 1..=DEEPEST {
            let score = self.rank(&mut candidates, plies * PLY);
            // When all lose, the loss that took longest to see is the one an opponent may miss.
            let Some(first) = candidates.first() else { return (best.0, -DECISIVE - 1) };
            best = (first.cell, score.unwrap_or(best.1));
            if self.stopped || best.1 > DECISIVE || candidates.len() == 1 {
                break;
            }
        }
        best
    }

    /// Drops the candidates that lose by force, brings the best to the front and gives its score.
    pub(super) fn rank(&mut self, candidates: &mut Vec<Candidate>, depth: i32) -> Option<i32> {
        let (mut best, mut index) = (None, 0);
        while let Some(&Candidate { cell, whim }) = candidates.get(index) {
            let alpha = best.map_or(-DECISIVE - 1, |best| best - whim);
            let reduction = best.map(|_| lateness(index, depth) / 2);
            let score = self.try_move(cell, depth - PLY, reduction, alpha, WIN);
            if self.stopped {
                break;
            } else if score < -DECISIVE {
                candidates.remove(index);
                continue;
            } else if score > alpha {
                best = Some(score + whim);
                candidates[..=index].rotate_right(1);
            }
            if score > DECISIVE {
                break;
            }
            index += 1;
        }
        best
    }

    /// A move with a `reduction` is expected to fail, and is searched in full only if it does not.
    pub(super) fn try_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.after(cell, |search| {
            if let Some(reduction) = reduction {
                let mut score = -search.score(depth - reduction, -alpha - 1, -alpha);
                if score > alpha && reduction > 0 && depth > 0 {
                    score = -search.score(depth, -alpha - 1, -alpha);
                }
                if score <= alpha || score >= beta {
                    return score;
                }
            }
            -search.score(depth, -beta, -alpha)
        })
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        self.stopped |= self.nodes >= self.most_nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS_AT_THE_CLOCK) && (self.time_is_up)();
        self.grid.place(cell);
        self.ply += 1;
        let found = look(self);
        self.ply -= 1;
        self.grid.lift(cell);
        found
    }

    fn estimate(&self) -> i32 {
        (self.grid.value() / (UNIT / EDGE)).clamp(-DECISIVE / 2, DECISIVE / 2)
    }

    fn win_in(&self, moves: i32) -> i32 {
        WIN - self.ply - moves
    }

    /// The mover's score; only a bound on it if it falls outside `alpha..beta`.
    fn score(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        match self.grid.situation() {
            _ if self.stopped => 0,
            Situation::Won(_, moves) => self.win_in(moves),
            Situation::Lost(_) => -self.win_in(2),
            Situation::Forced(block) => self.try_move(block, depth, None, alpha, beta),
            Situation::Pressed(danger) if depth <= 0 => self.parry(danger, alpha, beta),
            Situation::Quiet if depth <= 0 => match self.estimate() {
                estimate if estimate >= beta => estimate,
                estimate => self.win_by_fours(None, LONGEST_RUN_OF_FOURS).unwrap_or(estimate),
            },
            Situation::Pressed(danger) => self.branch(Some(danger), depth, alpha, beta),
            Situation::Quiet => self.branch(None, depth, alpha, beta),
        }
    }

    /// Answers a three at the horizon, so that only quiet positions are estimated.
    fn parry(&mut self, danger: Cell, alpha: i32, beta: i32) -> i32 {
        let has_four = self.grid.has_four(self.grid.mover);
        let mut best = if has_four { DESPERATE } else { -self.win_in(4) };
        let mut defences = self.grid.defences(danger);
        while let Some(cell) = defences.next().filter(|_| best < beta) {
            if self.grid.allows(cell) {
                best = best.max(self.try_move(cell, 0, None, alpha.max(best), beta));
            }
        }
        if best >= beta {
            best
        } else {
            self.win_by_fours(None, LONGEST_RUN_OF_FOURS).unwrap_or(best)
        }
    }

    /// The score of a win by one four after another. Each follows on from the `last`.
    fn win_by_fours(&mut self, last: Option<Cell>, fours: u32) -> Option<i32> {
        let own = self.grid.mover;
        let attack = |search: &mut Self, cell| {
            search.after(cell, |search| match search.grid.situation() {
                Situation::Lost(_) => Some(search.win_in(2)),
                Situation::Forced(block) => {
                    search.after(block, |search| search.win_by_fours(Some(cell), fours - 1))
                }
                _ => None,
            })
        };
        match self.grid.situation() {
            Situation::Won(_, moves) => Some(self.win_in(moves)),
            _ if fours == 0 || self.stopped || !self.grid.has_four(own) => None,
            Situation::Forced(block) if self.grid.threat(block, own) >= Threat::Four => {
                attack(self, block)
            }
            Situation::Forced(_) | Situation::Lost(_) => None,
            Situation::Pressed(_) | Situation::Quiet => {
                let mut forks = self.grid.cells(own, Threat::FourThree).clone();
                let mut others = self.grid.cells(own, Threat::FourAndMore).clone();
                // Any four wins if its block is forbidden.
                if self.grid.has(own.other(), Threat::Foul) {
                    others = others | self.grid.cells(own, Threat::Four);
                }
                let follows = |cell: &Cell| last.is_none_or(|last| cell.is_in_line_with(last));
                forks.by_ref().chain(others.filter(follows)).find_map(|cell| attack(self, cell))
            }
        }
    }

    /// A node with a choice of moves.
    fn branch(&mut self, danger: Option<Cell>, depth: i32, alpha: i32, beta: i32) -> i32 {
        let (hash, scouting) = (self.grid.hash(), beta - alpha == 1);
        let known = self.transpositions.recall(hash);
        if let Some(Finding { score, bound, depth: known_depth, .. }) = known {
            // A position has as many stones wherever it recurs, so wins need no adjusting.
            let score = i32::from(score);
            let settles = match bound {
                Bound::AtLeast => score >= beta,
                Bound::AtMost => score <= alpha,
                Bound::Exact | Bound::Unknown => scouting,
            };
            if settles
                && (i32::from(known_depth) >= depth
                    || score.abs() > DECISIVE && (score > 0) == (score >= beta))
            {
                return score;
            }
        }
        if scouting
            && danger.is_none()
            && let Some(score) = self.stand_pat(depth, beta)
        {
            return score;
        }
        let win =
            if known.is_none() { self.win_by_fours(None, LONGEST_RUN_OF_FOURS) } else { None };
        if let Some(win) = win {
            return win;
        }
        let (score, best) =
            self.best_move(danger, known.map(|known| known.best), depth, alpha, beta);
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = known.filter(|_| bound == Bound::AtMost).map_or(best, |known| known.best);
        self.transpositions
            .keep(hash, Finding { score: score as i16, bound, depth: depth as i16, best });
        score
    }

    /// The estimate, if the mover is so far ahead that no search is needed to reach `beta`.
    fn stand_pat(&mut self, depth: i32, beta: i32) -> Option<i32> {
        let estimate = self.estimate();
        if estimate < beta
            || beta.abs() > DECISIVE
            || self.grid.has(self.grid.mover.other(), Threat::FourThree)
        {
            return None;
        }
        (estimate - EDGE / 2 * depth / PLY >= beta).then_some(estimate)
    }

    fn best_move(
        &mut self,
        danger: Option<Cell>,
        favourite: Option<Cell>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Cell) {
        let first = self.moves.len();
        self.grid.list_moves(danger, &mut self.moves);
        let count = self.moves.len() - first;
        let nothing_to_play = if danger.is_some() { -self.win_in(4) } else { 0 };
        let mut best = (if count == 0 { nothing_to_play } else { -WIN }, Cell::default());
        let plies = (depth / PLY) as usize;
        let (mut worth_trying, mut top_appeal) = (4 + plies * (plies + 3) / 2, i32::MIN);
        for index in 0..count {
            // A loss is believed only when every move has been tried.
            if best.0 >= beta || self.stopped || index >= worth_trying && best.0 > -DECISIVE {
                break;
            }
            let untried = &mut self.moves[first + index..];
            let rank = |&at: &usize| {
                Reverse(if Some(untried[at].1) == favourite { i32::MAX } else { untried[at].0 })
            };
            untried.swap(0, (0..untried.len()).min_by_key(rank).unwrap_or(0));
            let (appeal, cell) = untried[0];
            top_appeal = top_appeal.max(appeal);
            let defends =
                danger.is_some() && self.grid.threat(cell, self.grid.mover) < Threat::Four;
            let (cost, reduction) = if defends {
                (PLY / 2, 0)
            } else {
                (PLY, lateness(index, depth) + (top_appeal - appeal) * PLY / (3 * UNIT))
            };
            let reduction = (index > 0).then_some(reduction);
            let score = self.try_move(cell, depth - cost, reduction, alpha.max(best.0), beta);
            worth_trying += usize::from(score < -DECISIVE);
            if score > best.0 {
                best = (score, cell);
            }
        }
        self.moves.truncate(first);
        best
    }
}

/// How much less deeply a move is searched for coming late in the order.
fn lateness(index: usize, depth: i32) -> i32 {
    let doubled_log = |number: usize| (number * number).ilog2() as i32;
    doubled_log(index + 1) * doubled_log((depth / PLY) as usize + 1) / 2
}
